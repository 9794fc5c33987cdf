#include "raster/outline.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/silhouette.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

/// Alpha below this, 45%, is a glow.
constexpr std::uint8_t solid = 115;

HWY_INLINE auto at_most(Bytes values, std::uint8_t most) {
  return hn::Eq(hn::Min(values, bytes(most)), values);
}

/// The coverage of the pixel at the origin of `alphas`. At the edge of a translucent area, which is level
/// there, that is its share of the step in alpha. At the tip of an opaque shape it is its alpha.
std::uint8_t coverage_at(Rows<const std::uint8_t> alphas, int least, int most) {
  int level = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) level += *alphas.at(dx, dy) >= most - 6 ? 1 : 0;
  }
  if (level < 2) return *alphas.first;
  const int floor = least < solid ? least : 0;
  return static_cast<std::uint8_t>((*alphas.first - floor) * 255 / (most - floor));
}

}  // namespace

/// `alpha` has a spare row above and below.
void find_silhouette(Rows<const std::uint32_t> pixels, const MaskPlane& alpha, const MaskPlane& result) {
  const int width = result.width();
  const Rows<std::uint8_t> results = result.rows();
  const Rows<std::uint8_t> alphas = alpha.rows().from(0, 1);
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < width; x += pixel_lanes()) {
      store_coverage(alpha_of(load_some(pixels.at(x, y), width - x)), alphas.at(x, y));
    }
  }
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < width; x += byte_lanes()) {
      const Bytes here = load_bytes(alphas.at(x, y));
      std::uint8_t* out = results.at(x, y);
      const auto plain = hn::Or(hn::Eq(here, bytes(0)), hn::Eq(here, bytes(255)));
      store_bytes(here, out);
      if (hn::AllTrue(ByteTag(), plain)) continue;

      Bytes least = here;
      Bytes most = here;
#pragma GCC unroll 3
      for (int dy = -1; dy <= 1; ++dy) {
#pragma GCC unroll 3
        for (int dx = -1; dx <= 1; ++dx) {
          const Bytes neighbour = load_bytes(alphas.at(x + dx, y + dy));
          least = hn::Min(least, neighbour);
          most = hn::Max(most, neighbour);
        }
      }
      // The edge of an opaque shape is its own coverage, and flat areas are all or nothing.
      const auto opaque_edge = hn::AndNot(at_most(most, 207), at_most(least, 24));
      const auto glow = at_most(most, solid - 1);
      const auto flat = hn::AndNot(at_most(least, solid - 1), hn::Eq(here, most));
      store_bytes(hn::IfThenZeroElse(glow, hn::IfThenElse(flat, bytes(255), here)), out);
      const auto settled = hn::Or(hn::Or(plain, opaque_edge), hn::Or(glow, flat));
      if (hn::AllTrue(ByteTag(), settled)) continue;

      HWY_ALIGN std::array<std::uint8_t, max_vector_bytes> lows;
      HWY_ALIGN std::array<std::uint8_t, max_vector_bytes> highs;
      store_bytes(least, lows.data());
      store_bytes(most, highs.data());
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(ByteTag(), hn::Not(settled), bits.data());
      for (std::size_t group = 0; group < bits.size(); ++group) {
        for (unsigned rest = bits[group]; rest != 0; rest &= rest - 1) {
          const std::size_t lane = group * 8 + hwy::Num0BitsBelowLS1Bit_Nonzero32(rest);
          out[lane] = coverage_at(alphas.from(x + static_cast<int>(lane), y), lows[lane], highs[lane]);
        }
      }
    }
  }
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(find_silhouette);

MaskPlane silhouette_of(Rows<const std::uint32_t> pixels, int width, int height) {
  MaskPlane result(width, height);
  HWY_DYNAMIC_DISPATCH(find_silhouette)(pixels, MaskPlane(width, height + 2, 1), result);
  return result;
}

}  // namespace sprite::detail
#endif
