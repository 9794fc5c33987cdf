#include "raster/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include <sprite/error.hpp>

#include "raster/drawing.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail {

void Coverage::fill(const Polygon& polygon) {
  if (polygon.in_pieces) return fill_pieces(polygon);
  append_polygon(begin_path(), polygon);
  fill_path();
}

void Coverage::clear(const PixelRect& box) {
  if (box.empty()) return;
  for (int y = box.y; y < box.bottom(); ++y)
    std::memset(rows().at(box.x, y), 0, static_cast<std::size_t>(box.width));
}

cairo_t* Coverage::begin_path() {
  if (!cr_) cr_.reset(cairo_create(surface_over(plane_).get()));
  cairo_surface_mark_dirty(cairo_get_target(cr_.get()));
  return cr_.get();
}

void Coverage::fill_path() {
  cairo_fill(cr_.get());
  cairo_surface_flush(cairo_get_target(cr_.get()));
  if (const cairo_status_t status = cairo_status(cr_.get()); status != CAIRO_STATUS_SUCCESS)
    throw Error(fmt::format("cannot draw the figure: {}", cairo_status_to_string(status)));
}

// Cairo's time grows with the crossings of edges, and along a jagged line those grow with the square of its
// points. So each piece is filled alone, and a pixel keeps the most that any gives it.
void Coverage::fill_pieces(const Polygon& polygon) {
  Coverage piece(rect().width, rect().height);
  for (const Polygon::Contour& contour : polygon.contours) {
    append_contour(piece.begin_path(), polygon.points_of(contour));
    piece.fill_path();
    const PixelRect box = pixels_touched(bounds_of(polygon.points_of(contour))).intersected(rect());
    if (box.empty()) continue;
    for (int y = box.y; y < box.bottom(); ++y) {
      const std::uint8_t* const from = piece.rows().at(box.x, y);
      std::uint8_t* const to = rows().at(box.x, y);
      std::transform(from, from + box.width, to, to,
                     [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    }
    piece.clear(box);
  }
}

}  // namespace sprite::detail
