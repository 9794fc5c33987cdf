#pragma once

#include "core/numbers.hpp"
#include "rig/posed_joint.hpp"

namespace sprite::detail {

/// What a pose means for one body. Lengths are as the figure is drawn, before its size and squash.
struct Stance {
  Stance(const Skeleton& of_skeleton, const Pose& in_pose)
      : skeleton(of_skeleton),
        measures(skeleton.measures),
        pose(in_pose),
        long_body(is(Body::quadruped) || is(Body::crawler)),
        lying(unit(is(Body::quadruped) ? pose.rest + pose.topple : pose.rest)),
        flying(is(Body::flyer) ? 1 - unit(std::max({pose.rest, pose.topple, pose.crouch})) : 0),
        climbing(unit(pose.climb)),
        height(flying * skeleton.gait.hover - pose.y),
        ground(std::max(-height, 0.0) + 4 * measures.leg * climbing) {}

  [[nodiscard]] bool is(Body body) const { return skeleton.body == body; }
  [[nodiscard]] const Joint& joint(JointIndex index) const { return skeleton.joints[index]; }

  /// How far below y = 0 a joint's load would be; minus infinity if it has none.
  [[nodiscard]] double depth(JointIndex index, const Transform& matrix) const {
    return lowest(measures.loads[index].hull, matrix) - measures.loads[index].floor;
  }

  const Skeleton& skeleton;
  const Measures& measures;
  const Pose& pose;
  bool long_body;
  double lying;     ///< At 1 the trunk rests on the ground. A quadruped collapses so; the others fall over.
  double flying;    ///< At 1 a flyer is at its full height.
  double climbing;  ///< At 1 it is on a wall.
  double height;    ///< Of the whole figure above y = 0.
  double ground;    ///< The y that nothing may go through.
};

}  // namespace sprite::detail
