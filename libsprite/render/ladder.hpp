#pragma once

#include <vector>

namespace sprite::detail {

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

  /// The last step that is at most `most`, or the first.
  [[nodiscard]] double step_below(double most) const;

 private:
  [[nodiscard]] double search(double needed) const;

  std::vector<double> steps_;
  double last_needed_ = -1;
  double last_step_ = 0;
};

}  // namespace sprite::detail
