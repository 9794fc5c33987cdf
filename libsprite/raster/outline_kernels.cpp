#include "raster/outline_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/outline_kernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

using SignedTag = hn::RebindToSigned<ByteTag>;
using SignedBytes = hn::Vec<SignedTag>;

HWY_INLINE SignedBytes look_up(const std::array<std::int8_t, 16>& table, Bytes index) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(SignedTag(), table[hn::GetLane(index)]);
#else
  return hn::TableLookupBytes(hn::LoadDup128(SignedTag(), table.data()), hn::BitCast(SignedTag(), index));
#endif
}

HWY_INLINE SignedBytes load_signed(const std::uint8_t* from) {
  return hn::BitCast(SignedTag(), load_bytes(from));
}

/// 255 to 127.
HWY_INLINE Bytes halved(Bytes coverage) { return hn::ShiftRight<1>(coverage); }

/// Walks a strip of columns one way, keeping the last inked pixel. The second walk merges with the first.
template <bool merge>
HWY_INLINE void walk_columns(const Columns& columns, const MaskPlane& silhouette, int x) {
  const Rows<std::uint8_t> source = silhouette.rows();
  const Rows<std::uint8_t> distances = columns.distance.rows();
  const Rows<std::uint8_t> nearests = columns.nearest.rows();
  const Rows<std::uint8_t> behinds = columns.behind.rows();
  const int step = merge ? -1 : 1;
  const int first = merge ? silhouette.height() - 1 : 0;
  const int last = merge ? 0 : silhouette.height() - 1;
  const Bytes farthest = bytes(columns.farthest);
  Bytes distance = farthest;
  Bytes nearest = bytes(0);
  Bytes behind = bytes(0);
  Bytes previous = bytes(0);
  for (int y = first; y != last + step; y += step) {
    const Bytes here = halved(load_bytes(source.at(x, y)));
    const auto blank = hn::Eq(here, bytes(0));
    distance = hn::IfThenElseZero(blank, hn::Min(hn::SaturatedAdd(distance, bytes(1)), farthest));
    nearest = hn::IfThenElse(blank, nearest, here);
    behind = hn::IfThenElse(blank, behind, previous);
    previous = here;
    if constexpr (merge) {
      const Bytes other = load_bytes(distances.at(x, y));
      const Bytes best = hn::Min(distance, other);
      const auto mine = hn::Eq(best, distance);
      const auto theirs = hn::Eq(best, other);
      store_bytes(best, distances.at(x, y));
      store_bytes(hn::Max(hn::IfThenElseZero(mine, nearest),
                          hn::IfThenElseZero(theirs, load_bytes(nearests.at(x, y)))),
                  nearests.at(x, y));
      store_bytes(
          hn::Max(hn::IfThenElseZero(mine, behind), hn::IfThenElseZero(theirs, load_bytes(behinds.at(x, y)))),
          behinds.at(x, y));
    } else {
      store_bytes(distance, distances.at(x, y));
      store_bytes(nearest, nearests.at(x, y));
      store_bytes(behind, behinds.at(x, y));
    }
  }
}

HWY_INLINE bool any_within(const std::uint8_t* distance, int reach) {
  Bytes least = load_bytes(distance + reach);
  for (int x = -reach; x < reach; x += byte_lanes()) least = hn::Min(least, load_bytes(distance + x));
  return !hn::AllFalse(ByteTag(),
                       hn::Eq(hn::SaturatedSub(least, bytes(static_cast<std::uint8_t>(reach))), bytes(0)));
}

/// With `direct`, a distance is its own entry in the tables.
template <bool direct>
HWY_INLINE SignedBytes best_of(std::span<const Tap> taps, const std::uint8_t* distance,
                               const std::uint8_t* nearest, const std::uint8_t* behind) {
  SignedBytes best = hn::Zero(SignedTag());
  for (const Tap& tap : taps) {
#pragma GCC unroll 2
    for (int side = -1; side <= 1; side += 2) {
      const int dx = side * tap.offset;
      Bytes entry = load_bytes(distance + dx);
      if constexpr (!direct)
        entry = hn::Min(hn::SaturatedSub(entry, bytes(tap.first_row)), bytes(Tap::last_entry));
      best = hn::Max(best, hn::SaturatedAdd(look_up(tap.nearest, entry), load_signed(nearest + dx)));
      if (tap.try_behind)
        best = hn::Max(best, hn::SaturatedAdd(look_up(tap.behind, entry), load_signed(behind + dx)));
    }
  }
  return best;
}

HWY_INLINE Pixels with_bands(Pixels pixels, const std::uint8_t* silhouette, const std::uint8_t* inner,
                             const std::uint8_t* outer, std::uint32_t inner_color,
                             std::uint32_t outer_color) {
  const Pixels open = inverse(hn::Max(load_coverage(silhouette), alpha_of(pixels)));
  const Pixels first = product(load_coverage(inner), open);
  pixels = add(pixels, scale(splat(inner_color), first));
  if (outer == nullptr) return pixels;
  const Pixels both = hn::Max(product(load_coverage(outer), open), first);
  return add(pixels, scale(splat(outer_color), hn::Sub(both, first)));
}

}  // namespace

void scan_columns(const Columns& columns, const MaskPlane& silhouette) {
  for (int x = 0; x < silhouette.width(); x += byte_lanes()) {
    walk_columns<false>(columns, silhouette, x);
    walk_columns<true>(columns, silhouette, x);
  }
}

void spread(const Columns& columns, const MaskPlane& silhouette, std::span<const Tap> taps,
            const MaskPlane& result) {
  const int reach = taps.back().offset;
  // Copies, since a store of bytes could otherwise change any of them, as far as the compiler knows.
  const std::array rows{columns.distance.rows(), columns.nearest.rows(), columns.behind.rows(),
                        silhouette.rows(), result.rows()};
  const PixelRect all = silhouette.rect();
  for (int y = 0; y < all.height; ++y) {
    for (int x = 0; x < all.width; x += byte_lanes()) {
      const std::uint8_t* distance = rows[0].at(x, y);
      const std::uint8_t* nearest = rows[1].at(x, y);
      const std::uint8_t* behind = rows[2].at(x, y);
      std::uint8_t* out = rows[4].at(x, y);
      if (hn::AllTrue(ByteTag(), hn::Eq(load_bytes(rows[3].at(x, y)), bytes(255)))) {
        store_bytes(bytes(255), out);
        continue;
      }
      if (!any_within(distance, reach)) continue;

      const SignedBytes best = columns.farthest == Tap::last_entry
                                   ? best_of<true>(taps, distance, nearest, behind)
                                   : best_of<false>(taps, distance, nearest, behind);
      const Bytes coverage = hn::BitCast(ByteTag(), best);
      store_bytes(hn::Or(hn::Add(coverage, coverage), hn::ShiftRight<6>(coverage)), out);
    }
  }
}

void paint_bands(Rows<std::uint32_t> pixels, const MaskPlane& silhouette, Band inner, Band outer) {
  const int width = silhouette.width();
  for (int y = 0; y < silhouette.height(); ++y) {
    const std::uint8_t* solid = silhouette.rows().at(0, y);
    const std::uint8_t* first = inner.coverage->rows().at(0, y);
    const std::uint8_t* second = outer.coverage == nullptr ? nullptr : outer.coverage->rows().at(0, y);
    const std::uint8_t* widest = second == nullptr ? first : second;
    std::uint32_t* row = pixels.at(0, y);
    for (int x = 0; x < width; x += pixel_lanes()) {
      const CoverageTag tag;
      if (hn::AllTrue(tag, hn::Eq(hn::LoadU(tag, widest + x), hn::LoadU(tag, solid + x)))) continue;
      const int count = width - x;
      const Pixels painted = with_bands(load_some(row + x, count), solid + x, first + x,
                                        second == nullptr ? nullptr : second + x, inner.color, outer.color);
      store_some(painted, row + x, count);
    }
  }
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(scan_columns);
HWY_EXPORT(spread);
HWY_EXPORT(paint_bands);

Columns scan_columns(const MaskPlane& silhouette, int reach) {
  const int width = silhouette.width();
  const int height = silhouette.height();
  const std::uint8_t farthest = reach < Tap::last_entry ? Tap::last_entry : 255;
  Columns columns{{width, height, reach, farthest}, {width, height, reach}, {width, height, reach}, farthest};
  HWY_DYNAMIC_DISPATCH(scan_columns)(columns, silhouette);
  return columns;
}

MaskPlane spread(const Columns& columns, const MaskPlane& silhouette, std::span<const Tap> taps) {
  MaskPlane result(silhouette.width(), silhouette.height());
  HWY_DYNAMIC_DISPATCH(spread)(columns, silhouette, taps, result);
  return result;
}

void paint_bands(Rows<std::uint32_t> pixels, const MaskPlane& silhouette, Band inner, Band outer) {
  HWY_DYNAMIC_DISPATCH(paint_bands)(pixels, silhouette, inner, outer);
}

}  // namespace sprite::detail
#endif
