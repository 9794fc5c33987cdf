#pragma once

#include <string>

#include <sprite/generate.hpp>

#include "cast/generator/traits.hpp"

namespace sprite::detail::seeded {

/// The file of a person or a monster, less its first comment. All that it chooses from is in `cast/wardrobe`.
/// `spare_name` is for when neither the options nor the pieces give one.
std::string dressed_source(const Traits& traits, const GenerateOptions& options,
                           const std::string& spare_name);

}  // namespace sprite::detail::seeded
