#pragma once

#include <cstdint>
#include <vector>

#include "raster/coverage.hpp"
#include "raster/drawing.hpp"
#include "raster/plane.hpp"

namespace sprite::detail {

/// The whole pixels that a shape takes.
struct Stencil {
  Stencil() = default;
  explicit Stencil(const PixelRect& area)
      : box(area), bits(static_cast<std::size_t>(area.width * area.height)) {}

  [[nodiscard]] bool has(int x, int y) const {
    return x >= box.x && y >= box.y && x < box.right() && y < box.bottom() && bits[offset(x, y)] != 0;
  }
  /// It must lie in the box.
  void set(int x, int y) { bits[offset(x, y)] = 1; }
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>((y - box.y) * box.width + x - box.x);
  }
  /// Calls `visit(x, y)` for each pixel that it has.
  template <class Visit>
  void for_each(Visit visit) const {
    const std::uint8_t* bit = bits.data();
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int x = box.x; x < box.right(); ++x) {
        if (*bit++ != 0) visit(x, y);
      }
    }
  }

  PixelRect box;
  std::vector<std::uint8_t> bits;
};

/// The roundest set of pixels that fills a box. It is symmetrical both ways.
Stencil disc_in(const PixelRect& box);

/// Fits shapes to the grid, as hinting does letters. A shape's extremes go to the edges of pixels, a thin
/// line is stepped out pixel by pixel, and small circles and stars have set forms.
class StencilCutter {
 public:
  /// `grid` is pixels to a design unit.
  explicit StencilCutter(double grid) : grid_(grid) {}

  /// `origin` moves with the shape. Two shapes that differ by a shift of whole pixels get the same pixels.
  Stencil cut(const Path& path, Taper stroke, Point origin);

 private:
  Stencil filled(Polygon polygon, bool stock_forms);
  Stencil stroked(const Path& path, const Transform& view, Taper width);
  /// Has Cairo find the coverage of a polygon, in `coverage_`, whose corner is then that of `box`.
  void cover(const Polygon& polygon, const PixelRect& box);

  double grid_;
  Coverage coverage_{64, 64};
};

}  // namespace sprite::detail
