#include "rig/worn.hpp"

#include "core/numbers.hpp"
#include "rig/solver/grip.hpp"

namespace sprite::detail {
namespace {

/// What is dropped lands this far from the middle of the figure, in its widths, after a hop of this share of
/// its height.
constexpr double drop_distance = 0.55;
constexpr double drop_hop = 0.12;

/// The joint of an accessory with the largest parts.
JointIndex main_joint(const Skeleton& skeleton) {
  const auto size = [](const Joint& joint) { return joint.bounds().width * joint.bounds().height; };
  return static_cast<JointIndex>(std::ranges::max_element(skeleton.joints, {}, size) -
                                 skeleton.joints.begin());
}

/// `held`, part of the way to lying on the ground along its length, ahead of the near hand or behind the far
/// one.
PosedJoint dropped(PosedJoint held, const Figure& figure, const Skeleton& wearer, bool near, double share) {
  const Joint& joint = figure.skeleton.joints[main_joint(figure.skeleton)];
  const Point along = held.matrix.direction(joint.tip);
  const double size = wearer.proportions.size;
  const Rect& core = wearer.measures.side_core;
  const double side = near ? 1 : -1;
  const double turn = std::remainder(std::atan2(0, side) - std::atan2(along.y, along.x), tau);
  const Point from = held.matrix({});
  const Point to = mix(from, {side * drop_distance * core.width * size, 0}, share) -
                   Point{0, drop_hop * core.height * size * std::sin(pi * share)};
  held = followed_by(held, Transform::translation(to - from) * Transform::rotation(share * turn, from));
  // Nothing on it hangs upright any more.
  held.angle *= 1 - share;
  held.depth *= 1 - share;
  return held;
}

}  // namespace

Point PosedWorn::place_of(Point point) const {
  const JointIndex index = main_joint(figure.skeleton);
  return carried(figure.skeleton.joints[index], joints[index], point);
}

Rect PosedWorn::bounds() const {
  Rect all;
  for (JointIndex i = 0; i < joints.size(); ++i) {
    for (const Point point : figure.skeleton.joints[i].hull) {
      const Point at = joints[i].matrix(point);
      all = all.united({at.x, at.y, 1e-6, 1e-6});
    }
  }
  return all;
}

PosedJoint pose_socket(const PosedCharacter& posed, std::size_t index) {
  const PosedView& shown = posed.showing(posed.body.view.sockets[index].joint);
  const Socket& socket = shown.view.sockets[index];
  PosedJoint holder = socket.posed(shown.skeleton(), shown.joints);
  if (!socket.is_hand()) return holder;
  const Grip grip = grip_of(posed.pose, socket.name == "hand_near");
  if (shown.skeleton().arms.empty()) {
    const double ahead = holder.matrix.determinant() < 0 ? -1 : 1;
    const double aimed =
        ahead * aim_on_screen(shown.skeleton().camera, grip.aim) - std::remainder(holder.angle, tau);
    holder = turned(holder, grip.wrist + grip.steady * ahead * aimed, {});
  }
  // What is aimed does not hang upright.
  holder.angle *= 1 - grip.steady;
  return holder;
}

PosedWorn pose_worn(const Worn& worn, const PosedCharacter& posed) {
  const PosedView& wearer = posed.showing(posed.body.view.sockets[worn.socket].joint);
  const Socket& socket = wearer.view.sockets[worn.socket];
  const Figure& figure = worn.views[wearer.facing].figure;
  PosedJoint root = moved(pose_socket(posed, worn.socket), worn.def.grip * -1);
  // What is soft and no weapon may be a glove, and stays on.
  if (socket.is_hand() && posed.pose.drop > 0 && (worn.def.weapon || worn.def.hard))
    root = dropped(root, figure, wearer.skeleton(), socket.name == "hand_near", unit(posed.pose.drop));
  return {wearer, socket, figure, pose_accessory(figure.skeleton, posed.pose, root, posed.ground)};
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
