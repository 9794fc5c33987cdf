#include "rig/drape.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numbers.hpp"
#include "rig/limb_cut.hpp"

namespace sprite::detail {
namespace {

/// Cloth leaves the trunk for the legs between these shares of the way down them.
constexpr double leaves_trunk = -0.15;
constexpr double joins_legs = 0.2;
/// The way down a leg leans to the trunk's by this much, in legs, which steadies it when seen end on.
constexpr double trunk_pull = 0.12;
/// How far a hem at the ankles trails for a full lag, in legs.
constexpr double hem_lag = 0.12;

Point direction_of(Point offset) {
  return length(offset) < 1e-6 ? Point{0, 1} : offset * (1 / length(offset));
}

/// Two legs, and the cloth between and round them.
class LegPair {
 public:
  /// `posed` is null for the standing figure. `down` is the trunk's, and as long as a leg.
  LegPair(const Skeleton& skeleton, const Posed* posed, Point down) : down_(down) {
    const auto at = [&](JointIndex index) {
      const Point rest = skeleton.joints[index].at;
      return posed == nullptr ? rest : (*posed)[index].matrix(rest);
    };
    for (std::size_t i = 0; i < 2; ++i) {
      const Chain& leg = skeleton.legs[i];
      legs_[i] = Path::curve(std::array{at(leg.top), at(leg.middle), at(leg.end)});
    }
  }

  [[nodiscard]] Point middle(double level) const {
    return mix(point_along(legs_[0], level), point_along(legs_[1], level), 0.5);
  }
  /// From the middle to the second leg.
  [[nodiscard]] Point apart(double level) const { return point_along(legs_[1], level) - middle(level); }

  /// The point that is `x` to the right of the middle when the legs are `half` from it, as they are at rest.
  /// They are taken to come no closer than that.
  [[nodiscard]] Point cloth(double level, double x, double half) const {
    const Point hips = middle(0);
    const Point along = direction_of(middle(level) - hips + down_ * trunk_pull);
    const Point across{along.y, -along.x};
    const double gap = dot(apart(level), across);
    const double width = std::max(std::abs(gap), half);
    const double tilt = dot(apart(level), along) * std::clamp(gap / half, -1.0, 1.0);
    const double between = std::clamp(x / half, -1.0, 1.0);
    const Point on_legs = middle(level) + (across * width + along * tilt) * between;
    // What lies beyond a leg stands square to it.
    const Point leg = direction_of(on_legs - hips - across * (half * between) + down_ * trunk_pull);
    return on_legs + Point{leg.y, -leg.x} * (x - half * between);
  }

 private:
  std::array<Path, 2> legs_;
  Point down_;
};

}  // namespace

Path draped(Path cloth, const Skeleton& skeleton, const Posed& posed, const Pose& pose, double ground) {
  const Transform& trunk = posed[body_joint].matrix;
  const double size = std::sqrt(std::abs(trunk.determinant()));
  const Point down{0, skeleton.measures.leg};
  const LegPair standing(skeleton, nullptr, down);
  const LegPair moved(skeleton, &posed, trunk.direction(down));
  const double top = standing.middle(0).y;
  const double height = std::max(standing.middle(1).y - top, 1.0);
  const Point lag = skeleton.camera.project({pose.lag_x, 0, 0}) * (hem_lag * height * size);
  double nearest = 0;
  for (const Chain& leg : skeleton.legs) nearest = std::max(nearest, posed[leg.end].depth);
  const double floor = ground + skeleton.camera.pitch * nearest - size;
  for (Point& point : cloth.points()) {
    const double reach = (point.y - top) / height;
    const double level = unit(reach);
    const double x = point.x - standing.middle(level).x;
    const double half = std::max(std::abs(standing.apart(level).x), 1.0);
    const Point on_legs = moved.cloth(level, x * size, half * size) + lag * (level * level) +
                          trunk.direction(point - standing.cloth(level, x, half));
    point = mix(trunk(point), on_legs, unit((reach - leaves_trunk) / (joins_legs - leaves_trunk)));
    point.y = std::min(point.y, floor);
  }
  return cloth;
}

}  // namespace sprite::detail
