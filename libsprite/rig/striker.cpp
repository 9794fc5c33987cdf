#include "rig/striker.hpp"

#include "rig/solver/stand_ins.hpp"

namespace sprite::detail {
namespace {

/// A foot kicks if it is moved by this share of what the furthest is.
constexpr double joins_a_kick = 0.7;
/// A blow covers this share of the figure's width and height on each side of a foot or a hand.
constexpr double blow_radius = 0.08;

double kick_of(const Chain& leg, const Pose& pose) {
  const LimbTarget target = leg.target == Chain::Target::foot ? foot_target(pose, leg.near) : LimbTarget{};
  return std::hypot(target.forward, target.up, target.out);
}

}  // namespace

std::vector<const Chain*> kicking_legs(const Skeleton& skeleton, const Pose& pose) {
  std::vector<const Chain*> legs;
  if (pose.strike_foot < 0.5 || skeleton.measures.legless) return legs;
  double furthest = 0;
  for (const Chain& leg : skeleton.legs) furthest = std::max(furthest, kick_of(leg, pose));
  for (const Chain& leg : skeleton.legs) {
    if (kick_of(leg, pose) > joins_a_kick * furthest) legs.push_back(&leg);
  }
  return legs;
}

Rect attack_rect(const HitBox& own, const PosedCharacter& posed) {
  const Skeleton& skeleton = posed.body.skeleton();
  const Posed& joints = posed.body.joints;
  if (posed.pose.strike_foot < 0.5 && posed.pose.strike_hand < 0.5) return own.posed(skeleton, joints);

  const Rect& core = skeleton.measures.side_core;
  const double radius = blow_radius * (core.width + core.height) * skeleton.proportions.size;
  const auto around = [&](Point at) { return Rect{at.x - radius, at.y - radius, 2 * radius, 2 * radius}; };
  const auto end_of = [&](const Chain& chain) {
    return joints[chain.end].matrix(skeleton.joints[chain.end].at);
  };
  Rect feet;
  for (const Chain* leg : kicking_legs(skeleton, posed.pose)) feet = feet.united(around(end_of(*leg)));
  if (!feet.empty()) return feet;

  const Rect ahead = HitBox{own.name, HitBox::Source::blow}.posed(skeleton, joints);
  const std::optional<Point> hand =
      skeleton.arms.empty() ? end_of_stand_in(skeleton, joints, false) : end_of(skeleton.arms.front());
  const double reach = skeleton.arms.empty() ? posed.pose.reach_far : posed.pose.reach_near;
  return hand && reach >= 0.5 ? ahead.united(around(*hand)) : ahead;
}

}  // namespace sprite::detail
