#include "rig/posed_character.hpp"

#include "core/numbers.hpp"
#include "rig/bending/bend.hpp"
#include "rig/snapping.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// The view that is nearest to a turn from another.
struct Nearest {
  Nearest(Facing from, double turn) {
    constexpr double step = pi / 4;
    const double steps = std::round(turn / step);
    const auto facing = static_cast<Facing>((static_cast<int>(from) + static_cast<int>(steps) % 8 + 8) % 8);
    view = view_of(facing);
    side = is_mirrored(facing) ? -1 : 1;
    rest = side * (turn - steps * step);
  }

  Facing view;
  double side;  ///< -1 if it is to be mirrored.
  double rest;  ///< What is left of the turn, within that view.
};

/// The view that a pose has before its spin.
Facing base_view(const Pose& pose) { return pose.away >= 0.5 ? Facing::up : view_of(pose.facing); }

/// Half way through a roll, one that came toward the viewer shows its back, and the reverse.
Facing rolled_view(Facing view, const Pose& pose) {
  if (std::abs(std::remainder(pose.roll, tau)) <= pi / 2) return view;
  constexpr int count = 8;
  return static_cast<Facing>((count - static_cast<int>(view)) % count);
}

Pose in_nearest_view(Pose pose, bool has_head) {
  const Nearest body(base_view(pose), pose.spin);
  pose.facing = rolled_view(body.view, pose);
  pose.spin = body.rest;
  pose.head_turn = std::remainder(body.side * pose.head_turn, tau);
  // A face on the trunk can only slide.
  if (!has_head) pose.head_turn = std::clamp(pose.head_turn, -pi / 4, pi / 4);
  pose.sx = std::abs(pose.sx);
  pose.sy = std::abs(pose.sy);
  return pose;
}

Transform mirror_of(const Pose& pose) {
  const double side = Nearest(base_view(pose), pose.spin).side * (is_mirrored(pose.facing) ? -1 : 1);
  return Transform::scaling(std::copysign(1, pose.sx) * side, std::copysign(1, pose.sy));
}

PosedView posed_in(const Turnaround& views, Pose pose, Facing facing, double head_turn,
                   const Holding& holding = {}) {
  pose.head_turn = head_turn;
  const View& view = views[facing];
  PosedView posed{view, facing, pose_character(view.figure.skeleton, pose, holding)};
  if (view.figure.binding) bending::restrain(view.figure, posed.joints);
  return posed;
}

/// Whether the head can be shown in another view than the body.
bool head_turns(const Turnaround& views) {
  const Figure& side = views.side().figure;
  return side.skeleton.measures.has_head && !side.binding;
}

}  // namespace

PosedCharacter::PosedCharacter(const Turnaround& views, const Pose& given, const Holding& holding,
                               double pixel_grid)
    : pose(in_nearest_view(given, head_turns(views))),
      mirror(mirror_of(given)),
      body(posed_in(views, pose, pose.facing,
                    head_turns(views) ? Nearest(pose.facing, pose.head_turn).rest : pose.head_turn, holding)),
      ground(ground_level(body.skeleton(), pose)),
      grid(pixel_grid) {
  graft_head(views);
  if (grid == 0) return;
  snap_character(body.skeleton(), body.joints, grid);
  if (head) snap_character(head->skeleton(), head->joints, grid);
}

void PosedCharacter::graft_head(const Turnaround& views) {
  const Nearest turned(pose.facing, pose.head_turn);
  if (!head_turns(views) || (turned.view == pose.facing && turned.side > 0)) return;

  head.emplace(posed_in(views, pose, turned.view, turned.rest));
  const PosedJoint neck = body.joints[head_joint];
  const PosedJoint own = head->joints[head_joint];
  // The middles of the two heads meet, at the height of the neck.
  const auto seat = [](const PosedView& posed) {
    const Joint& joint = posed.skeleton().joints[head_joint];
    return Point{centre_of(joint.bounds()).x, joint.at.y};
  };
  const Transform graft = neck.matrix * Transform::translation(seat(body)) *
                          Transform::scaling(turned.side, 1) * Transform::translation(seat(*head) * -1) *
                          own.matrix.inverse();
  for (PosedJoint& joint : head->joints) {
    joint.matrix = graft * joint.matrix;
    joint.angle = neck.angle + turned.side * (joint.angle - own.angle);
    joint.depth += neck.depth - own.depth;
  }
}

const PosedView& PosedCharacter::showing(JointIndex joint) const {
  return head && ancestry_of(body.skeleton(), joint).base == head_joint ? *head : body;
}

}  // namespace sprite::detail
