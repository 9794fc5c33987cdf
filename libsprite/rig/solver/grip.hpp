#pragma once

#include "rig/solver/trunk.hpp"

namespace sprite::detail {

/// Held things are drawn pointing ahead. This is where that points on screen for one hand: 1 for right, -1
/// for left. Where the way ahead is into the screen or out of it they point outward, so that they show.
double ahead_on_screen(const Camera& camera, bool near);

/// The angle on screen of what a hand holds, before the pose's wrist, for an arm with this swing and spread.
double held_angle(const Stance& stance, const Trunk& trunk, bool near, double swing, double spread);

}  // namespace sprite::detail
