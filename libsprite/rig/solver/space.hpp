#pragma once

#include <cmath>

namespace sprite::detail {

/// A position or an offset about a figure: x is the way it walks, y is down, and z is to its near side.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
};

inline constexpr Vec3 forward{1, 0, 0};
inline constexpr Vec3 downward{0, 1, 0};
inline constexpr Vec3 nearward{0, 0, 1};

constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 mix(Vec3 a, Vec3 b, double k) { return a + (b - a) * k; }
inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }

/// `a` at length 1, or `otherwise` if it is too short to point anywhere.
inline Vec3 normalized(Vec3 a, Vec3 otherwise) {
  const double size = length(a);
  return size > 1e-9 ? a * (1 / size) : otherwise;
}

/// `a` turned about the unit vector `axis`: clockwise, seen from where the axis points.
inline Vec3 rotated(Vec3 a, Vec3 axis, double angle) {
  if (angle == 0) return a;
  const double cosine = std::cos(angle);
  return a * cosine + cross(axis, a) * std::sin(angle) + axis * (dot(axis, a) * (1 - cosine));
}

/// An affine map of that space.
struct Motion {
  static constexpr Motion shift(Vec3 by) { return {.origin = by}; }
  /// `roll` is as much of `angle` as shows on screen.
  static Motion turn(Vec3 axis, double angle, Vec3 about, double roll = 0) {
    Motion motion{rotated(forward, axis, angle), rotated(downward, axis, angle),
                  rotated(nearward, axis, angle)};
    motion.origin = about - motion.direction(about);
    motion.roll = roll;
    return motion;
  }

  /// Maps an offset: the shift does not apply.
  [[nodiscard]] constexpr Vec3 direction(Vec3 a) const { return x * a.x + y * a.y + z * a.z; }
  constexpr Vec3 operator()(Vec3 a) const { return direction(a) + origin; }
  /// `(a * b)(p)` is `a(b(p))`.
  friend constexpr Motion operator*(const Motion& a, const Motion& b) {
    return {a.direction(b.x), a.direction(b.y), a.direction(b.z), a(b.origin), a.roll + b.roll};
  }

  Vec3 x = forward;  ///< Where each axis goes.
  Vec3 y = downward;
  Vec3 z = nearward;
  Vec3 origin{};
  double roll = 0;  ///< Its rotation on screen, not wrapped.
};

}  // namespace sprite::detail
