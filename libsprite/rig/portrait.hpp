#pragma once

#include <vector>

#include "rig/character_data.hpp"

namespace sprite::detail {

inline constexpr Rect portrait_window{-portrait_size / 2, -portrait_size, portrait_size, portrait_size};

/// For each facing, what brings a look's head and shoulders at rest into `portrait_window`. All enlarge
/// alike.
std::vector<Transform> frame_portraits(const LookData& look);

/// The look's own of those; no change for a whole figure. With a `grid` of so many pixels to a unit, it moves
/// the figure by whole ones.
Transform portrait_map(const LookData& look, Facing facing, double grid = 0);

}  // namespace sprite::detail
