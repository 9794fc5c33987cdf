#pragma once

#include "pixel/part_painter.hpp"

namespace sprite::detail {

/// Whether an effect is the trail of something fast.
inline bool is_trail(Effect effect) { return effect == Effect::smear || effect == Effect::streak; }

/// Paints the marks of the pose's effect, without lines.
void paint_marks(Cells& cells, const PixelJob& job);

}  // namespace sprite::detail
