#include "rig/measures.hpp"

#include <limits>

#include "core/numbers.hpp"
#include "raster/polygon.hpp"
#include "rig/parts.hpp"
#include "rig/posed_joint.hpp"

namespace sprite::detail {
namespace {

/// Wings, or such as a pack or a key on a biped. They give way under a fallen figure instead of propping it
/// up.
bool on_the_back(const Skeleton& skeleton, const Joint& joint) {
  if (skeleton.body_joints == 1 || joint.parent != body_joint) return false;
  if (skeleton.body != Body::biped) return joint.name == "wing_near" || joint.name == "wing_far";
  const Rect trunk = skeleton.joints[body_joint].bounds();
  return !trunk.empty() && joint.at.x < trunk.x + 0.25 * trunk.width;
}

std::vector<Measures::Load> loads_of(const Figure& figure, double ink) {
  const Skeleton& skeleton = figure.skeleton;
  const bool worn = skeleton.body_joints == 1;
  std::vector<Measures::Load> loads(skeleton.joints.size());
  const auto add_end = [&](JointIndex bearer, JointIndex end, double width) {
    for (const Point side : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
      loads[bearer].hull.push_back(skeleton.joints[end].at + side * (width / 2));
  };
  const bool upright = !worn && skeleton.body == Body::biped && !skeleton.joints[body_joint].hull.empty();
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
    loads[i].floor = worn ? -ink : std::max(-ink, lowest(hull, {}));
    if (i < skeleton.body_joints || hull.empty()) continue;
    std::vector<Point>& parent = loads[joint.parent].hull;
    if (!is_loose(joint) && !on_the_back(skeleton, joint)) {
      parent.insert(parent.end(), hull.begin(), hull.end());
    } else if (joint.parent >= skeleton.body_joints) {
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
  const Point centre = mix(skeleton.joints[body_joint].at, skeleton.joints[head_joint].at, 0.7);
  double best = -pi / 2;
  double least = std::numeric_limits<double>::infinity();
  // A flyer may be longer than it is tall, and rolls on until its feet are up.
  const bool flyer = skeleton.body == Body::flyer;
  for (int degrees = flyer ? 170 : 100; degrees >= (flyer ? 110 : 64); degrees -= 2) {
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
  for (; joint != no_joint; joint = skeleton.joints[joint].parent) {
    if (std::ranges::count(skeleton.legs, joint, &Chain::top) > 0) return true;
  }
  return false;
}

/// A neck shows in eyes that are further from the head's pivot than the head is broad. Horns do not move
/// those.
double crane_of(const Figure& figure) {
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
  return measures.leg * unit(3 - 3 * perch) * (1 - measures.crane);
}

}  // namespace

void measure(Figure& figure, double ink) {
  const Skeleton& skeleton = figure.skeleton;
  Measures& measures = figure.skeleton.measures;
  measures.loads = loads_of(figure, ink);
  if (skeleton.body_joints == 1) return;

  const Rect root = skeleton.joints[root_joint].bounds();
  const Rect body = skeleton.joints[body_joint].bounds();
  const Rect head = skeleton.joints[head_joint].bounds();
  measures.core = root.united(body).united(head);
  measures.one_piece = skeleton.body == Body::blob || (body.empty() && !root.empty());
  const Rect trunk = root.united(body);
  measures.has_head = !head.empty() && (trunk.empty() || head.x < trunk.x || head.y < trunk.y ||
                                        head.right() > trunk.right() || head.bottom() > trunk.bottom());
  measures.legless = std::ranges::none_of(
      figure.parts, [&](const Part& part) { return hangs_on_a_leg(skeleton, part.joint); });
  measures.lying_angle = measures.one_piece ? -pi / 2 : lying_angle(skeleton);
  if (skeleton.legs.empty()) return;

  if (!measures.core.empty()) measures.core.height = std::max(measures.core.height, -measures.core.y);
  measures.leg = leg_length(skeleton);
  measures.step =
      std::clamp(std::lerp(measures.leg, 0.3 * measures.core.height, 0.5), measures.leg, 1.4 * measures.leg);
  if (!measures.has_head) return;
  if (skeleton.body == Body::quadruped) measures.crane = crane_of(figure);
  measures.droop = droop_of(measures, trunk, head);
}

}  // namespace sprite::detail
