#pragma once

#include "pixel/cells.hpp"

namespace sprite::detail {

/// Finishes painted cells: lines between the parts that need them, the outline, and the tidying of both.
/// Every line ends one pixel wide with no doubled corner, and no pixel is left alone by accident.
void draw_lines(Cells& cells, const Swatches& swatches);

/// Lays the finished marks of an effect over or behind a finished figure, whose area holds theirs.
void add_marks(Cells& figure, const Cells& marks, bool behind, const Swatches& swatches);

/// The same for a trail in the air, which has no lines. With them it would look like a part of the weapon.
void add_trail(Cells& figure, const Cells& marks, bool behind);

/// Adds a second band, outside the outline.
void draw_ring(Cells& cells, Coat coat);

}  // namespace sprite::detail
