#pragma once

#include "rig/solver/posed_joint.hpp"

namespace sprite::detail {

/// What a pose means for one body in one view. Lengths are as the figure is drawn, before its size and
/// squash.
struct Stance {
  Stance(const Skeleton& of_skeleton, const Pose& in_pose);

  [[nodiscard]] const Joint& joint(JointIndex index) const { return skeleton.joints[index]; }
  /// Where a joint is in the standing figure.
  [[nodiscard]] Vec3 at(JointIndex index) const { return camera.place(joint(index).at, joint(index).depth); }

  /// What the curl of the trunk does to something that is fixed to it at a joint.
  [[nodiscard]] Motion curled(JointIndex index) const;
  /// How a joint of the trunk looks after a motion.
  [[nodiscard]] PosedJoint seen(JointIndex index, const Motion& motion) const;
  /// How far below the ground under it a joint's load would be; minus infinity if it has none.
  [[nodiscard]] double sinking(JointIndex index, const PosedJoint& posed) const {
    const Measures::Load& load = measures.loads[index];
    const double bottom =
        posed.curl ? lowest(posed.curl.outline(load.hull), posed.matrix) : lowest(load.hull, posed.matrix);
    return bottom - camera.pitch * posed.depth - load.floor;
  }
  /// The offset that the pose's squash, which comes last, turns into this one. `width` stands for `sx`.
  [[nodiscard]] Vec3 unsquashed(Vec3 offset, double width) const;
  /// The same for a climber's hold, which must also keep its height whatever the pose's squash and `y`.
  [[nodiscard]] Vec3 on_wall(Vec3 hold) const;
  /// As much of a turn forward as the view can show: end on, flat art has no top or underside.
  [[nodiscard]] double showable(double pitch) const;

  /// End on, how far a lean is past what the view can show: 1 for flat out ahead, and -1 for flat on its
  /// back.
  [[nodiscard]] double plunge() const;

  const Skeleton& skeleton;
  const BodyPlan& plan;
  const Measures& measures;
  const Pose& pose;
  const Camera& camera;
  Curl curl;
  double lean;      ///< Of the trunk over the legs.
  double dive;      ///< End on, the part of a roll that goes into the screen and not round it.
  double tumble;    ///< The turn of the whole on screen, with any lean that is past a deep bow.
  double lying;     ///< At 1 the trunk rests on the ground.
  double flying;    ///< At 1 a flyer is at its full height.
  double climbing;  ///< At 1 it is on a wall.
  double height;    ///< Of the whole figure above y = 0.
  double ground;    ///< The y that nothing may go through.
};

}  // namespace sprite::detail
