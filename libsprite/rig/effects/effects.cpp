#include "rig/effects/effects.hpp"

#include "motion/channels.hpp"
#include "rig/effects/blows.hpp"
#include "rig/effects/feelings.hpp"
#include "rig/effects/moods.hpp"

namespace sprite::detail {

// A smear must hide neither the face nor the weapon that makes it.
bool effect_is_behind(const LookData& look, const PosedCharacter& posed) {
  const Effect effect = posed.pose.effect;
  // The marks of a fist, a bite or a scratch are small, and the figure would hide them.
  const bool bare = look.weapon() == nullptr && look.character->moves->unarmed().weapon <= Weapon::sting;
  if (effect == Effect::smear && bare) return posed.pose.facing == Facing::up;
  return effect == Effect::smear || effect == Effect::streak ||
         (posed.pose.facing == Facing::up && (effect == Effect::shock || effect == Effect::shot));
}

void draw_effect(Drawing& drawing, const LookData& look, const PosedCharacter& posed) {
  // In the order of `Effect`, after `none`.
  constexpr std::array drawers{draw_sleep, draw_stars, draw_smear, draw_dust,      draw_sparkles, draw_streak,
                               draw_shock, draw_magic, draw_shot,  draw_dizziness, draw_bubbles,  draw_joy,
                               draw_anger, draw_tears, draw_alarm, draw_sweat,     draw_ache};
  static_assert(drawers.size() + 1 == effect_names.size());
  drawers.at(static_cast<std::size_t>(posed.pose.effect) - 1)(EffectPen(drawing, look, posed));
}

}  // namespace sprite::detail
