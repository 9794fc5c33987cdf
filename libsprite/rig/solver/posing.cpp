#include "rig/solver/posing.hpp"

#include <sprite/error.hpp>

#include "rig/solver/arms.hpp"
#include "rig/solver/free_joints.hpp"
#include "rig/solver/legs.hpp"
#include "rig/solver/stand_ins.hpp"
#include "rig/solver/whole_figure.hpp"

namespace sprite::detail {
namespace {

/// Applies the figure's size and the pose's squash, about the feet. A hard joint is only moved by the squash,
/// and takes with it what hangs on it. Legs still reach the ground.
void squash(const Skeleton& skeleton, const Pose& pose, double ground, Posed& posed) {
  // What is hard still grows and shrinks with the whole.
  const double growth = std::sqrt(pose.sx * pose.sy);
  std::vector<Transform> squashes;
  squashes.reserve(posed.size());
  for (JointIndex i = 0; i < posed.size(); ++i) {
    const Joint& joint = skeleton.joints[i];
    const bool grounded = i == root_joint || std::ranges::any_of(skeleton.legs, [&](const Chain& leg) {
                            return i == leg.middle || i == leg.end;
                          });
    const Point pivot = posed[i].matrix(joint.at);
    const Point moved = (grounded ? Transform::scaling(pose.sx, pose.sy) : squashes[joint.parent])(pivot);
    if (!joint.hard) posed[i].squash = {pose.sx / growth, pose.sy / growth};
    squashes.push_back(Transform::translation(moved - pivot) *
                       Transform::scaling(growth * posed[i].squash.x, growth * posed[i].squash.y, pivot));
    if (joint.hard && pose.sy < pose.sx) {
      // It is taller than the room that the squash leaves, and must not find the rest under the ground.
      const std::vector<Point>& load = skeleton.measures.loads[i].hull;
      const double under = ground + skeleton.camera.pitch * posed[i].depth;
      const double floor = pose.sy * std::max(under, lowest(load, posed[i].matrix));
      squashes.back().y0 -= std::max(lowest(load, squashes.back() * posed[i].matrix) - floor, 0.0);
    }
  }
  const double size = skeleton.proportions.size;
  for (JointIndex i = 0; i < posed.size(); ++i) {
    posed[i].matrix = Transform::scaling(size, size) * squashes[i] * posed[i].matrix;
    posed[i].depth *= size;
  }
}

void check_scales(const Posed& posed) {
  constexpr double most_scale = 1024;
  for (const PosedJoint& joint : posed) {
    const Transform& m = joint.matrix;
    const bool sane = std::abs(m.xx) + std::abs(m.yx) + std::abs(m.xy) + std::abs(m.yy) < most_scale &&
                      std::abs(m.determinant()) > 1e-12;
    if (!sane) throw Error("the joints' scales multiply to an absurd size");
  }
}

}  // namespace

Posed pose_character(const Skeleton& skeleton, const Pose& pose, const Holding& holding) {
  const Stance stance(skeleton, pose);
  Trunk trunk = pose_trunk(stance);
  trunk.whole = motion_of_whole(stance, trunk);

  Posed posed(skeleton.joints.size());
  show_trunk(stance, trunk, posed);
  for (const Chain& leg : skeleton.legs) pose_leg(stance, trunk, leg, posed);
  pose_arms(stance, trunk, holding, posed);
  pose_free_joints(skeleton, pose, stance.ground, posed);
  if (skeleton.arms.empty()) draw_string(stance, trunk, holding, posed);
  squash(skeleton, pose, stance.ground, posed);
  check_scales(posed);
  return posed;
}

Posed pose_accessory(const Skeleton& skeleton, const Pose& pose, PosedJoint root, double ground) {
  const Joint& joint = skeleton.joints[root_joint];
  if (joint.hard)
    root = followed_by(root, Transform::scaling(1 / root.squash.x, 1 / root.squash.y, root.matrix({})));
  Posed posed(skeleton.joints.size());
  posed[root_joint] = clear_of_ground(skeleton, with_own_motion(joint, root, pose, skeleton.camera), ground);
  pose_free_joints(skeleton, pose, ground, posed);
  check_scales(posed);
  return posed;
}

double ground_level(const Skeleton& skeleton, const Pose& pose) {
  return Stance(skeleton, pose).ground * skeleton.proportions.size * pose.sy;
}

}  // namespace sprite::detail
