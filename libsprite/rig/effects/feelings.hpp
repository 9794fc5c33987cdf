#pragma once

#include "rig/effects/pen.hpp"

// The marks that tell a feeling beside the head of a figure with no stock eyes, such as a picture.

namespace sprite::detail {

void draw_joy(const EffectPen& pen);
void draw_anger(const EffectPen& pen);
void draw_tears(const EffectPen& pen);
void draw_alarm(const EffectPen& pen);
void draw_sweat(const EffectPen& pen);
void draw_ache(const EffectPen& pen);

}  // namespace sprite::detail
