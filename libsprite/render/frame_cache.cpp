#include "render/frame_cache.hpp"

#include "motion/clip_data.hpp"

namespace sprite::detail {
namespace {

constexpr int engage_at = 24;

/// How unlike a cached frame is to the one wanted. A wrong clip is worse than a wrong moment in the right
/// one, and a step of the ladder matters less than a frame.
double unlikeness(const CachedFrame& cached, double density, const Origin& wanted) {
  const double ratio = std::max(cached.key_density / density, density / cached.key_density);
  if (!wanted.clip || cached.origin.clip != wanted.clip) return 1e4 + ratio;
  const int apart = std::abs(cached.origin.index - wanted.index);
  return (wanted.clip->loops() ? std::min(apart, wanted.clip->frames() - apart) : apart) + 0.9 * ratio;
}

}  // namespace

const CachedFrame& FrameCache::put(const KeyView& key, Frame frame, const Origin& origin) {
  if (guard_enabled_) guard(key, frame.pixel_count(), origin);
  const std::uint64_t rebuilds = frames_.stats().rebuilds;
  CachedFrame entry;
  entry.frame = std::move(frame);
  entry.origin = origin;
  entry.key_density = key.density;
  const std::uint64_t bytes = cached_bytes(entry.frame);
  bytes_ += bytes;
  entry.charge = {&bytes_, Refund{bytes}};
  // The store hands out const values, but these fields are ours and it never reads them.
  auto& cached = const_cast<CachedFrame&>(frames_.put(FrameKey(key), std::move(entry)));
  cached.rebaked = frames_.stats().rebuilds != rebuilds;

  if (by_look_.size() >= sweep_at_) {
    std::erase_if(by_look_, [](const auto& look) { return look.second.empty(); });
    sweep_at_ = 2 * by_look_.size() + 64;
  }
  if (key.layer == Layer::figure) by_look_[key.look.id()].push_front(cached);
  return cached;
}

// When loops need a little more than the cache holds, LRU evicts each frame just before its turn. The frame
// needed latest is then the one that a clip has just left, so that one goes instead.
void FrameCache::guard(const KeyView& key, std::uint64_t pixels, const Origin& origin) {
  const bool cycling = frames_.cycling(key, pixels);
  thrash_ = std::clamp(thrash_ + (cycling ? 1 : -3), 0, 2 * engage_at);
  if (!cycling || !guard_engaged() || !origin.clip) return;
  const ClipData& clip = origin.clip->data();
  for (int back = 1; back < clip.frames && frames_.cycling(key, pixels); ++back) {
    const auto previous = static_cast<std::size_t>((origin.index - back + clip.frames) % clip.frames);
    frames_.evict(KeyView{key.look, clip.poses[previous], key.density});
  }
}

const CachedFrame* FrameCache::nearest(const KeyView& key, const Origin& origin) const {
  const auto siblings = by_look_.find(key.look.id());
  if (key.layer != Layer::figure || siblings == by_look_.end() || siblings->second.empty()) return nullptr;
  return &*std::ranges::min_element(siblings->second, {}, [&](const CachedFrame& cached) {
    return unlikeness(cached, key.density, origin);
  });
}

void FrameCache::clear() {
  frames_.clear();
  thrash_ = 0;
}

void FrameCache::set_guard(bool enabled) {
  if (enabled != guard_enabled_) thrash_ = 0;
  guard_enabled_ = enabled;
}

bool FrameCache::guard_engaged() const { return thrash_ >= engage_at; }

}  // namespace sprite::detail
