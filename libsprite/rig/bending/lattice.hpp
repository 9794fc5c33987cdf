#pragma once

#include "rig/bending/pieces.hpp"

namespace sprite::detail::bending {

/// Sets a pattern's area, corners and triangles: squares of side `step`, over `ink` and the blur round it.
void lay_lattice(Pattern& pattern, const Grid& grid, const Region& ink, double step);

/// Puts what is further along a limb, and the head, in front, so that folds are tucked under.
void order_triangles(Pattern& pattern);

/// Takes the triangles that hardly leave the trunk out of a member's pattern, and returns them as another.
Pattern split_root(Pattern& pattern);

/// A region as the rows of a Cairo mask, within whole cells.
Region mask_within(const Grid& grid, const Region& region, const Rect& area);

}  // namespace sprite::detail::bending
