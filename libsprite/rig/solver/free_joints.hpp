#pragma once

#include <optional>

#include "rig/solver/posed_joint.hpp"

namespace sprite::detail {

/// Places the joints that hang on the rig's own: tails, ears, wings, and those of an accessory. They go with
/// their parents and swing in the plane of the picture. `ground` is the y of the ground at depth 0.
/// `second_grip` is where on screen a wing or the like that stands in for the near hand takes a weapon.
void pose_free_joints(const Skeleton& skeleton, const Pose& pose, double ground, Posed& posed,
                      std::optional<Point> second_grip = {});

/// An accessory's root. A blade tips up off the ground; a hat or a pack under a fallen wearer is pushed
/// aside.
PosedJoint clear_of_ground(const Skeleton& skeleton, const PosedJoint& root, double ground);

}  // namespace sprite::detail
