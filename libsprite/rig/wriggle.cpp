#include "rig/wriggle.hpp"

#include "core/numbers.hpp"
#include "rig/parts.hpp"

namespace sprite::detail {
namespace {

/// A wave's length and height, and how far from the neck it takes to grow, in widths of the figure's side.
constexpr double wavelength = 0.75;
constexpr double wave_height = 0.16;
constexpr double wave_onset = 0.35;
/// An outline is cut into this many pieces to a wave.
constexpr double pieces_to_a_wave = 8;

}  // namespace

Path wriggled(const Skeleton& skeleton, const Path& path, const Pose& pose) {
  const double size = std::max(skeleton.measures.side_core.width, 1.0);
  const Point neck = skeleton.joints[head_joint].at;
  const Camera& camera = skeleton.camera;
  Path bent = subdivided(path, wavelength * size / pieces_to_a_wave);
  for (Point& point : bent.points()) {
    // End on, the body runs down the screen from the neck or up it, and the waves go from side to side.
    const double behind =
        camera.profile > 0 ? (neck.x - point.x) / camera.profile : 2 * std::abs(point.y - neck.y);
    const double height = pose.wriggle * wave_height * size * unit(behind / (wave_onset * size));
    const double wave = std::sin(tau * (behind / (wavelength * size) - pose.stride));
    // On the ground it humps, and never dips.
    point = point + (camera.profile == 0 ? Point{wave / 2, 0}
                                         : Point{0, (wave - (skeleton.plan->flies ? 0 : 1)) / 2}) *
                        height;
  }
  return bent;
}

}  // namespace sprite::detail
