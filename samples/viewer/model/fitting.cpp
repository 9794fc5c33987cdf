#include "model/fitting.hpp"

#include <algorithm>
#include <cmath>

#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>

namespace sprite::viewer {

Rect bounds_of(const Look& look, const Pose& pose) { return bake(look, pose, 0.5).bounds(); }

Rect reach_of(const Look& look) {
  Rect reach = bounds_of(look, {});
  const Character character = look.character();
  for (const Clip& clip : character.clips()) {
    for (const int third : {1, 2, 3})
      reach = reach.united(bounds_of(look, clip.frame_pose(third * (clip.frames() - 1) / 3)));
  }
  const double side = std::max(-reach.x, reach.right());
  return Rect::between(-side, reach.y, side, std::max(reach.bottom(), 0.0));
}

double step_below(double scale) {
  const std::vector<double>& ladder = default_ladder();
  const auto above = std::ranges::upper_bound(ladder, scale);
  if (above != ladder.begin()) return *std::prev(above);
  return std::exp2(std::floor(std::log2(std::max(scale, limits::min_density))));
}

double affordable_scale(double area) {
  constexpr double in_motion = 1.3;  // Frames of a busy clip are this much larger than the figure at rest.
  return std::sqrt(static_cast<double>(RendererOptions{}.max_pixels) / (in_motion * std::max(area, 1.0)));
}

double time_in(const Clip& clip, double time) {
  constexpr double hold = 0.6;
  return std::min(std::fmod(time, clip.seconds() + (clip.loops() ? 0 : hold)), clip.seconds());
}

}  // namespace sprite::viewer
