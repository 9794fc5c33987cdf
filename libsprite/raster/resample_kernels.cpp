#include <cstring>
#include <utility>

#include "raster/resample.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/resample_kernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ops-inl.h"

// A mesh's triangles hold only a few pixels each, so no step works along a row. A vector of triangles is
// measured at once, the pixels of each are queued, and the queue is sampled in full vectors.

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

using PlaceTag = hn::Rebind<float, PixelTag>;
using Places = hn::Vec<PlaceTag>;

constexpr std::size_t most_lanes = max_vector_bytes / 4;
/// A number for each triangle of a vector.
using Column = std::array<float, most_lanes>;

/// Places in a bitmap are rounded to this many steps a pixel, which are the weights of `between`.
constexpr int subpixels = 256;

/// A map that is steeper than this comes from a sliver with no pixel to speak of.
constexpr double steepest_map = 1e6;

HWY_INLINE std::size_t lanes() { return hn::Lanes(PixelTag()); }
HWY_INLINE Places places(double value) { return hn::Set(PlaceTag(), static_cast<float>(value)); }
HWY_INLINE Places all_of(float value) { return hn::Set(PlaceTag(), value); }
HWY_INLINE Places read(const Column& column) { return hn::LoadU(PlaceTag(), column.data()); }
HWY_INLINE void write(Places values, Column& column) { hn::StoreU(values, PlaceTag(), column.data()); }
HWY_INLINE Places up_to(Places value, Places most) { return hn::Min(hn::Max(value, places(0)), most); }

#if HWY_TARGET == HWY_AVX2
/// For each mask, the lanes that it chooses. GCC copies Highway's own table to the stack on every use.
constexpr auto chosen_lanes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (std::uint8_t lane = 0, count = 0; lane < 8; ++lane) {
      if ((bits >> lane & 1) != 0) table[bits][count++] = lane;
    }
  }
  return table;
}();
#endif

/// Moves the chosen lanes to the front.
template <class Tag>
HWY_INLINE hn::Vec<Tag> compressed(Tag tag, hn::Vec<Tag> values, hn::Mask<PlaceTag> chosen) {
#if HWY_TARGET == HWY_AVX2
  std::array<std::uint8_t, 8> bits;
  hn::StoreMaskBits(PlaceTag(), chosen, bits.data());
  const Ints order = hn::BitCast(IntTag(), load_coverage(chosen_lanes[bits[0]].data()));
  return hn::TableLookupLanes(values, hn::IndicesFromVec(tag, order));
#else
  return hn::Compress(values, hn::RebindMask(tag, chosen));
#endif
}

/// Pixels that wait for their colours.
template <bool Smooth>
class PixelQueue {
 public:
  HWY_INLINE PixelQueue(std::uint32_t* target, const Texels& source) : target_(target), source_(source) {}

  /// `x` and `y` are in subpixels of the bitmap, and `offsets` count from the target's first pixel.
  HWY_INLINE void add(hn::Mask<PlaceTag> chosen, Places x, Places y, Ints offsets) {
    const std::size_t at = count_;
    hn::StoreU(compressed(PlaceTag(), x, chosen), PlaceTag(), &x_[at]);
    hn::StoreU(compressed(PlaceTag(), y, chosen), PlaceTag(), &y_[at]);
    hn::StoreU(compressed(IntTag(), offsets, chosen), IntTag(), &offsets_[at]);
    count_ = at + hn::CountTrue(PlaceTag(), chosen);
    if (count_ >= batch) flush();
  }

  HWY_NOINLINE void flush() {
    const std::size_t count = std::exchange(count_, 0);
    hn::StoreU(places(0), PlaceTag(), &x_[count]);
    hn::StoreU(places(0), PlaceTag(), &y_[count]);
    locate(count);
    fetch(count);
    std::uint32_t* const target = target_;
    for (std::size_t i = 0; i < count; ++i) {
      std::uint32_t& pixel = target[offsets_[i]];
      pixel = HWY_LIKELY(pixel == 0) ? colors_[i] : hn::GetLane(over(splat(colors_[i]), splat(pixel)));
    }
  }

 private:
  static constexpr std::size_t batch = 256;
  template <class Value, std::size_t each = 1>
  using Values = std::array<Value, each*(batch + 2 * most_lanes)>;

  HWY_INLINE void locate(std::size_t count) {
    // A blend starts from the pixel whose centre is before the place, and rounds to the nearest weight.
    const Places lead = places(Smooth ? (subpixels - 1) / 2.0 : 0);
    const auto coordinate = [&](const float* exact, int size) HWY_ATTR {
      const Places last = places((size - 1) * subpixels - (Smooth ? 1 : 0));
      return hn::BitCast(PixelTag(),
                         hn::ConvertTo(IntTag(), up_to(hn::Sub(hn::LoadU(PlaceTag(), exact), lead), last)));
    };
    const Pixels stride = splat(static_cast<std::uint32_t>(source_.rows.stride));
    for (std::size_t i = 0; i < count; i += lanes()) {
      const Pixels x = coordinate(&x_[i], source_.width);
      const Pixels y = coordinate(&y_[i], source_.height);
      store(hn::Add(hn::Mul(hn::ShiftRight<8>(y), stride), hn::ShiftRight<8>(x)), &texels_[i]);
      store(hn::And(x, splat(subpixels - 1)), &across_[i]);
      store(hn::And(y, splat(subpixels - 1)), &down_[i]);
    }
  }

  /// Reading texels two at a time, one place after another, is faster than gathering them.
  HWY_INLINE void fetch(std::size_t count) {
    const std::uint32_t* const upper = source_.rows.at(0, 0);
    const std::uint32_t* const lower = source_.rows.at(0, 1);
    if constexpr (!Smooth) {
      for (std::size_t i = 0; i < count; ++i) colors_[i] = upper[texels_[i]];
      return;
    }
    const std::size_t whole = (count + lanes() - 1) / lanes() * lanes();
#pragma GCC unroll 4
    for (std::size_t i = 0; i < whole; ++i) {
      std::memcpy(&upper_[2 * i], upper + texels_[i], 2 * sizeof *upper);
      std::memcpy(&lower_[2 * i], lower + texels_[i], 2 * sizeof *lower);
    }
    for (std::size_t i = 0; i < count; i += lanes()) {
      Pixels a, b, c, d;
      hn::LoadInterleaved2(PixelTag(), &upper_[2 * i], a, b);
      hn::LoadInterleaved2(PixelTag(), &lower_[2 * i], c, d);
      const Pixels across = fraction_of(load(&across_[i]));
      const Pixels down = fraction_of(load(&down_[i]));
      const auto mixed = [&](auto channels) HWY_ATTR {
        return between(between(channels(a), channels(b), across), between(channels(c), channels(d), across),
                       down);
      };
      store(from_channels(mixed([](Pixels pixels) HWY_ATTR { return even_channels(pixels); }),
                          mixed([](Pixels pixels) HWY_ATTR { return odd_channels(pixels); })),
            &colors_[i]);
    }
  }

  std::uint32_t* target_;
  Texels source_;
  std::size_t count_ = 0;
  Values<float> x_;
  Values<float> y_;
  Values<std::int32_t> offsets_;
  Values<std::uint32_t> texels_;
  Values<std::uint32_t> across_;
  Values<std::uint32_t> down_;
  Values<std::uint32_t, 2> upper_;
  Values<std::uint32_t, 2> lower_;
  Values<std::uint32_t> colors_;
};

/// One corner of each triangle: where it is in the target, and in the bitmap.
struct Corners {
  Places x, y, u, v;
};

HWY_INLINE Corners corners_of(std::span<const Triangle> triangles, std::size_t corner,
                              std::span<const Point> from, std::span<const Point> to) {
  Column x{}, y{}, u{}, v{};
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const std::uint32_t index = triangles[i][corner];
    x[i] = static_cast<float>(to[index].x);
    y[i] = static_cast<float>(to[index].y);
    u[i] = static_cast<float>(from[index].x);
    v[i] = static_cast<float>(from[index].y);
  }
  return {read(x), read(y), hn::Mul(read(u), places(subpixels)), hn::Mul(read(v), places(subpixels))};
}

HWY_INLINE void put_in_order(Corners& upper, Corners& lower) {
  const auto swapped = hn::Lt(lower.y, upper.y);
  const auto either = [&](const Corners& yes, const Corners& no) HWY_ATTR {
    return Corners{hn::IfThenElse(swapped, yes.x, no.x), hn::IfThenElse(swapped, yes.y, no.y),
                   hn::IfThenElse(swapped, yes.u, no.u), hn::IfThenElse(swapped, yes.v, no.v)};
  };
  const Corners first = either(lower, upper);
  lower = either(upper, lower);
  upper = first;
}

/// A vector of triangles, ready to be walked.
class Measured {
 public:
  HWY_INLINE Measured(Corners top, Corners middle, Corners bottom, const PixelPlane& target) {
    put_in_order(top, middle);
    put_in_order(middle, bottom);
    put_in_order(top, middle);
    write(top.x, top_x_);
    write(top.y, top_y_);
    write(middle.x, middle_x_);
    write(middle.y, middle_y_);
    write(slope(top, bottom), long_slope_);
    write(slope(top, middle), upper_slope_);
    write(slope(middle, bottom), lower_slope_);

    const Places left = first_pixel(hn::Min(top.x, hn::Min(middle.x, bottom.x)), target.width(), -slack);
    const Places right = first_pixel(hn::Max(top.x, hn::Max(middle.x, bottom.x)), target.width(), slack);
    const Places first = first_pixel(top.y, target.height(), 0);
    const Places width = hn::Sub(right, left);
    const Places height = hn::Sub(first_pixel(bottom.y, target.height(), 0), first);
    write(left, left_);
    write(first, first_row_);
    write(width, width_);
    write(hn::Div(places(1), width), rows_to_a_pixel_);
    const Places steepness = hn::Add(u_.fit(top, middle, bottom, top.u, middle.u, bottom.u),
                                     v_.fit(top, middle, bottom, top.v, middle.v, bottom.v));
    const auto usable =
        hn::And(hn::Lt(steepness, places(steepest_map * subpixels)), hn::Gt(width, places(0)));
    write(hn::IfThenElseZero(usable, height), height_);
  }

  /// Walks the pixels of one triangle's box in reading order, and queues those whose centres are inside it.
  template <class Queue>
  HWY_INLINE void walk(std::size_t i, std::ptrdiff_t stride, Queue& queue) const {
    if (!(height_[i] > 0)) return;
    const Places width = all_of(width_[i]);
    const Places last_row = all_of(first_row_[i] + height_[i]);
    const Places rows_to_a_pixel = all_of(rows_to_a_pixel_[i]);
    Places column = hn::Iota(PlaceTag(), 0.5F);
    Places y = all_of(first_row_[i] + 0.5F);
    const auto count = static_cast<std::int64_t>(width_[i]) * static_cast<std::int64_t>(height_[i]);
    for (std::int64_t done = 0; done < count; done += pixel_lanes()) {
      const Places rows = hn::Floor(hn::Mul(column, rows_to_a_pixel));
      column = hn::Sub(column, hn::Mul(rows, width));
      y = hn::Add(y, rows);
      const Places x = hn::Add(column, all_of(left_[i]));
      column = hn::Add(column, places(pixel_lanes()));

      // An edge is always measured from its upper end, so that both its triangles find the same place.
      const Places down = hn::Sub(y, all_of(top_y_[i]));
      const Places past_middle = hn::Sub(y, all_of(middle_y_[i]));
      const Places one = mul_add(down, all_of(long_slope_[i]), all_of(top_x_[i]));
      const Places other = hn::IfThenElse(
          hn::Lt(past_middle, places(0)), mul_add(down, all_of(upper_slope_[i]), all_of(top_x_[i])),
          mul_add(past_middle, all_of(lower_slope_[i]), all_of(middle_x_[i])));
      const auto inside = hn::And(hn::Xor(hn::Lt(x, one), hn::Lt(x, other)), hn::Lt(y, last_row));

      const Places along = hn::Sub(x, all_of(top_x_[i]));
      const Ints row = hn::Mul(hn::ConvertTo(IntTag(), y), hn::Set(IntTag(), static_cast<int>(stride)));
      queue.add(inside, u_.at(i, along, down), v_.at(i, along, down),
                hn::Add(row, hn::ConvertTo(IntTag(), x)));
    }
  }

 private:
  /// In pixels: how far rounding can put an edge outside the box of its corners.
  static constexpr double slack = 0.01;

  /// One coordinate in the bitmap, as a function of the way from the top corner.
  struct Coordinate {
    /// Returns how steep it is.
    HWY_INLINE Places fit(const Corners& top, const Corners& middle, const Corners& bottom, Places at_top,
                          Places at_middle, Places at_bottom) {
      const auto cross = [](Places a, Places b, Places c, Places d)
                             HWY_ATTR { return hn::Sub(hn::Mul(a, d), hn::Mul(b, c)); };
      const Places x1 = hn::Sub(middle.x, top.x);
      const Places y1 = hn::Sub(middle.y, top.y);
      const Places x2 = hn::Sub(bottom.x, top.x);
      const Places y2 = hn::Sub(bottom.y, top.y);
      const Places rise1 = hn::Sub(at_middle, at_top);
      const Places rise2 = hn::Sub(at_bottom, at_top);
      const Places area = cross(x1, y1, x2, y2);
      const Places by_x = hn::Div(cross(rise1, y1, rise2, y2), area);
      const Places by_y = hn::Div(cross(x1, rise1, x2, rise2), area);
      write(at_top, start);
      write(by_x, per_x);
      write(by_y, per_y);
      return hn::Add(hn::Abs(by_x), hn::Abs(by_y));
    }

    [[nodiscard]] HWY_INLINE Places at(std::size_t i, Places along, Places down) const {
      return mul_add(along, all_of(per_x[i]), mul_add(down, all_of(per_y[i]), all_of(start[i])));
    }

    Column start, per_x, per_y;
  };

  static HWY_INLINE Places slope(const Corners& upper, const Corners& lower) {
    return hn::IfThenElseZero(hn::Gt(lower.y, upper.y),
                              hn::Div(hn::Sub(lower.x, upper.x), hn::Sub(lower.y, upper.y)));
  }

  /// The first pixel whose centre is at `edge + margin` or past it, from 0 to `count`.
  static HWY_INLINE Places first_pixel(Places edge, int count, double margin) {
    return hn::Ceil(up_to(hn::Sub(edge, places(0.5 - margin)), places(count)));
  }

  Column top_x_, top_y_, middle_x_, middle_y_;
  Column long_slope_, upper_slope_, lower_slope_;
  Column left_, first_row_, width_, height_, rows_to_a_pixel_;
  Coordinate u_, v_;
};

template <bool Smooth>
void paint_triangles(const PixelPlane& target, const Texels& source, std::span<const Point> from,
                     std::span<const Point> to, std::span<const Triangle> triangles) {
  PixelQueue<Smooth> queue(target.rows().first, source);
  for (std::size_t first = 0; first < triangles.size(); first += lanes()) {
    const auto some = triangles.subspan(first, std::min(lanes(), triangles.size() - first));
    const Measured measured(corners_of(some, 0, from, to), corners_of(some, 1, from, to),
                            corners_of(some, 2, from, to), target);
    for (std::size_t i = 0; i < some.size(); ++i) measured.walk(i, target.rows().stride, queue);
  }
  queue.flush();
}

}  // namespace

void resample_triangles(const PixelPlane& target, const Texels& source, std::span<const Point> from,
                        std::span<const Point> to, std::span<const Triangle> triangles) {
  (source.smooth ? paint_triangles<true> : paint_triangles<false>)(target, source, from, to, triangles);
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(resample_triangles);

void resample_triangles(const PixelPlane& target, const Texels& source, std::span<const Point> from,
                        std::span<const Point> to, std::span<const Triangle> triangles) {
  HWY_DYNAMIC_DISPATCH(resample_triangles)(target, source, from, to, triangles);
}

}  // namespace sprite::detail
#endif
