#pragma once

#include <boost/intrusive/list.hpp>

#include <string>
#include <unordered_map>

#include <sprite/store.hpp>

#include "motion/clip_data.hpp"
#include "render/frame_key.hpp"
#include "render/look_ledger.hpp"

namespace sprite::detail {

/// Which frame of which clip first asked for a key. It serves stats, stand-ins and the guard, never pixels.
struct Origin {
  std::weak_ptr<const ClipData> clip{};  ///< A frame does not keep its clip alive.
  std::string name{};                    ///< Of the clip; empty if there was none.
  int index = 0;
};

struct Refund {
  void operator()(std::uint64_t* total) const { *total -= bytes; }
  std::uint64_t bytes;
};

struct CachedFrame
    : boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
  [[nodiscard]] std::uint64_t pixel_count() const { return frame.pixel_count(); }

  Frame frame;
  mutable std::uint64_t hits = 0;
  mutable std::uint64_t held_in = 0;  ///< The last chunk of a crowd that took a reference to it.
  Origin origin;
  double key_density = 0;
  Facing key_facing = Facing::right;
  bool rebaked = false;
  /// Takes this frame's bytes off the cache's total when the entry dies.
  std::unique_ptr<std::uint64_t, Refund> charge;
  LookLedger::Claim claim;
};

/// The memory that a frame takes in the cache.
inline std::uint64_t cached_bytes(const Frame& frame) {
  return frame.bytes() + sizeof(StoreNode) + sizeof(FrameKey) + sizeof(CachedFrame);
}

/// The store of frames, with what only frames need: the guard against loops, and a search for stand-ins.
class FrameCache {
 public:
  using Frames = Store<FrameKey, CachedFrame, KeyHash>;

  [[nodiscard]] Frames& frames() { return frames_; }
  [[nodiscard]] const Frames& frames() const { return frames_; }

  const CachedFrame& put(const KeyView& key, Frame frame, const Origin& origin, LookLedger::Claim claim);

  /// The cached frame of the same look that is most like the one wanted; null if there is none.
  [[nodiscard]] const CachedFrame* nearest(const KeyView& key, const Origin& origin) const;

  void clear();
  /// The memory that the frames hold, with their keys.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  void set_guard(bool enabled);
  [[nodiscard]] bool guard_engaged() const;

 private:
  using Siblings = boost::intrusive::list<CachedFrame, boost::intrusive::constant_time_size<false>>;

  void guard(const KeyView& key, std::uint64_t pixels, const Origin& origin);

  bool guard_enabled_ = true;
  int thrash_ = 0;
  std::uint64_t bytes_ = 0;
  std::unordered_map<std::uint64_t, Siblings> by_look_;  ///< Frames leave these lists as they are destroyed.
  std::size_t sweep_at_ = 64;
  Frames frames_;
};

}  // namespace sprite::detail
