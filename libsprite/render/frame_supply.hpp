#pragma once

#include <unordered_map>

#include <sprite/renderer.hpp>

#include "render/bakery.hpp"
#include "render/frame_cache.hpp"
#include "render/known_bounds.hpp"

namespace sprite::detail {

/// Answers requests for frames: from the cache, by baking, or past the budget with a stand-in.
/// What it returns holds until its next call.
class FrameSupply {
 public:
  void configure(const RendererOptions& options);
  [[nodiscard]] const RendererOptions& options() const { return options_; }
  [[nodiscard]] const FrameCache& cache() const { return cache_; }
  [[nodiscard]] Workers* workers() const { return bakery_.workers(); }

  /// What a draw shows. Null if the painter failed, or if it is postponed.
  const CachedFrame* to_draw(const Request& request) {
    const CachedFrame* found = hit(request.key);
    return found != nullptr ? found : miss(request, options_.bake_budget.has_value());
  }

  /// The frame itself, whatever the budget. Throws `Error` if the painter fails.
  const CachedFrame& exact(const Request& request) {
    const CachedFrame* found = hit(request.key);
    return found != nullptr ? *found : exact_miss(request);
  }

  /// The design units that a key's frame covers. It is not baked for this, and no counter changes.
  Rect bounds(const KeyView& key);

  void begin_frame();
  void prewarm(const Request& request);
  std::size_t bake_pending(double seconds);
  void finish_pending();
  /// Of one character, or of all.
  void forget(const Character* character);

  [[nodiscard]] CacheStats stats() const;
  void reset_stats();

 private:
  struct Failure {
    Error error;
    LookLedger::Claim claim;
  };

  const CachedFrame* hit(const KeyView& key) {
    const CachedFrame* found = options_.cache ? cache_.frames().find(key) : nullptr;
    if (found != nullptr) ++found->hits;
    return found;
  }

  // Out of line, or callers that are flattened set up for a miss on every hit.
  [[gnu::noinline]] const CachedFrame* miss(const Request& request, bool budgeted);
  [[gnu::noinline]] const CachedFrame& exact_miss(const Request& request);
  const CachedFrame* postpone(const Request& request);
  /// Takes in a bake, or reports its failure and returns null.
  const CachedFrame* admit(Baked baked);
  /// Drops the keys of looks that the ledger lets go.
  void sweep();
  /// Takes in what the bakery has finished.
  void collect(const KeyView* wanted = nullptr);
  [[nodiscard]] bool can_afford_bake(double budget, double spent) const;

  RendererOptions options_;
  LookLedger ledger_;
  FrameCache cache_;
  Store<FrameKey, Failure, KeyHash> failures_{{.max_entries = 4096}};
  KnownBounds bounds_;
  /// What each key that is past this frame's budget shows instead.
  std::unordered_map<FrameKey, std::optional<CachedFrame>, KeyHash> stand_ins_;
  CachedFrame uncached_;
  CacheStats counts_;
  std::string last_logged_;
  double spent_ = 0;       ///< Of this frame's budget.
  double usual_bake_ = 0;  ///< Seconds, a running average.
  Bakery bakery_;
};

}  // namespace sprite::detail
