#include "rig/views/outlines.hpp"

#include <array>

#include "core/numbers.hpp"
#include "raster/polygon.hpp"

namespace sprite::detail {
namespace {

/// In design units.
constexpr double outline_tolerance = 0.1;

using Bezier = std::array<Point, 4>;
using Loop = std::vector<Bezier>;

/// Calls `visit(a, b)` for each edge.
template <class Visit>
void each_edge(const Path& path, const Transform& view, Visit visit) {
  const Polygon polygon = flatten(path, view, outline_tolerance);
  for (const Polygon::Contour& contour : polygon.contours) {
    const std::span<const Point> points = polygon.points_of(contour);
    for (std::size_t i = 0; i < points.size(); ++i) visit(points[i], points[(i + 1) % points.size()]);
  }
}

std::optional<Span> crossings(const Path& path, const Transform& view, double y) {
  std::optional<Span> span;
  each_edge(path, view, [&](Point a, Point b) {
    if ((a.y <= y) == (b.y <= y)) return;
    const double x = std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
    span = span ? Span{std::min(span->from, x), std::max(span->to, x)} : Span{x, x};
  });
  return span;
}

/// Each contour, closed.
std::vector<Loop> loops_of(const Path& path) {
  std::vector<Loop> loops;
  const auto line = [](Point a, Point b) { return Bezier{a, mix(a, b, 1.0 / 3), mix(a, b, 2.0 / 3), b}; };
  const Point* next = path.points().data();
  Point current;
  for (const Path::Verb verb : path.verbs()) {
    if (verb == Path::Verb::close) continue;
    if (verb == Path::Verb::move) loops.emplace_back();
    if (verb == Path::Verb::line) loops.back().push_back(line(current, *next));
    if (verb == Path::Verb::cubic) {
      loops.back().push_back({current, next[0], next[1], next[2]});
      next += 2;
    }
    current = *next++;
  }
  std::erase_if(loops, [](const Loop& loop) { return loop.empty(); });
  for (Loop& loop : loops) {
    if (loop.back()[3] != loop.front()[0]) loop.push_back(line(loop.back()[3], loop.front()[0]));
  }
  return loops;
}

std::array<Bezier, 2> split(const Bezier& curve, double t) {
  const Point ab = mix(curve[0], curve[1], t);
  const Point bc = mix(curve[1], curve[2], t);
  const Point cd = mix(curve[2], curve[3], t);
  const Point abc = mix(ab, bc, t);
  const Point bcd = mix(bc, cd, t);
  const Point middle = mix(abc, bcd, t);
  return {Bezier{curve[0], ab, abc, middle}, Bezier{middle, bcd, cd, curve[3]}};
}

/// A curve whose ends are on either side of the axis, cut where it crosses.
std::array<Bezier, 2> split_at_axis(const Bezier& curve, double axis) {
  constexpr int halvings = 24;
  Span t{0, 1};
  for (int i = 0; i < halvings; ++i)
    ((split(curve, t.middle())[0][3].x < axis) == (curve[0].x < axis) ? t.from : t.to) = t.middle();
  return split(curve, t.middle());
}

/// The way back along the mirror image.
Loop reflected(const Loop& loop, double axis) {
  const Transform mirror = Transform::scaling(-1, 1, {axis, 0});
  Loop back;
  for (const Bezier& curve : loop)
    back.push_back({mirror(curve[3]), mirror(curve[2]), mirror(curve[1]), mirror(curve[0])});
  std::ranges::reverse(back);
  return back;
}

void add_loop(Path& path, const Loop& loop) {
  path.move_to(loop.front()[0]);
  for (const Bezier& curve : loop) path.cubic_to(curve[1], curve[2], curve[3]);
  path.close();
}

}  // namespace

std::optional<Span> row_of(const Path& path, double y) { return crossings(path, {}, y); }
std::optional<Span> column_of(const Path& path, double x) { return crossings(path, {0, 1, 1, 0, 0, 0}, x); }

bool encloses(const Path& path, Point point) {
  int winding = 0;
  each_edge(path, {}, [&](Point a, Point b) {
    if ((a.y <= point.y) != (b.y <= point.y) && std::lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)) > point.x)
      winding += a.y < b.y ? 1 : -1;
  });
  return winding != 0;
}

Path left_half_mirrored(const Path& path, double axis) {
  const auto enters = [&](const Bezier& curve) { return curve[0].x >= axis && curve[3].x < axis; };
  Path result;
  for (Loop& loop : loops_of(path)) {
    const auto entries = std::ranges::count_if(loop, enters);
    if (entries == 0 && loop.front()[0].x >= axis) continue;
    if (entries != 1) {
      add_loop(result, loop);
      if (entries == 0) add_loop(result, reflected(loop, axis));
      continue;
    }
    std::ranges::rotate(loop, std::ranges::find_if(loop, enters));
    loop.erase(std::ranges::find_if(loop, [&](const Bezier& curve) { return curve[3].x >= axis; }) + 1,
               loop.end());
    loop.front() = split_at_axis(loop.front(), axis)[1];
    loop.back() = split_at_axis(loop.back(), axis)[0];
    const Loop back = reflected(loop, axis);
    loop.insert(loop.end(), back.begin(), back.end());
    add_loop(result, loop);
  }
  return result.empty() ? path : result;
}

Path end_on(const Path& path, double radius) {
  constexpr int rows = 6;
  // Of a short row's share of the longest, the power that gives its width: a neck is not as thin as it is
  // short.
  constexpr double fullness = 0.8;
  const Rect box = flatten(path, {}, outline_tolerance).bounds();
  std::vector<Point> points{{0, box.y}};
  for (int row = 1; row < rows; ++row) {
    const double y = box.y + box.height * (1 - std::cos(pi * row / rows)) / 2;
    const double share = row_of(path, y).value_or(Span{}).size() / box.width;
    points.push_back({radius * std::min(std::pow(share, fullness), 1.08 * std::sin(pi * row / rows)), y});
  }
  points.push_back({0, box.bottom()});
  for (int row = rows - 1; row > 0; --row)
    points.push_back({-points[static_cast<std::size_t>(row)].x, points[static_cast<std::size_t>(row)].y});

  Path result;
  result.move_to(points.front());
  const auto at = [&](std::size_t i) { return points[i % points.size()]; };
  for (std::size_t i = points.size(); i < 2 * points.size(); ++i)
    result.cubic_to(at(i) + (at(i + 1) - at(i - 1)) * (1.0 / 6), at(i + 1) - (at(i + 2) - at(i)) * (1.0 / 6),
                    at(i + 1));
  return result.close();
}

Path wrapped_round(const Path& path, double axis) {
  constexpr double corner = 4;
  std::vector<Point> points = flatten(path, {}, outline_tolerance).points;
  for (std::size_t i = points.size(); i-- > 0;) points.push_back({2 * axis - points[i].x, points[i].y});
  const std::vector<Point> hull = convex_hull(std::move(points));
  return hull.size() < 3 ? path : Path::polygon(hull, corner);
}

}  // namespace sprite::detail
