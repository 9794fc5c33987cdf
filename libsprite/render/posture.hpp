#pragma once

#include <sprite/character.hpp>
#include <sprite/draw.hpp>

#include "motion/clip_data.hpp"

namespace sprite::detail {

/// Fades are drawn in these steps, so that they make few frames.
inline double in_quarters(double amount) { return std::floor(4 * unit(amount) + 0.5) / 4; }

inline bool alters_pose(const Fade& fade) { return fade.weight >= 0.125 && fade.from; }

/// A ground shadow stays level, and dwindles as its owner rises. In pixel art it only fades.
struct Shadow {
  Placement placement;
  double size;  ///< Applies at blit time, so that it makes no new frame.
};

inline Shadow shadow_of(const Look& look, const Placement& owner) {
  const double nearness = 1 / (1 + std::max(owner.altitude, 0.0) / (160 * std::abs(owner.scale)));
  return {{.x = owner.x,
           .y = owner.y + owner.altitude,
           .scale = owner.scale,
           .alpha = std::min(owner.alpha, 1.0) * owner.shadow * nearness,
           .snap = owner.snap},
          look.pixel() ? 1 : 0.5 + 0.5 * nearness};
}

inline Pose blinked(Pose pose, bool blink) {
  if (blink && pose.eyes == Eyes::open) pose.eyes = Eyes::closed;
  return pose;
}

/// The frame that stands for frame `index` during a fade: one for each quarter of the clip, so that a plan
/// can hold every fade.
int fading_frame(const Clip& clip, int index);

/// The pose for frame `index` of a clip, with what is left of the clip before. Nobody blinks during a fade.
Pose pose_shown(const Clip& clip, int index, const Fade& fade, bool blink);

}  // namespace sprite::detail
