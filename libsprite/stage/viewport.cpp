#include <sprite/viewport.hpp>

#include <sprite/limits.hpp>

#include "core/report.hpp"

namespace sprite {
namespace {

/// A minimized window may report a size of 0.
double or_one(double value) { return value > 0 && std::isfinite(value) ? value : 1; }

/// Rounds down, to stay within the budget, but not for a mere rounding error.
int whole_pixels(double length) { return std::max(1, static_cast<int>(length + 1e-6)); }

}  // namespace

double fit_density(double width, double height, double device_ratio, const PixelBudget& budget) {
  detail::require([&](const detail::Report& report) {
    report["max_pixels"].within(budget.max_pixels, 1, 1e12);
    report["max_density"].within(budget.max_density, limits::min_density, limits::max_density);
  });
  return std::min({or_one(device_ratio), budget.max_density,
                   std::sqrt(budget.max_pixels / or_one(width) / or_one(height)),
                   limits::frame_side / std::max(or_one(width), or_one(height))});
}

Viewport::Viewport(double window_width, double window_height, double device_ratio,
                   const ViewportOptions& options)
    : window_{or_one(window_width), or_one(window_height)},
      window_scale_(std::min(window_.x, window_.y) / options.short_side),
      density_(fit_density(window_width, window_height, device_ratio, options.budget)),
      low_effects_(options.low_effects) {
  detail::require([&](const detail::Report& report) {
    report["short_side"].within(options.short_side, 1, limits::frame_side);
  });
  if (low_effects_) density_ = std::min(density_, 1.0);
}

int Viewport::pixel_width() const { return whole_pixels(window_.x * density_); }
int Viewport::pixel_height() const { return whole_pixels(window_.y * density_); }

}  // namespace sprite
