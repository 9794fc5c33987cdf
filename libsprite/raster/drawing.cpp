#include "raster/drawing.hpp"

#include <sprite/cairo.hpp>

#include "core/numbers.hpp"
#include "raster/mesh.hpp"

namespace sprite::detail {

std::uint32_t premultiplied(const Color& color) {
  const double a = unit(color.a);
  return to_byte(a) << 24 | to_byte(unit(color.r) * a) << 16 | to_byte(unit(color.g) * a) << 8 |
         to_byte(unit(color.b) * a);
}

Ramp::Ramp(std::vector<Stop> sorted) : stops(std::move(sorted)) {
  std::size_t next = 0;
  for (std::size_t i = 0; i < table.size(); ++i) {
    const double at = static_cast<double>(i) / 255;
    while (next < stops.size() && stops[next].at <= at) ++next;
    const Stop& before = stops[next == 0 ? 0 : next - 1];
    const Stop& after = stops[std::min(next, stops.size() - 1)];
    table[i] = premultiplied(mix(before.color, after.color, unit((at - before.at) / (after.at - before.at))));
  }
}

bool Paint::opaque() const {
  if (!ramp) return color.a >= 1;
  return std::ranges::all_of(ramp->stops, [](const Ramp::Stop& stop) { return stop.color.a >= 1; });
}

void set_mesh(Shape& shape, Mesh mesh) {
  const Rect bounds = Polygon{mesh.corners, {}}.bounds();
  shape.mesh = std::make_shared<const Mesh>(std::move(mesh));
  shape.picture = std::make_shared<const Picture>(
      Picture{bounds, [bent = shape.mesh](cairo_t* cr) { paint_mesh_plain(cr, *bent); }});
  shape.picture_space = {};
}

Polygon area_of(const Shape& shape, double density, double tolerance) {
  Polygon polygon = flatten(shape.path, Transform::scaling(density, density), tolerance);
  if (shape.stroke.widest() > 0) {
    return widen(polygon, {shape.stroke.start * density, shape.stroke.end * density}, tolerance);
  }
  return shape.grow > 0 ? grow(polygon, shape.grow * density, tolerance) : polygon;
}

void append_contour(cairo_t* cr, std::span<const Point> points) {
  cairo_new_sub_path(cr);
  for (const Point point : points) cairo_line_to(cr, point.x, point.y);
  cairo_close_path(cr);
}

void append_polygon(cairo_t* cr, const Polygon& polygon) {
  for (const Polygon::Contour& contour : polygon.contours) append_contour(cr, polygon.points_of(contour));
}

}  // namespace sprite::detail
