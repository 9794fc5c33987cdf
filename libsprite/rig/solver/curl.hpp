#pragma once

#include <span>
#include <vector>

#include "rig/skeleton.hpp"

namespace sprite::detail {

/// How far from `centre` a convex outline is, along the unit vector `way`. `centre` is inside it.
double rim_distance(std::span<const Point> hull, Point centre, Point way);

/// The joint that the trunk is drawn on.
JointIndex trunk_of(const Skeleton& skeleton);

/// What `Pose::curl` does to a trunk, in the standing figure. A long one arches, and one with no arms rounds
/// into a ball. An upright or a hard one keeps its shape.
class Curl {
 public:
  Curl() = default;
  /// `skeleton` must outlive it.
  Curl(const Skeleton& skeleton, double amount);

  explicit operator bool() const { return arch_ != 0 || ball_ != 0; }
  [[nodiscard]] Point operator()(Point point) const;
  [[nodiscard]] double angle_at(Point point) const { return arch_ * (point.x - centre_.x); }
  /// The rigid motion that is most like it at a point.
  [[nodiscard]] Transform near(Point point) const;
  /// A closed outline after it. Its edges bend, so it has more points.
  [[nodiscard]] std::vector<Point> outline(std::span<const Point> corners) const;

 private:
  std::span<const Point> hull_;
  Point centre_;
  double arch_ = 0;  ///< Radians for each unit along the back.
  double ball_ = 0;
  double radius_ = 0;  ///< Of the ball.
};

}  // namespace sprite::detail
