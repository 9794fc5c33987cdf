#include "render/ladder.hpp"

#include <algorithm>

#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>

#include "core/report.hpp"

namespace sprite {

const std::vector<double>& default_ladder() {
  static const std::vector<double> steps{0.5, 0.75, 1,  1.25, 1.5, 2,  2.5, 3,   4,   6,  8,
                                         12,  16,   24, 32,   48,  64, 96,  128, 192, 256};
  return steps;
}

namespace detail {

double pixel_grid(const LookData& look, double scale) {
  constexpr double finest = 4;
  // A figure that grows or shrinks must not make new frames at every scale. With a zoom, the size is meant.
  const double steps = look.zoom > 0 ? 400 : 40;
  const double zoom = look.zoom > 0 ? look.zoom : std::max(std::round(scale), 1.0);
  const double grid = std::round(scale / zoom * steps) / steps;
  return grid <= finest ? std::max(grid, limits::min_density) : finest;
}

Ladder::Ladder(const std::vector<double>& steps) {
  std::vector<double> given = steps.empty() ? default_ladder() : steps;
  require([&](const Report& report) {
    for (const double step : given) report["ladder"].within(step, limits::min_density, limits::max_density);
  });
  // No blit may shrink below a half, so halves fill the way down, and any wide gap.
  std::ranges::sort(given, std::greater{});
  given.push_back(0);
  for (std::size_t i = 0; i + 1 < given.size(); ++i) {
    double step = given[i];
    while (step > given[i + 1] && step >= limits::min_density) {
      steps_.push_back(step);
      step /= 2;
    }
  }
  std::ranges::reverse(steps_);
}

double Ladder::search(double needed) const {
  // A scale that comes out of a product may be a rounding error above its step.
  const auto found = std::ranges::lower_bound(steps_, needed * (1 - 1e-6));
  return found == steps_.end() ? steps_.back() : *found;
}

double Ladder::step_below(double most) const {
  const auto above = std::ranges::upper_bound(steps_, most);
  return above == steps_.begin() ? *above : *(above - 1);
}

}  // namespace detail
}  // namespace sprite
