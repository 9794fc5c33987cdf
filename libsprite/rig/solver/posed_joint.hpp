#pragma once

#include <array>
#include <span>
#include <vector>

#include <sprite/pose.hpp>

#include "raster/drawing.hpp"
#include "rig/solver/curl.hpp"

namespace sprite::detail {

/// With its type deduced, MinGW puts this in two kinds of section, and the link fails.
inline constexpr std::array<JointIndex, 3> trunk_joints{root_joint, body_joint, head_joint};

/// Where what hangs on a joint is painted. An arm that swings far enough leaves its place among the parts.
enum class Tier : std::int8_t { behind_all, swung_behind, in_place, swung_ahead };

/// A joint as the camera sees it.
struct PosedJoint {
  Transform matrix{};  ///< From the view's standing figure to the posed one.
  double angle = 0;    ///< The rotation in `matrix`, not wrapped.
  double bend = 0;     ///< Further rotation at the tip, for a joint that bends.
  double grip = 0;     ///< Further rotation of what it holds, for a hand.
  double depth = 0;    ///< Of its pivot, toward the viewer.
  Point slide{};       ///< How far the marks on it move as it turns, for each unit of `Part::relief`.
  Point squash{1, 1};  ///< The change of shape that the pose's squash has made in `matrix`.
  Tier tier = Tier::in_place;
  Curl curl{};  ///< Of a trunk, before `matrix`.
};

/// One for each joint of a skeleton.
using Posed = std::vector<PosedJoint>;

/// `about` and `by` are in the standing figure.
PosedJoint turned(PosedJoint parent, double angle, Point about);
PosedJoint moved(PosedJoint parent, Point by);

/// `joint` after a further motion on screen, which turns it by `angle`.
PosedJoint followed_by(PosedJoint joint, const Transform& motion, double angle = 0);

/// Adds what a joint does of its own accord, in the plane of the picture: drivers, follow-through and scale.
PosedJoint with_own_motion(const Joint& joint, PosedJoint posed, const Pose& pose, const Camera& camera);

/// Whether it swings or bends, as a tail or a wing does, instead of staying put on its parent.
bool is_loose(const Joint& joint);

/// Where a point of the standing figure goes if it hangs on `joint`.
Point carried(const Joint& joint, const PosedJoint& posed, Point point);

/// What `carried` does to a point before the matrix, if the joint is not curled.
Bend bend_of(const Joint& joint, const PosedJoint& posed);

/// A rigid stand-in for `joint` near `point`: for a joint that bends, it includes the bend so far along.
PosedJoint rigid_at(const Joint& joint, const PosedJoint& posed, Point point);

/// The same for a socket or another joint at `point` and `depth`, which also turns with a hand's grip.
PosedJoint holder_at(const Joint& joint, const PosedJoint& posed, Point point, double depth);

/// The largest y of `points` seen through `view`; minus infinity if there are none.
double lowest(std::span<const Point> points, const Transform& view);

}  // namespace sprite::detail
