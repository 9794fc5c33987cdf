#pragma once

#include <cstdint>

#include <sprite/geometry.hpp>
#include <sprite/limits.hpp>

namespace sprite::detail {

inline std::int64_t area_of(const PixelRect& rect) {
  return rect.empty() ? 0 : std::int64_t{rect.width} * rect.height;
}

/// Without a branch, as the answer is hard to predict.
inline bool overlap(const PixelRect& a, const PixelRect& b) {
  const PixelRect shared = a.intersected(b);
  return std::min(shared.width, shared.height) > 0;
}

inline bool encloses(const PixelRect& outer, const PixelRect& inner) {
  return outer.intersected(inner) == inner;
}

/// Whether the stage may keep a bitmap of this size.
inline bool fits_bitmap(const PixelRect& rect) {
  return area_of(rect) <= limits::stage_pixels && std::max(rect.width, rect.height) <= limits::frame_side;
}

}  // namespace sprite::detail
