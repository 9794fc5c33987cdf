#include "rig/drape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "core/numbers.hpp"
#include "rig/views/outlines.hpp"

namespace sprite::detail {
namespace {

/// Cloth leaves the trunk for the legs between these shares of the way down them.
constexpr double leaves_trunk = -0.15;
constexpr double joins_legs = 0.2;
/// The way down a leg leans to the trunk's by this much, in legs, which steadies it when seen end on.
constexpr double trunk_pull = 0.12;
/// How far a hem at the ankles trails for a full lag, in legs.
constexpr double hem_lag = 0.12;
/// Seen end on, a seated figure's hem at the ankles falls this share of the way to the ground.
constexpr double hem_fall = 0.8;
/// A lining needs this much room beside each leg, and ends where less than this share of that is left.
constexpr double least_lining = 2;
constexpr double lining_narrowing = 0.9;

Point direction_of(Point offset) {
  return length(offset) < 1e-6 ? Point{0, 1} : offset * (1 / length(offset));
}

/// Two legs, and the cloth between and round them.
class LegPair {
 public:
  /// `posed` is null for the standing figure. `down` is the trunk's, and as long as a leg.
  LegPair(const Skeleton& skeleton, const Posed* posed, Point down) : down_(down) {
    const auto at = [&](JointIndex index) {
      const Point rest = skeleton.joints[index].at;
      return posed == nullptr ? rest : (*posed)[index].matrix(rest);
    };
    for (std::size_t i = 0; i < 2; ++i) {
      const Chain& leg = skeleton.legs[i];
      legs_[i] = Path::curve(std::array{at(leg.top), at(leg.middle), at(leg.end)});
    }
  }

  [[nodiscard]] const std::array<Path, 2>& legs() const { return legs_; }

  [[nodiscard]] Point middle(double level) const {
    return mix(point_along(legs_[0], level), point_along(legs_[1], level), 0.5);
  }
  /// From the middle to the second leg.
  [[nodiscard]] Point apart(double level) const { return point_along(legs_[1], level) - middle(level); }

  /// The point that is `x` to the right of the middle when the legs are `half` from it, as they are at rest.
  /// They are taken to come no closer than that.
  [[nodiscard]] Point cloth(double level, double x, double half) const {
    const Point hips = middle(0);
    const Point along = direction_of(middle(level) - hips + down_ * trunk_pull);
    const Point across{along.y, -along.x};
    const double gap = dot(apart(level), across);
    const double width = std::max(std::abs(gap), half);
    const double tilt = dot(apart(level), along) * std::clamp(gap / half, -1.0, 1.0);
    const double between = std::clamp(x / half, -1.0, 1.0);
    const Point on_legs = middle(level) + (across * width + along * tilt) * between;
    // What lies beyond a leg stands square to it.
    const Point leg = direction_of(on_legs - hips - across * (half * between) + down_ * trunk_pull);
    return on_legs + Point{leg.y, -leg.x} * (x - half * between);
  }

 private:
  std::array<Path, 2> legs_;
  Point down_;
};

bool winds_clockwise(const Path& path) {
  const std::span<const Point> points = path.points();
  double area = 0;
  for (std::size_t i = 0; i < points.size(); ++i) area += cross(points[i], points[(i + 1) % points.size()]);
  return area > 0;
}

/// Adds a closed outline of cubics twice, so that it fills even a fold that winds the other way.
void add_lining(Path& cloth, const Path& outline, bool reversed) {
  std::vector<Point> points(outline.points().begin(), outline.points().end());
  if (reversed) std::ranges::reverse(points);
  for (int copy = 0; copy < 2; ++copy) {
    cloth.move_to(points[0]);
    for (std::size_t i = 1; i + 2 < points.size(); i += 3)
      cloth.cubic_to(points[i], points[i + 1], points[i + 2]);
    cloth.close();
  }
}

}  // namespace

std::optional<LimbCut> lining_of(const Path& cloth, const Skeleton& skeleton) {
  constexpr int steps = 16;
  const LegPair standing(skeleton, nullptr, {});
  double radius = std::numeric_limits<double>::infinity();
  int last = 0;
  for (int step = 1; step <= steps; ++step) {
    double room = radius;
    for (const Path& leg : standing.legs()) {
      const Point at = point_along(leg, 1.0 * step / steps);
      const std::optional<Span> row = encloses(cloth, at) ? row_of(cloth, at.y) : std::nullopt;
      room = row ? std::min({room, at.x - row->from, row->to - at.x}) : 0;
    }
    if (room < (last == 0 ? least_lining : lining_narrowing * radius)) break;
    radius = room;
    last = step;
  }
  if (last < 2) return std::nullopt;
  const bool covers_hips = encloses(cloth, standing.middle(0) - Point{0, radius});
  return LimbCut{{covers_hips ? 0 : 0.5 / steps, (last - 1.0) / steps}, 2 * radius - 1};
}

Path draped(Path cloth, const std::optional<LimbCut>& lining, const Skeleton& skeleton, const Posed& posed,
            const Pose& pose, double ground) {
  const Transform& trunk = posed[body_joint].matrix;
  const double size = std::sqrt(std::abs(trunk.determinant()));
  const Point down{0, skeleton.measures.leg};
  const LegPair standing(skeleton, nullptr, down);
  const LegPair moved(skeleton, &posed, trunk.direction(down));
  const double top = standing.middle(0).y;
  const double height = std::max(standing.middle(1).y - top, 1.0);
  const Point lag = skeleton.camera.project({pose.lag_x, 0, 0}) * (hem_lag * height * size);
  double nearest = 0;
  for (const Chain& leg : skeleton.legs) nearest = std::max(nearest, posed[leg.end].depth);
  const double floor = ground + skeleton.camera.pitch * nearest - size;
  const double upright = unit(direction_of(trunk.direction(down)).y);
  const double fall = hem_fall * unit(pose.rest) * upright * (1 - skeleton.camera.profile);
  const bool clockwise = winds_clockwise(cloth);
  for (Point& point : cloth.points()) {
    const double reach = (point.y - top) / height;
    const double level = unit(reach);
    const double x = point.x - standing.middle(level).x;
    const double half = std::max(std::abs(standing.apart(level).x), 1.0);
    const Point on_legs = moved.cloth(level, x * size, half * size) + lag * (level * level) +
                          trunk.direction(point - standing.cloth(level, x, half));
    point = mix(trunk(point), on_legs, unit((reach - leaves_trunk) / (joins_legs - leaves_trunk)));
    point.y = std::lerp(point.y, floor, fall * level * level);
  }
  if (lining) {
    for (const Path& leg : moved.legs()) {
      const Path outline = outline_of_cut(leg, *lining, size);
      add_lining(cloth, outline, winds_clockwise(outline) != clockwise);
    }
  }
  for (Point& point : cloth.points()) point.y = std::min(point.y, floor);
  return cloth;
}

}  // namespace sprite::detail
