#include "rig/solver/grip.hpp"

#include "core/numbers.hpp"
#include "rig/solver/limb.hpp"
#include "rig/solver/spline.hpp"

namespace sprite::detail {
namespace {

/// The near wrist keeps a weapon steady as the arm swings, and cocks it back over a raised arm. These are its
/// angles as the arm goes from straight up by way of the back, round to straight up by way of the front.
constexpr std::array weapon_angles{-2.05, -1.85, -0.75, 0.18, 0.0, -0.2, -0.5, -1.3, -2.05};
/// The share of the trunk's lean that it takes.
constexpr double weapon_lean = 0.5;
/// For each radian of spread, it rises by this.
constexpr double weapon_flourish = -0.6;
/// Its angles when its owner sits, climbs and lies on its back.
constexpr double seated_weapon = 0.3;
constexpr double climbing_weapon = 1.9;
constexpr double fallen_weapon = 0.45;
/// With the arm ahead, it turns by this share of the angle at which the way ahead runs on screen.
constexpr double weapon_aim = 0.7;
/// It starts to, as the sine of the arm's swing passes this.
constexpr double aims_from = 0.7;
/// From the front, an aim that is lower than the first of these sweeps on across the feet by up to the
/// second. A cut would otherwise end where a thrust does.
constexpr double follows_from = 0.35;
constexpr double follow_through = 1;
/// What stands upright turns toward the way ahead only as its aim comes down to this.
constexpr double levelled_staff = 0.9;
/// From the front, one that is carried out at the side still turns by this share, to clear the head.
constexpr double staff_from_the_front = 0.45;
/// End on it is carried this much higher, and rises no further than that, or it would be behind the head.
constexpr double end_on_carry = -0.4;
constexpr double end_on_highest = -1.05;
/// The far hand keeps a shield or a staff upright, but for this much sway.
constexpr double off_hand_sway = -0.3;

/// An arm has left its carry when it has swung by this much, or spread by as much past the second.
constexpr double leaves_carry = 0.9;
constexpr double carrying_spread = 0.45;
/// The share of a carry's swing that is kept from behind.
constexpr double swing_from_behind = 0.25;
/// From an aim lower than this, a weapon comes back to its carry by way of the ground, and not of the face.
constexpr double lowest_upswing = -0.45;

Carry full_carry(Weapon weapon, bool near) {
  switch (weapon) {
    case Weapon::gun:
      return {{}, 0.4, 1, near ? 1.0 : 0, 0.5};
    case Weapon::staff:
      return {{0, -0.72, 0.8, 1}};
    case Weapon::bow:
      return {{0, -0.4, 1.1, 1}, 0.2, 0};
    case Weapon::spear:
    case Weapon::torch:
      return {{0, -0.4, 1.2, 1}, near ? -1.45 : -1.1, 1};
    default:
      return {{0, -0.55, 0.95, 1}, near ? -1.9 : -0.7, 1};
  }
}

/// The front diagonal carries things as the side does, and the back diagonal as the back does.
double end_on_share(const Camera& camera) { return camera.profile == 0 || camera.approach < 0 ? 1 : 0; }

double toward_target(const Camera& camera) {
  return weapon_aim * std::atan2(camera.pitch * camera.approach, camera.profile);
}

double kept_in_sight(const Camera& camera, double angle) {
  return angle < 0
             ? std::lerp(angle, end_on_highest * std::tanh(angle / end_on_highest), end_on_share(camera))
             : angle;
}

}  // namespace

double ahead_on_screen(const Camera& camera, bool near) {
  if (camera.profile > 0) return 1;
  return dot(outward_of(camera, near), camera.across);
}

std::optional<double> crossing_of(const Camera& camera, const Pose& pose, bool near) {
  if (near || camera.profile == 0 || camera.approach >= 0) return std::nullopt;
  // It is quick about it, since half way it is out of sight.
  constexpr double from = 0.55;
  constexpr double span = 0.12;
  return unit((pose.hand_far_forward * unit(pose.reach_far) - from) / span);
}

bool is_turned_outward(const Camera& camera, const Pose& pose, bool near) {
  constexpr double past_the_spine = 0.35;
  return crossing_of(camera, pose, near).value_or(1) < past_the_spine;
}

LimbTarget stand_in_target(const Skeleton& skeleton, const Pose& pose, bool near, double splay) {
  constexpr double crossed = -0.6;
  const Camera& camera = skeleton.camera;
  LimbTarget target = hand_target(camera, pose, near);
  const double crossing = crossing_of(camera, pose, false).value_or(0);
  if (!near) target.out = std::lerp(target.out, crossed, crossing);
  // A wing or a foreleg is too short to cross. Unless it holds something, an idle near one does its work.
  const bool is_short =
      !skeleton.legs.empty() && pose.steady_far <= 0 && pose.hand_near_forward * pose.reach_near <= 0;
  if (near && is_short) {
    const LimbTarget far = hand_target(pose, false);
    target = {std::lerp(target.forward, far.forward, crossing), std::lerp(target.up, far.up, crossing),
              std::lerp(target.out, std::abs(far.out), crossing),
              std::lerp(target.weight, far.weight, crossing)};
  }
  if (camera.profile == 0 && target.out >= 0) {
    target.out = std::max(target.out, splay * std::abs(target.forward));
    target.forward *= 1 - splay / 2;
  }
  return target;
}

Carry carry_of(const Stance& stance, const Holding& holding, bool near) {
  if (!holding.weapon || holding.near != near) return {.upright = !near};
  const Pose& pose = stance.pose;
  const double swing = std::abs(std::remainder(near ? pose.arm_near : pose.arm_far, tau));
  const double spread = std::abs(std::remainder(near ? pose.spread_near : pose.spread_far, tau));
  const double busy = std::max({swing / leaves_carry, (spread - carrying_spread) / leaves_carry, pose.gait,
                                pose.climb, pose.topple, pose.rest});
  Carry carry = full_carry(*holding.weapon, near);
  carry.upright = holding.weapon == Weapon::staff;
  carry.hand.weight *= 1 - unit(busy);
  carry.steady *= 1 - unit(busy);
  // From behind, a hand that is held ahead would rise on screen to the head.
  carry.swing *= (1 - unit(busy)) * (stance.camera.approach < 0 ? swing_from_behind : 1);
  carry.elbow *= 1 - unit(busy);
  return carry;
}

Grip grip_of(const Pose& pose, bool near) {
  if (near) return {pose.wrist_near, std::remainder(pose.aim_near, tau), unit(pose.steady_near)};
  return {pose.wrist_far, std::remainder(pose.aim_far, tau), unit(pose.steady_far)};
}

double aim_on_screen(const Camera& camera, double aim) {
  const bool front = camera.profile == 0 && camera.approach > 0;
  const double onward = front ? follow_through * unit(aim / follows_from - 1) : 0;
  return kept_in_sight(camera, aim + (toward_target(camera) + onward) * std::max(std::cos(aim), 0.0));
}

double held_angle(const Stance& stance, const Trunk& trunk, bool near, double swing, double spread,
                  const Carry& carry) {
  const Camera& camera = stance.camera;
  const double ahead = is_turned_outward(camera, stance.pose, near) ? -1 : ahead_on_screen(camera, near);
  const double lean = trunk.joints[body_joint].roll;
  double carried = lean + trunk.whole.roll + ahead * off_hand_sway * std::sin(swing);
  if (near) {
    const double pointing = unit((std::sin(swing) - aims_from) / (1 - aims_from));
    const double own = kept_in_sight(camera, spline<double>(weapon_angles, swing / tau + 0.5, 0, 0) +
                                                 weapon_flourish * spread + toward_target(camera) * pointing +
                                                 seated_weapon * stance.lying +
                                                 end_on_carry * end_on_share(camera) * (1 - pointing));
    const double standing =
        ahead * std::lerp(own, climbing_weapon, stance.climbing) + weapon_lean * lean + stance.tumble;
    carried = std::lerp(standing, ahead * fallen_weapon, unit(stance.pose.topple));
  }
  const double least_levelled = camera.approach > 0 && carry.hand.out > 0 ? staff_from_the_front : 0;
  const auto aimed_at = [&](double aim) {
    const double levelled = carry.upright ? std::max(unit(aim / levelled_staff), least_levelled) : 1;
    return ahead * std::lerp(kept_in_sight(camera, aim), aim_on_screen(camera, aim), levelled) +
           trunk.whole.roll;
  };
  // A carry that is not steady only tips what the arm carries.
  const double tipped = carried + ahead * carry.aim * carry.hand.weight * (carry.steady == 0 ? 1 : 0);
  carried = std::lerp(tipped, aimed_at(carry.aim), carry.steady);
  const Grip grip = grip_of(stance.pose, near);
  const bool underarm =
      end_on_share(camera) == 0 && carry.steady > 0.5 && carry.aim < -pi / 2 && grip.aim > lowest_upswing;
  const double aimed = aimed_at(grip.aim) - (underarm && grip.steady < 1 ? tau : 0);
  return std::lerp(carried, aimed, grip.steady) + ahead * grip.wrist;
}

}  // namespace sprite::detail
