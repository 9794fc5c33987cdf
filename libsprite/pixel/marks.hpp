#pragma once

#include "pixel/part_painter.hpp"

namespace sprite::detail {

/// Paints the marks of the pose's effect, without lines.
void paint_marks(Cells& cells, const PixelJob& job);

}  // namespace sprite::detail
