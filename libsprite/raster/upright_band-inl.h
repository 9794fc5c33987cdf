// A few rows of a blit that is scaled but not turned, a column of vectors at a time.
// Highway includes this file again for each target, so the guard toggles.
#if defined(SPRITE_RASTER_UPRIGHT_BAND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SPRITE_RASTER_UPRIGHT_BAND_INL_H
#undef SPRITE_RASTER_UPRIGHT_BAND_INL_H
#else
#define SPRITE_RASTER_UPRIGHT_BAND_INL_H
#endif

#include "raster/blit_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {

/// Each source row is blended across once, into a small buffer, and each target row then blends two of those.
/// All that depends on the column is worked out once for the band, and all that depends on the row likewise.
class UprightBand {
 public:
  static constexpr int most_rows = 16;

  /// Whether the source rows of so many target rows fit the buffer. Those of one always do.
  static bool fits(const Blit& blit, int rows) {
    return std::abs(blit.v.per_row) * (rows - 1) <= (most_lines - 3) * Mapping::one;
  }

  HWY_INLINE UprightBand(const Blit& blit, int top, int bottom) : blit_(blit), rows_(bottom - top) {
    const std::int64_t start = blit.v.at(0, top);
    const std::int64_t end = blit.v.at(0, bottom - 1);
    const auto first = static_cast<int>(HWY_MIN(start, end) >> Mapping::bits);
    lines_ = static_cast<int>(HWY_MAX(start, end) >> Mapping::bits) + 2 - first;
    inside_ = {std::clamp(-first, 0, lines_), std::clamp(blit.frame->height - first, 0, lines_)};
    source_ = blit.frame->rows().from(0, std::clamp(first, 0, blit.frame->height));
    for (int row = 0; row < rows_; row += pixel_lanes()) {
      const Ints v = hn::Add(hn::Mul(hn::Iota(IntTag(), row), ints(rows_ > 1 ? blit.v.per_row : 0)),
                             ints(start - first * Mapping::one));
      hn::Store(hn::Mul(hn::ShiftRight<Mapping::bits>(v), ints(line_size())), IntTag(), uppers_ + row);
      hn::Store(fraction_of(weight_in(v)), PixelTag(), fractions_ + row);
    }
    for (int line = 0; line < inside_.begin; ++line) keep(line, splat(0), splat(0));
    for (int line = inside_.end; line < lines_; ++line) keep(line, splat(0), splat(0));
  }

  /// Paints the vector that starts at column `x`, whose top row is `to`. `room` pixels may be touched.
  /// `solid` says that the blit is opaque all over it.
  template <bool plain>
  HWY_INLINE void paint(int x, Rows<std::uint32_t> to, int room, bool solid) {
    if (!blend_across(x)) return;
    const Coloring coloring = blit_.coloring;
    const int rows = rows_;
    std::uint32_t* at = to.first;
    if (HWY_UNLIKELY(room < pixel_lanes())) {
      for (int row = 0; row < rows; ++row, at += to.stride)
        lay_some<plain>(down(row), coloring, at, room, room);
    } else if (solid) {
      for (int row = 0; row < rows; ++row, at += to.stride) store(colored<plain>(down(row), coloring), at);
    } else {
      for (int row = 0; row < rows; ++row, at += to.stride) lay<plain>(down(row), coloring, at);
    }
  }

 private:
  static constexpr int most_lines = 2 * most_rows + 2;

  HWY_INLINE static int line_size() { return 2 * pixel_lanes(); }

  HWY_INLINE void keep(int line, Pixels even, Pixels odd) {
    std::uint32_t* at = buffer_ + std::ptrdiff_t{line} * line_size();
    hn::Store(even, PixelTag(), at);
    hn::Store(odd, PixelTag(), at + pixel_lanes());
  }

  /// False if the vector lies beside the frame. Otherwise it reads no further out than the frame's slack.
  HWY_INLINE bool blend_across(int x) {
    const int lanes = pixel_lanes();
    const Mapping& u = blit_.u;
    const int width = blit_.frame->width;
    const std::int64_t base = u.at(u.per_column < 0 ? x + lanes - 1 : x, 0) >> Mapping::bits;
    if (base <= -2 * std::int64_t{lanes} || base >= width) return false;
    const Ints coordinate =
        hn::Add(ints(u.at(x, 0) - base * Mapping::one), hn::Mul(hn::Iota(IntTag(), 0), ints(u.per_column)));
    const Ints left = hn::ShiftRight<Mapping::bits>(coordinate);
    const Ints right = hn::Add(left, ints(1));
    const Pixels fraction = fraction_of(weight_in(coordinate));
    // Each neighbour comes from the first vector of the window, from the second, or from beside the frame.
    const auto order = [&](Ints offset) HWY_ATTR {
      return hn::IndicesFromVec(PixelTag(), hn::And(offset, ints(lanes - 1)));
    };
    const auto in_vector = [&](Ints offset, int first) HWY_ATTR {
      return hn::And(is_within(hn::Sub(offset, ints(first)), lanes),
                     is_within(hn::Add(offset, ints(base)), width));
    };
    const auto left_order = order(left);
    const auto right_order = order(right);
    const auto left_in_first = in_vector(left, 0);
    const auto left_in_second = in_vector(left, lanes);
    const auto right_in_first = in_vector(right, 0);
    const auto right_in_second = in_vector(right, lanes);
    const std::ptrdiff_t stride = source_.stride;
    const std::uint32_t* window = source_.first + base;
    for (int line = inside_.begin, end = inside_.end; line < end; ++line, window += stride) {
      const Pixels first = load(window);
      const Pixels second = load(window + lanes);
      const Pixels a = hn::Or(hn::IfThenElseZero(left_in_first, hn::TableLookupLanes(first, left_order)),
                              hn::IfThenElseZero(left_in_second, hn::TableLookupLanes(second, left_order)));
      const Pixels b = hn::Or(hn::IfThenElseZero(right_in_first, hn::TableLookupLanes(first, right_order)),
                              hn::IfThenElseZero(right_in_second, hn::TableLookupLanes(second, right_order)));
      keep(line, between(even_channels(a), even_channels(b), fraction),
           between(odd_channels(a), odd_channels(b), fraction));
    }
    return true;
  }

  [[nodiscard]] HWY_INLINE Pixels down(int row) const {
    const std::uint32_t* even = buffer_ + uppers_[row];
    const std::uint32_t* odd = even + pixel_lanes();
    const Pixels fraction = splat(fractions_[row]);
    return from_channels(between(load(even), load(even + line_size()), fraction),
                         between(load(odd), load(odd + line_size()), fraction));
  }

  alignas(max_vector_bytes) std::uint32_t buffer_[most_lines * 2 * max_vector_bytes / 4];
  alignas(
      max_vector_bytes) std::int32_t uppers_[most_rows];  ///< Where in the buffer each row's upper line is.
  alignas(max_vector_bytes) std::uint32_t fractions_[most_rows];
  const Blit& blit_;
  Rows<const std::uint32_t> source_;  ///< From the first line that is inside the frame.
  Range inside_;                      ///< The lines that are.
  int rows_;
  int lines_;
};

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
