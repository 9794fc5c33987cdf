#include <sprite/path.hpp>

#include <array>

#include "core/numbers.hpp"

namespace sprite {
namespace {

using detail::pi;
using detail::tau;

/// Control-point distance that makes a cubic follow a unit circle over `sweep` radians.
double handle_length(double sweep) { return 4.0 / 3 * std::tan(sweep / 4); }

/// Appends an arc of the unit circle, as seen through `frame`, in pieces of at most a quarter turn.
void append_arc(Path& path, const Transform& frame, double start, double sweep) {
  const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / (pi / 2) - 1e-9)));
  const double step = sweep / pieces;
  const double handle = handle_length(step);
  Point from{std::cos(start), std::sin(start)};
  for (int piece = 1; piece <= pieces; ++piece) {
    const Point to{std::cos(start + step * piece), std::sin(start + step * piece)};
    path.cubic_to(frame(from + Point{-from.y, from.x} * handle), frame(to - Point{-to.y, to.x} * handle),
                  frame(to));
    from = to;
  }
}

}  // namespace

Path Path::ellipse(Point centre, Point radius) {
  Path path;
  path.move_to({centre.x + radius.x, centre.y});
  append_arc(path, {radius.x, 0, 0, radius.y, centre.x, centre.y}, 0, tau);
  return path.close();
}

Path Path::box(const Rect& rect, double corner) {
  const std::array<Point, 4> corners{
      {{rect.x, rect.y}, {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}}};
  return polygon(corners, corner);
}

Path Path::polygon(std::span<const Point> points, double corner) {
  const double pull = handle_length(pi / 2);
  Path path;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point at = points[i];
    const Point back = points[(i + points.size() - 1) % points.size()] - at;
    const Point ahead = points[(i + 1) % points.size()] - at;
    const double cut = std::min({corner, length(back) / 2, length(ahead) / 2});
    const Point enter = cut > 0 ? at + back * (cut / length(back)) : at;
    i == 0 ? path.move_to(enter) : path.line_to(enter);
    if (cut > 0) {
      const Point leave = at + ahead * (cut / length(ahead));
      path.cubic_to(mix(enter, at, pull), mix(leave, at, pull), leave);
    }
  }
  return path.close();
}

Path Path::star(Point centre, int tips, double outer_radius, double inner_radius, double corner) {
  std::vector<Point> points;
  for (int i = 0; i < 2 * tips; ++i) {
    const double angle = pi * i / tips;
    points.push_back(centre +
                     Point{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? outer_radius : inner_radius));
  }
  return polygon(points, corner);
}

Path Path::curve(std::span<const Point> points) {
  Path path;
  if (points.empty()) return path;
  path.move_to(points.front());
  if (points.size() <= 2) return path.line_to(points.back());
  // Catmull-Rom, with parabolas at the ends.
  const auto inner_slope = [&](std::size_t i) { return (points[i + 1] - points[i - 1]) * 0.5; };
  Point slope = (points[1] - points[0]) * 2 - inner_slope(1);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point next = i + 1 < points.size() ? inner_slope(i) : (points[i] - points[i - 1]) * 2 - slope;
    path.cubic_to(points[i - 1] + slope * (1.0 / 3), points[i] - next * (1.0 / 3), points[i]);
    slope = next;
  }
  return path;
}

Path& Path::move_to(Point to) {
  contour_start_ = points_.size();
  verbs_.push_back(Verb::move);
  points_.push_back(to);
  return *this;
}

Path& Path::line_to(Point to) {
  open_contour();
  verbs_.push_back(Verb::line);
  points_.push_back(to);
  return *this;
}

Path& Path::quad_to(Point control, Point to) {
  return cubic_to(mix(current(), control, 2.0 / 3), mix(to, control, 2.0 / 3), to);
}

Path& Path::cubic_to(Point first, Point second, Point to) {
  open_contour();
  verbs_.push_back(Verb::cubic);
  points_.insert(points_.end(), {first, second, to});
  return *this;
}

Path& Path::arc_to(Point radius, double rotation, bool large, bool clockwise, Point to) {
  const Point from = current();
  if (from == to) return *this;
  // Seen through `to_circle` the ellipse is a unit circle, whose centre lies on the chord's bisector.
  Transform shape =
      Transform::rotation(rotation) * Transform::scaling(std::abs(radius.x), std::abs(radius.y));
  const Transform to_circle = shape.inverse();
  Point half_chord = to_circle.direction((to - from) * 0.5);
  const double half = length(half_chord);
  if (!std::isfinite(half) || half < 1e-9) return line_to(to);
  if (half > 1) {
    shape = shape * Transform::scaling(half, half);
    half_chord = half_chord * (1 / half);
  }
  const double sine = std::min(half, 1.0);
  const Point centre = Point{-half_chord.y, half_chord.x} *
                       (std::sqrt(1 - sine * sine) / sine * (large == clockwise ? -1 : 1));
  const Point start = (half_chord + centre) * -1;
  const double sweep = large ? tau - 2 * std::asin(sine) : 2 * std::asin(sine);
  append_arc(*this, Transform::translation(mix(from, to, 0.5) + shape.direction(centre)) * shape,
             std::atan2(start.y, start.x), clockwise ? sweep : -sweep);
  points_.back() = to;
  return *this;
}

Path& Path::close() {
  if (!empty() && verbs_.back() != Verb::close) verbs_.push_back(Verb::close);
  return *this;
}

Point Path::current() const {
  if (empty()) return {};
  return verbs_.back() == Verb::close ? points_[contour_start_] : points_.back();
}

Path Path::transformed(const Transform& by) const {
  Path result = *this;
  for (Point& point : result.points_) point = by(point);
  return result;
}

void Path::open_contour() {
  if (empty() || verbs_.back() == Verb::close) move_to(current());
}

}  // namespace sprite
