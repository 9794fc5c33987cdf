#include "model/cache_monitor.hpp"

#include <algorithm>
#include <utility>

#include "model/task.hpp"

namespace sprite::viewer {
namespace {

bool same(const Workload& a, const Workload& b) {
  return std::ranges::equal(a, b, [](const PlanItem& x, const PlanItem& y) {
    return x.look == y.look && x.clips == y.clips && x.scale == y.scale && x.shadow == y.shadow;
  });
}

CachePlan plan_for(const Workload& workload) {
  try {
    return plan_cache(workload);
  } catch (const Error&) {
    return {};  // The renderer reports a frame that cannot be baked, and no limit would help it.
  }
}

}  // namespace

void CacheMonitor::observe(const Renderer& renderer, const Workload& workload, double seconds) {
  const CacheStats stats = renderer.stats();
  since_sample_ += seconds;
  const bool due = since_sample_ >= sample_seconds - 1e-9;
  if (due) sample(stats);
  if (due || seconds == 0 || entries_.empty()) {
    entries_ = renderer.entries();
    usage_ = renderer.usage();
  }
  diagnose(renderer.options(), workload, std::exchange(evictions_, stats.evictions) < stats.evictions);
}

void CacheMonitor::restart() {
  history_.clear();
  sampled_ = {};
  since_sample_ = 0;
}

void CacheMonitor::sample(const CacheStats& stats) {
  const auto rate = [&](auto CacheStats::* counter) {
    return static_cast<double>(stats.*counter - sampled_.*counter) / since_sample_;
  };
  const double hits = rate(&CacheStats::hits);
  const double misses = rate(&CacheStats::misses);
  history_.push_back({hits, misses, hits > 0 ? hits / (hits + misses) : 0, rate(&CacheStats::evictions),
                      rate(&CacheStats::rebakes), 1000 * rate(&CacheStats::bake_seconds),
                      static_cast<double>(stats.frames), static_cast<double>(stats.pixels),
                      static_cast<double>(stats.bytes)});
  if (history_.size() > samples_kept) history_.pop_front();
  sampled_ = stats;
  since_sample_ = 0;
}

// Evictions alone prove nothing: a cache with room to spare also sheds the frames of a clip that has stopped.
void CacheMonitor::diagnose(const RendererOptions& limits, const Workload& workload, bool evicting) {
  if (finished(planning_)) plan_ = planning_.get();
  const bool current = same(planned_, workload);
  if (!current && evicting && !planning()) {
    planned_ = workload;
    plan_.reset();
    planning_ = std::async(std::launch::async, plan_for, workload);
  }
  const bool too_low = plan_ && (plan_->frames > limits.max_frames || plan_->pixels > limits.max_pixels);
  cure_ = current && limits.cache && too_low ? plan_ : std::nullopt;
}

void CacheMonitor::wait() const {
  if (planning()) planning_.wait();
}

}  // namespace sprite::viewer
