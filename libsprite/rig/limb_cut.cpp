#include "rig/limb_cut.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace sprite::detail {
namespace {

/// How far the handles of an end reach past it, in radii: for a half circle, and for a hem.
constexpr double round_end = 4.0 / 3;
constexpr double hem_bulge = 0.3;
/// The outline has this many steps on each side, for each segment of the curve.
constexpr double cut_steps = 3;

/// Adds a smooth line through the points, from the first.
void add_edge(Path& path, std::span<const Point> edge) {
  const Path curve = Path::curve(edge);
  const std::span<const Point> points = curve.points();
  for (std::size_t i = 1; i + 2 < points.size(); i += 3)
    path.cubic_to(points[i], points[i + 1], points[i + 2]);
}

}  // namespace

Point point_along(const Path& curve, double share) {
  const std::span<const Point> points = curve.points();
  if (points.size() < 4) return mix(points.front(), points.back(), share);
  const double segments = static_cast<double>(curve.verbs().size() - 1);
  const double first = std::clamp(std::floor(share * segments), 0.0, segments - 1);
  const double t = share * segments - first;
  const Point* p = &points[3 * static_cast<std::size_t>(first)];
  const Point middle = mix(p[1], p[2], t);
  return mix(mix(mix(p[0], p[1], t), middle, t), mix(middle, mix(p[2], p[3], t), t), t);
}

Path outline_of_cut(const Path& curve, const LimbCut& cut, double size) {
  constexpr double nearby = 0.06;
  const double segments = static_cast<double>(curve.verbs().size() - 1);
  const int steps =
      std::max(2, static_cast<int>(std::ceil(cut_steps * segments * (cut.span.end - cut.span.start))));
  std::vector<Point> left;
  std::vector<Point> right;
  std::vector<Point> ways;  // Along the limb, and as long as its radius.
  for (int i = 0; i <= steps; ++i) {
    const double k = 1.0 * i / steps;
    const double share = std::lerp(cut.span.start, cut.span.end, k);
    const Point along = point_along(curve, share + nearby) - point_along(curve, share - nearby);
    const double radius = std::lerp(cut.width.start, cut.width.end, k) * size / 2;
    const Point way =
        ways.emplace_back(length(along) < 1e-6 ? Point{0, radius} : along * (radius / length(along)));
    const Point at = point_along(curve, share);
    left.push_back(at + Point{-way.y, way.x});
    right.push_back(at + Point{way.y, -way.x});
  }
  std::ranges::reverse(right);
  const Point past_end = ways.back() * hem_bulge;
  const Point past_start = ways.front() * (cut.span.start == 0 ? -round_end : hem_bulge);
  Path path;
  path.move_to(left.front());
  add_edge(path, left);
  path.cubic_to(left.back() + past_end, right.front() + past_end, right.front());
  add_edge(path, right);
  return path.cubic_to(right.back() + past_start, left.front() + past_start, left.front()).close();
}

}  // namespace sprite::detail
