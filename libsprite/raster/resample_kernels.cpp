#include <cmath>
#include <utility>

#include "raster/resample.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/resample_kernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

using PlaceTag = hn::Rebind<float, PixelTag>;
using Places = hn::Vec<PlaceTag>;

/// Places in a bitmap are rounded to this many steps a pixel, which are the weights of `blend`.
constexpr int subpixels = 256;

/// A map that is steeper than this comes from a sliver with no pixel to speak of.
constexpr double steepest_map = 1e6;

HWY_INLINE Places places(double value) { return hn::Set(PlaceTag(), static_cast<float>(value)); }

/// The first pixel whose centre is at `edge` or past it, from 0 to `count`.
HWY_INLINE int first_pixel(double edge, int count) {
  return static_cast<int>(std::ceil(std::min(std::max(0.0, edge - 0.5), 1.0 * count)));
}

HWY_INLINE bool is_usable(const Transform& map) {
  return map.finite() &&
         std::abs(map.xx) + std::abs(map.yx) + std::abs(map.xy) + std::abs(map.yy) < steepest_map;
}

/// One coordinate in the bitmap, in subpixels, of `first` and the pixels to its right.
HWY_INLINE Ints coordinates(double first, double step, int limit) {
  const Places exact =
      hn::MulAdd(hn::Iota(PlaceTag(), 0), places(step * subpixels), places(first * subpixels));
  return hn::ConvertTo(IntTag(), hn::Min(hn::Max(exact, places(0)), places(limit)));
}

HWY_INLINE Pixels fraction_of(Ints coordinate) {
  return paired(hn::And(hn::BitCast(PixelTag(), coordinate), splat(subpixels - 1)));
}

/// The colours for a vector of pixels, of which the first is at `at` in the bitmap.
template <bool Smooth>
HWY_INLINE Pixels sample(const Texels& source, Point at, Point step) {
  // A blend starts from the pixel whose centre is before the place, and rounds to the nearest weight.
  constexpr double lead = Smooth ? 0.5 - 0.5 / subpixels : 0;
  const Ints x = coordinates(at.x - lead, step.x, (source.width - 1) * subpixels - (Smooth ? 1 : 0));
  const Ints y = coordinates(at.y - lead, step.y, (source.height - 1) * subpixels - (Smooth ? 1 : 0));
  const Ints stride = hn::Set(IntTag(), static_cast<int>(source.rows.stride));
  const Ints index = hn::Add(hn::Mul(hn::ShiftRight<8>(y), stride), hn::ShiftRight<8>(x));
  const auto fetch = [&](int right, int down)
                         HWY_ATTR { return hn::GatherIndex(PixelTag(), source.rows.at(right, down), index); };
  if constexpr (!Smooth) return fetch(0, 0);
  const Pixels across = fraction_of(x);
  return blend(blend(fetch(0, 0), fetch(1, 0), across), blend(fetch(0, 1), fetch(1, 1), across),
               fraction_of(y));
}

/// Paints the pixels of row `y` whose centres are from `left` up to `right`.
template <bool Smooth>
HWY_INLINE void paint_span(const PixelPlane& target, const Texels& source, const Transform& to_source, int y,
                           double left, double right) {
  const int end = first_pixel(right, target.width());
  std::uint32_t* const row = target.rows().at(0, y);
  for (int x = first_pixel(left, target.width()); x < end; x += pixel_lanes()) {
    const Pixels colors = hn::IfThenElseZero(
        hn::FirstN(PixelTag(), static_cast<std::size_t>(std::min(end - x, pixel_lanes()))),
        sample<Smooth>(source, to_source({x + 0.5, y + 0.5}), {to_source.xx, to_source.yx}));
    store(over(colors, load(row + x)), row + x);
  }
}

/// The x between which `start + x * step` is from 0 to `size`.
HWY_INLINE std::pair<double, double> crossing(double start, double step, double size) {
  if (step == 0) return {0, start > 0 && start < size ? 0x1p30 : 0};
  const double enters = -start / step;
  const double leaves = (size - start) / step;
  return {std::min(enters, leaves), std::max(enters, leaves)};
}

template <bool Smooth>
void paint_whole(const PixelPlane& target, const Texels source, const Transform& to_target) {
  const Transform to_source = to_target.inverse();
  if (!is_usable(to_source)) return;
  const Rect box = to_target.bounds({0, 0, 1.0 * source.width, 1.0 * source.height});
  const int end = first_pixel(box.bottom(), target.height());
  for (int y = first_pixel(box.y, target.height()); y < end; ++y) {
    const Point start = to_source({0, y + 0.5});
    const auto across = crossing(start.x, to_source.xx, source.width);
    const auto down = crossing(start.y, to_source.yx, source.height);
    paint_span<Smooth>(target, source, to_source, y, std::max(across.first, down.first),
                       std::min(across.second, down.second));
  }
}

/// An edge is always measured from its upper end, so that both its triangles find the same place.
struct Edge {
  HWY_INLINE Edge(Point upper, Point lower)
      : top(upper), slope(lower.y > upper.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0) {}
  [[nodiscard]] HWY_INLINE double at(double y) const { return top.x + (y - top.y) * slope; }

  Point top;
  double slope;
};

template <bool Smooth>
void paint_triangles(const PixelPlane& target, const Texels source, std::span<const Point> from,
                     std::span<const Point> to, std::span<const Triangle> triangles) {
  for (const Triangle& triangle : triangles) {
    Point top = to[triangle[0]];
    Point middle = to[triangle[1]];
    Point bottom = to[triangle[2]];
    if (middle.y < top.y) std::swap(top, middle);
    if (bottom.y < middle.y) std::swap(middle, bottom);
    if (middle.y < top.y) std::swap(top, middle);
    const int first = first_pixel(top.y, target.height());
    const int end = first_pixel(bottom.y, target.height());
    if (first >= end) continue;
    const Transform to_source = triangle_map(triangle, to, from);
    if (!is_usable(to_source)) continue;

    const std::array edges{Edge(top, bottom), Edge(top, middle), Edge(middle, bottom)};
    for (int y = first; y < end; ++y) {
      const double one = edges[0].at(y + 0.5);
      const double other = edges[y + 0.5 < middle.y ? 1 : 2].at(y + 0.5);
      paint_span<Smooth>(target, source, to_source, y, std::min(one, other), std::max(one, other));
    }
  }
}

}  // namespace

void resample(const PixelPlane& target, const Texels& source, const Transform& to_target) {
  (source.smooth ? paint_whole<true> : paint_whole<false>)(target, source, to_target);
}

void resample_triangles(const PixelPlane& target, const Texels& source, std::span<const Point> from,
                        std::span<const Point> to, std::span<const Triangle> triangles) {
  (source.smooth ? paint_triangles<true> : paint_triangles<false>)(target, source, from, to, triangles);
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(resample);
HWY_EXPORT(resample_triangles);

void resample(const PixelPlane& target, const Texels& source, const Transform& to_target) {
  HWY_DYNAMIC_DISPATCH(resample)(target, source, to_target);
}

void resample_triangles(const PixelPlane& target, const Texels& source, std::span<const Point> from,
                        std::span<const Point> to, std::span<const Triangle> triangles) {
  HWY_DYNAMIC_DISPATCH(resample_triangles)(target, source, from, to, triangles);
}

}  // namespace sprite::detail
#endif
