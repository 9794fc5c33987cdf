#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <sprite/api.hpp>

namespace sprite {

struct PacingStats {
  std::uint64_t frames = 0;
  std::uint64_t late = 0;  ///< Frames that took over one and a half refreshes, and so missed one.
  // Seconds, over the latest frames. Percentiles are by nearest rank.
  double median = 0;
  double p99 = 0;
  double worst = 0;
};

/// How evenly frames arrive.
class SPRITE_API FramePacing {
 public:
  /// `refresh_rate` is the display's, in hertz. Times are kept for the latest `window` frames.
  /// Throws `Error` for a number out of range.
  explicit FramePacing(double refresh_rate = 60, int window = 600);

  /// Notes the time from one frame to the next. One that is negative or not finite is ignored.
  void add(double seconds);
  [[nodiscard]] PacingStats stats() const;
  void reset();

 private:
  double late_after_;
  std::vector<double> latest_;
  std::uint64_t frames_ = 0;
  std::uint64_t late_ = 0;
};

}  // namespace sprite
