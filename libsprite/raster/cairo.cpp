#include <sprite/cairo.hpp>

#include <fmt/format.h>

#include <cstring>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

namespace sprite {

Image::Image(int width, int height) {
  if (std::min(width, height) < 1 || std::max(width, height) > limits::frame_side) {
    throw Error(fmt::format("cannot make an image of {} x {} pixels: each side must be from 1 to {}", width,
                            height, limits::frame_side));
  }
  surface_.reset(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
  context_.reset(cairo_create(surface()));
  if (const cairo_status_t status = cairo_status(context()); status != CAIRO_STATUS_SUCCESS) {
    if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
    throw Error(fmt::format("cannot make an image: {}", cairo_status_to_string(status)));
  }
}

std::uint32_t Image::pixel(int x, int y) const {
  if (x < 0 || y < 0 || x >= width() || y >= height()) return 0;
  cairo_surface_flush(surface());
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface());
  std::uint32_t value = 0;
  std::memcpy(&value, cairo_image_surface_get_data(surface()) + y * stride + std::ptrdiff_t{x} * 4,
              sizeof value);
  return value;
}

void Image::fill(const Color& color) {
  const CairoPtr<cairo_t> cr(cairo_create(surface()));
  cairo_set_operator(cr.get(), CAIRO_OPERATOR_SOURCE);
  set_source(cr.get(), color);
  cairo_paint(cr.get());
}

void append_path(cairo_t* cr, const Path& path) {
  const Point* p = path.points().data();
  for (const Path::Verb verb : path.verbs()) {
    switch (verb) {
      case Path::Verb::move:
        cairo_move_to(cr, p->x, p->y);
        ++p;
        break;
      case Path::Verb::line:
        cairo_line_to(cr, p->x, p->y);
        ++p;
        break;
      case Path::Verb::cubic:
        cairo_curve_to(cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
        p += 3;
        break;
      case Path::Verb::close:
        cairo_close_path(cr);
        break;
    }
  }
}

}  // namespace sprite
