#include "sheet/svg_pictures.hpp"

#include <cairo-svg.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <new>
#include <utility>

#include <sprite/cairo.hpp>
#include <sprite/error.hpp>

#include "raster/canvas.hpp"
#include "raster/frame_data.hpp"
#include "raster/outline.hpp"
#include "raster/recording.hpp"
#include "raster/straight_alpha.hpp"
#include "sheet/contour.hpp"
#include "sheet/text.hpp"

namespace sprite::detail {
namespace {

/// Pictures are traced, and drawn if Cairo cannot write them as vectors, at this many pixels to a unit.
double tracing_density(const Rect& bounds) {
  return std::min(8.0, 2048 / std::max({bounds.width, bounds.height, 1.0}));
}

cairo_status_t append_svg(void* text, const unsigned char* bytes, unsigned count) try {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
} catch (const std::bad_alloc&) {
  return CAIRO_STATUS_NO_MEMORY;
}

/// Cairo's ids count all the surfaces of the process, and those of two pictures could be the same.
std::string with_own_ids(std::string_view text, const std::string& prefix) {
  std::map<std::string_view, std::size_t> numbers;
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view before = text.substr(0, at);
    if (!before.ends_with(" id=\"") && !before.ends_with("url(#") && !before.ends_with("href=\"#")) continue;
    const std::string_view id = text.substr(at, text.find_first_of("\")", at) - at);
    result += fmt::format("{}{}{}", before.substr(copied), prefix,
                          numbers.emplace(id, numbers.size()).first->second);
    copied = at + id.size();
  }
  return result.append(text.substr(copied));
}

/// Draws pixels at the resolution of the page. Left to itself, a mesh would take a printer's.
void paint_as_pixels(cairo_surface_t* page, int width, int height, const Transform& view,
                     const Picture& picture) {
  const Image pixels(width, height);
  run_painter(pixels.surface(), view, picture.paint);
  run_painter(page, {}, [&](cairo_t* cr) {
    cairo_set_source_surface(cr, pixels.surface(), 0, 0);
    cairo_paint(cr);
  });
}

}  // namespace

std::string picture_elements(const Shape& shape, const std::string& prefix, double scale) {
  const Rect bounds = shape.picture_space.bounds(shape.picture->bounds);
  if (bounds.empty()) return "";
  const double density = std::max(tracing_density(bounds), shape.mesh ? scale : 0);
  const int width = static_cast<int>(std::ceil(bounds.width * density));
  const int height = static_cast<int>(std::ceil(bounds.height * density));
  std::string file;
  const CairoPtr<cairo_surface_t> surface(
      cairo_svg_surface_create_for_stream(append_svg, &file, width, height));
  constexpr double one_pixel_a_point = 72;
  cairo_surface_set_fallback_resolution(surface.get(), one_pixel_a_point, one_pixel_a_point);
  const Transform view = Transform::scaling(density, density) *
                         Transform::translation({-bounds.x, -bounds.y}) * shape.picture_space;
  if (shape.mesh) {
    paint_as_pixels(surface.get(), width, height, view, *shape.picture);
  } else {
    run_painter(surface.get(), view, shape.picture->paint);
  }
  cairo_surface_finish(surface.get());
  if (const cairo_status_t status = cairo_surface_status(surface.get()); status != CAIRO_STATUS_SUCCESS)
    throw Error(fmt::format("cannot write a picture as SVG: {}", cairo_status_to_string(status)));
  const std::size_t start = file.find('>', file.find("<svg")) + 1;
  return fmt::format(
      "<g transform=\"translate({} {}) scale({})\" opacity=\"{}\">{}</g>\n", number(bounds.x, 3),
      number(bounds.y, 3), number(1 / density, 6), number(shape.paint.color.a, 3),
      with_own_ids(std::string_view(file).substr(start, file.rfind("</svg>") - start), prefix));
}

Polygon picture_silhouette(const Shape& shape) {
  const Drawing alone{
      {{.paint = shape.paint, .picture = shape.picture, .picture_space = shape.picture_space}}};
  const double density = tracing_density(bounds_of(alone));
  const Frame frame = bake_drawing(alone, density, {});
  Polygon polygon = contours_of(silhouette_of(frame.data().rows(), frame.width(), frame.height()), 0.2);
  for (Point& point : polygon.points)
    point = {(point.x - frame.pivot_x()) / density, (point.y - frame.pivot_y()) / density};
  return polygon;
}

std::string pixel_elements(const Frame& frame) {
  std::map<std::uint32_t, std::string> paths;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0, end = 0; x < frame.width(); x = end) {
      const std::uint32_t pixel = frame.pixel(x, y);
      while (end < frame.width() && frame.pixel(end, y) == pixel) ++end;
      if (pixel != 0) paths[unpremultiplied(pixel)] += fmt::format("M{} {}h{}v1h{}z", x, y, end - x, x - end);
    }
  }
  return joined(paths, "", [](const auto& entry) {
    const std::uint32_t alpha = entry.first >> 24;
    return fmt::format("<path fill=\"#{:06x}\"{} d=\"{}\"/>\n", entry.first & 0xffffff,
                       alpha < 255 ? fmt::format(" fill-opacity=\"{}\"", number(alpha / 255.0, 3)) : "",
                       entry.second);
  });
}

}  // namespace sprite::detail
