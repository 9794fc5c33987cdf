#include "render/frame_supply.hpp"

#include <fmt/format.h>

#include <chrono>

namespace sprite::detail {
namespace {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

Origin origin_of(const Request& request) {
  if (request.clip == nullptr) return {};
  return {request.clip->data().weak_from_this(), request.clip->name(), request.index};
}

}  // namespace

void FrameSupply::configure(const RendererOptions& options) {
  require([&](const Report& report) {
    report["workers"].within(options.workers, 0, 256);
    report["bake_budget"].within(options.bake_budget.value_or(0), 0, 3600);
  });
  options_ = options;
  cache_.frames().configure({options_.max_frames, options_.max_pixels});
  cache_.set_guard(options_.guard);
  bakery_.set_workers(options_.workers);
  stand_ins_.clear();
  uncached_ = {};
}

bool FrameSupply::can_afford_bake(double budget, double spent) const {
  // Without workers, even a bake that is longer than the whole budget has to happen some time.
  return spent + usual_bake_ <= budget || (spent == 0 && workers() == nullptr);
}

const CachedFrame* FrameSupply::miss(const Request& request, bool budgeted) {
  const KeyView& key = request.key;
  if (!options_.cache) ++counts_.misses;
  if (failures_.peek(key) != nullptr) return nullptr;
  if (!options_.cache) return admit(bake_now(key, {}));
  if (budgeted && !can_afford_bake(options_.bake_budget.value_or(0), spent_)) return postpone(request);

  const Stopwatch stopwatch;
  bakery_.settle(key);
  collect(&key);
  const CachedFrame* frame = cache_.frames().peek(key);
  if (frame == nullptr && failures_.peek(key) == nullptr) frame = admit(bake_now(key, origin_of(request)));
  spent_ += stopwatch.seconds();
  return frame;
}

const CachedFrame& FrameSupply::exact_miss(const Request& request) {
  if (const CachedFrame* frame = miss(request, false)) return *frame;
  const Failure* failure = failures_.peek(request.key);
  throw failure != nullptr ? failure->error : Error("the bake failed");
}

const CachedFrame* FrameSupply::postpone(const Request& request) {
  const auto [entry, is_new] = stand_ins_.try_emplace(FrameKey(request.key));
  std::optional<CachedFrame>& stand_in = entry->second;
  if (is_new) {
    const Origin origin = origin_of(request);
    if (const CachedFrame* nearest = cache_.nearest(request.key, origin))
      stand_in.emplace().frame = nearest->frame;
    bakery_.request(request.key, origin, stand_in ? Bakery::Urgency::stand_in : Bakery::Urgency::absent);
  }
  ++(stand_in ? counts_.stand_ins : counts_.postponed);
  return stand_in ? &*stand_in : nullptr;
}

const CachedFrame* FrameSupply::admit(Baked baked) {
  counts_.bake_seconds += baked.seconds;
  usual_bake_ = usual_bake_ == 0 ? baked.seconds : std::lerp(usual_bake_, baked.seconds, 0.2);
  if (ledger_.sweep_due()) sweep();
  if (baked.error) {
    ++counts_.failures;
    failures_.put(baked.key, {*baked.error, ledger_.claim(baked.key.look)});
    // A copy, since the handler may configure the renderer.
    if (const auto handler = options_.on_error) {
      handler(*baked.error);
    } else if (last_logged_ != baked.error->what()) {
      last_logged_ = baked.error->what();
      (void)std::fputs(fmt::format("libsprite: {}\n", last_logged_).c_str(), stderr);
    }
    return nullptr;
  }
  ++counts_.bakes;
  if (options_.cache)
    return &cache_.put(baked.key, std::move(baked.frame), baked.origin, ledger_.claim(baked.key.look));
  uncached_ = {};
  uncached_.frame = std::move(baked.frame);
  return &uncached_;
}

void FrameSupply::sweep() {
  ledger_.sweep([&](const LookLedger::Sieve& sieve) {
    const auto unwanted = [&](const FrameKey& key, const auto& /*value*/) { return sieve(key.look); };
    cache_.frames().erase_if(unwanted);
    failures_.erase_if(unwanted);
  });
}

void FrameSupply::collect(const KeyView* wanted) {
  std::vector<Baked> finished = bakery_.take_finished();
  // The one that is wanted goes in last, so that the others cannot evict it.
  std::ranges::stable_partition(
      finished, [&](const Baked& baked) { return wanted == nullptr || !(baked.key == *wanted); });
  for (Baked& baked : finished) admit(std::move(baked));
}

Rect FrameSupply::bounds(const KeyView& key) {
  if (const CachedFrame* cached = cache_.frames().peek(key)) return cached->frame.bounds();
  return bounds_.of(key);
}

void FrameSupply::begin_frame() {
  stand_ins_.clear();
  bakery_.age();
  collect();
  spent_ = 0;
  if (!options_.bake_budget || workers() != nullptr) return;
  const Stopwatch stopwatch;
  const double budget = *options_.bake_budget;
  while (can_afford_bake(budget, spent_) && bakery_.bake_next()) {
    collect();
    spent_ = stopwatch.seconds();
  }
}

void FrameSupply::prewarm(const Request& request) {
  if (options_.cache && cache_.frames().peek(request.key) == nullptr &&
      failures_.peek(request.key) == nullptr) {
    bakery_.request(request.key, origin_of(request), Bakery::Urgency::prewarm);
  }
}

std::size_t FrameSupply::bake_pending(double seconds) {
  const Stopwatch stopwatch;
  collect();
  for (double spent = 0; seconds > 0 && can_afford_bake(seconds, spent) && bakery_.bake_next();
       spent = stopwatch.seconds()) {
    collect();
  }
  return bakery_.pending();
}

void FrameSupply::finish_pending() {
  while (bakery_.bake_next()) collect();
  bakery_.wait();
  collect();
}

void FrameSupply::forget(const Character* character) {
  const auto unwanted = [&](const FrameKey& key, const auto& /*value*/) {
    return character == nullptr || key.look.character() == *character;
  };
  bakery_.cancel(character);
  character == nullptr ? cache_.clear() : cache_.frames().erase_if(unwanted);
  failures_.erase_if(unwanted);
  bounds_.clear();
  stand_ins_.clear();
  uncached_ = {};
}

CacheStats FrameSupply::stats() const {
  const StoreStats& store = cache_.frames().stats();
  CacheStats stats = counts_;
  stats.hits = store.hits;
  stats.misses += store.misses;
  stats.evictions = store.evictions;
  stats.rebakes = store.rebuilds;
  stats.frames = store.entries;
  stats.pixels = store.cost;
  stats.bytes = cache_.bytes() + ledger_.bytes();
  stats.oversize_pixels = store.oversize_cost;
  stats.pending = bakery_.pending();
  stats.guard_engaged = cache_.guard_engaged();
  return stats;
}

void FrameSupply::reset_stats() {
  counts_ = {};
  cache_.frames().reset_stats();
}

}  // namespace sprite::detail
