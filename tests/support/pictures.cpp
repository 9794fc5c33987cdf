#include "pictures.hpp"

#include <sprite/error.hpp>

namespace sprite::testing {
namespace {

template <class First, class Second>
Difference compare_over(const PixelRect& area, First first, Second second) {
  Difference difference;
  double sum = 0;
  double inked = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const std::uint32_t a = first(x, y);
      const std::uint32_t b = second(x, y);
      if ((a | b) != 0) inked += 4;
      for (int shift = 0; a != b && shift < 32; shift += 8) {
        const int apart = std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255));
        difference.largest = std::max(difference.largest, apart);
        sum += apart;
      }
    }
  }
  difference.mean = inked > 0 ? sum / inked : 0;
  return difference;
}

auto reader(const Image& image) {
  cairo_surface_flush(image.surface());
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image.surface()));
  return [pixels, stride = cairo_image_surface_get_stride(image.surface()) / 4](int x, int y) {
    return pixels[y * stride + x];
  };
}

auto reader(const Frame& frame) {
  return [&frame](int x, int y) { return frame.pixel(x + frame.pivot_x(), y + frame.pivot_y()); };
}

PixelRect extent_of(const Frame& frame) {
  return {-frame.pivot_x(), -frame.pivot_y(), frame.width(), frame.height()};
}

}  // namespace

Difference compare(const Image& a, const Image& b) {
  if (a.width() != b.width() || a.height() != b.height()) throw Error("the images differ in size");
  return compare_over({0, 0, a.width(), a.height()}, reader(a), reader(b));
}

Difference compare(const Frame& a, const Frame& b) {
  return compare_over(extent_of(a).united(extent_of(b)), reader(a), reader(b));
}

PixelRect ink_of(const Image& image, std::uint32_t least_alpha) {
  PixelRect ink;
  const auto pixel = reader(image);
  for (int y = 0, height = image.height(); y < height; ++y) {
    for (int x = 0, width = image.width(); x < width; ++x) {
      if (pixel(x, y) >> 24 >= least_alpha) ink = ink.united({x, y, 1, 1});
    }
  }
  return ink;
}

void paint_with_cairo(cairo_t* cr, const Frame& frame, const Transform& to_user, double alpha) {
  const CairoPtr<cairo_surface_t> source(
      cairo_image_surface_create_for_data(const_cast<std::uint8_t*>(frame.pixels()), CAIRO_FORMAT_ARGB32,
                                          frame.width(), frame.height(), frame.stride()));
  const SavedState saved(cr);
  transform(cr, to_user * Transform::scaling(1 / frame.density(), 1 / frame.density()));
  cairo_set_source_surface(cr, source.get(), -frame.pivot_x(), -frame.pivot_y());
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha(cr, alpha);
}

Image read_png(const std::filesystem::path& file) {
  const CairoPtr<cairo_surface_t> decoded(cairo_image_surface_create_from_png(file.string().c_str()));
  if (cairo_surface_status(decoded.get()) != CAIRO_STATUS_SUCCESS)
    throw Error("cannot decode " + file.string());
  Image image(cairo_image_surface_get_width(decoded.get()), cairo_image_surface_get_height(decoded.get()));
  const SavedState saved(image.context());
  cairo_set_source_surface(image.context(), decoded.get(), 0, 0);
  cairo_paint(image.context());
  return image;
}

}  // namespace sprite::testing
