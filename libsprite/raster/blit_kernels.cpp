#include <algorithm>
#include <cstring>

#include "raster/blit.hpp"
#include "raster/blocks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/blit_kernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/upright_band-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

template <bool mirrored, bool plain>
void paint_whole(const Blit& placed, Rows<std::uint32_t> target, const PixelRect clip) {
  Blit blit = placed;
  blit.mirrored = mirrored;
  const int lanes = pixel_lanes();
  const Rows<const std::uint32_t> source =
      blit.frame->rows().from(mirrored ? blit.bounds.right() : -blit.bounds.x, -blit.bounds.y);
  const RowSpan* spans = blit.frame->spans.get();
  const int bottom = HWY_MIN(clip.bottom(), blit.bounds.bottom());
  for (int y = HWY_MAX(clip.y, blit.bounds.y); y < bottom; ++y) {
    const RowSpan span = spans[y - blit.bounds.y];
    const Range ink = whole_columns(blit, span.ink_begin, span.ink_end);
    const int end = HWY_MIN(ink.end, clip.right());
    int x = HWY_MAX(ink.begin, clip.x);
    if (x >= end) continue;
    const std::uint32_t* from = source.at(0, y);
    std::uint32_t* to = target.at(0, y);
    if (y + rows_ahead < bottom) {
      fetch_ahead(target.at(0, y + rows_ahead), x, end);
      // Nor does it foresee the jumps between long spans.
      if (end - x > 64) fetch_ahead(source.at(0, y + rows_ahead), mirrored ? -end : x, mirrored ? -x : end);
    }

    const Range solid =
        plain || blit.coloring.opaque() ? whole_columns(blit, span.solid_begin, span.solid_end) : Range{};
    for (; x + lanes < end; x += lanes) {
      const Pixels pixels = source_for<mirrored>(from, x);
      if (x >= solid.begin && x + lanes <= solid.end) {
        store(colored<plain>(pixels, blit.coloring), to + x);
      } else {
        lay<plain>(pixels, blit.coloring, to + x);
      }
    }
    lay_some<plain>(source_for<mirrored>(from, x), blit.coloring, to + x, end - x, clip.right() - x);
  }
}

/// For rows of a few vectors, following the spans costs more than blending every pixel.
constexpr int narrow_vectors = 6;

template <bool mirrored, bool plain>
void paint_narrow(const Blit& blit, Rows<std::uint32_t> target, const PixelRect clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  const Rows<const std::uint32_t> source = blit.frame->rows().from(
      mirrored ? blit.bounds.right() - area.x : area.x - blit.bounds.x, area.y - blit.bounds.y);
  const Coloring coloring = blit.coloring;
  const int last = (area.width - 1) & -pixel_lanes();
  const std::uint32_t* from = source.first;
  std::uint32_t* to = target.at(area.x, area.y);
  for (int row = 0; row < area.height; ++row, from += source.stride, to += target.stride) {
    for (int x = 0; x < last; x += pixel_lanes()) lay<plain>(source_for<mirrored>(from, x), coloring, to + x);
    lay_some<plain>(source_for<mirrored>(from, last), coloring, to + last, area.width - last,
                    clip.right() - area.x - last);
  }
}

template <bool plain>
void paint_upright(const Blit& blit, Rows<std::uint32_t> target, const PixelRect clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  const int lanes = pixel_lanes();
  // A taller band shares more of its work, and a lower one follows the figure's edge more closely.
  int height = blit.bounds.width > 16 * lanes ? UprightBand::most_rows : FrameData::band;
  if (!UprightBand::fits(blit, height)) height = 1;
  for (int top = area.y; top < area.bottom(); top += height) {
    const int bottom = HWY_MIN(top + height, area.bottom());
    const Cover cover = cover_of(blit, top, bottom);
    const int begin = HWY_MAX(cover.ink.begin, area.x);
    const int end = HWY_MIN(cover.ink.end, area.right());
    if (begin >= end) continue;
    UprightBand band(blit, top, bottom);
    for (int x = begin; x < end; x += lanes) {
      band.paint<plain>(x, target.from(x, top), clip.right() - x,
                        x >= cover.solid.begin && x + lanes <= cover.solid.end);
    }
  }
}

/// The columns of row `y` at which a coordinate blends any of `size` source pixels.
HWY_INLINE Range columns_inside(const Mapping& mapping, int y, int size) {
  const std::int64_t start = mapping.at(0, y);
  if (mapping.per_column == 0) {
    return start >= -Mapping::one && start < size * Mapping::one ? Range{INT32_MIN, INT32_MAX} : Range{};
  }
  constexpr double one = Mapping::one;
  return columns_between(static_cast<double>(start), 1 / static_cast<double>(mapping.per_column), -one,
                         size * one, 0.01);
}

/// A source coordinate for each lane. Lanes past the end of a row may wrap around, and are dropped.
class Walk {
 public:
  HWY_INLINE Walk(const Mapping& mapping, int x, int y)
      : start_(static_cast<std::uint32_t>(mapping.at(x, y))),
        step_(static_cast<std::uint32_t>(mapping.per_column)) {}

  [[nodiscard]] HWY_INLINE Ints at(int column) const {
    const Pixels steps = hn::Mul(hn::Iota(PixelTag(), 0), splat(step_));
    return hn::BitCast(IntTag(), hn::Add(splat(start_ + static_cast<std::uint32_t>(column) * step_), steps));
  }

 private:
  std::uint32_t start_;
  std::uint32_t step_;
};

HWY_INLINE Ints clamped(Ints value, int low, int high) {
  return hn::Min(hn::Max(value, ints(low)), ints(high));
}

/// `pixels` where `index` is from 0 up to `size`, and transparent elsewhere.
HWY_INLINE Pixels within(Ints index, int size, Pixels pixels) {
  return hn::IfThenElseZero(is_within(index, size), pixels);
}

constexpr int general_run = 256;

/// Up to `general_run` pixels of one row. Neighbouring source pixels are fetched in pairs by plain loads,
/// which many processors do several times faster than gathers.
template <bool plain>
HWY_INLINE void paint_run(const Blit& blit, const Walk u, const Walk v, std::uint32_t* to, int count,
                          int room) {
  const int width = blit.frame->width;
  const int height = blit.frame->height;
  HWY_ALIGN std::int32_t starts[2][general_run];
  HWY_ALIGN std::uint32_t pairs[2][2 * general_run];
  for (int x = 0; x < count; x += pixel_lanes()) {
    const Ints left = clamped(hn::ShiftRight<Mapping::bits>(u.at(x)), -1, width - 1);
    const Ints top = hn::ShiftRight<Mapping::bits>(v.at(x));
    const Ints upper = hn::Add(hn::Mul(clamped(top, 0, height - 1), ints(width)), left);
    const auto has_two = hn::And(hn::Gt(top, ints(-1)), hn::Lt(top, ints(height - 1)));
    hn::Store(upper, IntTag(), &starts[0][x]);
    hn::Store(hn::Add(upper, hn::IfThenElseZero(has_two, ints(width))), IntTag(), &starts[1][x]);
  }
  const std::uint32_t* source = blit.frame->rows().first;
  const int whole_vectors = (count + pixel_lanes() - 1) & -pixel_lanes();
#pragma GCC unroll 4
  for (int x = 0; x < whole_vectors; ++x) {
    std::memcpy(&pairs[0][2 * x], source + starts[0][x], 8);
    std::memcpy(&pairs[1][2 * x], source + starts[1][x], 8);
  }
  for (int x = 0; x < count; x += pixel_lanes()) {
    const Ints left = hn::ShiftRight<Mapping::bits>(u.at(x));
    const Ints top = hn::ShiftRight<Mapping::bits>(v.at(x));
    Pixels upper_left, upper_right, lower_left, lower_right;
    hn::LoadInterleaved2(PixelTag(), &pairs[0][2 * x], upper_left, upper_right);
    hn::LoadInterleaved2(PixelTag(), &pairs[1][2 * x], lower_left, lower_right);
    if (all_zero(hn::Or(hn::Or(upper_left, upper_right), hn::Or(lower_left, lower_right)))) continue;
    const auto down = [&](Pixels upper, Pixels lower) HWY_ATTR {
      return blend(within(top, height, upper), within(hn::Add(top, ints(1)), height, lower),
                   paired(weight_in(v.at(x))));
    };
    const Pixels pixels = blend(within(left, width, down(upper_left, lower_left)),
                                within(hn::Add(left, ints(1)), width, down(upper_right, lower_right)),
                                paired(weight_in(u.at(x))));
    lay_some<plain>(pixels, blit.coloring, to + x, HWY_MIN(count - x, pixel_lanes()), room - x);
  }
}

template <bool plain>
void paint_general(const Blit blit, Rows<std::uint32_t> target, const PixelRect clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  for (int y = area.y; y < area.bottom(); ++y) {
    const Range by_u = columns_inside(blit.u, y, blit.frame->width);
    const Range by_v = columns_inside(blit.v, y, blit.frame->height);
    const int end = std::min({area.right(), by_u.end, by_v.end});
    for (int x = std::max({area.x, by_u.begin, by_v.begin}); x < end; x += general_run) {
      const int count = HWY_MIN(end - x, general_run);
      if (y + rows_ahead < area.bottom()) fetch_ahead(target.at(0, y + rows_ahead), x, x + count);
      paint_run<plain>(blit, {blit.u, x, y}, {blit.v, x, y}, target.at(x, y), count, clip.right() - x);
    }
  }
}

template <bool plain>
HWY_INLINE void paint_as(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  if (blit.kind == Blit::Kind::general) return paint_general<plain>(blit, target, clip);
  if (blit.kind == Blit::Kind::upright) return paint_upright<plain>(blit, target, clip);
  if (blit.bounds.width <= narrow_vectors * pixel_lanes()) {
    if (blit.mirrored) return paint_narrow<true, plain>(blit, target, clip);
    return paint_narrow<false, plain>(blit, target, clip);
  }
  if (blit.mirrored) return paint_whole<true, plain>(blit, target, clip);
  paint_whole<false, plain>(blit, target, clip);
}

}  // namespace

void paint_blit(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  if (clip.intersected(blit.bounds).empty()) return;
  if (blit.kind == Blit::Kind::blocks) return paint_blocks(blit, target, clip);
  if (blit.coloring.plain()) return paint_as<true>(blit, target, clip);
  paint_as<false>(blit, target, clip);
}

void paint_line(const std::uint32_t* line, int count, Coloring coloring, Rows<std::uint32_t> target,
                int rows) {
  for (int x = 0; x < count; x += pixel_lanes()) {
    if (all_zero(load(line + x))) continue;
    const Pixels pixels = colored<false>(load(line + x), coloring);
    for (int y = 0; y < rows; ++y)
      store_some(over(pixels, load_some(target.at(x, y), count - x)), target.at(x, y), count - x);
  }
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(paint_blit);
HWY_EXPORT(paint_line);

void lay_line(const std::uint32_t* line, int count, Coloring coloring, Rows<std::uint32_t> target, int rows) {
  HWY_DYNAMIC_DISPATCH(paint_line)(line, count, coloring, target, rows);
}

void paint(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  HWY_DYNAMIC_DISPATCH(paint_blit)(blit, target, clip);
}

}  // namespace sprite::detail
#endif
