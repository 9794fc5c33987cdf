#pragma once

#include "raster/drawing.hpp"
#include "rig/character_data.hpp"

namespace sprite::detail {

/// The shapes of a look in a sanitized pose. A user's painter runs here, once, as for `density`.
/// Throws `Error` if it fails.
Drawing draw_figure(const LookData& look, const Pose& pose, double density);

/// Whitens a drawing but for its ink, so that a flashing figure keeps its lines and its face. Returns the
/// flash that is left for the finished pixels: the last step to pure white, or all of it if there are
/// pictures.
double flash_fills(Drawing& drawing, const Color& ink, double flash);

/// The ground shadow of a look, in solid ink, centred on the origin.
Drawing draw_shadow(const LookData& look, Facing facing);

}  // namespace sprite::detail
