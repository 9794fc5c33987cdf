#include "rig/solver/curl.hpp"

#include <limits>

#include "core/numbers.hpp"
#include "rig/parts.hpp"

namespace sprite::detail {
namespace {

/// A full curl bends a back through this many radians, and squeezes its belly to no less than this share.
constexpr double full_arch = 2.5;
constexpr double least_belly = 0.15;

}  // namespace

double rim_distance(std::span<const Point> hull, Point centre, Point way) {
  double nearest = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Point edge = hull[(i + 1) % hull.size()] - hull[i];
    if (cross(way, edge) == 0) continue;
    const double distance = cross(hull[i] - centre, edge) / cross(way, edge);
    if (distance > 0) nearest = std::min(nearest, distance);
  }
  return std::isfinite(nearest) ? nearest : 0;
}

JointIndex trunk_of(const Skeleton& skeleton) {
  const Rect root = skeleton.joints[root_joint].bounds();
  const Rect body = skeleton.joints[body_joint].bounds();
  return body.width * body.height > root.width * root.height ? body_joint : root_joint;
}

Curl::Curl(const Skeleton& skeleton, double amount) {
  if (amount == 0 || !skeleton.arms.empty()) return;
  const Joint& trunk = skeleton.joints[trunk_of(skeleton)];
  const Rect bounds = trunk.bounds();
  if (trunk.hard || bounds.width < 1 || bounds.height < 1) return;
  hull_ = trunk.hull;
  centre_ = centre_of(bounds);
  radius_ = std::sqrt(bounds.width * bounds.height) / 2;
  if (skeleton.plan->long_body && skeleton.camera.profile > 0) {
    arch_ = std::clamp(amount, -1.0, 1.0) * full_arch * skeleton.camera.profile / bounds.width;
  } else {
    ball_ = unit(amount);
  }
}

Point Curl::operator()(Point point) const {
  const Point from = point - centre_;
  if (arch_ != 0) {
    const double radius = std::max(1 - arch_ * from.y, least_belly) / arch_;
    return centre_ +
           Point{radius * std::sin(angle_at(point)), 1 / arch_ - radius * std::cos(angle_at(point))};
  }
  if (ball_ == 0 || length(from) == 0) return point;
  const double rim = std::max(rim_distance(hull_, centre_, from * (1 / length(from))), radius_ / 2);
  return centre_ + from * std::lerp(1, radius_ / rim, ball_);
}

std::vector<Point> Curl::outline(std::span<const Point> corners) const {
  const int pieces = *this ? 4 : 1;
  std::vector<Point> points;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    for (int piece = 0; piece < pieces; ++piece)
      points.push_back((*this)(mix(corners[i], corners[(i + 1) % corners.size()], 1.0 * piece / pieces)));
  }
  return points;
}

Transform Curl::near(Point point) const {
  return Transform::translation((*this)(point)-point) * Transform::rotation(angle_at(point), point);
}

}  // namespace sprite::detail
