#pragma once

#include <sprite/frame.hpp>

#include "raster/plane.hpp"

namespace sprite::detail {

/// Throws `Error` if a width or the density is out of range.
void check_outline(const Outline& outline, double density);

/// How much of each pixel a picture's solid parts cover, judged from its alpha: a translucent part covers
/// its pixels fully, and a glow covers none.
MaskPlane silhouette_of(Rows<const std::uint32_t> pixels, int width, int height);

/// Paints the round offset of `silhouette` wherever neither it nor the pixels cover.
void draw_outline(Rows<std::uint32_t> pixels, const MaskPlane& silhouette, const Outline& outline,
                  double density);

}  // namespace sprite::detail
