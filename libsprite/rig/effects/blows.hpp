#pragma once

#include "rig/effects/pen.hpp"

// The effects of blows, shots and spells. Each is found from where the weapon is in the pose, so it suits any
// move and any facing. They show the way that it went, and never that it hit.

namespace sprite::detail {

void draw_smear(const EffectPen& pen);
void draw_streak(const EffectPen& pen);
void draw_shock(const EffectPen& pen);
void draw_magic(const EffectPen& pen);
void draw_shot(const EffectPen& pen);

}  // namespace sprite::detail
