#pragma once

#include "raster/drawing.hpp"
#include "rig/character_data.hpp"
#include "rig/posed_character.hpp"

namespace sprite::detail {

/// Whether the pose's effect is painted behind the figure, and not in front of it.
bool effect_is_behind(const LookData& look, const PosedCharacter& posed);

/// Adds the pose's effect. Effects stay out of the sticker outline.
void draw_effect(Drawing& drawing, const LookData& look, const PosedCharacter& posed);

}  // namespace sprite::detail
