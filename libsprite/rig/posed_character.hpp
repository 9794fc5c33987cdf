#pragma once

#include <optional>

#include "rig/solver/grip.hpp"
#include "rig/views/turnaround.hpp"

namespace sprite::detail {

/// One view of a character, in a pose.
struct PosedView {
  [[nodiscard]] const Skeleton& skeleton() const { return view.figure.skeleton; }

  const View& view;
  Facing facing;
  Posed joints;
};

/// A character in a pose, in the views that the pose's facing, spin and head turn come nearest to. What is
/// left of those turns is in the joints.
struct PosedCharacter {
  /// The pose must be sanitized. Throws `Error` if the joints scale it absurdly. With a `pixel_grid`,
  /// in pixels to a unit, the joints are snapped to it.
  PosedCharacter(const Turnaround& views, const Pose& given, const Holding& holding, double pixel_grid = 0);

  /// The view in which a joint is shown.
  [[nodiscard]] const PosedView& showing(JointIndex joint) const;

  Pose pose;         ///< As it was solved: with positive scales, and facing one of the five views.
  Transform mirror;  ///< Comes last: for a left facing and for negative scales.
  PosedView body;
  std::optional<PosedView> head;  ///< If the head has turned to another view: that one, set on this neck.
  double ground;                  ///< See `ground_level`.
  double grid;                    ///< 0 unless it is posed for pixel art.

 private:
  void graft_head(const Turnaround& views);
};

}  // namespace sprite::detail
