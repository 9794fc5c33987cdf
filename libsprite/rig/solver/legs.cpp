#include "rig/solver/legs.hpp"

#include "core/numbers.hpp"
#include "rig/solver/grip.hpp"
#include "rig/solver/stepping.hpp"

namespace sprite::detail {
namespace {

/// How far an open stance closes into one line when stepping, at the hips and at the feet.
constexpr double hips_in_line = 0.6;
constexpr double feet_in_line = 0.85;
/// The same for both along a diagonal, and the share of that by which they also close in depth.
constexpr double diagonal_in_line = 0.55;
constexpr double depth_in_line = 0.5;
/// End on, a foot that goes back also goes up the screen. It is lifted by only this share, or it would be
/// lost.
constexpr double end_on_lift = 0.5;
/// End on, a foot that reaches ahead goes to its side by this share of the way.
constexpr double end_on_splay = 0.45;
constexpr double kicking_splay = 0.8;
/// A foot comes only this share of the way toward the viewer, or its leg would seem to grow; under a figure
/// that lies back, this share.
constexpr double end_on_reach = 0.55;
constexpr double reclining_reach = 0.25;
/// A sole that shows ahead turns its toes up and outward by this share of its angle.
constexpr double end_on_toes = 0.7;
/// Legs in the air trail behind a deep lean by these further radians, and part by this share of the figure's
/// height.
constexpr double plunge_trail = 0.15;
constexpr double plunge_splay = 0.09;
/// A forefoot is overhead between these heights, in steps. In a turned view it then goes to its own upper
/// corner of the head, by this share of the head's width from the middle, but no further than this many
/// steps.
constexpr double forefoot_high = 1.9;
constexpr double forefoot_overhead = 2.4;
constexpr double overhead_splay = 0.6;
constexpr double longest_foreleg = 2.8;
/// A forefoot that comes at the viewer goes down the screen by only this share of what the camera would show.
constexpr double forefoot_drop = 0.25;
/// End on, it goes to its side by this share of its way ahead, and its target turns by this share of a roll,
/// which the trunk cannot show in full.
constexpr double forefoot_splay = 0.65;
constexpr double forefoot_dive = 0.6;
/// In the back diagonal a near forefoot goes out from under the head by this share of its way ahead.
constexpr double diagonal_splay = 0.4;
/// A forefoot is at most this many times as far from its shoulder on screen as it is from the side.
constexpr double most_turned_stretch = 1.15;
/// In the back diagonal the far foot goes this many legs across.
constexpr double crossing_foot = 1.2;
/// The share of a stubby leg's stretch in mid-stride that lengthens its bones.
constexpr double stride_growth = 0.7;
/// A long body's forefeet leave the ground from this lean backward, and are fully up at twice it.
constexpr double rearing_lean = 1.0 / 3;
/// A toppling figure's legs go limp over the last of its fall.
constexpr double limp_from = 2.0 / 3;

/// A foot in the air, from where it would hang, in legs; and how far its toes point down.
constexpr Footfall tucked_leading{{0.5, -0.48}, -0.15};
constexpr Footfall tucked_trailing{{-0.45, -0.16}, 0.95};
/// A dangling foot paddles round an ellipse. The centre is a leading leg's.
constexpr Footfall paddling_centre{{0.25, -0.14}, 0.4};
constexpr Footfall paddling_radius{{0.2, 0.14}, -0.3};
/// A flyer's feet trail by these shares of the lag, with their toes down.
constexpr Footfall flying_feet{{0.4, 0.12}, 0.5};
/// How much a scrabbling leg shortens at the ends of its swing.
constexpr double scrabble_shortening = 0.22;

/// A climber's foothold: its share of the way to the wall, how far apart the feet are along that way, in
/// legs, its height in steps, and how far the toes point down.
constexpr double foothold_share = 0.5;
constexpr double foothold_stagger = 0.1;
constexpr double foothold_height = 0.58;
constexpr double foothold_toes = -0.55;

Vec3 in_profile(Point point) { return {point.x, point.y, 0}; }

class LegPoser {
 public:
  LegPoser(const Stance& stance, const Trunk& trunk, const Chain& leg)
      : stance_(stance),
        plan_(stance.plan),
        pose_(stance.pose),
        measures_(stance.measures),
        trunk_(trunk),
        body_(trunk.joints[body_joint] * stance.curled(leg.top)),
        leg_(leg),
        growth_(stance.skeleton.proportions.legs),
        rearing_(plan_.long_body && leg.leading ? unit(-stance.lean / rearing_lean - 1) : 0) {}

  void pose(Posed& posed, std::optional<Point> second_grip) const {
    const Vec3 upright_hip = body_(in_line(stance_.at(leg_.top), hips_in_line));
    const double airborne = plan_.flies ? stance_.flying : std::max(unit(2 * std::abs(pose_.tuck)), rearing_);
    LimbEnd foot = mix(mix(on_ground(), in_air(), airborne), lying_down(upright_hip), stance_.lying);
    foot = after(trunk_.whole, at_target(foot, upright_hip));

    if (second_grip)
      foot.at = mix(foot.at, stance_.camera.place(*second_grip, stance_.camera.depth(foot.at)),
                    unit(pose_.two_hands));

    const Vec3 hip = trunk_.whole(upright_hip);
    foot = above_ground(stance_, leg_, gone_limp(beside_the_head(foot, hip), hip));
    const double size =
        growth_ * std::lerp(1, measures_.step / measures_.leg, stride_growth * unit(pose_.gait));
    show_chain(stance_, leg_, hip, bend_between(stance_, leg_, hip, foot.at, size, trunk_.whole), foot,
               posed);
    if (leg_.target == Chain::Target::foot && !plan_.long_body)
      loom(stance_, leg_, raised_ahead(foot_target(pose_, leg_.near)), posed);
    if (leg_.target != Chain::Target::hand ||
        !crosses_in_front(stance_.camera, hand_target(pose_, leg_.near)))
      return;
    for (const JointIndex index : {leg_.top, leg_.middle, leg_.end}) posed[index].tier = Tier::swung_ahead;
  }

 private:
  /// A foot whose toes point down by an angle, as much of which shows as the view is from the side.
  [[nodiscard]] LimbEnd foot_at(Vec3 at, double toes) const { return {at, toes * stance_.camera.profile}; }

  [[nodiscard]] Vec3 in_line(Vec3 point, double share) const {
    if (!plan_.stands_open) return point;
    const Camera& camera = stance_.camera;
    if (camera.profile == 0) return point;
    // Along a diagonal, the stance's whole width would cancel every other step on screen, and none of it
    // would cross the legs.
    const Vec3 apart = point - stance_.at(body_joint);
    const double closing =
        (camera.approach == 0 ? share : diagonal_in_line) * unit(pose_.gait) * measures_.closing;
    const Vec3 in_depth = camera.approach == 0 ? Vec3{} : camera.toward * camera.depth(apart);
    return point - (camera.across * dot(apart, camera.across) + in_depth * depth_in_line) * closing;
  }

  /// Where a foot goes when it bears weight. The squash that follows must not drag it.
  [[nodiscard]] LimbEnd on_ground() const {
    if (plan_.flies) return {stance_.at(leg_.end)};
    Footfall stepped = step(stance_.skeleton, leg_, pose_);
    stepped.at.y *= std::lerp(1, end_on_lift, std::abs(stance_.camera.approach));
    const double width = plan_.long_body ? std::lerp(pose_.sx, pose_.sy, stance_.climbing) : pose_.sx;
    const Vec3 place = in_line(stance_.at(leg_.end), feet_in_line) + in_profile(stepped.at);
    const LimbEnd foot =
        foot_at(mix(stance_.unsquashed(place, width), place, unit(pose_.topple)), stepped.toes);
    return plan_.climb == Climb::by_hand ? mix(foot, on_rung(), stance_.climbing) : foot;
  }

  [[nodiscard]] LimbEnd on_rung() const {
    const double stagger = (leg_.near ? -foothold_stagger : foothold_stagger) * measures_.leg;
    const Vec3 rung{(foothold_share * measures_.wall + stagger) * stance_.camera.profile,
                    -foothold_height * measures_.step, stance_.at(leg_.end).z};
    const Vec3 hold = stance_.on_wall(rung + climbing_hold(stance_.skeleton, pose_.stride - leg_.walk_phase));
    return foot_at(hold, foothold_toes);
  }

  /// Where a foot goes when it hangs from the body.
  [[nodiscard]] LimbEnd in_air() const {
    const Vec3 top = stance_.at(leg_.top);
    const Vec3 hanging = mix(top, stance_.at(leg_.end), growth_);
    const double reach = length(hanging - top) * measures_.step / measures_.leg;
    const double up = std::max({pose_.tuck, rearing_, 0.0});
    const double loose = std::max(-pose_.tuck, 0.0);
    const double turn = tau * (pose_.stride - leg_.walk_phase);
    const Point paddling{
        (leg_.leading ? 1 : -1) * paddling_centre.at.x + paddling_radius.at.x * std::cos(turn),
        paddling_centre.at.y + paddling_radius.at.y * std::sin(turn)};
    if (plan_.flies) {
      const Point lag{flying_feet.at.x * pose_.lag_x, flying_feet.at.y * pose_.lag_y};
      return after(body_,
                   foot_at(hanging + in_profile(lag + paddling * loose) * reach, flying_feet.toes - lag.x));
    }
    const Footfall& tucked = leg_.leading ? tucked_leading : tucked_trailing;
    const double toes =
        tucked.toes * up + (paddling_centre.toes + paddling_radius.toes * std::cos(turn)) * loose;
    const Vec3 foot = top + trailing(hanging - top + in_profile(tucked.at * up + paddling * loose) * reach);
    return after(body_,
                 foot_at(plan_.scrabble == 0 ? foot : top + scrabbling(foot - top, hanging - top), toes));
  }

  /// End on, legs in the air make up for some of the lean that the trunk cannot show.
  [[nodiscard]] Vec3 trailing(Vec3 bone) const {
    const double plunge = unit(stance_.plunge());
    return rotated(bone, nearward, plunge_trail * plunge) +
           outward_of(stance_.camera, leg_.near) * (plunge_splay * plunge * measures_.side_core.height);
  }

  /// Legs that are splayed already would be pulled into spikes by a tuck. They scrabble by turns instead.
  [[nodiscard]] Vec3 scrabbling(Vec3 bone, Vec3 hanging) const {
    const double swing = unit(pose_.tuck) * std::sin(tau * pose_.stride) * std::cos(tau * leg_.walk_phase);
    const double longest = length(hanging) * (1 - scrabble_shortening * swing * swing);
    return rotated(bone, stance_.camera.toward, plan_.scrabble * swing) *
           std::min(longest / std::max(length(bone), 1e-3), 1.0);
  }

  [[nodiscard]] const Sprawl& own(const Sprawls& both) const {
    return leg_.leading ? both.leading : both.trailing;
  }
  [[nodiscard]] double distance_of(const Sprawl& sprawl) const {
    return sprawl.steps * measures_.step + sprawl.legs * measures_.leg;
  }

  [[nodiscard]] LimbEnd lying_down(Vec3 hip) const {
    const Vec3 standing = stance_.at(leg_.end);
    if (!plan_.resting) return {standing};
    const auto sprawled = [&](const Sprawl& sprawl) {
      // End on, a leg that lay straight ahead would not show.
      const Vec3 way = forward + nearward * ((leg_.near ? 0.5 : -0.5) * std::abs(stance_.camera.approach));
      return foot_at(Vec3{hip.x, standing.y, standing.z} +
                         Vec3{distance_of(sprawl) * way.x, 0, std::abs(distance_of(sprawl)) * way.z},
                     sprawl.toes);
    };
    const LimbEnd resting = sprawled(own(*plan_.resting));
    return plan_.collapsed ? mix(resting, sprawled(own(*plan_.collapsed)), unit(pose_.topple)) : resting;
  }

  /// On its back, its legs lie along the ground.
  [[nodiscard]] LimbEnd gone_limp(const LimbEnd& foot, Vec3 hip) const {
    if (!plan_.fallen_over) return foot;
    const double limp = unit((pose_.topple - limp_from) / (1 - limp_from)) * (1 - unit(std::abs(pose_.tuck)));
    const Sprawl& sprawl = own(*plan_.fallen_over);
    const Vec3 under_hip{hip.x, stance_.at(leg_.end).y - stance_.height, hip.z};
    return mix(foot, {under_hip + stance_.camera.across * distance_of(sprawl), sprawl.toes}, limp);
  }

  /// How far ahead a foot is that is off the ground, or that the figure lies back from. A knee that drives
  /// under a deep lean does not count.
  [[nodiscard]] double raised_ahead(const LimbTarget& target) const {
    const double plunge = stance_.plunge();
    return std::max(target.forward, 0.0) * (plan_.flies ? 1 : unit(std::max(target.up, -plunge / 2))) *
           (1 - unit(plunge));
  }

  /// A foot that is raised ahead goes to its side end on, and across the figure in the back diagonal.
  [[nodiscard]] LimbTarget in_sight(LimbTarget target) const {
    const Camera& camera = stance_.camera;
    const double ahead = raised_ahead(target);
    if (camera.profile == 0) {
      target.out += (plan_.flies ? end_on_splay : kicking_splay) * ahead;
      target.forward *= std::lerp(end_on_reach, reclining_reach, unit(-stance_.plunge()));
    } else if (camera.approach < 0 && !leg_.near && !plan_.flies) {
      target.out = std::lerp(target.out, -crossing_foot, unit(ahead));
    }
    return target;
  }

  /// A forefoot's target as the side view has it on screen, in steps.
  [[nodiscard]] Point from_the_side() const {
    const LimbTarget target = hand_target(pose_, leg_.near);
    return {target.forward + (leg_.near ? -target.out : target.out), -target.up};
  }

  /// In a turned view, forefeet that are overhead stand on each side of the head, whatever has turned them
  /// there.
  [[nodiscard]] LimbEnd beside_the_head(LimbEnd foot, Vec3 hip) const {
    if (leg_.target != Chain::Target::hand || stance_.camera.approach == 0) return foot;
    const double height = -Transform::rotation(pose_.roll)(from_the_side()).y;
    const double share = hand_target(pose_, leg_.near).weight * (1 - stance_.climbing) *
                         unit((height - forefoot_high) / (forefoot_overhead - forefoot_high));
    if (share == 0) return foot;
    const Camera& camera = stance_.camera;
    const Rect head = stance_.seen(head_joint, trunk_.whole * trunk_.joints[head_joint])
                          .matrix.bounds(stance_.joint(head_joint).bounds());
    const double side = dot(outward_of(camera, leg_.near), camera.across);
    const Point corner{head.x + head.width * (0.5 + side * overhead_splay), head.y};
    Vec3 way = camera.place(corner, camera.depth(hip)) - hip;
    way.y = std::min(way.y, -forefoot_overhead * measures_.step);
    foot.at = mix(foot.at, hip + way * std::min(longest_foreleg * measures_.step / length(way), 1.0), share);
    return foot;
  }

  /// From the shoulder to a forefoot's target, in steps.
  [[nodiscard]] Vec3 forefoot_offset(LimbTarget target, Vec3 outward) const {
    const Camera& camera = stance_.camera;
    if (camera.approach == 0) return offset_to(target, outward, 1);
    if (camera.approach < 0 && camera.profile > 0 && leg_.near)
      target.out = std::max(target.out, diagonal_splay * target.forward);
    Vec3 offset = rotated(offset_to(target, outward, 1), nearward, forefoot_dive * stance_.dive);
    if (camera.profile == 0)
      offset.y -= (1 - forefoot_drop) * camera.pitch * std::max(camera.depth(offset), 0.0);
    const LimbTarget far = hand_target(pose_, false);
    // The near one may be doing the far one's work.
    const double asked =
        std::max({length(from_the_side()), far.weight * std::hypot(far.forward + far.out, far.up), 1.0});
    return offset *
           std::min(most_turned_stretch * asked / std::max(length(camera.project(offset)), 1.0), 1.0);
  }

  [[nodiscard]] LimbEnd at_target(LimbEnd foot, Vec3 hip) const {
    const Vec3 outward = outward_of(stance_.camera, leg_.near);
    if (leg_.target == Chain::Target::foot) {
      const LimbTarget target = in_sight(foot_target(pose_, leg_.near));
      const Camera& camera = stance_.camera;
      Vec3 offset = offset_to(target, outward, measures_.step);
      if (camera.profile > 0 && camera.approach != 0)
        offset = offset - camera.toward * ((1 - end_on_reach) * std::max(camera.depth(offset), 0.0));
      foot.at = foot.at + stance_.unsquashed(offset, pose_.sx);
      const double toes = leg_.near ? pose_.toes_near : pose_.toes_far;
      foot.angle += camera.profile > 0
                        ? toes * camera.profile
                        : end_on_toes * std::min(toes, 0.0) * ahead_on_screen(camera, leg_.near);
    } else if (leg_.target == Chain::Target::hand) {
      const LimbTarget target = stand_in_target(stance_.skeleton, pose_, leg_.near, forefoot_splay);
      foot.at = mix(foot.at, hip + forefoot_offset(target, outward) * measures_.step, target.weight);
    }
    return foot;
  }

  const Stance& stance_;
  const BodyPlan& plan_;
  const Pose& pose_;
  const Measures& measures_;
  const Trunk& trunk_;
  Motion body_;
  const Chain& leg_;
  double growth_;   ///< Of the leg's length, by the character's proportions.
  double rearing_;  ///< At 1 a foreleg is tucked up by a lean backward.
};

}  // namespace

void pose_leg(const Stance& stance, const Trunk& trunk, const Chain& leg, Posed& posed,
              std::optional<Point> second_grip) {
  LegPoser(stance, trunk, leg).pose(posed, second_grip);
}

}  // namespace sprite::detail
