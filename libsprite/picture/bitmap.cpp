#include "picture/bitmap.hpp"

#include <fmt/format.h>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "raster/polygon.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail {
namespace {

int whole_pixels(double length) { return std::max(1, static_cast<int>(std::ceil(length - 1e-6))); }

}  // namespace

Bitmap::Bitmap(const Rect& area, double resolution, const std::function<void(cairo_t*)>& draw)
    : area_(area),
      width_(whole_pixels(area.width * resolution)),
      height_(whole_pixels(area.height * resolution)),
      pixels_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_)) {
  const auto surface = surface_over(Rows<std::uint32_t>{pixels_.data(), width_}, width_, height_);
  const CairoPtr<cairo_t> cr(cairo_create(surface.get()));
  transform(cr.get(), to_picture().inverse());
  draw(cr.get());
  if (const cairo_status_t status = cairo_status(cr.get()); status != CAIRO_STATUS_SUCCESS)
    throw Error(fmt::format("cannot draw the picture: {}", cairo_status_to_string(status)));
  cairo_surface_finish(surface.get());
}

Bitmap::Bitmap(const Rect& area, int width, std::vector<std::uint32_t> pixels)
    : area_(area),
      width_(width),
      height_(static_cast<int>(std::ssize(pixels) / width)),
      pixels_(std::move(pixels)) {}

std::vector<Point> Bitmap::hull(std::uint32_t least_alpha) const {
  const Transform place = to_picture();
  std::vector<Point> corners;
  for (int y = 0; y < height_; ++y) {
    int left = 0;
    int right = width_;
    while (left < right && alpha(left, y) < least_alpha) ++left;
    while (left < right && alpha(right - 1, y) < least_alpha) --right;
    if (left == right) continue;
    for (const int x : {left, right}) corners.insert(corners.end(), {{1.0 * x, 1.0 * y}, {1.0 * x, y + 1.0}});
  }
  corners = convex_hull(std::move(corners));
  for (Point& corner : corners) corner = place(corner);
  return corners;
}

void Bitmap::paint(cairo_t* cr, cairo_filter_t filter) const {
  // Threads cannot share a Cairo surface as a source, so each call wraps the pixels anew.
  const auto surface = surface_over(Rows<const std::uint32_t>{pixels_.data(), width_}, width_, height_);
  const SavedState saved(cr);
  transform(cr, to_picture());
  cairo_set_source_surface(cr, surface.get(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), filter);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_rectangle(cr, 0, 0, width_, height_);
  cairo_fill(cr);
}

std::string png_of(const Bitmap& bitmap) {
  const auto surface = surface_over(Rows<const std::uint32_t>{bitmap.pixels().data(), bitmap.width()},
                                    bitmap.width(), bitmap.height());
  const auto write = [](void* closure, const unsigned char* bytes, unsigned count) {
    static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
  };
  std::string png;
  if (const cairo_status_t status = cairo_surface_write_to_png_stream(surface.get(), write, &png);
      status != CAIRO_STATUS_SUCCESS)
    throw Error(fmt::format("cannot make a PNG: {}", cairo_status_to_string(status)));
  return png;
}

void spend_pixels(std::int64_t& budget, std::int64_t count) {
  if (count > budget) {
    throw Error(
        fmt::format("a character's images can have at most {} million pixels in all; make this one smaller",
                    limits::png_pixels / 1'000'000));
  }
  budget -= count;
}

}  // namespace sprite::detail
