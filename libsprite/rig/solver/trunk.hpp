#pragma once

#include "rig/solver/stance.hpp"

namespace sprite::detail {

/// The motions of a figure that is upright and on the ground, and the one that then moves all of it.
struct Trunk {
  std::array<Motion, trunk_joints.size()> joints{};
  std::array<double, trunk_joints.size()> bends{};
  Motion chest{};  ///< The body with its twist: what the shoulders go with.
  Motion whole{};  ///< A hop or a hover, a fall, a tumble, or the turn onto a wall.
};

/// Places the root, the body and the head, as they are before `Trunk::whole`.
Trunk pose_trunk(const Stance& stance);

/// How those three look after it.
void show_trunk(const Stance& stance, const Trunk& trunk, Posed& posed);

}  // namespace sprite::detail
