#include <bit>

#include "raster/blit.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/blit_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

HWY_INLINE Ints ints(std::int64_t value) { return hn::Set(IntTag(), static_cast<std::int32_t>(value)); }

/// Lays `source` over the first `count` pixels. `room` pixels may be touched.
template <bool faded>
HWY_INLINE void lay_some(Pixels source, std::uint32_t alpha, std::uint32_t* target, int count, int room) {
  source = hn::IfThenElseZero(hn::FirstN(PixelTag(), static_cast<std::size_t>(count)), source);
  if constexpr (faded) source = scale(source, splat(alpha));
  store_some(over(source, load_some(target, room)), target, room);
}

template <bool faded>
HWY_INLINE void lay(Pixels source, std::uint32_t alpha, std::uint32_t* target) {
  if constexpr (faded) source = scale(source, splat(alpha));
  store(over(source, load(target)), target);
}

/// Target rows are a page or more apart, where the processor does not look ahead by itself.
HWY_INLINE void fetch_ahead(const std::uint32_t* row, int begin, int end) {
  for (int x = begin; x < end + 15; x += 16) hwy::Prefetch(row + x);
}

constexpr int rows_ahead = 4;

template <bool mirrored>
HWY_INLINE Pixels source_for(const std::uint32_t* row, int x) {
  if constexpr (mirrored) return hn::Reverse(PixelTag(), load(row - x - pixel_lanes()));
  return load(row + x);
}

template <bool mirrored, bool faded>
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
    if (y + rows_ahead < bottom) fetch_ahead(target.at(0, y + rows_ahead), x, end);

    const Range solid = faded ? Range{} : whole_columns(blit, span.solid_begin, span.solid_end);
    for (; x + lanes < end; x += lanes) {
      const Pixels pixels = source_for<mirrored>(from, x);
      if (x >= solid.begin && x + lanes <= solid.end) {
        store(pixels, to + x);
      } else {
        lay<faded>(pixels, blit.alpha, to + x);
      }
    }
    lay_some<faded>(source_for<mirrored>(from, x), blit.alpha, to + x, end - x, clip.right() - x);
  }
}

/// A piece of a whole blit, a column of vectors at a time. It needs no row spans, and so no branch in a row.
template <bool mirrored, bool faded>
HWY_INLINE void paint_cells(const Piece& piece, Rows<std::uint32_t> target, const PixelRect& area) {
  const Blit& blit = *piece.blit;
  const int top = HWY_MAX(piece.top, blit.bounds.y);
  const int rows = HWY_MIN(piece.bottom, blit.bounds.bottom()) - top;
  const Rows<const std::uint32_t> source =
      blit.frame->rows().from(mirrored ? blit.bounds.right() : -blit.bounds.x, top - blit.bounds.y);
  const std::uint32_t alpha = blit.alpha;
  for (std::uint64_t rest = piece.cells; rest != 0; rest &= rest - 1) {
    const int cell = std::countr_zero(rest);
    const int left = area.x + cell * Piece::cell_width;
    for (int x = left; x < HWY_MIN(left + Piece::cell_width, area.right()); x += pixel_lanes()) {
      const int room = area.right() - x;
      const std::uint32_t* from = source.first;
      std::uint32_t* to = target.at(x, top);
      if ((piece.solid >> cell & 1) != 0) {
        for (int row = 0; row < rows; ++row, from += source.stride, to += target.stride) {
          store_some(source_for<mirrored>(from, x), to, room);
        }
        continue;
      }
      const Ints column = hn::Add(hn::Iota(IntTag(), 0), ints(x - blit.bounds.x));
      const auto inside = hn::RebindMask(
          PixelTag(), hn::And(hn::Gt(column, ints(-1)), hn::Lt(column, ints(blit.bounds.width))));
      for (int row = 0; row < rows; ++row, from += source.stride, to += target.stride) {
        Pixels pixels = hn::IfThenElseZero(inside, source_for<mirrored>(from, x));
        if constexpr (faded) pixels = scale(pixels, splat(alpha));
        store_some(over(pixels, load_some(to, room)), to, room);
      }
    }
  }
}

/// A crowd's frames do not fit the nearer caches, and a piece is too small for the processor to see it
/// coming.
HWY_INLINE void fetch_piece(const Piece& piece, Rows<std::uint32_t> target, const PixelRect& area) {
  const Blit& blit = *piece.blit;
  if (blit.kind != Blit::Kind::whole) return;
  const int top = HWY_MAX(piece.top, blit.bounds.y);
  const int rows = HWY_MIN(piece.bottom, blit.bounds.bottom()) - top;
  for (std::uint64_t rest = piece.cells; rest != 0; rest &= rest - 1) {
    const int left = area.x + std::countr_zero(rest) * Piece::cell_width;
    const int first = blit.mirrored ? blit.bounds.right() - left - Piece::cell_width : left - blit.bounds.x;
    const Rows<const std::uint32_t> from = blit.frame->rows().from(first, top - blit.bounds.y);
    for (int row = 0; row < rows; ++row) {
      hwy::Prefetch(from.at(0, row));
      hwy::Prefetch(from.at(Piece::cell_width - 1, row));
      hwy::Prefetch(target.at(left, top + row));
    }
  }
}

/// Weights keep 7 bits, as in Cairo.
HWY_INLINE Pixels weights_of(Ints coordinate) {
  return paired(hn::And(hn::ShiftRight<8>(hn::BitCast(PixelTag(), coordinate)), splat(0xfe)));
}

/// How the source pixels of one vector of target pixels lie.
enum class Spacing : std::uint8_t { even, within_one_vector, within_two_vectors };

/// Blends across a line of source pixels. `u` is the first lane's coordinate, and `steps` each lane's from
/// it.
template <Spacing spacing>
HWY_INLINE Pixels across(const std::uint32_t* line, std::int32_t u, Ints steps, std::int32_t lowest_step) {
  const Ints coordinate = hn::Add(ints(u), steps);
  const int base = (u + lowest_step) >> Mapping::bits;
  const std::uint32_t* window = line + base;
  if constexpr (spacing == Spacing::even) {
    return blend(load(window), load(window + 1), weights_of(ints(u)));
  } else {
    const int lanes = pixel_lanes();
    const Ints offset = hn::Sub(hn::ShiftRight<Mapping::bits>(coordinate), ints(base));
    const auto order = hn::IndicesFromVec(PixelTag(), hn::And(offset, ints(lanes - 1)));
    Pixels left = hn::TableLookupLanes(load(window), order);
    Pixels right = hn::TableLookupLanes(load(window + 1), order);
    if constexpr (spacing == Spacing::within_two_vectors) {
      const auto second = hn::RebindMask(PixelTag(), hn::Gt(offset, ints(lanes - 1)));
      left = hn::IfThenElse(second, hn::TableLookupLanes(load(window + lanes), order), left);
      right = hn::IfThenElse(second, hn::TableLookupLanes(load(window + lanes + 1), order), right);
    }
    return blend(left, right, weights_of(coordinate));
  }
}

/// Two source rows blended into one, over the columns that a target row needs.
class Line {
 public:
  /// Of the target, in one go.
  static constexpr int most_columns = 512;

  /// Blends for target row `y`, from source column `low` to `high`.
  HWY_INLINE void prepare(const Blit& blit, int y, int low, int high) {
    const FrameData& frame = *blit.frame;
    const std::int64_t v = blit.v.at(0, y);
    const auto upper = static_cast<int>(v >> Mapping::bits);
    const bool has_upper = upper >= 0 && upper < frame.height;
    const bool has_lower = upper >= -1 && upper + 1 < frame.height;
    constexpr RowSpan blank{INT16_MAX, 0, 0, 0};
    const RowSpan a = has_upper ? frame.spans.get()[upper] : blank;
    const RowSpan b = has_lower ? frame.spans.get()[upper + 1] : blank;
    ink_ = {HWY_MAX(low, HWY_MIN(a.ink_begin, b.ink_begin)), HWY_MIN(high, HWY_MAX(a.ink_end, b.ink_end))};
    if (ink_.begin >= ink_.end) return;

    const std::uint32_t* first = has_upper ? frame.rows().at(ink_.begin, upper) : nothing.data();
    const std::uint32_t* second = has_lower ? frame.rows().at(ink_.begin, upper + 1) : nothing.data();
    const Pixels weights = weights_of(ints(v & (Mapping::one - 1)));
    const int count = ink_.end - ink_.begin;
    std::uint32_t* out = pixels_.data() + lead;
    int x = 0;
    for (; x + pixel_lanes() <= count; x += pixel_lanes())
      store(blend(load(first + x), load(second + x), weights), out + x);
    const auto inside = hn::FirstN(PixelTag(), static_cast<std::size_t>(count - x));
    store(hn::IfThenElseZero(inside, blend(load(first + x), load(second + x), weights)), out + x);
    out[count + 1] = out[-1] = out[-2] = 0;
  }

  /// The source columns that hold anything. Two more on each side read as zero, and the rest as junk.
  [[nodiscard]] Range ink() const { return ink_; }
  /// The first of them.
  [[nodiscard]] const std::uint32_t* pixels() const { return pixels_.data() + lead; }

 private:
  static constexpr int lead = 3 * max_vector_bytes / 4;
  static constexpr std::size_t capacity = 2 * most_columns + 2 * lead + 16;
  static constexpr std::array<std::uint32_t, capacity> nothing{};

  alignas(max_vector_bytes) std::array<std::uint32_t, capacity> pixels_;
  Range ink_;
};

template <Spacing spacing, bool faded>
void paint_upright_strip(const Blit blit, Rows<std::uint32_t> target, const PixelRect area, int right_limit) {
  const int lanes = pixel_lanes();
  const auto step = static_cast<std::int32_t>(blit.u.per_column);
  const Ints steps = hn::Mul(hn::Iota(IntTag(), 0), ints(step));
  const std::int32_t lowest_step = HWY_MIN(0, step * (lanes - 1));
  const auto first = static_cast<int>(blit.u.at(area.x, 0) >> Mapping::bits);
  const auto last = static_cast<int>(blit.u.at(area.right() - 1, 0) >> Mapping::bits);
  const int low = HWY_MIN(first, last);
  const int high = HWY_MAX(first, last) + 2;

  // Each line is prepared a row early: loads that straddle fresh stores would stall.
  std::array<Line, 2> lines;
  lines[static_cast<std::size_t>(area.y) & 1].prepare(blit, area.y, low, high);
  for (int y = area.y; y < area.bottom(); ++y) {
    if (y + 1 < area.bottom()) lines[static_cast<std::size_t>(y + 1) & 1].prepare(blit, y + 1, low, high);
    const Line& line = lines[static_cast<std::size_t>(y) & 1];
    if (line.ink().begin >= line.ink().end) continue;
    const Range columns = upright_columns(blit, line.ink().begin - 1, line.ink().end, 0.01);
    const int end = HWY_MIN(columns.end, area.right());
    int x = HWY_MAX(columns.begin, area.x);
    if (x >= end) continue;
    std::uint32_t* to = target.at(0, y);
    if (y + rows_ahead < area.bottom()) fetch_ahead(target.at(0, y + rows_ahead), x, end);
    auto u = static_cast<std::int32_t>(blit.u.at(x, 0) - line.ink().begin * Mapping::one);
    for (; x + lanes < end; x += lanes, u += step * lanes) {
      lay<faded>(across<spacing>(line.pixels(), u, steps, lowest_step), blit.alpha, to + x);
    }
    lay_some<faded>(across<spacing>(line.pixels(), u, steps, lowest_step), blit.alpha, to + x, end - x,
                    right_limit - x);
  }
}

template <bool faded>
void paint_upright(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  const std::int64_t step = blit.u.per_column;
  for (int x = area.x; x < area.right(); x += Line::most_columns) {
    const PixelRect strip{x, area.y, HWY_MIN(Line::most_columns, area.right() - x), area.height};
    if (step == Mapping::one) {
      paint_upright_strip<Spacing::even, faded>(blit, target, strip, clip.right());
    } else if (std::abs(step) <= Mapping::one) {
      paint_upright_strip<Spacing::within_one_vector, faded>(blit, target, strip, clip.right());
    } else {
      paint_upright_strip<Spacing::within_two_vectors, faded>(blit, target, strip, clip.right());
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

/// Transparent outside the frame.
HWY_INLINE Pixels gather(const FrameData& frame, Ints x, Ints y, Ints row_start) {
  const auto inside = hn::And(hn::And(hn::Gt(x, ints(-1)), hn::Lt(x, ints(frame.width))),
                              hn::And(hn::Gt(y, ints(-1)), hn::Lt(y, ints(frame.height))));
  return hn::GatherIndex(PixelTag(), frame.rows().first,
                         hn::IfThenElse(inside, hn::Add(row_start, x), ints(-1)));
}

void paint_general(const Blit blit, Rows<std::uint32_t> target, const PixelRect clip) {
  const FrameData& frame = *blit.frame;
  const PixelRect area = clip.intersected(blit.bounds);
  // Lanes past the end of a row may wrap around; they are dropped, so unsigned arithmetic serves.
  const auto along = [](const Mapping& mapping, int x, int y) HWY_ATTR {
    const Pixels steps =
        hn::Mul(hn::Iota(PixelTag(), 0), splat(static_cast<std::uint32_t>(mapping.per_column)));
    return hn::BitCast(IntTag(), hn::Add(splat(static_cast<std::uint32_t>(mapping.at(x, y))), steps));
  };
  for (int y = area.y; y < area.bottom(); ++y) {
    const Range by_u = columns_inside(blit.u, y, frame.width);
    const Range by_v = columns_inside(blit.v, y, frame.height);
    const int end = std::min({area.right(), by_u.end, by_v.end});
    for (int x = std::max({area.x, by_u.begin, by_v.begin}); x < end; x += pixel_lanes()) {
      const Ints u = along(blit.u, x, y);
      const Ints v = along(blit.v, x, y);
      const Ints left = hn::ShiftRight<Mapping::bits>(u);
      const Ints right = hn::Add(left, ints(1));
      const Ints top = hn::ShiftRight<Mapping::bits>(v);
      const Ints bottom = hn::Add(top, ints(1));
      const Ints upper = hn::Mul(top, ints(frame.width));
      const Ints lower = hn::Add(upper, ints(frame.width));
      const Pixels down = weights_of(v);
      const Pixels pixels = blend(
          blend(gather(frame, left, top, upper), gather(frame, left, bottom, lower), down),
          blend(gather(frame, right, top, upper), gather(frame, right, bottom, lower), down), weights_of(u));
      lay_some<true>(pixels, blit.alpha, target.at(x, y), HWY_MIN(end - x, pixel_lanes()), clip.right() - x);
    }
  }
}

template <bool faded>
HWY_INLINE void paint_as(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  if (blit.kind == Blit::Kind::upright) return paint_upright<faded>(blit, target, clip);
  if (blit.mirrored) return paint_whole<true, faded>(blit, target, clip);
  paint_whole<false, faded>(blit, target, clip);
}

}  // namespace

void paint_blit(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  if (clip.intersected(blit.bounds).empty()) return;
  if (blit.kind == Blit::Kind::general) return paint_general(blit, target, clip);
  if (blit.alpha == 255) return paint_as<false>(blit, target, clip);
  paint_as<true>(blit, target, clip);
}

void paint_pieces(std::span<const Piece> pieces, Rows<std::uint32_t> target, const PixelRect& area) {
  const PixelRect tile = area;
  for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
    if (pieces.rend() - piece > 2) fetch_piece(piece[2], target, tile);
    const Blit& blit = *piece->blit;
    if (blit.kind == Blit::Kind::whole && blit.alpha == 255) {
      blit.mirrored ? paint_cells<true, false>(*piece, target, tile)
                    : paint_cells<false, false>(*piece, target, tile);
    } else if (blit.kind == Blit::Kind::whole) {
      blit.mirrored ? paint_cells<true, true>(*piece, target, tile)
                    : paint_cells<false, true>(*piece, target, tile);
    } else {
      // Adding its lowest bit carries a run of cells away.
      for (std::uint64_t rest = piece->cells; rest != 0; rest &= rest + (rest & -rest)) {
        const int begin = std::countr_zero(rest);
        const int width = std::countr_one(rest >> begin) * Piece::cell_width;
        paint_blit(blit, target,
                   tile.intersected(
                       {tile.x + begin * Piece::cell_width, piece->top, width, piece->bottom - piece->top}));
      }
    }
  }
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(paint_blit);
HWY_EXPORT(paint_pieces);

void paint(std::span<const Piece> pieces, Rows<std::uint32_t> target, const PixelRect& area) {
  HWY_DYNAMIC_DISPATCH(paint_pieces)(pieces, target, area);
}

void paint(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  HWY_DYNAMIC_DISPATCH(paint_blit)(blit, target, clip);
}

}  // namespace sprite::detail
#endif
