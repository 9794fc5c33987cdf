#pragma once

#include "rig/effects/pen.hpp"

// The effects that tell how a figure is, or that it has landed.

namespace sprite::detail {

void draw_sleep(const EffectPen& pen);
void draw_stars(const EffectPen& pen);
void draw_dizziness(const EffectPen& pen);
void draw_bubbles(const EffectPen& pen);
void draw_dust(const EffectPen& pen);
void draw_sparkles(const EffectPen& pen);

}  // namespace sprite::detail
