#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include <sprite/clip.hpp>

#include "tracing/silhouette.hpp"

namespace sprite::detail {

/// A shoulder, an elbow and a hand; or a hip, a knee and an ankle.
struct DrawnLimb {
  [[nodiscard]] double distance_to(Point p) const;

  Point top{};
  Point middle{};
  Point end{};
};

/// The near one, then the far one.
using LimbPair = std::array<std::optional<DrawnLimb>, 2>;

/// The joints of a drawn figure.
struct DrawnSkeleton {
  void move_by(const Transform& map);

  Body body = Body::blob;
  bool faces_left = false;
  Point trunk{};
  std::optional<Point> neck{};
  LimbPair arms{};  ///< Of a quadruped, its front legs.
  LimbPair legs{};
  std::map<std::string, Point> others{};  ///< The roots of a tail, ears and wings.
};

/// The end of a midline that sticks out of what it branches from.
struct Protrusion {
  /// It leaves the trunk somewhere after index `fork`. The midline must outlive it. One that `stands` starts
  /// well above its tip, so that a toe is not taken for all of it.
  Protrusion(const Midline& midline, int fork_index, bool stands = false);

  [[nodiscard]] Point tip() const { return line->at(end); }
  [[nodiscard]] Point start() const { return line->at(base); }
  [[nodiscard]] double reach() const { return line->along(end) - line->along(base); }
  /// Its largest radius.
  [[nodiscard]] double widest() const;
  /// The average along its middle.
  [[nodiscard]] Shade color_in(const Silhouette& shape) const;
  /// Just inside the trunk.
  [[nodiscard]] Point pivot() const;
  /// Whether the two are one limb as far as they leave the trunk, as two fingers are.
  [[nodiscard]] bool shares_limb(const Protrusion& other) const;

  [[nodiscard]] DrawnLimb as_arm() const;
  [[nodiscard]] DrawnLimb as_leg() const;
  /// How far the toe is to the right of the ankle.
  [[nodiscard]] double toe() const;

  const Midline* line;
  int fork;
  int base;  ///< Where it leaves the trunk.
  int end;
  double radius = 1;
  double shaft = 0;  ///< How much of its length has parallel sides, as a limb has and a corner has not.
};

}  // namespace sprite::detail
