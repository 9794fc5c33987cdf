#include "rig/posing.hpp"

#include <sprite/error.hpp>

#include "core/numbers.hpp"
#include "rig/limb_posing.hpp"
#include "rig/trunk_posing.hpp"

namespace sprite::detail {
namespace {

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
  const double angle = -side * needed * unit(4 * std::abs(middle.x) / length(middle) - 0.4);
  return followed_by(posed, {Transform::rotation(angle, pivot), angle});
}

PosedJoint pushed_clear(const Measures::Load& load, const PosedJoint& posed, double ground) {
  const double depth = lowest(load.hull, posed.matrix) - ground - load.floor;
  return depth > 0 ? followed_by(posed, {Transform::translation({0, -depth})}) : posed;
}

void pose_free_joints(const Skeleton& skeleton, const Pose& pose, double ground, Posed& posed) {
  for (JointIndex i = skeleton.body_joints; i < skeleton.joints.size(); ++i) {
    const Joint& joint = skeleton.joints[i];
    posed[i] =
        with_own_motion(joint, holder_at(skeleton.joints[joint.parent], posed[joint.parent], joint.at), pose);
    const bool held = posed[joint.parent].grip != 0;
    const Measures::Load& load = skeleton.measures.loads[i];
    if (is_loose(joint) || held) {
      posed[i] = swung_clear(joint, load, posed[i], ground);
    } else if (skeleton.body_joints > 1 && joint.parent == body_joint) {
      posed[i] = pushed_clear(load, posed[i], ground);
    }
  }
}

void check_scales(const Posed& posed) {
  for (const PosedJoint& joint : posed) {
    const Transform& m = joint.matrix;
    const bool sane = std::abs(m.xx) + std::abs(m.yx) + std::abs(m.xy) + std::abs(m.yy) < 1024 &&
                      std::abs(m.determinant()) > 1e-12;
    if (!sane) throw Error("the joints' scales multiply to an absurd size");
  }
}

}  // namespace

Posed pose_character(const Skeleton& skeleton, const Pose& pose) {
  const Stance stance(skeleton, pose);
  Posed posed(skeleton.joints.size());
  pose_trunk(stance, posed);
  const PosedJoint whole = motion_of_whole(stance, posed);
  pose_limbs(stance, whole, posed);
  for (const JointIndex index : trunk_joints) posed[index] = followed_by(posed[index], whole);
  pose_free_joints(skeleton, pose, stance.ground, posed);

  const double size = skeleton.proportions.size;
  for (PosedJoint& joint : posed)
    joint.matrix = Transform::scaling(size * pose.sx, size * pose.sy) * joint.matrix;
  check_scales(posed);
  return posed;
}

Posed pose_accessory(const Skeleton& skeleton, const Pose& pose, const PosedJoint& root, double ground) {
  const Joint& joint = skeleton.joints[root_joint];
  const Measures::Load& load = skeleton.measures.loads[root_joint];
  // A blade tips up off the ground; a hat or a pack under a fallen wearer is pushed aside.
  const PosedJoint swung = swung_clear(joint, load, with_own_motion(joint, root, pose), ground);

  Posed posed(skeleton.joints.size());
  posed[root_joint] = pushed_clear(load, swung, ground);
  pose_free_joints(skeleton, pose, ground, posed);
  check_scales(posed);
  return posed;
}

double ground_level(const Skeleton& skeleton, const Pose& pose) {
  return Stance(skeleton, pose).ground * skeleton.proportions.size * pose.sy;
}

}  // namespace sprite::detail
