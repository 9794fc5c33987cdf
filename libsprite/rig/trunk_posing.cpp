#include "rig/trunk_posing.hpp"

namespace sprite::detail {
namespace {

PosedJoint lowered(const PosedJoint& joint, double by) {
  return followed_by(joint, {Transform::translation({0, by})});
}

/// With no legs to show its steps, a figure rocks from side to side and skips.
PosedJoint waddle(const Stance& stance) {
  const double size = std::clamp(stance.pose.gait, 0.0, 2.0) * (1 - stance.flying);
  const double rock = std::sin(tau * stance.pose.stride);
  const double angle = (0.06 + 0.03 * size) * unit(size) * rock;
  const double skip = 0.035 * stance.measures.core.height * size * std::abs(rock);
  return {Transform::translation({0, -skip}) * Transform::rotation(angle), angle};
}

/// A trunk in one piece leans by shearing and crouches by spreading, so that its base stays on the ground.
void pose_one_piece(const Stance& stance, Posed& posed) {
  const Pose& pose = stance.pose;
  const double collapse = stance.is(Body::quadruped) ? pose.topple : 0;
  const double flat = 1 - std::clamp(0.1 * pose.crouch + 0.12 * pose.rest + 0.4 * collapse, -0.5, 0.5);
  const double slant = std::sin(pose.lean) * (stance.long_body ? 0.6 : 1);
  // The squash that follows must not drag the base along the ground.
  PosedJoint root{Transform{1, 0, -slant, 1, pose.x / pose.sx, 0} * Transform::scaling(1 / flat, flat)};
  if (!stance.is(Body::blob) && stance.measures.legless) {
    root = followed_by(root, waddle(stance));
    root = lowered(root, -std::max(stance.depth(root_joint, root.matrix), 0.0));
  }
  if (!stance.is(Body::blob))
    root = lowered(root, stance.lying * std::max(-stance.depth(root_joint, root.matrix), 0.0));

  posed[root_joint] = with_own_motion(stance.joint(root_joint), root, pose);
  posed[body_joint] = with_own_motion(stance.joint(body_joint), posed[root_joint], pose);
  const Joint& head = stance.joint(head_joint);
  posed[head_joint] = with_own_motion(
      head, turned(moved(posed[body_joint], {0, 0.6 * pose.head}), 0.4 * pose.tilt, head.at), pose);
}

/// How far a joint can come down before its load meets the ground; negative if it is through it.
double clearance(const Stance& stance, JointIndex index, const PosedJoint& posed) {
  if (stance.measures.loads[index].hull.empty()) return -posed.matrix(stance.joint(index).at).y / 2;
  return -stance.depth(index, posed.matrix);
}

/// Swings a long neck forward: half way to the ground in sleep, and onto it in a collapse.
PosedJoint neck_laid_down(const Stance& stance, const PosedJoint& head) {
  const double share = stance.measures.crane * unit(0.5 * stance.pose.rest + stance.pose.topple);
  if (share == 0) return head;
  const Measures::Load& load = stance.measures.loads[head_joint];
  const Point pivot = head.matrix(stance.joint(head_joint).at);
  const double height = std::max(load.floor - pivot.y, 0.0);
  double room = pi / 2;
  for (const Point point : load.hull) {
    const Point arm = head.matrix(point) - pivot;
    // The foot of the neck is inside the trunk, and does not prop it up.
    if (arm.y < 0 && length(arm) > height)
      room = std::min(room, pi - std::atan2(arm.x, -arm.y) - std::acos(height / length(arm)));
  }
  return followed_by(head, {Transform::rotation(share * room, pivot), share * room});
}

void pose_jointed(const Stance& stance, Posed& posed) {
  const Pose& pose = stance.pose;
  const Measures& measures = stance.measures;
  const Joint& body = stance.joint(body_joint);
  const Joint& head = stance.joint(head_joint);
  posed[root_joint] = with_own_motion(stance.joint(root_joint), {}, pose);

  const bool strides = !measures.legless && !stance.is(Body::flyer);
  const double taller = measures.leg * (1 - 1 / stance.skeleton.proportions.legs) +
                        (strides ? 0.45 * (measures.step - measures.leg) * unit(pose.gait) : 0);
  const PosedJoint standing =
      turned(moved(posed[root_joint], {pose.x, -taller}), pose.lean * (stance.long_body ? 0.45 : 1), body.at);
  const double room = clearance(stance, body_joint, standing);
  const double wanted = stance.is(Body::flyer) ? 0 : 0.45 * measures.step * std::max(pose.crouch, -2.0);
  // A flyer in the air has all the room it needs.
  const double drop = std::lerp(std::min(wanted, room + std::max(stance.height, 0.0)), room, stance.lying);
  const PosedJoint trunk = lowered(standing, drop);

  // A robe or a low belly meets the ground early, and gives way for the rest of the crouch.
  const double seated = stance.is(Body::biped) ? 0.5 * measures.leg * stance.lying : 0;
  const double neck_height = std::max(-trunk.matrix(head.at).y, 1.0);
  const double give = std::clamp(std::max(wanted, seated) - std::max(drop, 0.0), 0.0, 0.2 * neck_height);
  posed[body_joint] =
      with_own_motion(body, followed_by(trunk, {Transform::scaling(1, 1 - give / neck_height)}), pose);

  const PosedJoint shoulders = lowered(with_own_motion(body, trunk, pose), give);
  const PosedJoint nodding = neck_laid_down(
      stance, with_own_motion(head, turned(moved(shoulders, {0, pose.head}), pose.tilt, head.at), pose));
  const double chin = clearance(stance, head_joint, nodding);
  const double droop =
      stance.long_body && measures.has_head ? stance.lying * std::min(chin, measures.droop) : 0;
  posed[head_joint] = lowered(nodding, std::min(droop, chin + std::max(stance.height, 0.0)));
}

/// How far below y = 0 the lowest of the trunk would be after `view`.
double trunk_depth(const Stance& stance, const Posed& posed, const Transform& view) {
  double depth = (view * posed[body_joint].matrix)(stance.joint(body_joint).at).y;
  bool drawn = false;
  for (const JointIndex index : trunk_joints) {
    const double own = stance.depth(index, view * posed[index].matrix);
    if (!std::isfinite(own)) continue;
    depth = drawn ? std::max(depth, own) : own;
    drawn = true;
  }
  return depth;
}

}  // namespace

void pose_trunk(const Stance& stance, Posed& posed) {
  stance.measures.one_piece ? pose_one_piece(stance, posed) : pose_jointed(stance, posed);
}

PosedJoint motion_of_whole(const Stance& stance, const Posed& posed) {
  const Measures& measures = stance.measures;
  const double topple = stance.is(Body::quadruped) || stance.is(Body::blob) ? 0 : stance.pose.topple;
  // A squat blob sticks to the wall by its base. A tall one would seem to lie down, and one that floats needs
  // no wall.
  const Rect& core = measures.core;
  const bool clings = stance.is(Body::blob) && core.width > 1.25 * core.height && core.bottom() > -3;
  const double climb = stance.long_body || clings ? stance.climbing : 0;
  if (topple == 0 && climb == 0) return {Transform::translation({0, -stance.height})};

  const Point hip = stance.joint(body_joint).at;
  const Point centre = measures.one_piece ? Point{0, measures.core.y + measures.core.height / 2}
                       : stance.long_body ? hip
                                          : mix(hip, stance.joint(head_joint).at, 0.7);
  const double angle = topple * (stance.long_body ? -pi : measures.lying_angle) - climb * pi / 2;
  const Transform turn = Transform::rotation(angle, centre);
  // As it turns, the gap under the trunk closes.
  const double fallen =
      trunk_depth(stance, posed, turn) - trunk_depth(stance, posed, {}) * (1 - unit(std::abs(topple)));
  // A climber's sway must not move its feet on the wall, so it is lifted by its standing shape.
  const double hanging = std::max(turn.bounds(measures.core).bottom() + 0.2 * measures.leg, 0.0);
  return {Transform::translation({0, -std::lerp(fallen, hanging, climb) - stance.height}) * turn, angle};
}

}  // namespace sprite::detail
