#pragma once

#include <utility>
#include <vector>

#include "pixel/cells.hpp"
#include "pixel/stencil.hpp"

namespace sprite::detail {

/// The main colours of a picture, commonest first, each with its area in square design units.
std::vector<std::pair<Color, double>> colors_in(const Picture& picture, const Transform& space);

/// Redraws a picture in the look's materials: each pixel takes the one that most of it has, and never a
/// blend. The picture's own outline is left off, since the figure gets one. `clip` may be null.
void paint_picture_cells(Cells& cells, const Swatches& swatches, const Shape& shape, double grid,
                         const Stencil* clip, CellOwner patch);

}  // namespace sprite::detail
