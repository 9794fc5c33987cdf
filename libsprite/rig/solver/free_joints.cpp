#include "rig/solver/free_joints.hpp"

#include <boost/container/small_vector.hpp>

#include "core/numbers.hpp"
#include "rig/solver/grip.hpp"

namespace sprite::detail {
namespace {

/// A load swings clear of the ground if the sine of its slant is above the first of these; fully, at the
/// second.
constexpr double least_slant = 0.1;
constexpr double full_slant = 0.35;
/// How far a near wing moves to pass under the face, in its lengths.
constexpr Point wing_drop{0.15, 0.25};
/// The range of the length of a wing that reaches.
constexpr double most_wing_fold = 0.6;
constexpr double most_wing_stretch = 1.35;

/// Swings a joint outwards until its load clears the ground. What hangs straight down has no side to swing
/// to, and is left to crumple when it is drawn.
PosedJoint swung_clear(const Joint& joint, const Measures::Load& load, const PosedJoint& posed,
                       double ground) {
  const Point pivot = posed.matrix(joint.at);
  const double height = ground + load.floor - pivot.y;
  boost::container::small_vector<Point, 48> buried;
  Point middle;
  for (const Point point : load.hull) {
    const Point arm = carried(joint, posed, point) - pivot;
    middle = middle + arm;
    if (arm.y > std::max(height, 0.0)) buried.push_back(arm);
  }
  if (buried.empty()) return posed;

  const double side = middle.x > 0 ? 1 : -1;
  double needed = 0;
  for (const Point arm : buried) {
    if (side * arm.x >= 0)
      needed = std::max(needed, std::acos(unit(height / length(arm))) - std::atan2(side * arm.x, arm.y));
  }
  const double slant = std::abs(middle.x) / length(middle);
  const double angle = -side * needed * unit((slant - least_slant) / (full_slant - least_slant));
  return followed_by(posed, Transform::rotation(angle, pivot), angle);
}

PosedJoint pushed_clear(const Measures::Load& load, const PosedJoint& posed, double ground) {
  const double sunk = lowest(load.hull, posed.matrix) - ground - load.floor;
  return sunk > 0 ? followed_by(posed, Transform::translation({0, -sunk})) : posed;
}

/// A near wing that goes ahead drops, to pass under the face.
PosedJoint under_the_face(const Joint& joint, const PosedJoint& posed, const Pose& pose,
                          const Camera& camera) {
  const LimbTarget target = hand_target(pose, true);
  const double share = std::max(target.weight * unit(target.forward), unit(pose.two_hands));
  const double size = share * camera.profile * length(joint.tip - joint.at);
  return followed_by(posed, Transform::translation(wing_drop * size));
}

/// Points a wing or the like at the target of the hand that it stands in for.
PosedJoint pointed(const Joint& joint, PosedJoint posed, const LimbTarget& target, Vec3 outward,
                   const Camera& camera) {
  if (target.weight == 0) return posed;
  if (crosses_in_front(camera, target)) posed.tier = Tier::swung_ahead;
  const Point from = posed.matrix.direction(joint.tip - joint.at);
  const Point to = camera.project(offset_to(target, outward, 1));
  const double angle = target.weight * std::atan2(cross(from, to), dot(from, to));
  const Point pivot = posed.matrix(joint.at);
  // The ground is lower on the screen under what reaches for the viewer.
  posed.depth += target.weight * length(from) *
                 std::max(camera.depth(normalized(offset_to(target, outward, 1), {})), 0.0);
  // What bends can also fold, and stretch to a point.
  const double asked =
      std::clamp(std::hypot(target.forward, target.up, target.out), most_wing_fold, most_wing_stretch);
  const double size = joint.bend ? std::lerp(1, asked, target.weight) : 1;
  const Transform level = Transform::rotation(-std::atan2(from.y, from.x), pivot);
  const Transform stretch =
      level.inverse() * Transform::scaling(size, 1 / std::max(size, 1.0), pivot) * level;
  return followed_by(posed, Transform::rotation(angle, pivot) * stretch, angle);
}

/// Takes its tip part of the way to a point on screen. It stretches for that, within reason.
PosedJoint reaching_to(const Joint& joint, const PosedJoint& posed, Point goal, double weight) {
  const Point pivot = posed.matrix(joint.at);
  const Point tip = carried(joint, posed, joint.tip);
  const Point way = goal - pivot;
  const double size =
      std::clamp(length(tip - pivot) * most_wing_stretch / std::max(length(way), 1.0), 0.0, 1.0);
  const PosedJoint turn = aimed(pivot, tip, pivot, mix(tip, pivot + way * size, weight));
  return followed_by(posed, turn.matrix, turn.angle);
}

}  // namespace

void pose_free_joints(const Skeleton& skeleton, const Pose& pose, double ground, Posed& posed,
                      std::optional<Point> second_grip) {
  const Camera& camera = skeleton.camera;
  for (JointIndex i = skeleton.rig_joints; i < skeleton.joints.size(); ++i) {
    const Joint& joint = skeleton.joints[i];
    const PosedJoint holder =
        holder_at(skeleton.joints[joint.parent], posed[joint.parent], joint.at, joint.depth);
    posed[i] = with_own_motion(joint, holder, pose, camera);
    const bool near = i == skeleton.stand_in_hands[0];
    const bool stands_in = near || i == skeleton.stand_in_hands[1];
    if (near && joint.bend) posed[i] = under_the_face(joint, posed[i], pose, camera);
    if (stands_in)
      posed[i] =
          pointed(joint, posed[i], stand_in_target(skeleton, pose, near), outward_of(camera, near), camera);
    if (near && second_grip && !joint.hull.empty())
      posed[i] = reaching_to(joint, posed[i], *second_grip, unit(pose.two_hands));

    const bool held = posed[joint.parent].grip != 0;
    const Measures::Load& load = skeleton.measures.loads[i];
    const double under = ground + camera.pitch * posed[i].depth;
    if (is_loose(joint) || held) {
      posed[i] = swung_clear(joint, load, posed[i], under);
      // A claw cannot crumple.
      if (stands_in && !joint.bend) posed[i] = pushed_clear(load, posed[i], under);
    } else if (!skeleton.is_accessory() && (joint.parent == body_joint ||
                                            std::ranges::count(skeleton.stand_in_hands, joint.parent) > 0)) {
      posed[i] = pushed_clear(load, posed[i], under);
    }
  }
}

PosedJoint clear_of_ground(const Skeleton& skeleton, const PosedJoint& root, double ground) {
  const Measures::Load& load = skeleton.measures.loads[root_joint];
  const double under = ground + skeleton.camera.pitch * root.depth;
  return pushed_clear(load, swung_clear(skeleton.joints[root_joint], load, root, under), under);
}

}  // namespace sprite::detail
