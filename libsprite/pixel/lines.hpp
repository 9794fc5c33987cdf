#pragma once

#include "pixel/cells.hpp"

namespace sprite::detail {

/// Finishes painted cells: lines between the parts that need them, the outline, and the tidying of both.
/// Every line ends one pixel wide with no doubled corner, and no pixel is left alone by accident.
void draw_lines(Cells& cells, const Swatches& swatches);

/// Lays the finished marks of an effect over or behind a finished figure, whose area holds theirs.
void add_marks(Cells& figure, const Cells& marks, bool behind, const Swatches& swatches);

/// Adds a second band, outside the outline.
void draw_ring(Cells& cells, Coat coat);

}  // namespace sprite::detail
