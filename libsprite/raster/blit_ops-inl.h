// Colouring a frame's pixels and laying them on a target.
// Highway includes this file again for each target, so the guard toggles.
#if defined(SPRITE_RASTER_BLIT_OPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SPRITE_RASTER_BLIT_OPS_INL_H
#undef SPRITE_RASTER_BLIT_OPS_INL_H
#else
#define SPRITE_RASTER_BLIT_OPS_INL_H
#endif

#include <hwy/cache_control.h>

#include "raster/blit.hpp"
#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {

HWY_INLINE Ints ints(std::int64_t value) { return hn::Set(IntTag(), static_cast<std::int32_t>(value)); }

/// Tint and flash both go by a pixel's brightest channel, so that ink stays dark. docs/library.md has the
/// same sums for a shader.
HWY_INLINE Pixels recolored(Pixels pixels, Coloring coloring) {
  const Pixels byte = splat(255);
  const Pixels value = hn::Max(hn::Max(hn::And(pixels, byte), hn::And(hn::ShiftRight<8>(pixels), byte)),
                               hn::And(hn::ShiftRight<16>(pixels), byte));
  if (coloring.tint != 0) {
    const Pixels goal = hn::OrAnd(scale(splat(coloring.tint & 0xffffff), value), pixels, splat(0xff000000));
    pixels = blend(pixels, goal, weight_of(splat(coloring.tint >> 24)));
  }
  if (coloring.flash != 0) {
    const Pixels alpha = alpha_of(pixels);
    const Pixels lit = hn::Sub(hn::Max(hn::ShiftLeft<2>(value), alpha), alpha);
    const auto ink_too = static_cast<std::uint32_t>(HWY_MAX(5 * coloring.flash - 4 * 255, 0));
    const Pixels share = product(hn::Min(hn::Add(lit, splat(ink_too)), byte), splat(coloring.flash));
    pixels = blend(pixels, hn::Mul(alpha, splat(0x01010101)), weight_of(share));
  }
  return pixels;
}

/// Kernels are compiled twice, so that a `plain` one tests for nothing.
template <bool plain>
HWY_INLINE Pixels colored(Pixels pixels, Coloring coloring) {
  if constexpr (!plain) {
    if (coloring.recolors()) pixels = recolored(pixels, coloring);
    if (!coloring.opaque()) pixels = scale(pixels, splat(coloring.alpha));
  }
  return pixels;
}

template <bool plain>
HWY_INLINE void lay(Pixels source, Coloring coloring, std::uint32_t* target) {
  store(over(colored<plain>(source, coloring), load(target)), target);
}

/// Lays `source` over the first `count` pixels. `room` pixels may be touched.
template <bool plain>
HWY_INLINE void lay_some(Pixels source, Coloring coloring, std::uint32_t* target, int count, int room) {
  source = hn::IfThenElseZero(hn::FirstN(PixelTag(), static_cast<std::size_t>(count)), source);
  store_some(over(colored<plain>(source, coloring), load_some(target, room)), target, room);
}

/// Target rows are a page or more apart, where the processor does not look ahead by itself.
HWY_INLINE void fetch_ahead(const std::uint32_t* row, int begin, int end) {
  for (int x = begin; x < end + 15; x += 16) hwy::Prefetch(row + x);
}

inline constexpr int rows_ahead = 4;

template <bool mirrored>
HWY_INLINE Pixels source_for(const std::uint32_t* row, int x) {
  if constexpr (mirrored) return hn::Reverse(PixelTag(), load(row - x - pixel_lanes()));
  return load(row + x);
}

/// A coordinate's fraction as a weight below 256. It keeps 7 bits, as in Cairo.
HWY_INLINE Pixels weight_in(Ints coordinate) {
  return hn::And(hn::ShiftRight<8>(hn::BitCast(PixelTag(), coordinate)), splat(0xfe));
}

/// Whether each index is from 0 up to `size`.
HWY_INLINE hn::Mask<PixelTag> is_within(Ints index, int size) {
  return hn::Lt(hn::BitCast(PixelTag(), index), splat(static_cast<std::uint32_t>(size)));
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
