#include "rig/solver/camera.hpp"

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// The map that takes the screen's axes to `right` and `down`, and keeps `pivot` under its moved self.
Transform spanned(const Camera& camera, const Motion& motion, Vec3 pivot, Vec3 right, Vec3 down) {
  const Point x = camera.project(right);
  const Point y = camera.project(down);
  const Transform linear{x.x, x.y, y.x, y.y, 0, 0};
  return Transform::translation(camera.project(motion(pivot)) - linear(camera.project(pivot))) * linear;
}

Vec3 normal_of(const Camera& camera, const Motion& motion) {
  return normalized(cross(motion.direction(camera.across), motion.y), camera.toward);
}

}  // namespace

double yaw_of(Facing facing) { return std::remainder(static_cast<int>(facing) * pi / 4, tau); }

Camera::Camera(Facing view)
    : profile(travel_of(view).x),
      approach(travel_of(view).y / camera_pitch),
      pitch(view == Facing::right ? 0 : camera_pitch),
      across{profile, 0, -approach},
      toward{approach, 0, profile} {}

Motion Camera::lifted(const Transform& flat, double roll) const {
  const auto image = [&](Vec3 axis) { return place(flat.direction(project(axis)), depth(axis)); };
  return {image(forward), image(downward), image(nearward), place(flat({}), 0), roll};
}

Transform Camera::cutout(const Motion& motion, Vec3 pivot) const {
  // Between these shares of its area, art that would be seen edge on gives way to a billboard.
  constexpr double thinnest = 0.3;
  constexpr double thin = 0.55;
  const Transform flat = spanned(*this, motion, pivot, motion.direction(across), motion.y);
  const Transform round = billboard(motion, pivot);
  const double k = unit((thin - flat.determinant() / round.determinant()) / (thin - thinnest));
  if (k == 0) return flat;
  return {std::lerp(flat.xx, round.xx, k), std::lerp(flat.yx, round.yx, k), std::lerp(flat.xy, round.xy, k),
          std::lerp(flat.yy, round.yy, k), std::lerp(flat.x0, round.x0, k), std::lerp(flat.y0, round.y0, k)};
}

Transform Camera::billboard(const Motion& motion, Vec3 pivot) const {
  // The shortest turn that brings its normal back to the viewer. From right behind there is none.
  constexpr double nearly_behind = 0.05;
  const Vec3 normal = normal_of(*this, motion);
  const auto turned_back = [&](Vec3 axis) {
    return axis - (normal + toward) * (depth(axis) / std::max(1 + depth(normal), nearly_behind));
  };
  return spanned(*this, motion, pivot, turned_back(motion.direction(across)), turned_back(motion.y));
}

Point Camera::tipping(const Motion& motion) const {
  const Vec3 normal = normal_of(*this, motion);
  return Transform::rotation(-motion.roll)({dot(normal, across), normal.y});
}

}  // namespace sprite::detail
