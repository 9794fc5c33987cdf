#include "rig/solver/stand_ins.hpp"

#include "core/numbers.hpp"
#include "rig/solver/free_joints.hpp"
#include "rig/solver/legs.hpp"

namespace sprite::detail {
namespace {

const Chain* foreleg_of(const Skeleton& skeleton, bool near) {
  const auto found = std::ranges::find_if(
      skeleton.legs, [&](const Chain& leg) { return leg.target == Chain::Target::hand && leg.near == near; });
  return found == skeleton.legs.end() || skeleton.measures.legless ? nullptr : &*found;
}

}  // namespace

std::optional<Point> end_of_stand_in(const Skeleton& skeleton, const Posed& posed, bool near) {
  if (const Chain* leg = foreleg_of(skeleton, near))
    return posed[leg->end].matrix(skeleton.joints[leg->end].at);
  const JointIndex index = skeleton.stand_in_hands[near ? 0 : 1];
  if (index == no_joint || index < skeleton.rig_joints || skeleton.joints[index].hull.empty())
    return std::nullopt;
  // A tip that was found from the parts may be a corner of their bounds, and off the limb.
  constexpr double inside = 0.85;
  const Joint& joint = skeleton.joints[index];
  return carried(joint, posed[index], mix(joint.at, joint.tip, inside));
}

bool is_on_stand_in(const Skeleton& skeleton, JointIndex joint) {
  for (; joint != no_joint; joint = skeleton.joints[joint].parent) {
    if (std::ranges::count(skeleton.stand_in_hands, joint) > 0) return true;
  }
  return false;
}

void draw_string(const Stance& stance, const Trunk& trunk, const Holding& holding, Posed& posed) {
  const Skeleton& skeleton = stance.skeleton;
  if (!holding.second_grip || holding.near || stance.pose.two_hands <= 0) return;
  const std::optional<Point> bow = end_of_stand_in(skeleton, posed, false);
  if (!bow) return;
  const Point along = Transform::rotation(aim_on_screen(stance.camera, grip_of(stance.pose, false).aim))(
      {-length(*holding.second_grip) - holding.pull * stance.pose.pull, 0});
  const Point string = *bow + Point{ahead_on_screen(stance.camera, false) * along.x, along.y};
  if (const Chain* leg = foreleg_of(skeleton, true)) pose_leg(stance, trunk, *leg, posed, string);
  pose_free_joints(skeleton, stance.pose, stance.ground, posed, string);
}

}  // namespace sprite::detail
