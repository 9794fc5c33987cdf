#include "sheet/stipple.hpp"

#include "raster/straight_alpha.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail {
namespace {

/// A cell of the 8 by 8 Bayer matrix, from 0 to 63.
unsigned bayer_rank(unsigned x, unsigned y) {
  unsigned rank = 0;
  for (unsigned bit = 0; bit < 3; ++bit) rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
  return rank;
}

}  // namespace

void stipple(Image& image) {
  cairo_surface_flush(image.surface());
  const Rows<std::uint32_t> rows = pixels_of(image.surface());
  const int width = image.width();
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < width; ++x) {
      std::uint32_t& pixel = *rows.at(x, y);
      pixel = pixel >> 24 > 4 * bayer_rank(x, y) + 1 ? unpremultiplied(pixel) | 0xff000000 : 0;
    }
  }
  cairo_surface_mark_dirty(image.surface());
}

}  // namespace sprite::detail
