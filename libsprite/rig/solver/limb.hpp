#pragma once

#include <optional>

#include "rig/solver/stance.hpp"

// What arms and legs have in common.

namespace sprite::detail {

/// A hand or a foot.
struct LimbEnd {
  Vec3 at{};
  double angle = 0;  ///< On screen.
};

inline LimbEnd mix(const LimbEnd& a, const LimbEnd& b, double k) {
  return {mix(a.at, b.at, k), std::lerp(a.angle, b.angle, k)};
}

inline LimbEnd after(const Motion& motion, const LimbEnd& end) {
  return {motion(end.at), end.angle + motion.roll};
}

/// A pose's target for one hand or foot, as the pose gives it.
struct LimbTarget {
  double forward = 0;
  double up = 0;
  double out = 0;
  double weight = 0;
};

LimbTarget hand_target(const Pose& pose, bool near);
LimbTarget foot_target(const Pose& pose, bool near);

/// End on, 1 if both hands reach ahead, as they do to push or to carry.
double pairing_of(const Camera& camera, const Pose& pose);
/// A hand's target in one view. A pair of hands is staggered so that both show from the side, and end on it
/// is level.
LimbTarget hand_target(const Camera& camera, const Pose& pose, bool near);

/// The offset to a target, for a limb of this length whose own side lies toward `outward`.
inline Vec3 offset_to(const LimbTarget& target, Vec3 outward, double size) {
  return (forward * target.forward - downward * target.up + outward * target.out) * size;
}

/// Whether a limb that stands in for a hand has reached so far across that it is painted over the figure.
inline bool crosses_in_front(const Camera& camera, const LimbTarget& target) {
  constexpr double across = -0.25;
  return camera.approach >= 0 && target.weight > 0.5 && target.out < across;
}

/// Level and across the screen, away from the trunk on the near or the far side.
Vec3 outward_of(const Camera& camera, bool near);

/// Lifts a hand or a foot out of the ground.
LimbEnd above_ground(const Stance& stance, const Chain& chain, LimbEnd end);

/// The elbow or knee of a limb at `size` times its drawn length. A limb that is asked for more than its
/// length stretches, so its end always arrives. It bends as it was drawn to, after `carried`, or else toward
/// `pole`.
Vec3 bend_between(const Stance& stance, const Chain& chain, Vec3 top, Vec3 end, double size,
                  const Motion& carried, std::optional<Vec3> pole = {});

/// Sets the chain's three joints. The top one aims at the end, so that a limb drawn in one piece reaches its
/// hand or foot.
void show_chain(const Stance& stance, const Chain& chain, Vec3 top, Vec3 middle, const LimbEnd& end,
                Posed& posed);

/// Enlarges a hand or a foot that is thrust at the viewer, in full for a `share` of 1.
void loom(const Stance& stance, const Chain& chain, double share, Posed& posed);

/// Carries the bone from `from` to `to` onto the one from `start` to `end`, without fattening it.
PosedJoint aimed(Point from, Point to, Point start, Point end);

}  // namespace sprite::detail
