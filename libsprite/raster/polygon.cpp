#include "raster/polygon.hpp"

#include <utility>

namespace sprite::detail {
namespace {

/// Points closer than this count as one: they have no usable direction.
constexpr double same_place = 1e-4;

bool apart(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) > same_place; }

/// A corner of a ring, with the distance to offset it by.
struct Corner {
  Point at;
  double radius;
};

/// Appends the offset of a closed ring, to the left of travel on screen. Where offset edges would cross
/// beyond their ends, it detours through the corner, which keeps the winding of the covered area non-zero.
void append_offset(Polygon& out, std::span<const Corner> ring, double tolerance) {
  const std::size_t begin = out.points.size();
  Point in = ring.front().at - ring.back().at;
  double in_length = length(in);
  in = in * (1 / in_length);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [at, radius] = ring[i];
    Point on = ring[i + 1 == ring.size() ? 0 : i + 1].at - at;
    const double on_length = length(on);
    on = on * (1 / on_length);
    const Point first{in.y * radius, -in.x * radius};
    const Point last{on.y * radius, -on.x * radius};
    const double cosine = dot(in, on);
    const double sine = cross(in, on);
    const bool convex = sine >= 0 || cosine < -1 + 1e-9;

    if (convex && radius * (1 - cosine) <= 4 * tolerance && cosine > 0.5) {
      out.points.push_back(at + (first + last) * (1 / std::sqrt(2 + 2 * cosine)));
    } else if (convex) {
      const double sweep = std::atan2(std::abs(sine), cosine);
      const int steps = std::max(1, static_cast<int>(std::ceil(sweep * std::sqrt(radius / (4 * tolerance)))));
      const Transform turn = Transform::rotation(sweep / steps);
      Point spoke = first;
      for (int step = 0; step <= steps; ++step, spoke = turn.direction(spoke))
        out.points.push_back(at + spoke);
    } else if (-sine * radius <= (1 + cosine) * std::min(in_length, on_length) / 2) {
      out.points.push_back(at + (first + last) * (1 / (1 + cosine)));
    } else {
      out.points.insert(out.points.end(), {at + first, at, at + last});
    }
    in = on;
    in_length = on_length;
  }
  out.contours.push_back({begin, out.points.size(), true});
}

std::vector<Corner> ring_of(std::span<const Point> points, double radius) {
  std::vector<Corner> ring;
  ring.reserve(2 * points.size());
  for (const Point point : points) ring.push_back({point, radius});
  return ring;
}

/// The corners of an open line, each with the pen's radius there.
std::vector<Corner> tapered(std::span<const Point> points, Taper width) {
  std::vector<Corner> line = ring_of(points, 0);
  if (line.size() == 1) line.push_back({points[0] + Point{same_place, 0}, 0});
  for (std::size_t i = 1; i < line.size(); ++i) {
    line[i].radius = line[i - 1].radius + length(line[i].at - line[i - 1].at);
  }
  const double total = line.back().radius;
  for (Corner& corner : line) corner.radius = std::lerp(width.start, width.end, corner.radius / total) / 2;
  return line;
}

/// An open line as a ring that goes out and comes back, so that its ends become round corners.
std::vector<Corner> there_and_back(std::vector<Corner> line) {
  for (std::size_t i = line.size() - 2; i > 0; --i) line.push_back(Corner(line[i]));
  return line;
}

/// Appends the offset of a line as short stretches, whose round ends overlap.
void append_in_pieces(Polygon& out, std::span<const Corner> line, double tolerance) {
  constexpr std::size_t edges = 16;
  for (std::size_t first = 0; first + 1 < line.size(); first += edges) {
    const std::span<const Corner> piece = line.subspan(first, std::min(edges + 1, line.size() - first));
    append_offset(out, there_and_back({piece.begin(), piece.end()}), tolerance);
  }
}

bool segments_cross(Point a, Point b, Point c, Point d) {
  return (cross(b - a, c - a) > 0) != (cross(b - a, d - a) > 0) &&
         (cross(d - c, a - c) > 0) != (cross(d - c, b - c) > 0);
}

}  // namespace

Rect Polygon::bounds() const { return bounds_of(points); }

Rect bounds_of(std::span<const Point> points) {
  if (points.empty()) return {};
  Point low = points.front();
  Point high = low;
  for (const Point point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return Rect::between(low.x, low.y, high.x, high.y);
}

Polygon flatten(const Path& path, const Transform& view, double tolerance) {
  Polygon out;
  out.points.reserve(4 * path.points().size());
  const auto add = [&](Point point) {
    if (apart(point, out.points.back())) out.points.push_back(point);
    out.contours.back().end = out.points.size();
  };
  const Point* next = path.points().data();
  for (const Path::Verb verb : path.verbs()) {
    if (verb == Path::Verb::move) {
      // A move that leads nowhere draws nothing.
      if (!out.contours.empty() && out.contours.back().begin == out.contours.back().end) {
        out.contours.pop_back();
        out.points.pop_back();
      }
      out.contours.push_back({out.points.size(), out.points.size(), false});
      out.points.push_back(view(*next++));
    } else if (verb == Path::Verb::line) {
      add(view(*next++));
    } else if (verb == Path::Verb::cubic) {
      const Point a = out.points.back();
      const Point b = view(*next++);
      const Point c = view(*next++);
      const Point d = view(*next++);
      const Point bend = a - b * 2 + c;
      const Point end_bend = b - c * 2 + d;
      const double most_bend = std::sqrt(std::max(dot(bend, bend), dot(end_bend, end_bend)));
      const int steps = 1 + static_cast<int>(std::min(std::sqrt(0.75 * most_bend / tolerance), 1024.0));
      for (int step = 1; step < steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        add(a + ((b - a) * 3 + (bend * 3 + (end_bend - bend) * t) * t) * t);
      }
      add(d);
    } else {
      Polygon::Contour& contour = out.contours.back();
      while (out.points.size() > contour.begin + 1 && !apart(out.points.back(), out.points[contour.begin])) {
        out.points.pop_back();
      }
      contour = {contour.begin, out.points.size(), out.points.size() - contour.begin > 2};
    }
  }
  if (!out.contours.empty() && out.contours.back().begin == out.contours.back().end) {
    out.contours.pop_back();
    out.points.pop_back();
  }
  return out;
}

bool is_simple(const Polygon& polygon) {
  constexpr std::size_t most_checked = 256;
  const std::vector<Point>& p = polygon.points;
  if (polygon.contours.size() != 1 || !polygon.contours[0].closed || p.size() > most_checked) return false;
  for (std::size_t i = 0; i + 2 < p.size(); ++i) {
    for (std::size_t j = i + 2; j < p.size() - (i == 0 ? 1 : 0); ++j) {
      if (segments_cross(p[i], p[i + 1], p[j], p[j + 1 == p.size() ? 0 : j + 1])) return false;
    }
  }
  return true;
}

Polygon grow(const Polygon& simple, double distance, double tolerance) {
  if (simple.points.size() < 3) return widen(simple, 2 * distance, tolerance);
  std::vector<Corner> ring = ring_of(simple.points, distance);
  double area = 0;
  Point previous = simple.points.back();
  for (const Point point : simple.points) area += cross(std::exchange(previous, point), point);
  if (area < 0) std::ranges::reverse(ring);
  Polygon out;
  out.points.reserve(2 * ring.size());
  append_offset(out, ring, tolerance);
  return out;
}

Polygon widen(const Polygon& line, Taper width, double tolerance) {
  Polygon out;
  out.points.reserve(2 * line.points.size() + 16);
  out.in_pieces = line.points.size() > many_points;
  for (const Polygon::Contour& contour : line.contours) {
    std::vector<Corner> corners = contour.closed ? ring_of(line.points_of(contour), width.widest() / 2)
                                                 : tapered(line.points_of(contour), width);
    if (out.in_pieces) {
      if (contour.closed) corners.push_back(Corner(corners.front()));
      append_in_pieces(out, corners, tolerance);
    } else if (contour.closed) {
      append_offset(out, corners, tolerance);
      std::ranges::reverse(corners);
      append_offset(out, corners, tolerance);
    } else {
      append_offset(out, there_and_back(std::move(corners)), tolerance);
    }
  }
  return out;
}

void align_to_rows(Polygon& polygon, double tolerance) {
  for (const Polygon::Contour& contour : polygon.contours) {
    Point* const p = polygon.points.data();
    Point before = p[contour.end - 1];
    for (std::size_t i = contour.begin; i < contour.end; before = p[i++]) {
      const Point after = p[i + 1 == contour.end ? contour.begin : i + 1];
      const double row = std::floor(p[i].y + 0.5);
      if ((row - before.y) * (after.y - row) <= 0) continue;
      // Parallel to the chord, so that the area stays the same.
      const Point chord = after - before;
      const Point slide = chord * ((row - p[i].y) / chord.y);
      const auto near = [&](Point edge) {
        return cross(edge, slide) * cross(edge, slide) <= tolerance * tolerance * dot(edge, edge);
      };
      if (near(p[i] - before) && near(after - p[i])) p[i] = {p[i].x + slide.x, row};
    }
  }
}

std::vector<Point> convex_hull(std::vector<Point> points) {
  if (points.size() < 3) return points;
  std::ranges::sort(points, [](Point a, Point b) { return a.x < b.x || (a.x == b.x && a.y < b.y); });
  std::vector<Point> hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t base = hull.size();
    for (const Point point : points) {
      while (hull.size() >= base + 2 &&
             cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

}  // namespace sprite::detail
