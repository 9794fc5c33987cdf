#pragma once

#include <optional>

#include "rig/solver/trunk.hpp"

namespace sprite::detail {

/// `second_grip` is where on screen it takes a weapon that the other foreleg holds.
void pose_leg(const Stance& stance, const Trunk& trunk, const Chain& leg, Posed& posed,
              std::optional<Point> second_grip = {});

}  // namespace sprite::detail
