#pragma once

#include <optional>

#include "rig/solver/limb.hpp"
#include "rig/solver/trunk.hpp"

namespace sprite::detail {

/// How a weapon is held. Lengths are the character's, from the hand that holds it.
struct Holding {
  std::optional<Weapon> weapon{};
  bool near = true;  ///< Which hand that is.
  std::optional<Point> second_grip{};
  double pull = 0;
};

/// How an arm that has nothing else to do carries a weapon: clear of the belly and the face.
struct Carry {
  LimbTarget hand{};
  double aim = 0;
  double steady = 0;
  double swing = 0;  ///< These add to the pose's own.
  double elbow = 0;
  bool upright = false;  ///< It is drawn standing, as a staff or a shield is, and not pointing ahead.
};

/// Its weights are 0 for an empty hand, and fade as the arm swings or steps.
Carry carry_of(const Stance& stance, const Holding& holding, bool near);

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

/// In the back diagonal the figure hides what its far hand has ahead of it. That hand either stays on its own
/// side, at 0, and turns what it holds outward; or it reaches ahead, and at 1 has gone across and past the
/// head. None for any other hand or view.
std::optional<double> crossing_of(const Camera& camera, const Pose& pose, bool near);
/// Whether what the hand of an arm holds is mirrored for that.
bool is_turned_outward(const Camera& camera, const Pose& pose, bool near);

/// A hand's target for the limb that stands in for it. The far one crosses as an arm does, and end on either
/// goes to its side by `splay` of the way that it goes ahead, or the figure would hide it.
LimbTarget stand_in_target(const Skeleton& skeleton, const Pose& pose, bool near, double splay = 0.8);

/// The angle on screen of what a hand holds, for an arm with this swing and spread.
double held_angle(const Stance& stance, const Trunk& trunk, bool near, double swing, double spread,
                  const Carry& carry);

}  // namespace sprite::detail
