#pragma once

#include <string>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {

/// The palette and a second skin, with the colours that the creature's parts use.
std::string color_tables(const Creature& creature);

}  // namespace sprite::detail::seeded
