#pragma once

#include <cstddef>

#include "rig/character_data.hpp"

// What characters and looks cost a cache that keeps them alive. All of this is safe on any thread.

namespace sprite::detail {

/// The memory that it holds now, within a few percent; it grows as things are built on first use. What a
/// user's painter or librsvg holds is unknown. This takes a small fraction of the time of a bake.
std::size_t footprint(const CharacterData& character);
/// Without its character.
std::size_t footprint(const LookData& look);

/// Whether anything but caches refers to it, or for a character to any of its looks.
bool in_use(const LookData& look);
bool in_use(const std::shared_ptr<const CharacterData>& character);

}  // namespace sprite::detail
