#pragma once

#include "raster/drawing.hpp"
#include "rig/character_data.hpp"

namespace sprite::detail {

/// Adds the pose's effect in front of the figure. Effects stay out of the sticker outline.
void draw_effect(Drawing& drawing, const LookData& look, const Posed& posed, const Pose& pose);

}  // namespace sprite::detail
