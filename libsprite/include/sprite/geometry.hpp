#pragma once

#include <algorithm>
#include <cmath>

namespace sprite {

/// A position or an offset. x points right and y down.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
  friend constexpr bool operator==(Point, Point) = default;
};

constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr Point mix(Point a, Point b, double k) { return a + (b - a) * k; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }

/// An upright rectangle.
template <class Number>
struct BasicRect {
  Number x = 0;
  Number y = 0;
  Number width = 0;
  Number height = 0;

  static constexpr BasicRect between(Number left, Number top, Number right, Number bottom) {
    return {left, top, right - left, bottom - top};
  }

  [[nodiscard]] constexpr Number right() const { return x + width; }
  [[nodiscard]] constexpr Number bottom() const { return y + height; }
  [[nodiscard]] constexpr bool empty() const { return !(width > 0 && height > 0); }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  [[nodiscard]] constexpr BasicRect grown(Number by) const {
    return {x - by, y - by, width + 2 * by, height + 2 * by};
  }
  [[nodiscard]] constexpr BasicRect moved(Number dx, Number dy) const {
    return {x + dx, y + dy, width, height};
  }
  /// The shared area; `empty()` when there is none.
  [[nodiscard]] constexpr BasicRect intersected(const BasicRect& other) const {
    // The brackets keep off the macros of windows.h.
    return between((std::max)(x, other.x), (std::max)(y, other.y), (std::min)(right(), other.right()),
                   (std::min)(bottom(), other.bottom()));
  }
  /// The smallest rectangle that holds both. An empty one adds nothing.
  [[nodiscard]] constexpr BasicRect united(const BasicRect& other) const {
    if (empty()) return other;
    if (other.empty()) return *this;
    return between((std::min)(x, other.x), (std::min)(y, other.y), (std::max)(right(), other.right()),
                   (std::max)(bottom(), other.bottom()));
  }
  friend constexpr bool operator==(const BasicRect&, const BasicRect&) = default;
};

using Rect = BasicRect<double>;
using PixelRect = BasicRect<int>;

constexpr Rect to_rect(const PixelRect& r) { return {1.0 * r.x, 1.0 * r.y, 1.0 * r.width, 1.0 * r.height}; }

/// The whole pixels that `rect` touches. Its edges must be finite; they are cut at 2^29.
inline PixelRect pixels_touched(const Rect& rect) {
  const auto whole = [](double edge) { return static_cast<int>(std::clamp(edge, -0x1p29, 0x1p29)); };
  return PixelRect::between(whole(std::floor(rect.x)), whole(std::floor(rect.y)),
                            whole(std::ceil(rect.right())), whole(std::ceil(rect.bottom())));
}

/// An affine map, with the fields of `cairo_matrix_t`. Angles are radians, clockwise on screen.
struct Transform {
  double xx = 1;
  double yx = 0;
  double xy = 0;
  double yy = 1;
  double x0 = 0;
  double y0 = 0;

  static constexpr Transform translation(Point by) { return {1, 0, 0, 1, by.x, by.y}; }
  static constexpr Transform scaling(double sx, double sy, Point about = {}) {
    return {sx, 0, 0, sy, about.x * (1 - sx), about.y * (1 - sy)};
  }
  static Transform rotation(double angle, Point about = {}) {
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    return {c, s, -s, c, about.x - c * about.x + s * about.y, about.y - s * about.x - c * about.y};
  }

  /// Maps an offset: the translation does not apply.
  [[nodiscard]] constexpr Point direction(Point p) const {
    return {xx * p.x + xy * p.y, yx * p.x + yy * p.y};
  }
  constexpr Point operator()(Point p) const { return direction(p) + Point{x0, y0}; }
  /// The upright bounds of the mapped rectangle.
  [[nodiscard]] Rect bounds(const Rect& rect) const {
    const Point centre = (*this)({rect.x + rect.width / 2, rect.y + rect.height / 2});
    const double width = std::abs(xx) * rect.width + std::abs(xy) * rect.height;
    const double height = std::abs(yx) * rect.width + std::abs(yy) * rect.height;
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  [[nodiscard]] constexpr double determinant() const { return xx * yy - xy * yx; }
  /// Not finite when the determinant is 0.
  [[nodiscard]] constexpr Transform inverse() const {
    const double k = 1 / determinant();
    return {yy * k, -yx * k, -xy * k, xx * k, (xy * y0 - yy * x0) * k, (yx * x0 - xx * y0) * k};
  }
  /// Where the x axis points.
  [[nodiscard]] double angle() const { return std::atan2(yx, xx); }
  /// Whether it only scales, mirrors and translates.
  [[nodiscard]] constexpr bool upright() const { return xy == 0 && yx == 0; }
  [[nodiscard]] bool finite() const { return std::isfinite(xx + yx + xy + yy + x0 + y0); }

  /// `(a * b)(p)` is `a(b(p))`.
  friend constexpr Transform operator*(const Transform& a, const Transform& b) {
    const Point x = a.direction({b.xx, b.yx});
    const Point y = a.direction({b.xy, b.yy});
    const Point origin = a({b.x0, b.y0});
    return {x.x, x.y, y.x, y.y, origin.x, origin.y};
  }
  friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace sprite
