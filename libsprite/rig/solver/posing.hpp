#pragma once

#include "rig/solver/grip.hpp"

namespace sprite::detail {

/// Places a character's joints in its skeleton's view. `pose` must be sanitized, with positive scales, and
/// its spin and head turn must be small: see `PosedCharacter`. Throws `Error` if the joints scale it
/// absurdly.
Posed pose_character(const Skeleton& skeleton, const Pose& pose, const Holding& holding = {});

/// Places an accessory's joints, given where its root goes and the wearer's `ground_level`.
Posed pose_accessory(const Skeleton& skeleton, const Pose& pose, PosedJoint root, double ground);

/// The y that nothing may go through at depth 0. It is 0, unless the pose climbs away from the ground or
/// sinks into it.
double ground_level(const Skeleton& skeleton, const Pose& pose);

}  // namespace sprite::detail
