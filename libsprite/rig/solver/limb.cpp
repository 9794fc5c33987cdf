#include "rig/solver/limb.hpp"

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// The range by which a bone's art can be stretched.
constexpr double least_stretch = 0.05;
constexpr double most_stretch = 16;
/// The share of a push that a limb takes by shortening, which keeps short ones from folding into a knot.
constexpr double limb_give = 0.6;
/// How far a knee keeps above the ground, in legs, unless an end of its limb is lower.
constexpr double knee_clearance = 0.3;
constexpr double tiny_length = 1e-3;

PosedJoint end_joint(const Stance& stance, const Chain& chain, const LimbEnd& end) {
  const Point at = stance.joint(chain.end).at;
  return turned(moved({.depth = stance.camera.depth(end.at)}, stance.camera.project(end.at) - at), end.angle,
                at);
}

}  // namespace

LimbTarget hand_target(const Pose& pose, bool near) {
  const auto weight = [](double reach) { return std::clamp(reach, 0.0, 1.0); };
  if (near) return {pose.hand_near_forward, pose.hand_near_up, pose.hand_near_out, weight(pose.reach_near)};
  return {pose.hand_far_forward, pose.hand_far_up, pose.hand_far_out, weight(pose.reach_far)};
}

LimbTarget foot_target(const Pose& pose, bool near) {
  if (near) return {pose.foot_near_forward, pose.foot_near_up, pose.foot_near_out, 1};
  return {pose.foot_far_forward, pose.foot_far_up, pose.foot_far_out, 1};
}

double pairing_of(const Camera& camera, const Pose& pose) {
  constexpr double from = 0.55;
  constexpr double span = 0.2;
  if (camera.profile > 0) return 0;
  return unit((std::min(pose.hand_near_forward, pose.hand_far_forward) - from) / span) *
         unit(2 * std::min(pose.reach_near, pose.reach_far));
}

LimbTarget hand_target(const Camera& camera, const Pose& pose, bool near) {
  const LimbTarget own = hand_target(pose, near);
  const LimbTarget other = hand_target(pose, !near);
  const double share = pairing_of(camera, pose);
  // What goes across the body does so only to show from the side.
  const double out = (std::max(own.out, 0.0) + std::max(other.out, 0.0)) / 2;
  return {std::lerp(own.forward, other.forward, share / 2), std::lerp(own.up, other.up, share / 2),
          std::lerp(own.out, out, share), own.weight};
}

Vec3 outward_of(const Camera& camera, bool near) {
  // The near side is drawn on the left, but for the views from behind.
  return camera.across * (near == (camera.approach >= 0) ? -1 : 1);
}

LimbEnd above_ground(const Stance& stance, const Chain& chain, LimbEnd end) {
  const double own = end.at.y - std::max(stance.at(chain.end).y, 0.0);
  const double load = stance.sinking(chain.end, end_joint(stance, chain, end));
  end.at.y -= std::max(std::max(load, own) - stance.ground, 0.0);
  return end;
}

Vec3 bend_between(const Stance& stance, const Chain& chain, Vec3 top, Vec3 end, double size,
                  const Motion& carried, std::optional<Vec3> pole) {
  const Vec3 upper = stance.at(chain.middle) - stance.at(chain.top);
  const Vec3 lower = stance.at(chain.end) - stance.at(chain.middle);
  const Vec3 along = end - top;
  const double distance = std::max(length(along), tiny_length);
  const double pushed = std::min(distance / std::max(size * length(upper + lower), tiny_length), 1.0);
  const double a = length(upper) * size * std::lerp(1.0, pushed, limb_give);
  const double b = length(lower) * size * std::lerp(1.0, pushed, limb_give);
  if (distance >= a + b) return top + along * (a / std::max(a + b, tiny_length));

  const Vec3 hinge =
      pole ? cross(*pole, along) : carried.direction(normalized(cross(upper, lower), nearward));
  const double ahead = std::clamp((a * a - b * b + distance * distance) / (2 * distance), -a, a);
  Vec3 middle = top + along * (ahead / distance) +
                normalized(cross(along, hinge), {}) * std::sqrt(a * a - ahead * ahead);
  middle.y =
      std::min(middle.y, std::max({top.y, end.y, stance.ground - knee_clearance * stance.measures.leg}));
  return middle;
}

void show_chain(const Stance& stance, const Chain& chain, Vec3 top, Vec3 middle, const LimbEnd& end,
                Posed& posed) {
  const Camera& camera = stance.camera;
  const auto show_bone = [&](JointIndex index, Vec3 start) {
    PosedJoint bone = aimed(stance.joint(index).at, stance.joint(chain.end).at, camera.project(start),
                            camera.project(end.at));
    bone.depth = camera.depth(start);
    posed[index] = with_own_motion(stance.joint(index), bone, stance.pose, camera);
  };
  show_bone(chain.top, top);
  show_bone(chain.middle, middle);
  posed[chain.end] =
      with_own_motion(stance.joint(chain.end), end_joint(stance, chain, end), stance.pose, camera);
}

void loom(const Stance& stance, const Chain& chain, double share, Posed& posed) {
  constexpr double most_growth = 0.3;
  if (share <= 0 || stance.camera.profile > 0 || stance.camera.approach < 0) return;
  const double size = 1 + most_growth * unit(share);
  posed[chain.end].matrix =
      posed[chain.end].matrix * Transform::scaling(size, size, stance.joint(chain.end).at);
}

PosedJoint aimed(Point from, Point to, Point start, Point end) {
  const auto swing = [](Point bone) { return std::atan2(bone.x, bone.y); };
  const double before = swing(to - from);
  const double now = swing(end - start);
  const double stretch =
      std::clamp(length(end - start) / std::max(length(to - from), tiny_length), least_stretch, most_stretch);
  return {Transform::translation(start) * Transform::rotation(-now) * Transform::scaling(1, stretch) *
              Transform::rotation(before) * Transform::translation(from * -1),
          before - now};
}

}  // namespace sprite::detail
