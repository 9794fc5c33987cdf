#include "rig/solver/posed_joint.hpp"

#include <limits>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// Radians that a joint with a `follow` of 1 swings for a full lag square to it.
constexpr double trailing_swing = 0.7;
/// Of the swing of a joint that bends: the share at its pivot, and the share at its tip.
constexpr double swing_at_pivot = 0.4;
constexpr double swing_at_tip = 1.2;
/// The bend goes on this far past the tip, in lengths.
constexpr double longest_bend = 1.25;
/// The range of a joint's driven scale.
constexpr double least_driven_scale = 0.02;
constexpr double most_driven_scale = 16;

}  // namespace

PosedJoint turned(PosedJoint parent, double angle, Point about) {
  parent.matrix = parent.matrix * Transform::rotation(angle, about);
  parent.angle += parent.matrix.determinant() < 0 ? -angle : angle;
  parent.bend = parent.grip = 0;
  return parent;
}

PosedJoint moved(PosedJoint parent, Point by) {
  parent.matrix = parent.matrix * Transform::translation(by);
  parent.bend = parent.grip = 0;
  return parent;
}

PosedJoint followed_by(PosedJoint joint, const Transform& motion, double angle) {
  joint.matrix = motion * joint.matrix;
  joint.angle += angle;
  return joint;
}

PosedJoint with_own_motion(const Joint& joint, PosedJoint posed, const Pose& pose, const Camera& camera) {
  posed = moved(posed, {joint.move_x(pose), joint.move_y(pose)});
  // On a mirrored socket, the joint's clockwise is the screen's anticlockwise.
  const double handedness = posed.matrix.determinant() < 0 ? -1 : 1;
  // What stands up by its own strength, as a tail does, goes with a climber instead of lying along its back.
  const double hang = joint.tip.y < joint.at.y ? joint.hang * (1 - unit(pose.climb)) : joint.hang;
  if (hang != 0) posed = turned(posed, -handedness * hang * posed.angle, joint.at);
  double swing = joint.turn(pose);
  const Point along = posed.matrix.direction(joint.tip - joint.at);
  if (joint.follow != 0 && length(along) > 1e-6) {
    const Point lag = camera.project({pose.lag_x, pose.lag_y, 0});
    swing += handedness * trailing_swing * joint.follow * cross(along, lag) / length(along);
  }
  if (swing != 0) posed = turned(posed, joint.bend ? swing * swing_at_pivot : swing, joint.at);
  posed.bend = joint.bend ? swing * (swing_at_tip - swing_at_pivot) : 0;
  const auto factor = [&](const Driver& driver) {
    return joint.scale * std::clamp(1 + driver(pose), least_driven_scale, most_driven_scale);
  };
  posed.matrix = posed.matrix * Transform::scaling(factor(joint.scale_x), factor(joint.scale_y), joint.at);
  return posed;
}

bool is_loose(const Joint& joint) { return joint.bend || joint.follow != 0 || joint.hang != 0; }

Bend bend_of(const Joint& joint, const PosedJoint& posed) {
  if (posed.bend == 0) return {};
  const double size = std::max(length(joint.tip - joint.at), 1.0);
  return {joint.at, longest_bend * size, posed.bend / size};
}

PosedJoint rigid_at(const Joint& joint, const PosedJoint& posed, Point point) {
  if (posed.curl) {
    PosedJoint rigid = turned(moved(posed, posed.curl(point) - point), posed.curl.angle_at(point), point);
    rigid.curl = {};
    return rigid;
  }
  if (posed.bend == 0) return posed;
  return turned(posed, bend_of(joint, posed).angle_at(point), joint.at);
}

PosedJoint holder_at(const Joint& joint, const PosedJoint& posed, Point point, double depth) {
  PosedJoint holder = rigid_at(joint, posed, point);
  if (posed.grip != 0) holder = turned(holder, posed.grip, point);
  holder.depth += depth - joint.depth;
  holder.slide = {};
  return holder;
}

Point carried(const Joint& joint, const PosedJoint& posed, Point point) {
  return posed.bend == 0 && !posed.curl ? posed.matrix(point) : rigid_at(joint, posed, point).matrix(point);
}

double lowest(std::span<const Point> points, const Transform& view) {
  double y = -std::numeric_limits<double>::infinity();
  for (const Point point : points) y = std::max(y, view(point).y);
  return y;
}

}  // namespace sprite::detail
