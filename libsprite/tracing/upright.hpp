#pragma once

#include <span>

#include "tracing/limbs.hpp"

// What the proportions of an upright figure say about limbs that its silhouette shows only in part. `way` is
// -1 for the left of the screen and 1 for the right, and pairs are in that order.

namespace sprite::detail {

/// An upright figure, measured row by row from its spine.
struct UprightFigure {
  /// The row that is this share of the way from the neck to the feet.
  [[nodiscard]] double row(double share) const { return std::lerp(neck.y, shape.bounds.bottom(), share); }
  /// The spine's column in a row.
  [[nodiscard]] double axis(double y) const;
  /// How far the figure reaches to one side of a place, across its holes.
  [[nodiscard]] double room(Point from, int way) const;
  [[nodiscard]] double half_width(double y, int way) const { return room({axis(y), y}, way); }

  const Silhouette& shape;
  const Midline& spine;
  Point neck;  ///< If it has none, a place above the arms.
  bool has_neck;
  Mask whole = without_holes(shape.inside);
};

/// The line between legs that are drawn together, of which `legs` are what sticks out, if anything does.
std::vector<int> seam_between_legs(const UprightFigure& trunk, std::span<const Protrusion> legs);
/// The line between the trunk and an arm that hangs against it. `leg` is on the same side, or null.
std::vector<int> seam_beside_arm(const UprightFigure& trunk, int way, const std::optional<Protrusion>& arm,
                                 const Protrusion* leg);

/// From the shoulder, even if only the hand sticks out.
DrawnLimb arm_chain(const UprightFigure& trunk, const Protrusion& arm);
/// Adds arms that do not stick out at all, where the outline has room for them.
void add_hidden_arms(const UprightFigure& trunk, LimbPair& arms);
/// From the hips, even if they part only lower down.
LimbPair leg_chains(const UprightFigure& trunk, const Protrusion& left, const Protrusion& right);
/// Short legs for two bumps that the figure stands on; none if it has no such feet.
LimbPair stub_legs(const UprightFigure& trunk, std::span<const Midline> branches);

}  // namespace sprite::detail
