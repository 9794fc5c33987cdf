#pragma once

#include <optional>

#include <sprite/frame.hpp>

#include "raster/frame_data.hpp"

namespace sprite::detail {

/// The smallest rectangle that holds every pixel that is not transparent.
PixelRect ink_bounds(const PixelPlane& plane);

/// A new frame from the inked part of `plane`, whose origin is at the pivot given. With a `window`, which
/// must lie in the plane, it is that part instead.
Frame trim(const PixelPlane& plane, int pivot_x, int pivot_y, double density, bool pixel_art = false,
           const std::optional<PixelRect>& window = {});

}  // namespace sprite::detail
