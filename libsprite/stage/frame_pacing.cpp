#include <sprite/frame_pacing.hpp>

#include "core/report.hpp"

namespace sprite {

FramePacing::FramePacing(double refresh_rate, int window) : late_after_(1.5 / refresh_rate) {
  detail::require([&](const detail::Report& report) {
    report["refresh_rate"].within(refresh_rate, 1, 10'000);
    report["window"].within(window, 1, 1'000'000);
  });
  latest_.resize(static_cast<std::size_t>(window));
}

void FramePacing::add(double seconds) {
  if (!std::isfinite(seconds) || seconds < 0) return;
  latest_[frames_++ % latest_.size()] = seconds;
  if (seconds > late_after_) ++late_;
}

PacingStats FramePacing::stats() const {
  if (frames_ == 0) return {};
  std::vector<double> sorted = latest_;
  sorted.resize(std::min<std::uint64_t>(frames_, latest_.size()));
  std::ranges::sort(sorted);
  const auto percentile = [&](std::size_t percent) { return sorted[(sorted.size() * percent - 1) / 100]; };
  return {frames_, late_, percentile(50), percentile(99), percentile(100)};
}

void FramePacing::reset() { frames_ = late_ = 0; }

}  // namespace sprite
