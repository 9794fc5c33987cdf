#pragma once

#include <sprite/frame.hpp>

#include "rig/character_data.hpp"

namespace sprite::detail {

/// A look in a sanitized pose as pixel art, with `grid` pixels to a design unit. Throws `Error` if a painter
/// fails or the frame would be too large.
Frame bake_pixels(const LookData& look, const Pose& pose, double frame_grid);

/// Its ground shadow, in solid ink with a hard edge.
Frame bake_pixel_shadow(const LookData& look, Facing facing, double grid);

/// Pixel art with each pixel made a square of `zoom`. `density` is what the result is to report.
Frame zoomed(const Frame& art, int zoom, double density);

}  // namespace sprite::detail
