#include "rig/measures.hpp"

#include <limits>

#include "core/numbers.hpp"
#include "raster/polygon.hpp"
#include "rig/parts.hpp"
#include "rig/solver/posed_joint.hpp"

namespace sprite::detail {
namespace {

/// Wings, or such as a pack or a key on a biped. They give way under a fallen figure instead of propping it
/// up.
bool on_the_back(const Skeleton& skeleton, const Joint& joint) {
  if (skeleton.is_accessory() || joint.parent != body_joint) return false;
  if (!skeleton.plan->stands_open) return joint.name == "wing_near" || joint.name == "wing_far";
  const Rect trunk = skeleton.joints[body_joint].bounds();
  return !trunk.empty() && joint.at.x < trunk.x + 0.25 * trunk.width;
}

std::vector<Measures::Load> loads_of(const Figure& figure, double ink) {
  const Skeleton& skeleton = figure.skeleton;
  const bool worn = skeleton.is_accessory();
  std::vector<Measures::Load> loads(skeleton.joints.size());
  const auto add_end = [&](JointIndex bearer, JointIndex end, double width) {
    for (const Point side : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
      loads[bearer].hull.push_back(skeleton.joints[end].at + side * (width / 2));
  };
  const bool upright = !worn && skeleton.plan->stands_open && !skeleton.joints[body_joint].hull.empty();
  for (const Part& part : figure.parts) {
    if (part.limb.empty()) continue;
    add_end(part.limb.back(), part.limb.back(), part.stroke.end);
    // It sits on its hips and lies on its shoulders, whatever it wears over them.
    if (upright && skeleton.chain_from(part.limb.front()) != nullptr)
      add_end(body_joint, part.limb.front(), 0.8 * part.stroke.start);
  }
  for (JointIndex i = skeleton.joints.size(); i-- > 0;) {
    const Joint& joint = skeleton.joints[i];
    std::vector<Point>& hull = loads[i].hull;
    hull.insert(hull.end(), joint.hull.begin(), joint.hull.end());
    hull = convex_hull(std::move(hull));
    // An accessory's y is measured from its socket, and says nothing of the ground.
    loads[i].floor = worn ? -ink : std::max(-ink, lowest(hull, {}) - skeleton.camera.pitch * joint.depth);
    if (i < skeleton.rig_joints || hull.empty()) continue;
    std::vector<Point>& parent = loads[joint.parent].hull;
    if (!is_loose(joint) && !on_the_back(skeleton, joint)) {
      parent.insert(parent.end(), hull.begin(), hull.end());
    } else if (joint.parent >= skeleton.rig_joints) {
      parent.push_back(joint.at);
    }
  }
  return loads;
}

double leg_length(const Skeleton& skeleton) {
  double sum = 0;
  for (const Chain& leg : skeleton.legs)
    sum += length(skeleton.joints[leg.end].at - skeleton.joints[leg.top].at);
  return sum / static_cast<double>(skeleton.legs.size()) * skeleton.proportions.legs;
}

double lying_angle(const Skeleton& skeleton) {
  const auto [least_degrees, most_degrees] = skeleton.plan->fall;
  if (least_degrees == most_degrees) return -least_degrees * pi / 180;
  double best = -pi / 2;
  if (skeleton.measures.one_piece) return best;
  const Point centre = mix(skeleton.joints[body_joint].at, skeleton.joints[head_joint].at, chest_height);
  double least = std::numeric_limits<double>::infinity();
  for (int degrees = most_degrees; degrees >= least_degrees; degrees -= 2) {
    const Transform view = Transform::rotation(-degrees * pi / 180, centre);
    const double height = std::max(lowest(skeleton.measures.loads[body_joint].hull, view),
                                   lowest(skeleton.measures.loads[head_joint].hull, view));
    if (std::isfinite(height) && height < least) {
      least = height;
      best = -degrees * pi / 180;
    }
  }
  return best;
}

bool hangs_on_a_leg(const Skeleton& skeleton, JointIndex joint) {
  const Chain* chain = skeleton.chain_under(joint);
  return chain != nullptr && std::ranges::count(skeleton.legs, chain->top, &Chain::top) > 0;
}

/// A raised arm stretches by at least the first of these and at most the second, for its hand to go this much
/// further than the edge of the head.
constexpr double least_arm_stretch = 1.1;
constexpr double most_arm_stretch = 1.7;
constexpr double past_the_head = 1.25;
/// A long arm would look like rubber if it gained as much as a short one: its gain is at most this much of
/// the square of the figure's height in arms.
constexpr double stretch_by_stubbiness = 0.02;
/// An arm that is thrust ahead goes this much further than a raised one, to pass the trunk as well.
constexpr double most_thrust = 1.25;
/// A hand's radius, in arms.
constexpr double hand_size = 0.2;

void measure_arms(Skeleton& skeleton) {
  Measures& measures = skeleton.measures;
  Measures::Reach& reach = measures.reach;
  const Point near = skeleton.joints[skeleton.arms.front().top].at;
  const Point far = skeleton.joints[skeleton.arms.back().top].at;
  const auto length_of = [&](const Chain& arm) {
    return std::max(
        length(skeleton.joints[arm.end].at - skeleton.joints[arm.top].at) * skeleton.proportions.arms, 0.1);
  };
  reach.arm = (length_of(skeleton.arms.front()) + length_of(skeleton.arms.back())) / 2;
  reach.hand = hand_size * reach.arm;
  const Joint& neck = skeleton.joints[head_joint];
  const Rect head =
      neck.hull.empty() ? Rect{} : Transform::scaling(neck.scale, neck.scale, neck.at).bounds(neck.bounds());
  const double most = std::clamp(1 + stretch_by_stubbiness * std::pow(measures.core.height / reach.arm, 2),
                                 least_arm_stretch, most_arm_stretch);
  const auto stretch_past = [&](double edge) {
    return std::clamp(past_the_head * edge / reach.arm, least_arm_stretch, most);
  };
  reach.near_stretch = stretch_past(near.x - head.x);
  reach.far_stretch = stretch_past(head.right() - far.x);
  reach.ahead = std::clamp(measures.core.right() - near.x, least_arm_stretch * reach.arm,
                           most_thrust * most * reach.arm);
  reach.above = std::max(reach.arm, near.y - head.y + 2 * reach.hand);
  reach.aside = std::max(reach.arm, (head.width - std::abs(far.x - near.x)) / 2 + reach.hand);
  measures.wall = far.x + std::min(reach.far_stretch, past_the_head) * reach.arm;
  for (Chain& arm : skeleton.arms)
    arm.armed =
        length(skeleton.joints[arm.end].tip - skeleton.joints[arm.end].at) * skeleton.proportions.arms >
        0.9 * length_of(arm);
}

Rect core_of(const Skeleton& skeleton) {
  Rect core;
  for (const JointIndex index : trunk_joints) core = core.united(skeleton.joints[index].bounds());
  if (!skeleton.legs.empty() && !core.empty()) core.height = std::max(core.height, -core.y);
  return core;
}

/// A neck shows in eyes that are further from the head's pivot than the head is broad. Horns do not move
/// those.
double long_neck_of(const Figure& figure) {
  Rect eyes;
  for (const Part& part : figure.parts) {
    if (part.joint == head_joint && part.eyes != ~0U && part.shows_in({})) eyes = eyes.united(part.bounds);
  }
  const Joint& head = figure.skeleton.joints[head_joint];
  if (eyes.empty() || head.hull.empty()) return 0;
  const Point neck = Point{eyes.x + eyes.width / 2, eyes.y + eyes.height / 2} - head.at;
  const Transform level = Transform::rotation(-std::atan2(neck.y, neck.x));
  const double breadth = lowest(head.hull, level) + lowest(head.hull, Transform::scaling(1, -1) * level);
  return unit(5 * length(neck) / std::max(breadth, 1.0) - 3.75);
}

/// A head that is high on the trunk sits on a neck drawn with the trunk, and would come off it by sinking.
double droop_of(const Measures& measures, const Rect& trunk, const Rect& head) {
  const double perch = trunk.empty() ? 0 : (trunk.bottom() - head.bottom()) / head.height;
  return measures.leg * unit(3 - 3 * perch) * (1 - measures.long_neck);
}

}  // namespace

void measure(Figure& figure, double ink) {
  const Skeleton& skeleton = figure.skeleton;
  Measures& measures = figure.skeleton.measures;
  measures.loads = loads_of(figure, ink);
  if (skeleton.is_accessory()) return;

  const Rect root = skeleton.joints[root_joint].bounds();
  const Rect body = skeleton.joints[body_joint].bounds();
  const Rect head = skeleton.joints[head_joint].bounds();
  measures.core = measures.side_core = core_of(skeleton);
  measures.one_piece = skeleton.plan->one_piece || (body.empty() && !root.empty());
  const Rect trunk = root.united(body);
  measures.has_head = !head.empty() && (trunk.empty() || head.x < trunk.x || head.y < trunk.y ||
                                        head.right() > trunk.right() || head.bottom() > trunk.bottom());
  measures.legless = std::ranges::none_of(
      figure.parts, [&](const Part& part) { return hangs_on_a_leg(skeleton, part.joint); });
  measures.lying_angle = lying_angle(skeleton);
  if (skeleton.legs.empty()) return;

  if (!skeleton.arms.empty()) measure_arms(figure.skeleton);
  measures.leg = leg_length(skeleton);
  measures.step =
      std::clamp(std::lerp(measures.leg, 0.3 * measures.core.height, 0.5), measures.leg, 1.4 * measures.leg);
  if (!measures.has_head) return;
  if (skeleton.plan->collapses) measures.long_neck = long_neck_of(figure);
  measures.droop = droop_of(measures, trunk, head);
}

void measure_view(Figure& figure, double ink) {
  Measures& measures = figure.skeleton.measures;
  measures.loads = loads_of(figure, ink);
  if (figure.skeleton.is_accessory()) return;
  measures.core = core_of(figure.skeleton);
  if (figure.skeleton.plan->long_body) {
    // The lowest of a long trunk is its nearer end, and the ground is lower on the screen there.
    double nearest = 0;
    for (const Chain& leg : figure.skeleton.legs)
      nearest = std::max(nearest, figure.skeleton.joints[leg.top].depth);
    const double lower = figure.skeleton.camera.pitch * (nearest - figure.skeleton.joints[body_joint].depth);
    measures.loads[body_joint].floor = std::max(measures.loads[body_joint].floor, lower - ink);
  }
  measures.lying_angle = lying_angle(figure.skeleton);
}

}  // namespace sprite::detail
