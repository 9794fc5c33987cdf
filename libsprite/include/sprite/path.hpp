#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

/// A width that changes along a line.
struct Taper {
  double start = 0;
  double end = 0;

  constexpr Taper(double both = 0) : start(both), end(both) {}
  constexpr Taper(double at_start, double at_end) : start(at_start), end(at_end) {}
  [[nodiscard]] constexpr double widest() const { return start > end ? start : end; }
};

/// Lines and cubic Béziers, in one or more contours. Filled by the non-zero rule.
class SPRITE_API Path {
 public:
  /// `move` and `line` take one point, `cubic` three and `close` none.
  enum class Verb : std::uint8_t { move, line, cubic, close };

  static Path ellipse(Point centre, Point radius);
  /// `corner` is the corners' radius, cut to what fits.
  static Path box(const Rect& rect, double corner = 0);
  /// Closed, with corners rounded over a distance of up to `corner` along each edge.
  static Path polygon(std::span<const Point> points, double corner = 0);
  /// The first tip points up.
  static Path star(Point centre, int tips, double outer_radius, double inner_radius, double corner = 0);
  /// A smooth open curve through the points.
  static Path curve(std::span<const Point> points);

  /// A segment with no contour open starts one: where the last began, or at the origin.
  Path& move_to(Point to);
  Path& line_to(Point to);
  Path& quad_to(Point control, Point to);
  Path& cubic_to(Point first, Point second, Point to);
  /// SVG's elliptical arc. `rotation` is in radians.
  Path& arc_to(Point radius, double rotation, bool large, bool clockwise, Point to);
  Path& close();

  [[nodiscard]] bool empty() const { return verbs_.empty(); }
  /// Where the next segment starts.
  [[nodiscard]] Point current() const;
  [[nodiscard]] std::span<const Verb> verbs() const { return verbs_; }
  [[nodiscard]] std::span<const Point> points() const { return points_; }
  [[nodiscard]] std::span<Point> points() { return points_; }
  [[nodiscard]] Path transformed(const Transform& by) const;

 private:
  void open_contour();

  std::vector<Verb> verbs_;
  std::vector<Point> points_;
  std::size_t contour_start_ = 0;
};

/// Reads SVG path data, the whole grammar. Throws `Error`, naming the character at fault.
SPRITE_API Path parse_path(std::string_view data);

}  // namespace sprite
