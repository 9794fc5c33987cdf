#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "raster/plane.hpp"

// Painting a bitmap under affine maps. A pixel takes the bitmap's colour at its centre, so edges are only as
// smooth as the bitmap's own, and a bitmap that shrinks by more than 2 loses detail unevenly.

namespace sprite::detail {

/// Premultiplied pixels, at least 2 by 2. The outermost are transparent, and stand for all that is beyond.
struct Texels {
  Rows<const std::uint32_t> rows{};
  int width = 0;
  int height = 0;
  bool smooth = true;  ///< Bilinear. False takes the nearest.
};

/// Three positions in a list of corners.
using Triangle = std::array<std::uint32_t, 3>;

/// Paints triangles of `source` over `target`, in order. Their corners are `from` in the pixels of the source
/// and `to` in those of the target. Of two triangles that share an edge, just one paints each pixel on it.
void resample_triangles(const PixelPlane& target, const Texels& source, std::span<const Point> from,
                        std::span<const Point> to, std::span<const Triangle> triangles);

/// The map that takes a triangle's corners in `from` to those in `to`. Not finite if it has no area in
/// `from`.
inline Transform triangle_map(const Triangle& triangle, std::span<const Point> from,
                              std::span<const Point> to) {
  const auto spanning = [&](std::span<const Point> corners) {
    const Point origin = corners[triangle[0]];
    const Point x = corners[triangle[1]] - origin;
    const Point y = corners[triangle[2]] - origin;
    return Transform{x.x, x.y, y.x, y.y, origin.x, origin.y};
  };
  return spanning(to) * spanning(from).inverse();
}

}  // namespace sprite::detail
