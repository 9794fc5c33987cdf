#include "raster/mask_kernels.hpp"

#include <array>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/mask_kernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

using RealTag = hn::Rebind<float, PixelTag>;
using Reals = hn::Vec<RealTag>;

/// Places in a mask are rounded to this many steps a texel.
constexpr int texel_steps = 256;
/// Blending rounds off the foot and the top of an edge. Making it steeper by this many 256ths restores them.
constexpr int contrast = 22;

HWY_INLINE Reals reals(double value) { return hn::Set(RealTag(), static_cast<float>(value)); }
HWY_INLINE Ints ints(int value) { return hn::Set(IntTag(), value); }
HWY_INLINE Reals within(Reals value, Reals most) {
  return hn::Min(hn::Max(value, hn::Zero(RealTag())), most);
}

/// Weights of -1, 13, 13 and -1, but never below 0.
HWY_INLINE Ints sharpened(Ints a, Ints b, Ints c, Ints d) {
  return hn::Max(hn::Sub(hn::Mul(hn::Add(b, c), ints(13)), hn::Add(a, d)), ints(0));
}

/// A point for each pixel of a vector.
struct Spots {
  Reals x;
  Reals y;
};

struct Affine {
  HWY_INLINE explicit Affine(const Transform& map)
      : xx(reals(map.xx)),
        yx(reals(map.yx)),
        xy(reals(map.xy)),
        yy(reals(map.yy)),
        x0(reals(map.x0)),
        y0(reals(map.y0)) {}

  HWY_INLINE Spots operator()(Spots at) const {
    return {mul_add(at.x, xx, mul_add(at.y, xy, x0)), mul_add(at.x, yx, mul_add(at.y, yy, y0))};
  }

  Reals xx, yx, xy, yy, x0, y0;
};

/// From texels to steps, of which the nearest is then found by rounding down.
HWY_INLINE Transform in_steps(const Transform& to_texels) {
  return Transform{texel_steps, 0, 0, texel_steps, 0.5, 0.5} * to_texels;
}

/// Samples a mask for vectors of pixels. The texels are read for a batch at a time and one by one, which is
/// faster than gathering them and needs no wider ones than bytes.
class Sampler {
 public:
  HWY_INLINE explicit Sampler(const ShapeMask& mask) : mask_(mask) {}

  /// `x` and `y` are in steps, and within the mask.
  HWY_INLINE void add(Ints x, Ints y, std::uint8_t* target) {
    const Ints index = hn::Add(hn::Mul(hn::ShiftRight<8>(y), ints(mask_.width)), hn::ShiftRight<8>(x));
    const Ints fractions = hn::Or(hn::And(x, ints(255)), hn::ShiftLeft<8>(y));
    store(hn::BitCast(PixelTag(), index), &places_[count_ * lanes()]);
    store(hn::BitCast(PixelTag(), fractions), &fractions_[count_ * lanes()]);
    targets_[count_] = target;
    if (++count_ == batch) flush();
  }

  HWY_NOINLINE void flush() {
    const std::size_t count = std::exchange(count_, 0);
    const std::uint8_t* const upper = mask_.texels.data();
    const std::uint8_t* const lower = upper + mask_.width;
    const std::size_t pixels = count * lanes();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < pixels; ++i) {
      const std::uint32_t place = places_[i];
      places_[i] = pair_at(upper + place) | pair_at(lower + place) << 16;
    }
    for (std::size_t i = 0; i < count; ++i) {
      const Pixels coverage = mixed(load(&places_[i * lanes()]), load(&fractions_[i * lanes()]));
      store_coverage(hn::Max(coverage, load_coverage(targets_[i])), targets_[i]);
    }
  }

 private:
  static constexpr std::size_t batch = 64;
  static constexpr std::size_t most_pixels = batch * max_vector_bytes / 4;

  static HWY_INLINE std::size_t lanes() { return hn::Lanes(PixelTag()); }
  static HWY_INLINE std::uint32_t pair_at(const std::uint8_t* at) {
    return at[0] | std::uint32_t{at[1]} << 8;
  }

  /// Bilinear, between the four bytes of each lane.
  static HWY_INLINE Pixels mixed(Pixels corners, Pixels fractions) {
    const auto between = [](Pixels a, Pixels b, Pixels weight) HWY_ATTR {
      return hn::Add(hn::ShiftLeft<8>(a), hn::Mul(hn::Sub(b, a), hn::And(weight, splat(255))));
    };
    const Pixels rows = between(hn::And(corners, splat(0xff00ff)),
                                hn::And(hn::ShiftRight<8>(corners), splat(0xff00ff)), fractions);
    const Pixels sum =
        between(hn::And(rows, splat(0xffff)), hn::ShiftRight<16>(rows), hn::ShiftRight<8>(fractions));
    const Ints steeper = hn::Add(hn::Mul(hn::BitCast(IntTag(), hn::ShiftRight<8>(sum)), ints(256 + contrast)),
                                 ints(0x8000 - 255 * 128 * contrast));
    return hn::BitCast(PixelTag(), hn::Min(hn::Max(hn::ShiftRight<16>(steeper), ints(0)), ints(255)));
  }

  const ShapeMask& mask_;
  std::size_t count_ = 0;
  std::array<std::uint32_t, most_pixels> places_;  ///< Of the first texel of four, and then those four.
  std::array<std::uint32_t, most_pixels> fractions_;
  std::array<std::uint8_t*, batch> targets_;
};

/// `to_steps` takes the centres of pixels to the mask.
template <class Map>
HWY_INLINE void sample_all(const MaskTarget target, const ShapeMask& mask, const Map to_steps) {
  Sampler sampler(mask);
  const Reals right = reals((mask.width - 1) * texel_steps - 1);
  const Reals bottom = reals((mask.height - 1) * texel_steps - 1);
  for (int x = 0; x < target.width; x += pixel_lanes()) {
    Spots pixels{hn::Add(hn::Iota(RealTag(), 0.5F), reals(x)), reals(0.5)};
    // Pixels past the target read the first column, which is empty.
    const Reals last = hn::IfThenElseZero(hn::Lt(pixels.x, reals(target.width)), right);
    for (int y = 0; y < target.height; ++y, pixels.y = hn::Add(pixels.y, reals(1))) {
      const Spots at = to_steps(pixels);
      sampler.add(hn::ConvertTo(IntTag(), within(at.x, last)), hn::ConvertTo(IntTag(), within(at.y, bottom)),
                  target.rows.at(x, y));
    }
  }
  sampler.flush();
}

}  // namespace

void gather_pixels(Rows<const std::uint8_t> cells, Rows<std::uint8_t> texels, int width, int height) {
  const Plane<std::int32_t> sums(width + 3, 1);
  std::int32_t* const columns = sums.rows().first;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width + 3; x += pixel_lanes()) {
      const auto cell = [&](int down)
                            HWY_ATTR { return hn::BitCast(IntTag(), load_coverage(cells.at(x, y + down))); };
      hn::StoreU(sharpened(cell(0), cell(1), cell(2), cell(3)), IntTag(), columns + x);
    }
    for (int x = 0; x < width; x += pixel_lanes()) {
      const auto column = [&](int right) HWY_ATTR { return hn::LoadU(IntTag(), columns + x + right); };
      const Reals sum = hn::ConvertTo(RealTag(), sharpened(column(0), column(1), column(2), column(3)));
      const Reals texel = within(mul_add(sum, reals(1.0 / (24 * 24)), reals(0.5)), reals(255));
      store_coverage(hn::BitCast(PixelTag(), hn::ConvertTo(IntTag(), texel)), texels.at(x, y));
    }
  }
}

void sample_mask(const MaskTarget& target, const ShapeMask& mask, const Transform& to_texels) {
  sample_all(target, mask, Affine(in_steps(to_texels)));
}

void sample_bent_mask(const MaskTarget& target, const ShapeMask& mask, const Transform& to_path,
                      const Bend& bend, Point scale) {
  const Affine from_pivot(Transform::translation(bend.pivot * -1) * to_path);
  const Affine to_steps(in_steps(Transform{scale.x, 0, 0, scale.y, mask.origin.x, mask.origin.y} *
                                 Transform::translation(bend.pivot)));
  const Reals rate = reals(bend.rate);
  const Reals reach = reals(bend.reach);
  sample_all(target, mask, [=](Spots pixels) HWY_ATTR {
    const auto [x, y] = from_pivot(pixels);
    const Reals angle = hn::Mul(rate, hn::Min(hn::Sqrt(mul_add(x, x, hn::Mul(y, y))), reach));
    const Reals square = hn::Mul(angle, angle);
    const Reals cosine = mul_add(square, reals(-0.5), reals(1));
    const Reals sine = hn::Mul(angle, mul_add(square, reals(-1.0 / 6), reals(1)));
    return to_steps({hn::Sub(hn::Mul(x, cosine), hn::Mul(y, sine)), mul_add(x, sine, hn::Mul(y, cosine))});
  });
}

void sample_stretch(const MaskTarget& target, const ShapeMask& mask, const Stretch& stretch) {
  const Affine to_stretch(Transform::scaling(texel_steps, texel_steps) * stretch.from_pixels);
  const Point start = in_steps({})(mask.origin + Point{stretch.first, 0});
  const Spots offset{reals(start.x), reals(start.y)};
  const Reals length = reals(stretch.length * texel_steps);
  const Reals gain = reals((stretch.last - stretch.first) / stretch.length - 1);
  const Reals least = reals(-stretch.before * texel_steps);
  const Reals most = reals((stretch.length + stretch.after) * texel_steps);
  sample_all(target, mask, [=](Spots pixels) HWY_ATTR {
    const auto [x, y] = to_stretch(pixels);
    const Reals along = mul_add(within(x, length), gain, hn::Add(x, offset.x));
    return Spots{hn::IfThenElseZero(hn::And(hn::Gt(x, least), hn::Lt(x, most)), along), hn::Add(y, offset.y)};
  });
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {

HWY_EXPORT(gather_pixels);
HWY_EXPORT(sample_mask);
HWY_EXPORT(sample_bent_mask);
HWY_EXPORT(sample_stretch);

void gather_pixels(Rows<const std::uint8_t> cells, Rows<std::uint8_t> texels, int width, int height) {
  HWY_DYNAMIC_DISPATCH(gather_pixels)(cells, texels, width, height);
}
void sample_mask(const MaskTarget& target, const ShapeMask& mask, const Transform& to_texels) {
  HWY_DYNAMIC_DISPATCH(sample_mask)(target, mask, to_texels);
}
void sample_bent_mask(const MaskTarget& target, const ShapeMask& mask, const Transform& to_path,
                      const Bend& bend, Point scale) {
  HWY_DYNAMIC_DISPATCH(sample_bent_mask)(target, mask, to_path, bend, scale);
}
void sample_stretch(const MaskTarget& target, const ShapeMask& mask, const Stretch& stretch) {
  HWY_DYNAMIC_DISPATCH(sample_stretch)(target, mask, stretch);
}

}  // namespace sprite::detail
#endif
