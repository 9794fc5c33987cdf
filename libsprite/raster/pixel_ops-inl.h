// Arithmetic on vectors of premultiplied pixels, compiled once for each instruction set.
// Highway includes this file again for each target, so the guard toggles.
#if defined(SPRITE_RASTER_PIXEL_OPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SPRITE_RASTER_PIXEL_OPS_INL_H
#undef SPRITE_RASTER_PIXEL_OPS_INL_H
#else
#define SPRITE_RASTER_PIXEL_OPS_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "raster/plane.hpp"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<std::uint32_t, max_vector_bytes / 4>;
using Pixels = hn::Vec<PixelTag>;
using IntTag = hn::RebindToSigned<PixelTag>;
using Ints = hn::Vec<IntTag>;
/// One byte for each pixel of a vector.
using CoverageTag = hn::Rebind<std::uint8_t, PixelTag>;

HWY_INLINE int pixel_lanes() { return static_cast<int>(hn::Lanes(PixelTag())); }
HWY_INLINE Pixels splat(std::uint32_t value) { return hn::Set(PixelTag(), value); }
HWY_INLINE Pixels load(const std::uint32_t* from) { return hn::LoadU(PixelTag(), from); }
HWY_INLINE void store(Pixels pixels, std::uint32_t* to) { hn::StoreU(pixels, PixelTag(), to); }
HWY_INLINE Pixels alpha_of(Pixels pixels) { return hn::ShiftRight<24>(pixels); }
HWY_INLINE Pixels inverse(Pixels coverage) { return hn::Xor(coverage, splat(255)); }
HWY_INLINE bool all_zero(Pixels values) { return hn::AllTrue(PixelTag(), hn::Eq(values, splat(0))); }

/// Highway's own MulAdd rounds once on some processors and twice on others, which would move pixels.
template <class Floats>
HWY_INLINE Floats mul_add(Floats a, Floats b, Floats c) {
  return hn::Add(hn::Mul(a, b), c);
}

/// The first `count` pixels, or a whole vector if that is fewer. No other memory is touched.
HWY_INLINE Pixels load_some(const std::uint32_t* from, int count) {
  if (HWY_LIKELY(count >= pixel_lanes())) return load(from);
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<std::uint32_t, max_vector_bytes / 4> copy{};
  std::copy_n(from, count, copy.data());
  return load(copy.data());
#else
  return hn::MaskedLoad(hn::FirstN(PixelTag(), static_cast<std::size_t>(count)), PixelTag(), from);
#endif
}

HWY_INLINE void store_some(Pixels pixels, std::uint32_t* to, int count) {
  if (HWY_LIKELY(count >= pixel_lanes())) return store(pixels, to);
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<std::uint32_t, max_vector_bytes / 4> copy{};
  store(pixels, copy.data());
  std::copy_n(copy.data(), count, to);
#else
  hn::BlendedStore(pixels, hn::FirstN(PixelTag(), static_cast<std::size_t>(count)), PixelTag(), to);
#endif
}

using ByteTag = hn::CappedTag<std::uint8_t, max_vector_bytes>;
using Bytes = hn::Vec<ByteTag>;

HWY_INLINE int byte_lanes() { return static_cast<int>(hn::Lanes(ByteTag())); }
HWY_INLINE Bytes bytes(std::uint8_t value) { return hn::Set(ByteTag(), value); }
HWY_INLINE Bytes load_bytes(const std::uint8_t* from) { return hn::LoadU(ByteTag(), from); }
HWY_INLINE void store_bytes(Bytes values, std::uint8_t* to) { hn::StoreU(values, ByteTag(), to); }

HWY_INLINE Pixels load_coverage(const std::uint8_t* from) {
  return hn::PromoteTo(PixelTag(), hn::LoadU(CoverageTag(), from));
}
HWY_INLINE void store_coverage(Pixels coverage, std::uint8_t* to) {
  hn::StoreU(hn::U8FromU32(coverage), CoverageTag(), to);
}

#if HWY_TARGET == HWY_SCALAR

// The one-lane target cannot split a lane, so it takes the four channels in turn.
template <class Operation>
HWY_INLINE Pixels each_channel(Pixels a, Pixels b, Operation operation) {
  std::uint32_t result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    result |= (operation((hn::GetLane(a) >> shift) & 255, (hn::GetLane(b) >> shift) & 255) & 255) << shift;
  }
  return splat(result);
}

HWY_INLINE Pixels multiply(Pixels a, Pixels b) {
  return each_channel(a, b, [](std::uint32_t x, std::uint32_t y) { return (x * y + 128) * 257 >> 16; });
}
HWY_INLINE Pixels scale(Pixels pixels, Pixels factor) {
  return multiply(pixels, hn::Mul(factor, splat(0x01010101)));
}
HWY_INLINE Pixels product(Pixels a, Pixels b) { return multiply(a, b); }
HWY_INLINE Pixels add(Pixels a, Pixels b) {
  return each_channel(a, b, [](std::uint32_t x, std::uint32_t y) { return HWY_MIN(x + y, 255U); });
}
HWY_INLINE Pixels paired(Pixels weight) { return weight; }
HWY_INLINE Pixels blend(Pixels a, Pixels b, Pixels paired_weight) {
  const std::uint32_t w = hn::GetLane(paired_weight);
  return each_channel(a, b,
                      [w](std::uint32_t x, std::uint32_t y) { return (x * (256 - w) + y * w + 128) >> 8; });
}
HWY_INLINE Pixels fraction_of(Pixels weight) { return weight; }
HWY_INLINE Pixels between(Pixels a, Pixels b, Pixels fraction) { return blend(a, b, fraction); }
HWY_INLINE Pixels seen_through(Pixels source, Pixels backdrop) {
  return scale(backdrop, alpha_of(hn::Not(source)));
}

#else

// Blue and red are worked on together, then green and alpha, each in a 16-bit lane.
using PairTag = hn::Repartition<std::uint16_t, PixelTag>;
using Pairs = hn::Vec<PairTag>;

HWY_INLINE Pairs as_pairs(Pixels pixels) { return hn::BitCast(PairTag(), pixels); }
HWY_INLINE Pairs low_bytes(Pixels pixels) { return hn::And(as_pairs(pixels), hn::Set(PairTag(), 255)); }
HWY_INLINE Pairs high_bytes(Pixels pixels) { return hn::ShiftRight<8>(as_pairs(pixels)); }
HWY_INLINE Pixels joined(Pairs low, Pairs high) {
  return hn::BitCast(PixelTag(), hn::Or(low, hn::ShiftLeft<8>(high)));
}

/// a * b / 255, rounded as pixman rounds it.
HWY_INLINE Pairs times(Pairs a, Pairs b) {
  return hn::MulHigh(hn::Add(hn::Mul(a, b), hn::Set(PairTag(), 128)), hn::Set(PairTag(), 257));
}

/// A value below 65536 in both halves of its lane.
HWY_INLINE Pixels paired(Pixels weight) { return hn::Or(weight, hn::ShiftLeft<16>(weight)); }

/// Channel by channel.
HWY_INLINE Pixels multiply(Pixels a, Pixels b) {
  return joined(times(low_bytes(a), low_bytes(b)), times(high_bytes(a), high_bytes(b)));
}

/// Every channel by `factor`, from 0 to 255.
HWY_INLINE Pixels scale(Pixels pixels, Pixels factor) {
  const Pairs both = as_pairs(paired(factor));
  return joined(times(low_bytes(pixels), both), times(high_bytes(pixels), both));
}

/// Of two coverages.
HWY_INLINE Pixels product(Pixels a, Pixels b) {
  return hn::BitCast(PixelTag(), times(as_pairs(a), as_pairs(b)));
}

HWY_INLINE Pixels add(Pixels a, Pixels b) {
  const hn::Repartition<std::uint8_t, PixelTag> channels;
  return hn::BitCast(PixelTag(), hn::SaturatedAdd(hn::BitCast(channels, a), hn::BitCast(channels, b)));
}

/// From `a` towards `b` by a weight from 0 to 256, given through `paired`.
HWY_INLINE Pixels blend(Pixels a, Pixels b, Pixels paired_weight) {
  const Pairs weight = as_pairs(paired_weight);
  const Pairs half = hn::Set(PairTag(), 128);
  const Pairs top = hn::Set(PairTag(), 0xff00);
  const Pairs low = hn::Add(hn::Or(hn::ShiftLeft<8>(as_pairs(a)), half),
                            hn::Mul(hn::Sub(low_bytes(b), low_bytes(a)), weight));
  const Pairs high =
      hn::Add(hn::OrAnd(half, as_pairs(a), top), hn::Mul(hn::Sub(high_bytes(b), high_bytes(a)), weight));
  return hn::BitCast(PixelTag(), hn::OrAnd(hn::ShiftRight<8>(low), high, top));
}

/// A weight below 256, for `between`.
HWY_INLINE Pixels fraction_of(Pixels weight) { return paired(hn::ShiftLeft<7>(weight)); }

/// `blend` for the `even_channels` or the `odd_channels` of pixels, in a third of the steps.
HWY_INLINE Pixels between(Pixels a, Pixels b, Pixels fraction) {
  const hn::RebindToSigned<PairTag> pairs;
  const auto from = hn::BitCast(pairs, a);
  const auto step = hn::MulFixedPoint15(hn::Sub(hn::BitCast(pairs, b), from), hn::BitCast(pairs, fraction));
  return hn::BitCast(PixelTag(), hn::Add(from, step));
}

/// What shows of `backdrop` through `source`.
HWY_INLINE Pixels seen_through(Pixels source, Pixels backdrop) {
  // Each alpha goes to both pairs of its pixel; an index of 0x80 gives a zero.
  alignas(16) static constexpr std::uint32_t order[]{0x80038003, 0x80078007, 0x800b800b, 0x800f800f};
  const Pairs open = as_pairs(hn::TableLookupBytesOr0(hn::Not(source), hn::LoadDup128(PixelTag(), order)));
  return joined(times(low_bytes(backdrop), open), times(high_bytes(backdrop), open));
}

#endif

/// Blue and red, and green and alpha, each in 16 bits.
HWY_INLINE Pixels even_channels(Pixels pixels) { return hn::And(pixels, splat(0x00ff00ff)); }
HWY_INLINE Pixels odd_channels(Pixels pixels) {
#if HWY_TARGET == HWY_SCALAR
  return even_channels(hn::ShiftRight<8>(pixels));
#else
  return hn::BitCast(PixelTag(), high_bytes(pixels));
#endif
}
HWY_INLINE Pixels from_channels(Pixels even, Pixels odd) { return hn::Or(even, hn::ShiftLeft<8>(odd)); }

HWY_INLINE Pixels over(Pixels source, Pixels backdrop) { return add(source, seen_through(source, backdrop)); }

/// A coverage from 0 to 255 as a weight for `blend`.
HWY_INLINE Pixels weight_of(Pixels coverage) {
  return paired(hn::Add(coverage, hn::ShiftRight<7>(coverage)));
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
