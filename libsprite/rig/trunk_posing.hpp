#pragma once

#include "rig/stance.hpp"

namespace sprite::detail {

/// Places the root, the body and the head of a figure that is upright and on the ground.
void pose_trunk(const Stance& stance, Posed& posed);

/// What then moves all of the figure: a hop or a hover, a fall, or the turn onto a wall.
PosedJoint motion_of_whole(const Stance& stance, const Posed& posed);

}  // namespace sprite::detail
