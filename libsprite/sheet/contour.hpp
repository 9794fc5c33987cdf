#pragma once

#include "raster/plane.hpp"
#include "raster/polygon.hpp"

namespace sprite::detail {

/// The closed lines along which a mask is half covered, in its pixels and within `tolerance` of them.
/// Filled by the non-zero rule, they give the mask's shape with its holes.
Polygon contours_of(const MaskPlane& mask, double tolerance);

}  // namespace sprite::detail
