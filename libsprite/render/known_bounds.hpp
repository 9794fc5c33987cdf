#pragma once

#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/store.hpp>

#include "render/frame_key.hpp"

namespace sprite::detail {

/// Remembers what frames would cover, so that those off the target need not be baked.
class KnownBounds {
 public:
  /// In design units. The key's density does not count.
  Rect of(const KeyView& key) {
    return known_.get_or_build({key.pose, key.look.data().id, key.layer}, [&](const Key& /*missed*/) {
      try {
        return frame_bounds({key.look, key.pose, 1, key.layer});
      } catch (const Error&) {
        // Let it be drawn, and so reported.
        return Rect{}.grown(limits::coordinate);
      }
    });
  }

  void clear() { known_.clear(); }

 private:
  /// It names the look by id, so as not to keep it alive.
  struct Key {
    friend bool operator==(const Key&, const Key&) = default;

    PackedPose pose;
    std::uint64_t look;
    Layer layer;
  };

  struct Hash {
    std::size_t operator()(const Key& key) const { return key.pose.hash() + key.look * 0x9e3779b97f4a7c15; }
  };

  Store<Key, Rect, Hash> known_{{.max_entries = 16384}};
};

}  // namespace sprite::detail
