#pragma once

#include "rig/views/turn.hpp"

namespace sprite::detail {

/// A skeleton in another view, and what that does to the art of its joints.
struct TurnedJoints {
  Skeleton skeleton;
  /// From the side view to this one, for a limb's joints and for free ones.
  std::vector<Transform> maps;
  /// How far each was moved from its derived place by the view's description.
  std::vector<Point> shifts;
  /// For each joint of a limb, where the limb is painted: see `Turned::layer`.
  std::vector<double> layers;
};

/// `changes` have been validated. `own` holds the character's names for its own channels.
TurnedJoints turn_joints(const Turn& turn, std::span<const JointDef> changes,
                         std::span<const std::string> own);

/// Gives the joints of the side view itself their depths.
void set_side_depths(const Forms& forms, Figure& side);

}  // namespace sprite::detail
