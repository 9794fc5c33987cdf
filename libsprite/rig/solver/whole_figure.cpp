#include "rig/solver/whole_figure.hpp"

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// A figure is squat if it is this much wider than tall, and its base is within this of the ground.
constexpr double squat_ratio = 1.25;
constexpr double squat_gap = 3;
/// How far above the ground a figure on a wall is held, in legs.
constexpr double wall_clearance = 0.2;
/// The share of the turn onto a wall that a view shows end on.
constexpr double end_on_wall_turn = 0.55;

/// The shares of a roll into the screen that a trunk in one piece and any other can show.
constexpr double flat_dive = 0.22;
constexpr double jointed_dive = 0.6;

/// How far below the ground the lowest of the trunk would be after a further motion.
double trunk_sinking(const Stance& stance, const Trunk& trunk, const Motion& further) {
  std::optional<double> deepest;
  for (const JointIndex index : trunk_joints) {
    const double own = stance.sinking(index, stance.seen(index, further * trunk.joints[index]));
    if (std::isfinite(own)) deepest = std::max(deepest.value_or(own), own);
  }
  return deepest.value_or((further * trunk.joints[body_joint])(stance.at(body_joint)).y);
}

/// How far it has turned onto a wall, from 0 to 1. A tall blob would seem to lie down, and one that floats
/// needs no wall.
double share_on_wall(const Stance& stance) {
  const Rect& core = stance.measures.side_core;
  const bool squat = core.width > squat_ratio * core.height && core.bottom() > -squat_gap;
  const Climb climb = stance.plan.climb;
  return climb == Climb::on_wall || (climb == Climb::if_squat && squat) ? stance.climbing : 0;
}

Vec3 centre_of_mass(const Stance& stance) {
  const Rect& core = stance.measures.core;
  if (stance.measures.one_piece) return downward * (core.y + core.height / 2);
  const Vec3 hip = stance.at(body_joint);
  return stance.plan.long_body ? hip : mix(hip, stance.at(head_joint), chest_height);
}

Motion onto_wall(const Stance& stance, double share) {
  const Camera& camera = stance.camera;
  const Vec3 centre = centre_of_mass(stance);
  const double end_on = camera.approach * camera.approach;
  const double angle = -share * pi / 2;
  // A trunk in one piece would be seen edge on, so it turns in the plane of the screen, or not at all.
  const Motion turn =
      stance.measures.one_piece
          ? camera.rolling(camera.profile > 0 ? angle : 0, centre)
          : camera.pitching(angle * std::lerp(1.0, end_on_wall_turn, end_on * end_on), centre);
  // A climber's sway must not move its feet on the wall, so it is lifted by its standing shape.
  const double bottom = camera.billboard(turn, centre).bounds(stance.measures.core).bottom();
  return Motion::shift(downward * (-share * std::max(bottom + wall_clearance * stance.measures.leg, 0.0))) *
         turn;
}

/// Falls and tumbles turn in the plane of the screen, since only there do they read. End on, a roll dives as
/// far as flat art can show, and the change of view does the rest.
Motion falling(const Stance& stance, const Trunk& trunk) {
  const double topple = stance.measures.lying_angle == 0 ? 0 : stance.pose.topple;
  if (topple == 0 && stance.tumble == 0 && stance.dive == 0 && !stance.curl) return {};
  const Vec3 centre = centre_of_mass(stance);
  const Vec3 hip = stance.measures.one_piece ? centre : trunk.joints[body_joint](stance.at(body_joint));
  const Motion turn =
      stance.camera.rolling(topple * stance.measures.lying_angle, centre) *
      stance.camera.rolling(stance.tumble, hip) *
      stance.camera.pitching(stance.dive * (stance.measures.one_piece ? flat_dive : jointed_dive), centre);
  const double sunk = trunk_sinking(stance, trunk, turn);
  // As it falls, the gap under the trunk closes. A tumble only keeps out of the ground, unless it rolls
  // on it as a ball.
  const double fallen = sunk - trunk_sinking(stance, trunk, {}) * (1 - unit(std::abs(topple)));
  const double tumbled =
      std::lerp(std::max(sunk - std::max(stance.height, 0.0), 0.0), sunk, unit(stance.pose.curl));
  return Motion::shift(downward * -(topple == 0 ? tumbled : fallen)) * turn;
}

}  // namespace

Motion motion_of_whole(const Stance& stance, const Trunk& trunk) {
  const double on_wall = share_on_wall(stance);
  const Motion turned =
      on_wall == 0 ? falling(stance, trunk) : onto_wall(stance, on_wall) * falling(stance, trunk);
  return Motion::shift(downward * -stance.height) * Motion::turn(downward, -stance.pose.spin, {}) * turned;
}

}  // namespace sprite::detail
