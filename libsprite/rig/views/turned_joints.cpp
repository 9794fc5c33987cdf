#include "rig/views/turned_joints.hpp"

#include "rig/solver/grip.hpp"
#include "rig/solver/limb.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// The share of a limb's distance from the middle that counts as depth, in a view that does not show it as
/// width.
constexpr double limb_depth = 0.55;
/// Two joints of a pair whose heights differ by less than this are level when seen end on.
constexpr double nearly_level = 2;
/// End on, a foot is this much shorter, and this share of its length ahead of the ankle is gone.
constexpr double end_on_foot = 0.86;
constexpr double toes_drawn_in = 0.65;
/// Of three pairs of legs, the middle one stands this much wider, or end on the three would be one.
constexpr double middle_legs = 1.22;
/// Legs that are this share of a barrel's radius from its middle are painted over it or under it.
constexpr double legs_standing_off = 0.25;

struct Place {
  Point at;
  double depth;
};

/// `level` is 0 for the top of the limb, 1 for its middle and 2 for its end.
Place place_in_limb(const Turn& turn, const Chain& chain, JointIndex index, std::size_t level, bool is_leg) {
  const Skeleton& skeleton = turn.side.skeleton;
  const Solid& trunk = turn.forms.trunk;
  const Camera& camera = turn.camera;
  const Point own = skeleton.joints[index].at;
  const bool abreast = is_leg && turn.forms.legs_abreast;
  const Point other =
      abreast ? Point{2 * trunk.axis - own.x, own.y} : skeleton.joints[skeleton.other_side(index)].at;
  const Point middle = mix(own, other, 0.5);
  const bool lengthwise = !abreast && (trunk.barrel || (is_leg && skeleton.legs.size() > 2));
  double spread = std::abs(own.x - other.x) / 2;
  if (lengthwise) {
    const bool middle_pair =
        skeleton.legs.size() == 6 && level > 0 && (&chain - skeleton.legs.data()) / 2 == 1;
    spread = std::max(spread, skeleton.plan->splay[level] * trunk.girth * (middle_pair ? middle_legs : 1));
  }
  const double near = chain.near ? 1 : -1;
  const double sideways_depth = near * spread * camera.profile * limb_depth * (abreast ? 0.3 : 1);
  const double ahead = middle.x - (lengthwise ? 0 : trunk.axis);
  const double ahead_depth = ahead * camera.approach * depth_share;
  if (camera.approach == 0) {
    // From the side a limb lies in one plane, as it was drawn.
    return {own, level == 0 ? sideways_depth : place_in_limb(turn, chain, chain.top, 0, is_leg).depth};
  }

  const double outward = turn.from_behind ? near : -near;
  Point at{turn.axis(false) + outward * spread,
           turn.end_on && std::abs(own.y - other.y) < nearly_level ? middle.y : own.y};
  if (lengthwise) {
    at.x = ahead * camera.profile + outward * spread * std::abs(camera.approach);
  } else if (!turn.end_on) {
    at.x = turn.from_behind ? turn.axis(false) + ahead * camera.profile + outward * spread * diagonal_spread
                            : own.x;
  }
  // Hips and shoulders stay on the trunk's art. Feet stand on the ground, which the camera looks down at.
  const double grounded = is_leg && !skeleton.plan->flies ? static_cast<double>(level) / 2 : 0;
  at.y += camera.pitch * ((lengthwise ? ahead_depth : grounded * ahead_depth) + grounded * sideways_depth);
  return {at, ahead_depth + sideways_depth};
}

/// Turns a joint's drives with its art.
void turn_drives(Joint& joint, const Transform& map) {
  for (auto& [field, weight] : joint.turn.weights) weight *= map.determinant() < 0 ? -1 : 1;
  for (auto& [field, weight] : joint.move_x.weights) weight *= map.xx;
  joint.tip = map(joint.tip);
}

class JointTurner {
 public:
  JointTurner(const Turn& turn, std::span<const JointDef> changes, std::span<const std::string> own)
      : turn_(turn),
        side_(turn.side.skeleton),
        own_(own),
        changes_(side_.joints.size()),
        result_{side_, std::vector<Transform>(changes_.size()), std::vector<Point>(changes_.size()),
                std::vector<double>(changes_.size())} {
    result_.skeleton.camera = turn.camera;
    for (const JointDef& change : changes) changes_[side_.find(change.name)] = &change;
  }

  TurnedJoints turn() {
    if (side_.is_accessory()) {
      settle(root_joint, {{}, 0}, {});
    } else {
      turn_trunk();
    }
    for (const Chain& leg : side_.legs) turn_limb(leg, true);
    for (const Chain& arm : side_.arms) turn_limb(arm, false);
    for (JointIndex i = side_.rig_joints; i < side_.joints.size(); ++i) turn_free(i);
    return std::move(result_);
  }

 private:
  [[nodiscard]] Point side_at(JointIndex index) const { return side_.joints[index].at; }
  [[nodiscard]] Point at(JointIndex index) const { return result_.skeleton.joints[index].at; }

  /// Puts a joint where it is derived to be, plus `inherited`, unless the view says where.
  void settle(JointIndex index, const Place& place, const Transform& map, Point inherited = {}) {
    Joint& joint = result_.skeleton.joints[index];
    joint.at = place.at + inherited;
    joint.depth = place.depth;
    if (changes_[index] != nullptr) joint.at = changes_[index]->at.value_or(joint.at);
    result_.shifts[index] = joint.at - place.at;
    result_.maps[index] = Transform::translation(result_.shifts[index]) * map;
    turn_drives(joint, result_.maps[index]);
    if (changes_[index] != nullptr)
      findings_of([&](const Report& none) { change_joint(joint, *changes_[index], own_, none); });
  }

  void turn_trunk() {
    settle(root_joint, {side_at(root_joint), 0}, {});
    const Point hip = side_at(body_joint);
    const Point neck = side_at(head_joint);
    const bool has_head = side_.measures.has_head;
    const auto place = [&](bool head, Point point) {
      const Solid& solid = turn_.forms.solid(head);
      const Point seen = solid.barrel ? turn_.foreshortened(head, point) : turn_.of_solid(head)(point);
      return Place{{turn_.end_on ? turn_.axis(head) : seen.x, seen.y},
                   turn_.depth_of(head, {solid.barrel ? point.x : solid.axis, 0})};
    };
    settle(body_joint, place(false, hip), turn_.of_solid(false));
    settle(head_joint, place(has_head, neck), turn_.of_solid(has_head));
  }

  [[nodiscard]] Transform map_of_end(const Chain& chain, Point to, bool is_leg) const {
    const Point from = side_at(chain.end);
    double width = turn_.from_behind && !is_leg ? -1 : 1;
    if (chain.armed) width = ahead_on_screen(turn_.camera, chain.near);
    if (is_leg && turn_.end_on) {
      // The toes point a little outward.
      width = end_on_foot * dot(outward_of(turn_.camera, chain.near), turn_.camera.across);
      const Rect foot = side_.joints[chain.end].bounds();
      if (!foot.empty()) to.x -= width * toes_drawn_in * (centre_of(foot).x - from.x);
    }
    return Transform::translation(to - from) * Transform::scaling(width, 1, from);
  }

  void turn_limb(const Chain& chain, bool is_leg) {
    const std::array joints{chain.top, chain.middle, chain.end};
    std::array<Place, 3> places{};
    for (std::size_t level = 0; level < 3; ++level)
      places[level] = place_in_limb(turn_, chain, joints[level], level, is_leg);
    settle(chain.top, places[0], {});
    settle(chain.end, places[2], map_of_end(chain, places[2].at, is_leg));
    settle(chain.middle, places[1], {}, mix(result_.shifts[chain.top], result_.shifts[chain.end], 0.5));
    for (const JointIndex index : {chain.top, chain.middle}) {
      const Transform mirror = Transform::scaling(turn_.from_behind ? -1 : 1, 1);
      result_.maps[index] =
          aimed(mirror(side_at(index)), mirror(side_at(chain.end)), at(index), at(chain.end)).matrix * mirror;
    }
    const Solid& trunk = turn_.forms.trunk;
    const double depth = places[0].depth - turn_.depth_of(false, {trunk.axis, 0});
    if (is_leg && turn_.end_on && !turn_.forms.legs_abreast && side_.legs.size() > 2) {
      // Splayed legs come from under the trunk, whichever end they are at.
      const bool over = depth > legs_standing_off * trunk.radius && side_.plan->splay[2] < 1;
      for (const JointIndex index : joints)
        result_.layers[index] = over ? depth : depth <= 0 ? depth / 4 - 1 : -1 / (1 + depth);
    }
  }

  void turn_free(JointIndex index) {
    const Joint& joint = side_.joints[index];
    const auto [base, branch] = ancestry_of(side_, index);
    const Point inherited = result_.shifts[joint.parent];
    Transform map = Transform::translation(inherited * -1) * result_.maps[joint.parent];
    double depth = result_.skeleton.joints[joint.parent].depth;
    result_.layers[index] = result_.layers[joint.parent];
    if (branch == index && !is_limb(base)) {
      const Turned turned = turn_.of(turn_.forms.clusters[turn_.forms.cluster_of[index]]);
      map = turned.map;
      depth = side_.is_accessory() ? 0 : turned.depth;
    } else if (const Chain* arm = side_.chain_under(base);
               branch == index && std::ranges::count(side_.arms, base, &Chain::end) > 0) {
      // It is held, and points as held things do.
      map = Transform::translation(at(base) - inherited - side_at(base)) *
            Transform::scaling(ahead_on_screen(turn_.camera, arm->near), 1, side_at(base));
    }
    settle(index, {map(joint.at), depth}, map, inherited);
  }

  const Turn& turn_;
  const Skeleton& side_;
  std::span<const std::string> own_;
  std::vector<const JointDef*> changes_;  ///< For each joint, or null.
  TurnedJoints result_;
};

}  // namespace

TurnedJoints turn_joints(const Turn& turn, std::span<const JointDef> changes,
                         std::span<const std::string> own) {
  return JointTurner(turn, changes, own).turn();
}

void set_side_depths(const Forms& forms, Figure& side) {
  const Turn turn(side, forms, Facing::right, Wearing::not_worn);
  Skeleton& skeleton = side.skeleton;
  for (const auto* chains : {&skeleton.legs, &skeleton.arms}) {
    for (const Chain& chain : *chains) {
      const double depth = place_in_limb(turn, chain, chain.top, 0, chains == &skeleton.legs).depth;
      for (const JointIndex index : {chain.top, chain.middle, chain.end})
        skeleton.joints[index].depth = depth;
    }
  }
  for (JointIndex i = skeleton.rig_joints; i < skeleton.joints.size(); ++i) {
    const std::size_t cluster = forms.cluster_of[i];
    skeleton.joints[i].depth = cluster == no_cluster ? skeleton.joints[skeleton.joints[i].parent].depth
                                                     : turn.of(forms.clusters[cluster]).depth;
  }
}

}  // namespace sprite::detail
