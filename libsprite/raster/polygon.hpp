#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <sprite/path.hpp>

namespace sprite::detail {

/// A path or a polygon with more points than this is traced or computed, and not drawn by hand.
inline constexpr std::size_t many_points = 1024;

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
  bool in_pieces = false;  ///< Each contour is an area by itself, and none is a hole in another.
};

Rect bounds_of(std::span<const Point> points);

/// `path` seen through `view`, within `tolerance` of its curves. No two neighbouring points are the same.
Polygon flatten(const Path& path, const Transform& view, double tolerance);

/// Whether it is one closed contour that does not cross itself. May say no for a very long one.
bool is_simple(const Polygon& polygon);

/// A simple polygon, grown outwards with round corners.
Polygon grow(const Polygon& simple, double distance, double tolerance);

/// The area that a round pen covers along each contour. A closed contour takes the widest of `width`.
/// A line of very many points comes out `in_pieces`.
Polygon widen(const Polygon& line, Taper width, double tolerance);

/// Slides corners along their outline onto whole values of y, where that moves it by at most `tolerance`.
/// Cairo takes a row in one step if no edge starts or ends within it, and otherwise in fifteen.
void align_to_rows(Polygon& polygon, double tolerance);

/// The corners of the convex hull.
std::vector<Point> convex_hull(std::vector<Point> points);

}  // namespace sprite::detail
