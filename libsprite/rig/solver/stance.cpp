#include "rig/solver/stance.hpp"

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// A climber has left the ground: it is this many legs below.
constexpr double climbing_drop = 4;
/// End on, a turn forward shows at this rate at first, and never passes the limit.
constexpr double end_on_rate = 0.7;
constexpr double end_on_limit = 0.55;

/// A bow goes as far as level. Past that the legs follow, and by upside down they have caught up.
double bow_of(double lean) { return std::abs(lean) <= pi / 2 ? lean : std::copysign(pi, lean) - lean; }

}  // namespace

Stance::Stance(const Skeleton& of_skeleton, const Pose& in_pose)
    : skeleton(of_skeleton),
      plan(*skeleton.plan),
      measures(skeleton.measures),
      pose(in_pose),
      camera(skeleton.camera),
      curl(skeleton, pose.curl),
      lean(bow_of(std::remainder(pose.lean, tau))),
      dive(camera.profile == 0 ? std::remainder(pose.roll, pi) : 0),
      tumble(std::remainder(pose.lean + pose.rock + pose.roll - dive, tau) - lean),
      lying(unit(plan.collapses ? pose.rest + pose.topple : pose.rest)),
      flying(plan.flies ? 1 - unit(std::max({pose.rest, pose.topple, pose.crouch})) : 0),
      climbing(unit(pose.climb)),
      height(flying * skeleton.gait.hover - pose.y),
      ground(std::max(-height, 0.0) + climbing_drop * measures.leg * climbing) {}

PosedJoint Stance::seen(JointIndex index, const Motion& motion) const {
  // An upright trunk shortens as it leans at the viewer, so that its neck and shoulders stay on it.
  const bool round = index == head_joint ? measures.has_head : plan.long_body && !measures.one_piece;
  const Vec3 pivot = at(index);
  return {.matrix = round ? camera.billboard(motion, pivot) : camera.cutout(motion, pivot),
          .angle = motion.roll,
          .depth = camera.depth(motion(pivot)),
          .curl = index == head_joint ? Curl{} : curl};
}

Motion Stance::curled(JointIndex index) const {
  if (!curl) return {};
  const Point from = joint(index).at;
  return camera.lifted(curl.near(from), curl.angle_at(from));
}

Vec3 Stance::unsquashed(Vec3 offset, double width) const {
  return camera.across * (dot(offset, camera.across) / width) + downward * offset.y +
         camera.toward * (camera.depth(offset) / (camera.pitch == 0 ? 1 : pose.sy));
}

Vec3 Stance::on_wall(Vec3 hold) const {
  hold = unsquashed(hold, pose.sx);
  hold.y = (hold.y - height) / pose.sy + height;
  return hold;
}

double Stance::showable(double pitch) const {
  const double end_on = end_on_limit * std::tanh(pitch * end_on_rate / end_on_limit);
  return std::lerp(pitch, end_on, camera.approach * camera.approach);
}

double Stance::plunge() const {
  constexpr double from = 0.3;
  constexpr double span = 0.55;
  if (camera.profile > 0 || plan.long_body) return 0;
  return std::copysign(unit((std::abs(lean) - from) / span), lean) * (1 - unit(pose.curl));
}

}  // namespace sprite::detail
