#pragma once

#include <sprite/api.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

/// The most that is worth drawing for a screen.
struct PixelBudget {
  double max_pixels = 2'400'000;
  double max_density = 2.5;
};

/// The pixels to draw for each unit of a window that is `width` by `height` units (points, CSS pixels), on a
/// screen with `device_ratio` pixels to a unit. A size or ratio that is not a positive number counts as 1.
/// Throws `Error` for a budget out of range.
SPRITE_API double fit_density(double width, double height, double device_ratio,
                              const PixelBudget& budget = {});

struct ViewportOptions {
  double short_side = 390;  ///< Logical units along the window's shorter side.
  PixelBudget budget{};
  bool low_effects = false;  ///< For weak machines: a density of at most 1, and a third of the particles.
};

/// Relates three sizes: the window's, the game's own logical one, and the pixels that are drawn.
/// Make a new one when the window changes.
class SPRITE_API Viewport {
 public:
  /// The arguments are those of `fit_density`. Throws `Error` for an option out of range.
  Viewport(double window_width, double window_height, double device_ratio = 1,
           const ViewportOptions& options = {});

  /// In logical units.
  [[nodiscard]] double width() const { return window_.x / window_scale_; }
  [[nodiscard]] double height() const { return window_.y / window_scale_; }

  /// Of the picture to draw and stretch over the window: at least 1, and within the budget.
  [[nodiscard]] int pixel_width() const;
  [[nodiscard]] int pixel_height() const;
  /// Pixels to a unit of the window.
  [[nodiscard]] double density() const { return density_; }
  /// Pixels to a logical unit.
  [[nodiscard]] double scale() const { return density_ * window_scale_; }

  [[nodiscard]] Point to_logical(Point in_window) const { return in_window * (1 / window_scale_); }
  [[nodiscard]] Point to_window(Point logical) const { return logical * window_scale_; }

  /// For `Particles::set_share`.
  [[nodiscard]] double particle_share() const { return low_effects_ ? 1.0 / 3 : 1; }

 private:
  Point window_;
  double window_scale_;
  double density_;
  bool low_effects_;
};

}  // namespace sprite
