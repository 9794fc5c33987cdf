#pragma once

#include <cstdint>

#include <sprite/cairo.hpp>

#include "raster/plane.hpp"
#include "raster/polygon.hpp"

namespace sprite::detail {

/// A plane of bytes, zero at first, in which Cairo says how much of each pixel a polygon covers.
class Coverage {
 public:
  Coverage(int width, int height) : plane_(width, height, max_vector_bytes / 4) {}

  /// The pixels that it touches must be zero. Throws `Error` if Cairo fails.
  void fill(const Polygon& polygon);
  void clear(const PixelRect& box);

  [[nodiscard]] PixelRect rect() const { return plane_.rect(); }
  [[nodiscard]] Rows<std::uint8_t> rows() const { return plane_.rows(); }

 private:
  cairo_t* begin_path();
  void fill_path();
  void fill_pieces(const Polygon& polygon);

  MaskPlane plane_;
  CairoPtr<cairo_t> cr_;  ///< Made by the first fill.
};

}  // namespace sprite::detail
