#pragma once

#include "rig/solver/trunk.hpp"

namespace sprite::detail {

/// How the free hand takes a weapon. Lengths are the character's, from the hand that holds it.
struct Holding {
  bool two_handed = false;
  bool near = true;  ///< Which hand that is.
  Point second_grip{};
  double pull = 0;
};

/// What a pose says of one hand's grip.
struct Grip {
  double wrist;
  double aim;
  double steady;
};

Grip grip_of(const Pose& pose, bool near);

/// An aim as the camera sees it, for something that points to the right.
double aim_on_screen(const Camera& camera, double aim);

/// Held things are drawn pointing ahead. This is where that points on screen for one hand: 1 for right, -1
/// for left. End on, they point outward, so that they show.
double ahead_on_screen(const Camera& camera, bool near);

/// The angle on screen of what a hand holds, for an arm with this swing and spread.
double held_angle(const Stance& stance, const Trunk& trunk, bool near, double swing, double spread);

}  // namespace sprite::detail
