#include <bit>

#include "raster/blit.hpp"
#include "raster/blocks.hpp"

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
    if (y + rows_ahead < bottom) {
      fetch_ahead(target.at(0, y + rows_ahead), x, end);
      // Nor does it foresee the jumps between long spans.
      if (end - x > 64) fetch_ahead(source.at(0, y + rows_ahead), mirrored ? -end : x, mirrored ? -x : end);
    }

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

/// For rows of a few vectors, following the spans costs more than blending every pixel.
constexpr int narrow_vectors = 3;

template <bool mirrored, bool faded>
void paint_narrow(const Blit& blit, Rows<std::uint32_t> target, const PixelRect clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  const Rows<const std::uint32_t> source = blit.frame->rows().from(
      mirrored ? blit.bounds.right() - area.x : area.x - blit.bounds.x, area.y - blit.bounds.y);
  const std::uint32_t alpha = blit.alpha;
  const int last = (area.width - 1) & -pixel_lanes();
  const std::uint32_t* from = source.first;
  std::uint32_t* to = target.at(area.x, area.y);
  for (int row = 0; row < area.height; ++row, from += source.stride, to += target.stride) {
    for (int x = 0; x < last; x += pixel_lanes()) lay<faded>(source_for<mirrored>(from, x), alpha, to + x);
    lay_some<faded>(source_for<mirrored>(from, last), alpha, to + last, area.width - last,
                    clip.right() - area.x - last);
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

/// Of the target, in one go.
constexpr int most_columns = 512;

/// Which source pixels each column of the target blends, and by how much: the same in every row.
template <Spacing spacing>
class Columns {
 public:
  /// For `count` columns from `left`.
  HWY_INLINE Columns(const Mapping& u, int left, int count) {
    const int lanes = pixel_lanes();
    const auto step = static_cast<std::int32_t>(u.per_column);
    const Ints steps = hn::Mul(hn::Iota(IntTag(), 0), ints(step));
    for (int x = 0; x < count; x += lanes) {
      const std::int64_t base = u.at(left + x + (step < 0 ? lanes - 1 : 0), 0) >> Mapping::bits;
      const Ints coordinate = hn::Add(ints(u.at(left + x, 0) - base * Mapping::one), steps);
      bases_[x / lanes] = static_cast<int>(base);
      hn::Store(hn::ShiftRight<Mapping::bits>(coordinate), IntTag(), offsets_ + x);
      hn::Store(weights_of(coordinate), PixelTag(), weights_ + x);
    }
  }

  /// The vector that starts `x` columns from the left. `line` starts at source column `first`.
  [[nodiscard]] HWY_INLINE Pixels across(const std::uint32_t* line, int first, int x) const {
    const int lanes = pixel_lanes();
    const std::uint32_t* window = line + (bases_[static_cast<unsigned>(x) / lanes] - first);
    if constexpr (spacing == Spacing::even) {
      return blend(load(window), load(window + 1), load(weights_ + x));
    } else {
      const Ints offset = hn::Load(IntTag(), offsets_ + x);
      const auto order = hn::IndicesFromVec(
          PixelTag(), spacing == Spacing::within_one_vector ? offset : hn::And(offset, ints(lanes - 1)));
      Pixels left = hn::TableLookupLanes(load(window), order);
      Pixels right = hn::TableLookupLanes(load(window + 1), order);
      if constexpr (spacing == Spacing::within_two_vectors) {
        const auto second = hn::RebindMask(PixelTag(), hn::Gt(offset, ints(lanes - 1)));
        left = hn::IfThenElse(second, hn::TableLookupLanes(load(window + lanes), order), left);
        right = hn::IfThenElse(second, hn::TableLookupLanes(load(window + lanes + 1), order), right);
      }
      return blend(left, right, load(weights_ + x));
    }
  }

 private:
  alignas(max_vector_bytes) std::int32_t offsets_[most_columns];
  alignas(max_vector_bytes) std::uint32_t weights_[most_columns];
  int bases_[most_columns];
};

/// Two source rows blended into one, over the columns that a target row needs.
class Line {
 public:
  Line() { std::fill_n(pixels_.data(), lead, 0); }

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
    solid_ = {HWY_MAX(a.solid_begin, b.solid_begin), HWY_MIN(a.solid_end, b.solid_end)};
    if (ink_.end - ink_.begin > 128 && upper + rows_ahead < frame.height)
      fetch_ahead(frame.rows().at(0, upper + rows_ahead), ink_.begin, ink_.end);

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
    for (int more = 1; more <= 2; ++more) store(splat(0), out + x + more * pixel_lanes());
    out[x + 3 * pixel_lanes()] = 0;
  }

  /// The source columns that hold anything. Two vectors on each side read as zero, and the rest as junk.
  [[nodiscard]] Range ink() const { return ink_; }
  /// Those that are opaque.
  [[nodiscard]] Range solid() const { return solid_; }
  /// The first that holds anything.
  [[nodiscard]] const std::uint32_t* pixels() const { return pixels_.data() + lead; }

 private:
  static constexpr int lead = 3 * max_vector_bytes / 4;
  static constexpr std::size_t capacity = 2 * most_columns + 3 * lead;
  static constexpr std::array<std::uint32_t, capacity> nothing{};

  alignas(max_vector_bytes) std::array<std::uint32_t, capacity> pixels_;
  Range ink_;
  Range solid_;
};

template <Spacing spacing, bool faded>
void paint_upright_strip(const Blit blit, Rows<std::uint32_t> target, const PixelRect area, int right_limit) {
  const int lanes = pixel_lanes();
  const Columns<spacing> table(blit.u, area.x, area.width);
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
    const int end = HWY_MIN(columns.end, area.right()) - area.x;
    int x = HWY_MAX(columns.begin - area.x, 0);
    if (x >= end) continue;
    std::uint32_t* to = target.at(area.x, y);
    const std::uint32_t* later = y + rows_ahead < area.bottom() ? target.at(area.x, y + rows_ahead) : to;
    x &= -lanes;
    const auto blend_before = [&](int limit) HWY_ATTR {
      for (; x < HWY_MIN(limit, end - lanes); x += lanes) {
        hwy::Prefetch(later + x);
        lay<faded>(table.across(line.pixels(), line.ink().begin, x), blit.alpha, to + x);
      }
    };
    if (!faded && line.solid().end - line.solid().begin > 32) {
      const Range solid = upright_columns(blit, line.solid().begin, line.solid().end - 1, -0.01);
      blend_before(solid.begin - area.x);
      for (; x + lanes < HWY_MIN(solid.end - area.x, end); x += lanes) {
        hwy::Prefetch(later + x);
        store(table.across(line.pixels(), line.ink().begin, x), to + x);
      }
    }
    blend_before(end);
    hwy::Prefetch(later + x);
    lay_some<faded>(table.across(line.pixels(), line.ink().begin, x), blit.alpha, to + x, end - x,
                    right_limit - area.x - x);
  }
}

template <bool faded>
void paint_upright(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  const std::int64_t step = blit.u.per_column;
  // Vectors that are whole cache lines are quicker to write.
  const auto misalignment = static_cast<int>(reinterpret_cast<std::uintptr_t>(target.at(area.x, area.y)) /
                                             sizeof(std::uint32_t) % pixel_lanes());
  const int left = area.x - misalignment >= clip.x ? area.x - misalignment : area.x;
  for (int x = left; x < area.right(); x += most_columns) {
    const PixelRect strip{x, area.y, HWY_MIN(most_columns, area.right() - x), area.height};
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
  return hn::IfThenElseZero(hn::Lt(hn::BitCast(PixelTag(), index), splat(static_cast<std::uint32_t>(size))),
                            pixels);
}

constexpr int general_run = 256;

/// Up to `general_run` pixels of one row. Neighbouring source pixels are fetched in pairs by plain loads,
/// which many processors do several times faster than gathers.
template <bool faded>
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
                   weights_of(v.at(x)));
    };
    const Pixels pixels =
        blend(within(left, width, down(upper_left, lower_left)),
              within(hn::Add(left, ints(1)), width, down(upper_right, lower_right)), weights_of(u.at(x)));
    lay_some<faded>(pixels, blit.alpha, to + x, HWY_MIN(count - x, pixel_lanes()), room - x);
  }
}

template <bool faded>
void paint_general(const Blit blit, Rows<std::uint32_t> target, const PixelRect clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  for (int y = area.y; y < area.bottom(); ++y) {
    const Range by_u = columns_inside(blit.u, y, blit.frame->width);
    const Range by_v = columns_inside(blit.v, y, blit.frame->height);
    const int end = std::min({area.right(), by_u.end, by_v.end});
    for (int x = std::max({area.x, by_u.begin, by_v.begin}); x < end; x += general_run) {
      const int count = HWY_MIN(end - x, general_run);
      if (y + rows_ahead < area.bottom()) fetch_ahead(target.at(0, y + rows_ahead), x, x + count);
      paint_run<faded>(blit, {blit.u, x, y}, {blit.v, x, y}, target.at(x, y), count, clip.right() - x);
    }
  }
}

template <bool faded>
HWY_INLINE void paint_as(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  if (blit.kind == Blit::Kind::general) return paint_general<faded>(blit, target, clip);
  if (blit.kind == Blit::Kind::upright) return paint_upright<faded>(blit, target, clip);
  if (blit.bounds.width <= narrow_vectors * pixel_lanes()) {
    if (blit.mirrored) return paint_narrow<true, faded>(blit, target, clip);
    return paint_narrow<false, faded>(blit, target, clip);
  }
  if (blit.mirrored) return paint_whole<true, faded>(blit, target, clip);
  paint_whole<false, faded>(blit, target, clip);
}

}  // namespace

void paint_blit(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  if (clip.intersected(blit.bounds).empty()) return;
  if (blit.kind == Blit::Kind::blocks) return paint_blocks(blit, target, clip);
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
