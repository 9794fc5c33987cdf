#include "render/ladder.hpp"

#include <algorithm>
#include <set>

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
  const double least = needed * (1 - 1e-6);
  // A crowd's scales come in no order, so the search is one that does not branch on them.
  const double* first = steps_.data();
  for (std::size_t count = steps_.size(); count > 1; count -= count / 2)
    first += static_cast<std::size_t>(first[count / 2 - 1] < least) * (count / 2);
  return *first;
}

std::vector<double> Ladder::steps_for(const Look& look, double low, double high) {
  if (!look.data().pixel)
    return {std::ranges::find(steps_, search(low)), std::ranges::find(steps_, search(high)) + 1};
  std::set<double> grids{pixel_grid(look.data(), high)};
  constexpr double finer_than_any_step = 1.0 / 1024;
  for (int i = 0; low + i * finer_than_any_step < high; ++i)
    grids.insert(pixel_grid(look.data(), low + i * finer_than_any_step));
  return {grids.begin(), grids.end()};
}

double Ladder::step_below(double most) const {
  const auto above = std::ranges::upper_bound(steps_, most);
  return above == steps_.begin() ? *above : *(above - 1);
}

}  // namespace detail
}  // namespace sprite
