#include "rig/posed_joint.hpp"

#include <limits>

namespace sprite::detail {

PosedJoint turned(const PosedJoint& parent, double angle, Point about) {
  return {parent.matrix * Transform::rotation(angle, about), parent.angle + angle};
}

PosedJoint moved(const PosedJoint& parent, Point by) {
  return {parent.matrix * Transform::translation(by), parent.angle};
}

PosedJoint followed_by(PosedJoint joint, const PosedJoint& motion) {
  joint.matrix = motion.matrix * joint.matrix;
  joint.angle += motion.angle;
  return joint;
}

PosedJoint with_own_motion(const Joint& joint, PosedJoint posed, const Pose& pose) {
  posed = moved(posed, {joint.move_x(pose), joint.move_y(pose)});
  // What stands up by its own strength, as a tail does, goes with a climber instead of lying along its back.
  const double hang =
      joint.tip.y < joint.at.y ? joint.hang * (1 - std::clamp(pose.climb, 0.0, 1.0)) : joint.hang;
  if (hang != 0) posed = turned(posed, -hang * posed.angle, joint.at);
  double swing = joint.turn(pose);
  const Point along = posed.matrix.direction(joint.tip - joint.at);
  if (joint.follow != 0 && length(along) > 1e-6) {
    swing += 0.7 * joint.follow * cross(along, {pose.lag_x, pose.lag_y}) / length(along);
  }
  constexpr double rigid_share = 0.4;
  if (swing != 0) posed = turned(posed, joint.bend ? swing * rigid_share : swing, joint.at);
  posed.bend = joint.bend ? swing * (1.2 - rigid_share) : 0;
  const auto factor = [&](const Driver& driver) {
    return joint.scale * std::clamp(1 + driver(pose), 0.02, 16.0);
  };
  posed.matrix = posed.matrix * Transform::scaling(factor(joint.scale_x), factor(joint.scale_y), joint.at);
  return posed;
}

bool is_loose(const Joint& joint) { return joint.bend || joint.follow != 0 || joint.hang != 0; }

PosedJoint rigid_at(const Joint& joint, const PosedJoint& posed, Point point) {
  if (posed.bend == 0) return posed;
  const double along = length(point - joint.at) / std::max(length(joint.tip - joint.at), 1.0);
  return turned(posed, posed.bend * std::min(along, 1.25), joint.at);
}

PosedJoint holder_at(const Joint& joint, const PosedJoint& posed, Point point) {
  const PosedJoint rigid = rigid_at(joint, posed, point);
  return posed.grip == 0 ? rigid : turned(rigid, posed.grip, point);
}

Point carried(const Joint& joint, const PosedJoint& posed, Point point) {
  return posed.bend == 0 ? posed.matrix(point) : rigid_at(joint, posed, point).matrix(point);
}

double lowest(std::span<const Point> points, const Transform& view) {
  double y = -std::numeric_limits<double>::infinity();
  for (const Point point : points) y = std::max(y, view(point).y);
  return y;
}

}  // namespace sprite::detail
