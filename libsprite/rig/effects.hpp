#pragma once

#include "raster/drawing.hpp"
#include "rig/character_data.hpp"

namespace sprite::detail {

enum class EffectLayer : std::uint8_t { behind, in_front };

/// Adds the pose's effect if it belongs in that layer. Effects stay out of the sticker outline.
void draw_effect(Drawing& drawing, const LookData& look, const Posed& posed, const Pose& pose,
                 EffectLayer layer);

}  // namespace sprite::detail
