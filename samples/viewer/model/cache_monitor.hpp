#pragma once

#include <cstdint>
#include <deque>
#include <future>
#include <optional>
#include <vector>

#include "model/easel.hpp"

namespace sprite::viewer {

/// What the cache did over a short span. Events are counted a second; sizes are those at its end.
struct CacheSample {
  double hits = 0;
  double misses = 0;
  double hit_rate = 0;
  double evictions = 0;
  double rebakes = 0;
  double bake_ms = 0;
  double frames = 0;
  double pixels = 0;
  double bytes = 0;
};

/// Watches a renderer's cache, and changes nothing in it.
class CacheMonitor {
 public:
  static constexpr double sample_seconds = 0.2;
  static constexpr std::size_t samples_kept = 60;

  /// Call once a frame. `seconds` is 0 while paused.
  void observe(const Renderer& renderer, const Workload& workload, double seconds);
  /// Forgets the history, for when the renderer's counters are reset.
  void restart();

  /// Oldest first.
  [[nodiscard]] const std::deque<CacheSample>& history() const { return history_; }
  /// As of the last sample, so that the list can be read as it plays. While paused, as of now.
  [[nodiscard]] const std::vector<CacheEntry>& entries() const { return entries_; }
  [[nodiscard]] const std::vector<ClipUsage>& usage() const { return usage_; }

  /// The least limits that hold the workload, if the renderer's are too low for it. They are worked out on
  /// another thread once the cache starts to evict.
  [[nodiscard]] const std::optional<CachePlan>& cure() const { return cure_; }
  [[nodiscard]] bool planning() const { return planning_.valid(); }
  /// Waits for the plan, which the next `observe` takes up.
  void wait() const;

 private:
  void sample(const CacheStats& stats);
  void diagnose(const RendererOptions& limits, const Workload& workload, bool evicting);

  std::deque<CacheSample> history_;
  CacheStats sampled_;
  double since_sample_ = 0;
  std::vector<CacheEntry> entries_;
  std::vector<ClipUsage> usage_;

  std::uint64_t evictions_ = 0;
  Workload planned_;
  std::future<CachePlan> planning_;
  std::optional<CachePlan> plan_;
  std::optional<CachePlan> cure_;
};

}  // namespace sprite::viewer
