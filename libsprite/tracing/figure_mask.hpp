#pragma once

#include <string>
#include <vector>

#include "tracing/grid.hpp"

// From marks to the region of one figure.

namespace sprite::detail {

/// The ink and what it surrounds, even where an outline has a gap of up to `gap` pixels.
Mask enclosed_by(Mask ink, double gap);

/// Keeps the main figure, with the pieces within `reach` times its size of it. Returns what it left out, in
/// words. Throws `Error` if there is nothing, or a sheet of figures, or loose parts.
std::vector<std::string> keep_one_figure(Mask& regions, double reach);

/// Takes away the background that shows between the arms, the trunk and the legs of a coloured figure.
void open_gaps(Mask& figure, const Mask& ink);

/// Takes away a shadow or a line that the figure stands on, and returns whether there was one.
bool drop_ground(Mask& figure, const Grid<Shade>& color);

}  // namespace sprite::detail
