#pragma once

#include <sprite/draw.hpp>

#include "motion/clip_data.hpp"

namespace sprite::detail {

/// Flashes and fades are drawn in these steps, so that they make few frames.
inline double in_quarters(double amount) { return static_cast<int>(4 * unit(amount) + 0.5) / 4.0; }

inline bool alters_pose(const Placement& placement) { return placement.blink || placement.flash >= 0.125; }
inline bool alters_pose(const Fade& fade) { return fade.weight >= 0.125 && fade.from; }

/// `pose` with the placement's blink and flash.
Pose adorned(Pose pose, const Placement& placement);

/// `pose` with what is left of the clip before.
Pose faded(const Pose& pose, const Fade& fade);

}  // namespace sprite::detail
