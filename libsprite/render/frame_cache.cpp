#include "render/frame_cache.hpp"

#include <optional>

namespace sprite::detail {
namespace {

constexpr int engage_at = 8;

/// How unlike a cached frame is to the one wanted. A wrong clip is worse than a wrong moment in the right
/// one, and a step of the ladder matters less than a frame. A wrong clip is also worse than the next view,
/// but better than a quarter turn.
double unlikeness(const CachedFrame& cached, const KeyView& key, const ClipData* clip, int index) {
  constexpr double wrong_clip = 1e6;
  const int eighths = std::abs(static_cast<int>(cached.key_facing) - static_cast<int>(key.facing));
  const double turn = 0.6 * wrong_clip * std::min(eighths, 8 - eighths);
  const double ratio = std::max(cached.key_density / key.density, key.density / cached.key_density);
  if (clip == nullptr || cached.origin.clip.lock().get() != clip) return turn + wrong_clip + ratio;
  const int apart = std::abs(cached.origin.index - index);
  return turn + (clip->loop ? std::min(apart, clip->frames - apart) : apart) + 0.9 * ratio;
}

/// A cached frame of a loop that is playing.
struct Spare {
  KeyView key;
  std::shared_ptr<const ClipData> clip;  ///< It holds the key's pose.
  double needed_in;                      ///< Seconds.
};

/// Of the loop that `key` comes from, the cached frame that its actors need latest; none if nobody plays it.
/// An actor is taken to be at each frame younger than `recent` and than the next, and at `key` if uncached.
std::optional<Spare> spare_of(const FrameCache::Frames& frames, const KeyView& key, const Origin& origin,
                              std::uint64_t recent) {
  const std::shared_ptr<const ClipData> alive = origin.clip.lock();
  if (!alive || !alive->loop) return std::nullopt;
  const ClipData& clip = *alive;
  const auto key_at = [&](int index) {
    return KeyView{key.look, clip.poses[static_cast<std::size_t>(index % clip.frames)], key.density,
                   key.facing};
  };
  std::optional<Spare> spare;
  std::optional<int> actor;
  std::optional<std::uint64_t> age = frames.age(key_at(0));
  // The first lap only finds the actor that comes before frame 0.
  for (int index = 0; index < 2 * clip.frames; ++index) {
    const std::optional<std::uint64_t> next = frames.age(key_at(index + 1));
    if (age ? *age < recent && (!next || *next > *age) : index % clip.frames == origin.index) {
      actor = index;
    } else if (age && actor && index >= clip.frames && next != age) {
      const double needed_in = clip.seconds * (index - *actor) / clip.frames;
      if (!spare || needed_in > spare->needed_in) spare.emplace(Spare{key_at(index), alive, needed_in});
    }
    age = next;
  }
  return spare;
}

}  // namespace

const CachedFrame& FrameCache::put(const KeyView& key, Frame frame, const Origin& origin,
                                   LookLedger::Claim claim) {
  if (guard_enabled_) guard(key, frame.pixel_count(), origin);
  const std::uint64_t rebuilds = frames_.stats().rebuilds;
  CachedFrame entry;
  entry.frame = std::move(frame);
  entry.origin = origin;
  entry.claim = std::move(claim);
  entry.key_density = key.density;
  entry.key_facing = key.facing;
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

// When loops need a little more than the cache holds, LRU evicts each frame just before its turn: its victim
// belongs to a loop that still plays. Once that keeps happening, the frame that a loop has just left goes
// instead, since it is needed latest. A victim whose clip has stopped is the right one, and goes as usual.
void FrameCache::guard(const KeyView& key, std::uint64_t pixels, const Origin& origin) {
  if (!frames_.would_evict(pixels)) thrash_ = std::max(thrash_ - 1, 0);
  while (frames_.would_evict(pixels)) {
    const FrameKey& victim = *frames_.oldest();
    const std::uint64_t recent = frames_.age(victim).value_or(0) / 6;
    const std::optional<Spare> theirs = spare_of(frames_, victim, frames_.peek(victim)->origin, recent);
    thrash_ = std::clamp(thrash_ + (theirs ? 1 : -1), 0, 4 * engage_at);
    if (!theirs || !guard_engaged()) {
      frames_.evict(victim);
      continue;
    }
    const std::optional<Spare> ours = spare_of(frames_, key, origin, recent);
    frames_.evict(ours && ours->needed_in >= theirs->needed_in ? ours->key : theirs->key);
  }
}

const CachedFrame* FrameCache::nearest(const KeyView& key, const Origin& origin) const {
  const auto siblings = by_look_.find(key.look.id());
  if (key.layer != Layer::figure || siblings == by_look_.end() || siblings->second.empty()) return nullptr;
  const std::shared_ptr<const ClipData> clip = origin.clip.lock();
  return &*std::ranges::min_element(siblings->second, {}, [&](const CachedFrame& cached) {
    return unlikeness(cached, key, clip.get(), origin.index);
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
