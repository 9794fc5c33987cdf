#pragma once

#include <cstdint>

#include "raster/drawing.hpp"
#include "raster/plane.hpp"

namespace sprite::detail {

/// One shape's coverage and all that decides its colour. Every `Rows` has the same origin as `target`;
/// unused ones are null. Whole vectors are read and written, so `coverage` is 0 to the right of the area.
struct PaintJob {
  int width = 0;
  int height = 0;
  Rows<std::uint32_t> target{};
  Rows<std::uint8_t> silhouette{};  ///< Gains the coverage, before `hole` is taken out.
  Rows<std::uint8_t> coverage{};
  bool consume = false;  ///< Leaves `coverage` zero.
  Rows<const std::uint8_t> clip{};
  Rows<const std::uint8_t> hole{};
  Rows<const std::uint8_t> lit{};  ///< Where it is 0, the colour is multiplied by `shadow_tint`.
  std::uint32_t shadow_tint = 0;
  const Paint* paint = nullptr;
  Transform to_gradient{};             ///< From pixels of the area.
  Rows<const std::uint32_t> pixels{};  ///< Replaces `paint`.
};

void paint_coverage(const PaintJob& job);

/// Multiplies `coverage` by `by`, in whole vectors.
void multiply_coverage(Rows<std::uint8_t> coverage, Rows<const std::uint8_t> by, int width, int height);

/// Moves every pixel towards white by `amount` of 255, keeping its alpha.
void whiten(const PixelPlane& plane, std::uint32_t amount);

}  // namespace sprite::detail
