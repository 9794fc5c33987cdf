#pragma once

#include <cstdint>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include <sprite/plan.hpp>
#include <sprite/renderer.hpp>

#include "model/numbers.hpp"

namespace sprite::viewer {

/// A renderer's counters over the last seconds of play.
class CacheHistory {
 public:
  static constexpr double sample_seconds = 0.1;

  /// Call once a frame, with the seconds since the last.
  void note(const CacheStats& stats, double seconds);

  Series hits, misses, evictions, rebakes, bakes;  ///< A second.
  Series hit_rate, frames, pixels, bytes;

 private:
  CacheStats sampled_;
  double elapsed_ = 0;
};

/// Works out, on a thread of its own, what cache it takes to hold all that a view draws.
class Planner {
 public:
  /// Call once a frame. Planning starts once the demand has stayed the same for a moment. With `wait`, it
  /// starts at once and the call returns with the result.
  void update(std::vector<PlanItem> demand, double seconds, bool wait);
  /// Null until the latest demand is planned, and if it cannot be drawn.
  [[nodiscard]] const CachePlan* plan() const { return plan_ ? &*plan_ : nullptr; }
  [[nodiscard]] bool busy() const { return !answered_; }

 private:
  std::vector<PlanItem> demand_;
  double steady_seconds_ = 0;
  bool answered_ = false;
  bool job_is_current_ = false;
  std::future<std::optional<CachePlan>> job_;
  std::optional<CachePlan> plan_;
};

/// How the limits suit the view.
struct Advice {
  enum class Verdict : std::uint8_t { unknown, off, fits, too_small, thrashing };

  Verdict verdict = Verdict::unknown;
  std::string headline{};
  std::string detail{};
  // Limits that hold the view. One that is high enough already is unchanged.
  std::size_t max_frames = 0;
  std::uint64_t max_pixels = 0;

  [[nodiscard]] bool has_cure() const {
    return verdict == Verdict::too_small || verdict == Verdict::thrashing;
  }
};

Advice advise(const RendererOptions& options, const CachePlan* plan, const CacheHistory& history);

/// All of an entry's key, as lines of a name and a value. Channels at rest are left out.
std::vector<std::pair<std::string, std::string>> describe_key(const CacheEntry& entry);

}  // namespace sprite::viewer
