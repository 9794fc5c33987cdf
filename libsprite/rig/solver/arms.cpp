#include "rig/solver/arms.hpp"

#include "core/numbers.hpp"
#include "rig/solver/grip.hpp"
#include "rig/solver/limb.hpp"
#include "rig/solver/stepping.hpp"

namespace sprite::detail {
namespace {

/// At this many radians from hanging, an arm has lost the slant that it was drawn with and is at full
/// stretch.
constexpr double fully_raised = 2;
/// The share of that slant that it loses when stepping.
constexpr double stepping_straightness = 0.7;
/// End on, an arm that swings away from the viewer shrinks to nothing. In a stride it swings by only this
/// share.
constexpr double end_on_swing = 0.55;
/// How much longer it is for each unit of gait.
constexpr double stride_stretch = 0.1;
/// The share of an elbow's bend that swings the upper arm back; the forearm takes the rest.
constexpr double upper_arm_share = 0.35;
/// An arm that reaches has this much length to spare, so that it curves.
constexpr double reaching_slack = 1.04;
/// How far a hand goes toward the other side to show what it aims, in its reaches to its own side.
constexpr double full_crossing = 1.1;
/// For a target of 1, a hand rises by at most this many arms, however tall the head is, and its shoulder by
/// this many.
constexpr double highest_hand = 1.7;
constexpr double most_shrug_of_arm = 0.25;
/// The share of a hand's shift by which its elbow follows.
constexpr double elbow_follows = 0.6;

/// An arm that holds a weapon low at its side tucks its elbow in by the ribs. That is this far down, in arms,
/// and this share of the way out to the hand.
constexpr double tucked_elbow_down = 0.54;
constexpr double tucked_elbow_out = 0.3;
/// For a target of 1, its hand is at least this far out, and it is this much lower, in arms.
constexpr double tucked_hand_out = 0.56;
constexpr double tucked_hand_drop = 0.1;

/// A hand counts as beside the head from this far above its shoulder, in arms.
constexpr double head_height = 0.3;
/// The share of its way behind the trunk that a swinging hand still goes.
constexpr double hidden_share = 0.15;
/// It is moved out by at most this much of what its swing took it in.
constexpr double most_undoing = 1.8;
/// An arm leaves its place among the parts when its hand is this far ahead or behind, in arms.
constexpr double passing_depth = 0.8;

/// A reach toward the viewer takes a hand down the screen by at most this share of the figure's height, and a
/// blow by this share. A pair of hands, or one from a sunken shoulder, goes this share as far.
constexpr double deepest_reach = 0.12;
constexpr double deepest_blow = 0.18;
constexpr double shallow_reach = 0.35;
/// End on, a fist that is on guard turns up by this.
constexpr double guard_angle = -2.6;
/// End on, a hand that reaches ahead or behind goes out to its side by this many arms, but no more than this
/// share of the figure's height; a blow or a weapon goes this share as far. It does so less as it goes down
/// between these targets, to strike the ground.
constexpr double reaching_splay = 0.75;
constexpr double widest_splay = 0.16;
constexpr double aiming_splay = 0.55;
constexpr double splays_above = -0.45;
constexpr double plumb_below = -0.9;
/// Flat out and off the ground, this share of its way down goes outward instead.
constexpr double afloat_sweep = 0.8;
/// End on, an arm that trails behind a deep lean spreads by these radians.
constexpr double trailing_spread = 0.9;

/// A hand is overhead between these targets. Its arm then goes round the head, with the elbow these shares of
/// the way out and up, and reaches at most this many times as far aside as it otherwise does.
constexpr double overhead_from = 0.35;
constexpr double overhead_at = 0.8;
constexpr double overhead_elbow_out = 0.95;
constexpr double overhead_elbow_up = 0.18;
constexpr double overhead_aside = 1.3;
/// The arm stays straight beside a head that overhangs its shoulder by less than half of this, in arms.
constexpr double small_head = 0.7;

/// A climber's handholds from the side, in steps above the shoulder. The far hand reaches over the face and
/// the near one stays below it, nearer by a share of a leg.
constexpr double near_hold_height = 0.1;
constexpr double far_hold_height = 1.25;
constexpr double near_hold_setback = 0.12;
/// End on they are beside the head, at this share of the reach above it, and ahead by this share of an arm.
constexpr double end_on_hold_height = 0.6;
constexpr double end_on_hold_ahead = 0.4;
constexpr double climbing_hand_angle = -1.9;

/// 0 for straight down, and a quarter turn for forward.
double swing_of(Vec3 bone) { return std::atan2(bone.x, bone.y); }

/// 1 for a target that is low and out to its own side. It fades as the hand rises, comes in or goes ahead.
double tuck_of(const LimbTarget& target) {
  constexpr double fade = 0.35;
  constexpr double least_out = 0.4;
  constexpr double most_forward = 0.6;
  return unit(-target.up / fade) * unit((target.out - least_out) / fade) *
         unit((most_forward - std::abs(target.forward)) / fade);
}

struct ArmShape {
  Vec3 elbow;
  LimbEnd hand;
};

class ArmPoser {
 public:
  ArmPoser(const Stance& stance, const Trunk& trunk, const Holding& holding, const Chain& arm)
      : stance_(stance),
        pose_(stance.pose),
        camera_(stance.camera),
        reach_(stance.measures.reach),
        trunk_(trunk),
        body_(trunk.joints[body_joint]),
        arm_(arm),
        carry_(carry_of(stance, holding, arm.near)),
        has_bow_(holding.weapon == Weapon::bow && holding.near == arm.near),
        has_weapon_(holding.weapon && holding.near == arm.near),
        target_(hand_target(camera_, pose_, arm.near)),
        shoulder_(trunk.chest(stance.at(arm.top) - downward * (most_shrug_of_arm * reach_.arm *
                                                               target_.weight * unit(target_.up)))),
        outward_(outward_of(camera_, arm.near)),
        swing_(std::remainder(arm.near ? pose_.arm_near : pose_.arm_far, tau)),
        spread_(std::remainder(arm.near ? pose_.spread_near : pose_.spread_far, tau) +
                trailing_spread * unit(stance.plunge()) * unit(-swing_) * (1 - unit(pose_.gait))) {}

  /// `second_grip` is where the hand takes the other's weapon, if it does, in the whole figure's space.
  void pose(Posed& posed, std::optional<LimbEnd> second_grip = {}) const {
    ArmShape shape = guarding(swung());
    if (carry_.hand.weight > 0) shape = at_target(shape, carry_.hand);
    const Vec3 offset = offset_to_target(target_);
    if (target_.weight > 0) shape = at_target(shape, target_);
    shape = round_the_head(in_sight(shape));
    if (stance_.climbing > 0) shape = reaching(shape, handhold(), stance_.climbing);

    if (second_grip) {
      const Motion& whole = trunk_.whole;
      const Vec3 from = second_grip->at - whole.origin;
      // The whole figure only turns and shifts, so this undoes it.
      const Vec3 upright{dot(from, whole.x), dot(from, whole.y), dot(from, whole.z)};
      shape = reaching(shape, {upright, screen_turn_to(upright - shoulder_)}, unit(pose_.two_hands));
    }

    const double wrist =
        ahead_on_screen(camera_, arm_.near) * (arm_.near ? pose_.wrist_near : pose_.wrist_far);
    const double held =
        held_angle(stance_, trunk_, arm_.near, std::lerp(swing_, swing_of(offset), target_.weight),
                   spread_ * (1 - target_.weight), carry_);
    LimbEnd hand = after(trunk_.whole, shape.hand);
    hand.angle = arm_.armed ? held : hand.angle + wrist;
    const LimbEnd resting = above_ground(stance_, arm_, hand);
    const Vec3 stoop = downward * under_the_chin();
    const Vec3 elbow =
        trunk_.whole(shape.elbow + stoop * elbow_follows) + (resting.at - hand.at) * elbow_follows;
    show_chain(stance_, arm_, trunk_.whole(shoulder_ + stoop), elbow, resting, posed);
    if (!has_weapon_ && !arm_.armed) loom(stance_, arm_, target_.weight * unit(target_.forward), posed);
    posed[arm_.end].grip = held - resting.angle;
    const Tier tier = tier_of(shape.hand.at);
    posed[arm_.end].tier = tier;
    // In the front diagonal, a far arm that passed in front of the head would grow from the mouth.
    const bool under_head = !arm_.near && camera_.profile > 0 && camera_.approach > 0 && target_.weight > 0;
    posed[arm_.top].tier = posed[arm_.middle].tier = under_head ? std::min(tier, Tier::in_place) : tier;
  }

 private:
  [[nodiscard]] Vec3 drawn() const { return stance_.at(arm_.end) - stance_.at(arm_.top); }

  /// The turn on screen that takes the arm as it was drawn to point along `way`.
  [[nodiscard]] double screen_turn_to(Vec3 way) const {
    const Point from = camera_.project(drawn());
    const Point to = camera_.project(way);
    return std::atan2(cross(from, to), dot(from, to));
  }

  /// The arm as its angles have it. They are measured from the trunk, so they lean with it.
  [[nodiscard]] ArmShape swung() const {
    const double side = dot(outward_, camera_.across);
    const double drawn_spread = std::atan2(dot(drawn(), outward_), drawn().y);
    const double spread = -side * (spread_ - unit(std::abs(spread_) / fully_raised) * drawn_spread);
    const Vec3 hanging = rotated(drawn(), camera_.toward, spread + side * spread_);
    const double straightness =
        std::max(unit(std::abs(swing_) / fully_raised), stepping_straightness * unit(pose_.gait));
    const double shown = std::lerp(1, end_on_swing, camera_.approach * camera_.approach * unit(pose_.gait));
    const double swing = shown * swing_ + carry_.swing - straightness * swing_of(hanging);
    const double bend =
        (pose_.elbow + carry_.elbow + (arm_.near ? pose_.elbow_near : pose_.elbow_far)) * pi / 2;
    const auto bone = [&](JointIndex from, JointIndex to, double forward_by) {
      const Vec3 own = stance_.at(to) - stance_.at(from);
      const Vec3 turned = rotated(rotated(own, camera_.toward, spread), nearward, -forward_by);
      return normalized(body_.direction(turned), {}) * length(own);
    };
    const double forearm_swing = swing + (1 - upper_arm_share) * bend;
    const Vec3 upper = bone(arm_.top, arm_.middle, swing - upper_arm_share * bend);
    const Vec3 lower = bone(arm_.middle, arm_.end, forearm_swing);

    // Short arms stretch as they rise, until the hand shows beside a big head.
    const double raised = unit(std::max(std::abs(swing_), std::abs(spread_)) / fully_raised);
    const double size = stance_.skeleton.proportions.arms *
                        (std::lerp(1, arm_.near ? reach_.near_stretch : reach_.far_stretch, raised * raised) +
                         stride_stretch * std::clamp(pose_.gait, 0.0, 2.0));
    return {shoulder_ + upper * size,
            {shoulder_ + (upper + lower) * size, body_.roll + spread - forearm_swing * camera_.profile}};
  }

  /// How far out from its shoulder the hand is clear of what is drawn on a joint.
  [[nodiscard]] double edge_of(JointIndex index, double most_aside = 1) const {
    double edge = 0;
    for (const Joint& joint : stance_.skeleton.joints) {
      // A skirt or long hair hangs from the middle of its joint, and widens it.
      const bool widens = joint.parent == index && is_loose(joint) && joint.tip.y > joint.at.y &&
                          std::abs(joint.at.x - stance_.joint(index).at.x) < reach_.arm / 3;
      if (&joint != &stance_.joint(index) && !widens) continue;
      for (const Point point : joint.hull)
        edge = std::max(edge, dot(outward_, camera_.across) * (point.x - stance_.joint(arm_.top).at.x));
    }
    return std::min(edge + reach_.hand, most_aside * reach_.aside);
  }

  /// Moves a hand outward where it would be lost: behind the trunk as it steps, or, end on, in line with the
  /// head.
  [[nodiscard]] ArmShape in_sight(ArmShape shape) const {
    const double beyond_shoulder = dot(shape.hand.at - shoulder_, outward_);
    double shift = 0;
    if (!arm_.near && pose_.gait > 0) {
      const double swung_in = -dot(forward, outward_) * std::sin(swing_) * length(shape.hand.at - shoulder_);
      const double hidden = std::min(edge_of(body_joint) - beyond_shoulder, most_undoing * swung_in);
      shift = (1 - hidden_share) * (1 - target_.weight) * unit(pose_.gait) * std::max(hidden, 0.0);
    }
    // Along a diagonal, a hand that is at its target is where it was asked to be.
    const double end_on =
        camera_.profile == 0 ? 1 - guard() : camera_.approach * camera_.approach * (1 - target_.weight);
    const double by_head =
        end_on * unit(camera_.project(shoulder_ - shape.hand.at).y / (head_height * reach_.arm));
    if (by_head > 0) shift = std::max(shift, by_head * (edge_of(head_joint) - beyond_shoulder));
    shape.hand.at = shape.hand.at + outward_ * shift;
    shape.elbow = shape.elbow + outward_ * (elbow_follows * shift);
    return shape;
  }

  /// From the front, an arm that goes up and out starts this much lower. A shrug, or a head that is sunk
  /// between the arms, would put its shoulder on the cheek.
  [[nodiscard]] double under_the_chin() const {
    if (camera_.approach <= 0) return 0;
    const double shrug = most_shrug_of_arm * reach_.arm;
    return target_.weight * unit(target_.up) * unit(2 * target_.out) *
           (shrug + std::clamp(pose_.head, 0.0, shrug));
  }

  /// In a turned view, takes a hand that its target has raised out past the head, and its arm round the face.
  [[nodiscard]] ArmShape round_the_head(ArmShape shape) const {
    if (camera_.approach == 0 || target_.weight == 0) return shape;
    const double overhead = unit((target_.up - overhead_from) / (overhead_at - overhead_from));
    const Vec3 neck = trunk_.joints[head_joint](stance_.at(head_joint));
    const double by_face = unit(1 + camera_.project(neck - shape.hand.at).y / reach_.hand);
    const double share = target_.weight * (camera_.profile == 0 ? by_face * (1 - guard())
                                                                : overhead * (1 - unit(target_.forward)));
    // The shoulder may have twisted in under the head, or the head have leant out over it.
    const double overhang = dot(neck - shoulder_ - (stance_.at(head_joint) - stance_.at(arm_.top)), outward_);
    const double clear = edge_of(head_joint, overhead_aside) + overhang + reach_.hand / 2;
    const double shift = share * std::max(clear - dot(shape.hand.at - shoulder_, outward_), 0.0);
    shape.hand.at = shape.hand.at + outward_ * shift;
    const Vec3 way = shape.hand.at - shoulder_;
    const Vec3 out = outward_ * dot(way, outward_);
    shape.elbow = mix(shape.elbow + outward_ * (elbow_follows * shift),
                      shoulder_ + out * overhead_elbow_out + (way - out) * overhead_elbow_up,
                      share * overhead * unit(2 * clear / reach_.arm - small_head));
    return shape;
  }

  /// From the front, 1 for a pair of empty hands on bent arms, which stay in by the chin.
  [[nodiscard]] double guard() const {
    return camera_.approach > 0 && !has_weapon_ ? pairing_of(camera_, pose_) * unit(pose_.elbow) : 0;
  }

  /// 1 for a weapon or a blow, which must still go the way that its owner faces.
  [[nodiscard]] double aiming() const { return has_weapon_ ? 1 : unit(pose_.strike); }

  /// How far down the screen a hand may go for coming at the viewer. A shoulder that has sunk counts toward
  /// it.
  [[nodiscard]] double deepest_drop() const {
    const double most =
        std::lerp(deepest_reach, deepest_blow, unit(pose_.strike)) * stance_.measures.side_core.height;
    const double sunk = (1 - aiming()) * camera_.project(shoulder_ - stance_.at(arm_.top)).y;
    return most * std::lerp(1, shallow_reach, std::max(pairing_of(camera_, pose_), unit(sunk / most * 2)));
  }

  /// A pair of hands that is only partly at its targets, as a guard is, keeps its height too.
  [[nodiscard]] ArmShape guarding(ArmShape shape) const {
    const double drop = camera_.pitch * std::max(camera_.depth(shape.hand.at - shoulder_), 0.0);
    shape.hand.at.y -= pairing_of(camera_, pose_) * drop;
    shape.hand.angle += pairing_of(camera_, pose_) * ahead_on_screen(camera_, arm_.near) * guard_angle;
    return shape;
  }

  /// The camera looks down, so a hand that came straight at the viewer would seem to hang to the ground. It
  /// keeps most of its height instead, and end on it goes to its side, where the arm shows.
  [[nodiscard]] Vec3 foreshortened(Vec3 offset, const LimbTarget& target) const {
    // A bow stays low, or its string would be drawn over an eye.
    if (has_bow_ && camera_.approach > 0) return offset;
    const double drop = camera_.pitch * camera_.depth(offset);
    if (drop > 0) {
      // Along a diagonal, an arm that kept all its height would cross the mouth.
      const double kept =
          std::lerp(drop, std::min(drop, deepest_drop()), camera_.approach * camera_.approach);
      offset.y = (offset.y > 0 ? std::hypot(offset.y, kept) : offset.y + kept) - drop;
    }
    if (camera_.profile > 0) return offset;
    // What a swimmer sweeps under its chest would be taken for a leg, so it sweeps out to the side.
    const double afloat = unit(stance_.plunge()) * unit(2 * std::abs(pose_.tuck));
    offset = offset + (outward_ - downward) * (afloat_sweep * afloat * std::max(offset.y, 0.0));
    const double splay =
        std::lerp(1, aiming_splay, aiming()) * (1 - guard()) *
        std::min(reaching_splay * reach_.arm, widest_splay * stance_.measures.side_core.height) *
        unit((target.up - plumb_below) / (splays_above - plumb_below));
    return offset +
           outward_ * (unit(std::abs(target.forward)) * std::max(splay - dot(offset, outward_), 0.0));
  }

  [[nodiscard]] Vec3 offset_to_target(const LimbTarget& target) const {
    const auto span = [&](double amount, double past_head) {
      return amount * (amount > 0 ? past_head : reach_.arm);
    };
    // A near hand that goes ahead and across is lost, but from the side and the front diagonal.
    const bool lost = arm_.near && (camera_.profile == 0 || camera_.approach < 0);
    const double own =
        lost ? std::lerp(target.out, std::abs(target.out) / 2, unit(target.forward)) : target.out;
    const double out =
        std::lerp(span(target.out < 0 ? own : target.out, reach_.aside), -full_crossing * reach_.aside,
                  crossing_of(camera_, pose_, arm_.near).value_or(0));
    const double highest = highest_hand * reach_.arm * std::max(target.up, 1.0);
    const double up = span(target.up, reach_.above);
    const LimbTarget spans{span(target.forward, reach_.ahead),
                           up > 0 ? highest * std::tanh(up / highest) : up, out};
    return foreshortened(offset_to(spans, outward_, 1), target);
  }

  /// `shape`, with its hand taken part of the way to `goal`. The elbow bends outward and back, round the
  /// head.
  [[nodiscard]] ArmShape reaching(const ArmShape& shape, LimbEnd goal, double weight) const {
    goal.angle = shape.hand.angle + std::remainder(goal.angle - shape.hand.angle, tau);
    const LimbEnd hand = mix(shape.hand, goal, weight);
    const double size = std::max(reach_.arm, reaching_slack * length(hand.at - shoulder_)) / length(drawn());
    const Vec3 pole = outward_ + (downward - forward) * 0.5;
    return {mix(shape.elbow, bend_between(stance_, arm_, shoulder_, hand.at, size, {}, pole), weight), hand};
  }

  /// `shape`, taken toward a target by that one's weight.
  [[nodiscard]] ArmShape at_target(const ArmShape& shape, const LimbTarget& target) const {
    const Vec3 offset = offset_to_target(target);
    const ArmShape reached = reaching(shape, {shoulder_ + offset, screen_turn_to(offset)}, target.weight);
    const double tuck = has_weapon_ ? tuck_of(target) : 0;
    if (tuck == 0) return reached;

    // The upper arm hangs, and the forearm goes no further out than clears the head and the trunk.
    const double clear = std::max({tucked_hand_out * reach_.arm, edge_of(head_joint), edge_of(body_joint)});
    const double out = target.out * std::min(clear, reach_.aside);
    const Vec3 hand =
        offset + outward_ * (out - target.out * reach_.aside) + downward * (tucked_hand_drop * reach_.arm);
    const Vec3 elbow = outward_ * (tucked_elbow_out * out) + downward * (tucked_elbow_down * reach_.arm);
    const double angle =
        shape.hand.angle + std::remainder(screen_turn_to(hand - elbow) - shape.hand.angle, tau);
    const ArmShape tucked{mix(shape.elbow, shoulder_ + elbow, target.weight),
                          mix(shape.hand, LimbEnd{shoulder_ + hand, angle}, target.weight)};
    return {mix(reached.elbow, tucked.elbow, tuck), mix(reached.hand, tucked.hand, tuck)};
  }

  [[nodiscard]] LimbEnd handhold() const {
    const Measures& measures = stance_.measures;
    const Vec3 top = stance_.at(arm_.top);
    const Vec3 from_side{measures.wall - (arm_.near ? near_hold_setback * measures.leg : 0),
                         top.y - (arm_.near ? near_hold_height : far_hold_height) * measures.step, top.z};
    const Vec3 end_on = top + outward_ * reach_.aside +
                        Vec3{end_on_hold_ahead * reach_.arm, -end_on_hold_height * reach_.above, 0};
    const double share = std::abs(camera_.approach);
    const Vec3 rung = mix(from_side, end_on, share);
    const Vec3 hold =
        stance_.on_wall(rung + climbing_hold(stance_.skeleton, pose_.stride - (arm_.near ? 0.5 : 0)));
    return {hold, camera_.profile == 1 ? climbing_hand_angle : screen_turn_to(rung - top)};
  }

  [[nodiscard]] Tier tier_of(Vec3 hand) const {
    // From the side, the order in which the parts were drawn holds.
    if (camera_.approach == 0) return Tier::in_place;
    const double passing =
        camera_.depth(hand - shoulder_) / (passing_depth * reach_.arm * std::abs(camera_.approach));
    if (passing < -1) return Tier::swung_behind;
    // Lower down it has only a cape or a pack to pass, and should stay under those.
    const bool by_head = camera_.project(hand - shoulder_).y < head_height * reach_.arm;
    return passing > 1 && by_head ? Tier::swung_ahead : Tier::in_place;
  }

  const Stance& stance_;
  const Pose& pose_;
  const Camera& camera_;
  const Measures::Reach& reach_;
  const Trunk& trunk_;
  const Motion& body_;
  const Chain& arm_;
  Carry carry_;
  bool has_bow_;
  bool has_weapon_;
  LimbTarget target_;
  Vec3 shoulder_;
  Vec3 outward_;
  double swing_;
  double spread_;
};

}  // namespace

void pose_arms(const Stance& stance, const Trunk& trunk, const Holding& holding, Posed& posed) {
  const std::vector<Chain>& arms = stance.skeleton.arms;
  if (arms.empty()) return;
  const Chain& holder = holding.near ? arms.front() : arms.back();
  const Chain& other = holding.near ? arms.back() : arms.front();
  ArmPoser(stance, trunk, holding, holder).pose(posed);
  if (!holding.second_grip || stance.pose.two_hands <= 0)
    return ArmPoser(stance, trunk, holding, other).pose(posed);

  const PosedJoint& hand = posed[holder.end];
  const Point along{holding.second_grip->x - holding.pull * stance.pose.pull, holding.second_grip->y};
  const Point offset = Transform::rotation(hand.angle + hand.grip)(
      {ahead_on_screen(stance.camera, holder.near) * along.x, along.y});
  const Point at = hand.matrix(stance.joint(holder.end).at) + offset;
  ArmPoser(stance, trunk, holding, other).pose(posed, LimbEnd{stance.camera.place(at, hand.depth)});
}

}  // namespace sprite::detail
