#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <span>

#include <sprite/pose.hpp>

#include "rig/skeleton.hpp"

namespace sprite::detail {

inline constexpr std::array trunk_joints{root_joint, body_joint, head_joint};

struct PosedJoint {
  Transform matrix{};  ///< From the standing figure to the posed one.
  double angle = 0;    ///< The rotation in `matrix`, not wrapped.
  double bend = 0;     ///< Further rotation at the tip, for a joint that bends.
  double grip = 0;     ///< Further rotation of what it holds, for a hand.
};

/// One for each joint of a skeleton.
using Posed = boost::container::small_vector<PosedJoint, 32>;

/// `about` and `by` are in the standing figure.
PosedJoint turned(const PosedJoint& parent, double angle, Point about);
PosedJoint moved(const PosedJoint& parent, Point by);

/// `joint` after a further motion of the posed figure.
PosedJoint followed_by(PosedJoint joint, const PosedJoint& motion);

/// Adds what a joint does of its own accord: drivers, follow-through and scale.
PosedJoint with_own_motion(const Joint& joint, PosedJoint posed, const Pose& pose);

/// Whether it swings or bends, as a tail or a wing does, instead of staying put on its parent.
bool is_loose(const Joint& joint);

/// Where a point of the standing figure goes if it hangs on `joint`.
Point carried(const Joint& joint, const PosedJoint& posed, Point point);

/// A rigid stand-in for `joint` near `point`: for a joint that bends, it includes the bend so far along.
PosedJoint rigid_at(const Joint& joint, const PosedJoint& posed, Point point);

/// The same for a socket or another joint at `point`, which also turns with a hand's grip.
PosedJoint holder_at(const Joint& joint, const PosedJoint& posed, Point point);

/// The largest y of `points` seen through `view`; minus infinity if there are none.
double lowest(std::span<const Point> points, const Transform& view);

}  // namespace sprite::detail
