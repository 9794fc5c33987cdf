#include "raster/resample.hpp"

#include "every_simd_target.hpp"
#include "raster/surfaces.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"

namespace sprite::testing {
namespace {

using detail::PixelPlane;
using detail::Texels;

/// Translucent noise within a clear border.
PixelPlane noise_texels(int width, int height, Random& random) {
  PixelPlane plane(width, height);
  for (int y = 1; y + 1 < height; ++y) {
    for (int x = 1; x + 1 < width; ++x) {
      const int alpha = random.chance(0.5) ? 255 : random.below(256);
      auto pixel = static_cast<std::uint32_t>(alpha);
      for (int channel = 0; channel < 3; ++channel)
        pixel = pixel << 8 | static_cast<std::uint32_t>(random.below(alpha + 1));
      *plane.rows().at(x, y) = pixel;
    }
  }
  return plane;
}

Image image_of_plane(const PixelPlane& plane) {
  Image image(plane.width(), plane.height());
  cairo_set_source_surface(image.context(), surface_over(plane).get(), 0, 0);
  cairo_paint(image.context());
  return image;
}

Transform random_placing(Random& random) {
  return Transform::translation({random.between(10, 50), random.between(10, 40)}) *
         Transform::rotation(random.between(-4, 4)) *
         Transform::scaling(random.between(0.5, 3) * (random.chance(0.3) ? -1 : 1), random.between(0.5, 3)) *
         Transform::translation({-15, -11});
}

TEST_CASE("a resampled bitmap is what Cairo paints") {
  on_every_simd_target([] {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      CAPTURE(seed);
      Random random(seed);
      const PixelPlane art = noise_texels(31, 22, random);
      const Texels texels{art.rows(), 31, 22, seed % 2 == 0};
      const Transform map = random_placing(random);
      const PixelPlane cut(61, 47, 0, seed < 40 ? 0x40 : 0);
      const Image cairos = image_of_plane(cut);
      transform(cairos.context(), map);
      cairo_set_source_surface(cairos.context(), surface_over(art).get(), 0, 0);
      cairo_pattern_set_filter(cairo_get_source(cairos.context()),
                               texels.smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
      cairo_paint(cairos.context());

      const std::vector<Point> from{{0, 0}, {31, 0}, {31, 22}, {0, 22}, {random.between(1, 30), 9}};
      std::vector<Point> to = from;
      for (Point& corner : to) corner = map(corner);
      resample_triangles(cut, texels, from, to,
                         std::vector<detail::Triangle>{{0, 1, 4}, {1, 2, 4}, {4, 3, 2}, {3, 0, 4}});
      const Difference difference = compare(image_of_plane(cut), cairos);
      // On a clear target the mean is over the bitmap's pixels alone.
      CHECK(difference.mean < (seed < 40 ? 0.6 : 1));
      // Cairo's weights have 7 bits. Without them, a pixel on the edge between two may take either.
      if (texels.smooth) CHECK(difference.largest <= 5);
    }
  });
}

TEST_CASE("triangles that share edges paint each pixel once") {
  on_every_simd_target([] {
    const PixelPlane art(40, 40, 0, 0x80);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      Random random(seed);
      std::vector<Point> from;
      std::vector<Point> to;
      std::vector<detail::Triangle> triangles;
      // Half of the corners are on the very centres of pixels.
      const auto jolt = [&] { return random.chance(0.5) ? random.below(3) + 0.5 : random.between(0, 3); };
      for (std::uint32_t k = 0; k < 64; ++k) {
        const std::uint32_t row = k / 8;
        from.push_back({4.0 + 4 * (k % 8), 4.0 + 4 * row});
        to.push_back({9.0 * (k % 8) - 6 + jolt(), 9.0 * row - 6 + jolt()});
        if (k % 8 < 7 && row < 7)
          triangles.insert(triangles.end(), {{k, k + 1, k + 8}, {k + 1, k + 9, k + 8}});
      }
      const PixelPlane target(53, 50);
      resample_triangles(target, {art.rows(), 40, 40}, from, to, triangles);
      int wrong = 0;
      for (int k = 0; k < 53 * 50; ++k) wrong += *target.rows().at(k % 53, k / 53) != 0x80808080 ? 1 : 0;
      CHECK(wrong == 0);
    }
  });
}

TEST_CASE("a map with no area, or one that is far away, resamples nothing") {
  Random random(1);
  const PixelPlane art = noise_texels(8, 8, random);
  const PixelPlane target(16, 16);
  for (const Transform& map : {Transform::scaling(0, 1), Transform::translation({1e30, 0}),
                               Transform::translation({-1e30, -1e30}), Transform::scaling(NAN, 1)}) {
    const std::vector<Point> from{{0, 0}, {8, 0}, {0, 8}};
    resample_triangles(target, {art.rows(), 8, 8}, from,
                       std::vector{map(from[0]), map(from[1]), map(from[2])},
                       std::vector<detail::Triangle>{{0, 1, 2}});
  }
  CHECK(ink_of(image_of_plane(target)).empty());
}

}  // namespace
}  // namespace sprite::testing
