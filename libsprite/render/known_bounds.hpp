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
    const KeyView unit{key.look, key.pose, 1, key.facing, key.layer};
    return known_.get_or_build(LooseKey(unit), [&](const LooseKey& /*missed*/) {
      try {
        return frame_bounds(unit);
      } catch (const Error&) {
        // Let it be drawn, and so reported.
        return Rect{}.grown(limits::coordinate);
      }
    });
  }

  void clear() { known_.clear(); }

 private:
  /// So many keys fit in the 8 MB that a renderer may hold beyond its frames.
  Store<LooseKey, Rect, KeyHash> known_{{.max_entries = 12288}};
};

}  // namespace sprite::detail
