#pragma once

#include <vector>

#include "rig/character_data.hpp"

namespace sprite::detail {

/// The pixels to a design unit of a look's pixel art, when it is drawn at `scale`. They come in steps too.
double pixel_grid(const LookData& look, double scale);

/// The densities that frames are baked at.
class Ladder {
 public:
  /// `steps` may be in any order; empty for the default. Throws `Error` for one out of range.
  explicit Ladder(const std::vector<double>& steps);

  /// The first step that is at least `needed`, or the last. Remembers its answer, as most draws repeat it.
  double step_for(double needed) {
    if (needed != last_needed_) {
      last_step_ = search(needed);
      last_needed_ = needed;
    }
    return last_step_;
  }

  /// The density for a look at `scale`, on a target with `density` pixels to a user unit. A finer target only
  /// magnifies pixel art.
  double step_for(const Look& look, double scale, double density = 1) {
    return look.data().pixel ? pixel_grid(look.data(), scale) : step_for(scale * density);
  }

  /// Every density that a look takes at the scales from `low` to `high`.
  std::vector<double> steps_for(const Look& look, double low, double high);

  /// The last step that is at most `most`, or the first.
  [[nodiscard]] double step_below(double most) const;

 private:
  [[nodiscard]] double search(double needed) const;

  std::vector<double> steps_;
  double last_needed_ = -1;
  double last_step_ = 0;
};

}  // namespace sprite::detail
