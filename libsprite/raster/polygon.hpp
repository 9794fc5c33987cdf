#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <sprite/path.hpp>

namespace sprite::detail {

/// Straight-edged contours. Filled by the non-zero rule.
struct Polygon {
  struct Contour {
    std::size_t begin;
    std::size_t end;
    bool closed;
  };

  [[nodiscard]] std::span<const Point> points_of(const Contour& contour) const {
    return std::span(points).subspan(contour.begin, contour.end - contour.begin);
  }
  [[nodiscard]] Rect bounds() const;

  std::vector<Point> points;
  std::vector<Contour> contours;
};

/// `path` seen through `view`, within `tolerance` of its curves. No two neighbouring points are the same.
Polygon flatten(const Path& path, const Transform& view, double tolerance);

/// Whether it is one closed contour that does not cross itself. May say no for a very long one.
bool is_simple(const Polygon& polygon);

/// A simple polygon, grown outwards with round corners.
Polygon grow(const Polygon& simple, double distance, double tolerance);

/// The area that a round pen covers along each contour. A closed contour takes the widest of `width`.
Polygon widen(const Polygon& line, Taper width, double tolerance);

/// Slides corners along their outline onto whole values of y, where that moves it by at most `tolerance`.
/// Cairo takes a row in one step if no edge starts or ends within it, and otherwise in fifteen.
void align_to_rows(Polygon& polygon, double tolerance);

/// The corners of the convex hull.
std::vector<Point> convex_hull(std::vector<Point> points);

}  // namespace sprite::detail
