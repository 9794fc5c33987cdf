#include "rig/worn.hpp"

#include <limits>

#include "core/numbers.hpp"
#include "raster/polygon.hpp"
#include "rig/snapping.hpp"
#include "rig/solver/stand_ins.hpp"

namespace sprite::detail {
namespace {

/// What the near hand and the far one drop lands this far ahead of the middle of the figure, in its widths,
/// after a hop of this share of its height. The figure falls the other way, and would hide it.
constexpr double near_drop = 0.7;
constexpr double far_drop = 1.15;
constexpr double drop_hop = 0.12;
/// It lies this far above the ground, for its ink.
constexpr double resting_gap = 1;
/// What is aimed at the viewer is this much nearer than its holder, and so has room to point down the screen.
constexpr double aimed_depth = 20;

/// The joint of an accessory with the largest parts.
JointIndex main_joint(const Skeleton& skeleton) {
  const auto size = [](const Joint& joint) { return joint.bounds().width * joint.bounds().height; };
  return static_cast<JointIndex>(std::ranges::max_element(skeleton.joints, {}, size) -
                                 skeleton.joints.begin());
}

/// The points round a posed accessory. `firm` leaves out tassels and the like, which it would not rest on.
std::vector<Point> outline_of(const Figure& figure, const Posed& joints, bool firm = false) {
  std::vector<Point> points;
  for (JointIndex i = 0; i < joints.size(); ++i) {
    const Joint& joint = figure.skeleton.joints[i];
    if (firm && is_loose(joint) && i != main_joint(figure.skeleton)) continue;
    for (const Point point : joint.hull) points.push_back(carried(joint, joints[i], point));
  }
  return convex_hull(std::move(points));
}

/// The turn that lays an outline lowest on the ground.
double turn_to_lie(std::span<const Point> outline) {
  constexpr int steps = 24;
  std::pair<double, double> best{std::numeric_limits<double>::infinity(), 0};
  for (int step = -steps / 2; step < steps / 2; ++step) {
    const Transform turn = Transform::rotation(step * pi / steps);
    best = std::min(
        best, {lowest(outline, turn) + lowest(outline, Transform::scaling(1, -1) * turn), step * pi / steps});
  }
  return best.second;
}

/// Takes what was held part of the way to lying on the ground.
void drop(Posed& joints, const Figure& figure, const Skeleton& wearer, bool near, double share) {
  const std::vector<Point> outline = outline_of(figure, joints, true);
  if (outline.empty()) return;
  const Point from = centre_of(Polygon{outline, {}}.bounds());
  const Rect core =
      Transform::scaling(wearer.proportions.size, wearer.proportions.size).bounds(wearer.measures.core);
  const double angle = share * turn_to_lie(outline);
  const Point to = mix(from, {(near ? near_drop : far_drop) * core.width, 0}, share) -
                   Point{0, drop_hop * core.height * std::sin(pi * share)};
  Transform motion = Transform::translation(to - from) * Transform::rotation(angle, from);
  motion.y0 -=
      std::max(lowest(outline, motion) + resting_gap - (1 - share) * std::max(lowest(outline, {}), 0.0), 0.0);
  for (PosedJoint& joint : joints) joint = followed_by(joint, motion, angle);
}

/// End on a nod does not show, so what a mouth holds swings up and down beside the head.
double end_on_nod(const Pose& pose) {
  constexpr double lean_share = 0.4;
  // Any higher, and it would cross the eyes.
  constexpr double highest = -0.6;
  return std::max(std::tanh(2 * (pose.tilt + lean_share * std::sin(pose.lean))), highest);
}

/// Where a body with no arms takes what it aims: to the end of the limb that stands in for that hand, or else
/// round the edge of its trunk, toward the hand's target. None for what stays where it is, in a mouth, a foot
/// or a claw.
std::optional<Point> held_out(const PosedView& shown, const Socket& socket, const Pose& pose) {
  const Skeleton& skeleton = shown.skeleton();
  const bool near = socket.name == "hand_near";
  const JointIndex trunk = trunk_of(skeleton);
  if (is_on_stand_in(skeleton, socket.joint) || (near && socket.joint != trunk)) return std::nullopt;
  if (const std::optional<Point> end = end_of_stand_in(skeleton, shown.joints, near); end && !near)
    return end;
  const Joint& joint = skeleton.joints[trunk];
  const Point way = skeleton.camera.project(
      offset_to(stand_in_target(skeleton, pose, near), outward_of(skeleton.camera, near), 1));
  if (socket.joint != trunk || joint.hull.empty() || length(way) < 1e-3) return std::nullopt;
  const Point centre = centre_of(joint.bounds());
  const Point along = way * (1 / length(way));
  return carried(joint, shown.joints[trunk], centre + along * rim_distance(joint.hull, centre, along));
}

}  // namespace

Point PosedWorn::place_of(Point point) const {
  const JointIndex index = main_joint(figure.skeleton);
  return carried(figure.skeleton.joints[index], joints[index], point);
}

Rect PosedWorn::bounds() const { return Polygon{outline_of(figure, joints), {}}.bounds(); }

PosedJoint pose_socket(const PosedCharacter& posed, std::size_t index) {
  const PosedView& shown = posed.showing(posed.body.view.sockets[index].joint);
  const Socket& socket = shown.view.sockets[index];
  PosedJoint holder = socket.posed(shown.skeleton(), shown.joints);
  if (!socket.is_hand()) return holder;
  const bool near = socket.name == "hand_near";
  const Camera& camera = shown.skeleton().camera;
  const Grip grip = grip_of(posed.pose, near);
  if (shown.skeleton().arms.empty()) {
    const double ahead = holder.matrix.determinant() < 0 ? -1 : 1;
    const double aimed = std::remainder(ahead * aim_on_screen(camera, grip.aim) - holder.angle, tau);
    const double nod = near && socket.joint == head_joint && camera.profile == 0 ? end_on_nod(posed.pose) : 0;
    holder = turned(holder, grip.wrist + std::lerp(nod, ahead * aimed, grip.steady), {});
    holder.depth += aimed_depth * grip.steady * std::max(camera.approach * std::cos(grip.aim), 0.0);
    const double share = grip.steady * hand_target(posed.pose, near).weight;
    if (const std::optional<Point> to = share > 0 ? held_out(shown, socket, posed.pose) : std::nullopt)
      holder = followed_by(holder, Transform::translation((*to - holder.matrix({})) * share));
  } else if (is_turned_outward(camera, posed.pose, near)) {
    holder.matrix = holder.matrix * Transform::scaling(-1, 1);
  }
  // What is aimed does not hang upright.
  holder.angle *= 1 - grip.steady;
  return holder;
}

PosedWorn pose_worn(const Worn& worn, const PosedCharacter& posed) {
  const PosedView& wearer = posed.showing(posed.body.view.sockets[worn.socket].joint);
  const Socket& socket = wearer.view.sockets[worn.socket];
  const Figure& figure = worn.views[wearer.facing].figure;
  const PosedJoint holder = pose_socket(posed, worn.socket);
  Posed joints = pose_accessory(figure.skeleton, posed.pose, moved(holder, worn.def.grip * -1), posed.ground);
  // What is soft and no weapon may be a glove, and stays on.
  if (socket.is_hand() && posed.pose.drop > 0 && (worn.def.weapon || worn.def.hard))
    drop(joints, figure, wearer.skeleton(), socket.name == "hand_near", unit(posed.pose.drop));
  if (posed.grid > 0 && socket.is_hand()) {
    snap_held(figure.skeleton, joints, worn.def.grip, posed.grid);
  } else if (posed.grid > 0) {
    snap_worn(figure.skeleton, joints, moved(holder, worn.def.grip * -1).matrix, posed.grid);
  }
  return {wearer, socket, figure, std::move(joints)};
}

std::optional<PosedJoint> pose_muzzle(const Worn* weapon, const PosedCharacter& posed) {
  if (weapon != nullptr) {
    const PosedWorn held = pose_worn(*weapon, posed);
    const Joint& joint = held.figure.skeleton.joints[main_joint(held.figure.skeleton)];
    const Point muzzle = weapon->def.muzzle.value_or(joint.tip);
    PosedJoint at = held.joints[main_joint(held.figure.skeleton)];
    return followed_by(at, Transform::translation(held.place_of(muzzle) - at.matrix({})));
  }
  const std::vector<Socket>& sockets = posed.body.view.sockets;
  for (const char* name : {"muzzle", "hand_near"}) {
    if (const Socket* socket = find_socket(sockets, name))
      return pose_socket(posed, static_cast<std::size_t>(socket - sockets.data()));
  }
  return std::nullopt;
}

}  // namespace sprite::detail
