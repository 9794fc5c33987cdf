#pragma once

#include <sprite/character.hpp>

namespace sprite::detail {

/// As `parse_character`, for a text that the library holds or wrote, in the layout that `sections_of` needs.
/// Its other views, its ways of doing stock moves and its accessories are read on first use.
Character parse_trusted_character(std::string_view text);

/// The file of a built-in character, by its place in `builtin_names`.
std::string_view builtin_text(std::size_t index);

}  // namespace sprite::detail
