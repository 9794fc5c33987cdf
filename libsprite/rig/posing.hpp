#pragma once

#include <boost/container/small_vector.hpp>

#include <sprite/pose.hpp>

#include "rig/skeleton.hpp"

namespace sprite::detail {

struct PosedJoint {
  Transform matrix{};  ///< From the standing figure to the posed one.
  double angle = 0;    ///< The rotation in `matrix`, not wrapped.
  double bend = 0;     ///< Further rotation at the tip, for a joint that bends.
};

/// One for each joint of a skeleton.
using Posed = boost::container::small_vector<PosedJoint, 32>;

/// Where a point of the standing figure goes if it hangs on `joint`.
Point carried(const Joint& joint, const PosedJoint& posed, Point point);

/// A rigid stand-in for `joint` near `point`: for a joint that bends, it includes the bend so far along.
PosedJoint rigid_at(const Joint& joint, const PosedJoint& posed, Point point);

/// Places a character's joints. `pose` must be sanitized. Throws `Error` if the joints scale it absurdly.
Posed pose_character(const Skeleton& skeleton, const Pose& pose);

/// Places an accessory's joints, given where its root goes.
Posed pose_accessory(const Skeleton& skeleton, const Pose& pose, const PosedJoint& root);

}  // namespace sprite::detail
