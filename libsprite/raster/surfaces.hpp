#pragma once

#include <sprite/cairo.hpp>

#include "raster/plane.hpp"

namespace sprite::detail {

/// A Cairo surface on memory that outlives it: A8 for bytes, ARGB32 for pixels.
template <class Sample>
CairoPtr<cairo_surface_t> surface_over(Rows<Sample> rows, int width, int height) {
  // Cairo takes no const pixels, even for a surface that it only reads.
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::remove_const_t<Sample>*>(rows.first));
  return CairoPtr<cairo_surface_t>(cairo_image_surface_create_for_data(
      bytes, sizeof(Sample) == 1 ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32, width, height,
      static_cast<int>(rows.stride * std::ptrdiff_t{sizeof(Sample)})));
}

template <class Sample>
CairoPtr<cairo_surface_t> surface_over(const Plane<Sample>& plane) {
  return surface_over(plane.rows(), plane.width(), plane.height());
}

/// The pixels of a 32-bit image surface; null for any other. The caller flushes first and marks it dirty
/// after.
inline Rows<std::uint32_t> pixels_of(cairo_surface_t* surface) {
  if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE) return {};
  const cairo_format_t format = cairo_image_surface_get_format(surface);
  if (format != CAIRO_FORMAT_ARGB32 && format != CAIRO_FORMAT_RGB24) return {};
  return {reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface)),
          cairo_image_surface_get_stride(surface) / 4};
}

template <class Sample>
void copy_rows(Rows<const Sample> from, Rows<Sample> to, int width, int height) {
  for (int y = 0; y < height; ++y)
    std::memcpy(to.at(0, y), from.at(0, y), static_cast<std::size_t>(width) * sizeof(Sample));
}

}  // namespace sprite::detail
