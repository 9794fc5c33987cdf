#include "raster/paint_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint_kernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

using FloatTag = hn::Rebind<float, PixelTag>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats floats(double value) { return hn::Set(FloatTag(), static_cast<float>(value)); }

struct SolidSource {
  HWY_INLINE Pixels at(int /*x*/, int /*y*/) const { return splat(color); }
  std::uint32_t color;
};

struct PixelSource {
  HWY_INLINE Pixels at(int x, int y) const { return load(pixels.at(x, y)); }
  Rows<const std::uint32_t> pixels;
};

struct GradientSource {
  HWY_INLINE Pixels at(int x, int y) const {
    const Point first = to_gradient({x + 0.5, y + 0.5});
    const Floats lane = hn::Iota(FloatTag(), 0);
    Floats t = mul_add(lane, floats(to_gradient.xx), floats(first.x));
    if (paint.radial) t = radial(t, mul_add(lane, floats(to_gradient.yx), floats(first.y)));
    const Ints entry = hn::ConvertTo(IntTag(), mul_add(t, floats(255), floats(0.5)));
    return hn::GatherIndex(PixelTag(), paint.ramp->table.data(),
                           hn::Min(hn::Max(entry, hn::Zero(IntTag())), hn::Set(IntTag(), 255)));
  }

  /// Which of the circles between the start and the end passes through the point: a quadratic's larger root.
  HWY_INLINE Floats radial(Floats x, Floats y) const {
    const Point centre = paint.end_centre;
    const double growth = paint.end_radius - paint.start_radius;
    const double a = growth * growth - dot(centre, centre);
    const Floats b =
        mul_add(x, floats(centre.x), mul_add(y, floats(centre.y), floats(paint.start_radius * growth)));
    const Floats c = mul_add(x, x, mul_add(y, y, floats(-paint.start_radius * paint.start_radius)));
    const Floats root = hn::Sqrt(hn::Max(mul_add(b, b, hn::Mul(floats(a), c)), floats(0)));
    return hn::Mul(hn::Sub(root, b), floats(1 / a));
  }

  const Paint& paint;
  Transform to_gradient;
};

/// A `plain` job has no clip, hole or shadow.
template <bool plain, class Source>
void paint_rows(const PaintJob job, const Source source) {
  // In a narrow area, painting an empty vector costs less than the wrong guesses about skipping it.
  const bool skips = job.width > 48;
  for (int y = 0; y < job.height; ++y) {
    std::uint8_t* const covered = job.coverage.at(0, y);
    std::uint8_t* const solid = job.silhouette.at(0, y);
    std::uint32_t* const target = job.target.at(0, y);
    for (int x = 0; x < job.width; x += pixel_lanes()) {
      Pixels coverage = load_coverage(covered + x);
      if (skips && all_zero(coverage)) continue;
      if (job.consume) hn::StoreU(hn::Zero(CoverageTag()), CoverageTag(), covered + x);
      if (!plain && job.clip) coverage = product(coverage, load_coverage(job.clip.at(x, y)));
      if (job.silhouette)
        store_coverage(hn::Add(coverage, product(load_coverage(solid + x), inverse(coverage))), solid + x);
      if (!plain && job.hole) coverage = product(coverage, inverse(load_coverage(job.hole.at(x, y))));
      Pixels color = source.at(x, y);
      if (!plain && job.lit) {
        color =
            blend(multiply(color, splat(job.shadow_tint)), color, weight_of(load_coverage(job.lit.at(x, y))));
      }
      store(over(scale(color, coverage), load(target + x)), target + x);
    }
  }
}

template <class Source>
void paint_from(const PaintJob& job, const Source& source) {
  (job.clip || job.hole || job.lit ? paint_rows<false, Source> : paint_rows<true, Source>)(job, source);
}

}  // namespace

void paint_coverage(const PaintJob& job) {
  if (job.pixels) return paint_from(job, PixelSource{job.pixels});
  if (job.paint->ramp) return paint_from(job, GradientSource{*job.paint, job.to_gradient});
  paint_from(job, SolidSource{premultiplied(job.paint->color)});
}

void multiply_coverage(Rows<std::uint8_t> coverage, Rows<const std::uint8_t> by, int width, int height) {
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; x += pixel_lanes()) {
      store_coverage(product(load_coverage(coverage.at(x, y)), load_coverage(by.at(x, y))),
                     coverage.at(x, y));
    }
  }
}

void whiten(const PixelPlane& plane, std::uint32_t amount) {
  const Rows<std::uint32_t> rows = plane.rows();
  for (int y = 0; y < plane.height(); ++y) {
    for (int x = 0; x < plane.width(); x += pixel_lanes()) {
      const Pixels pixels = load(rows.at(x, y));
      store(blend(pixels, hn::Mul(alpha_of(pixels), splat(0x01010101)), weight_of(splat(amount))),
            rows.at(x, y));
    }
  }
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(paint_coverage);
HWY_EXPORT(multiply_coverage);
HWY_EXPORT(whiten);

void paint_coverage(const PaintJob& job) { HWY_DYNAMIC_DISPATCH(paint_coverage)(job); }
void multiply_coverage(Rows<std::uint8_t> coverage, Rows<const std::uint8_t> by, int width, int height) {
  HWY_DYNAMIC_DISPATCH(multiply_coverage)(coverage, by, width, height);
}
void whiten(const PixelPlane& plane, std::uint32_t amount) { HWY_DYNAMIC_DISPATCH(whiten)(plane, amount); }

}  // namespace sprite::detail
#endif
