#pragma once

#include "raster/drawing.hpp"

namespace sprite::detail {

/// Device pixels to a unit of the context's user space, within the limits on density.
double density_of(cairo_t* cr);

/// Paints a drawing the usual way: Cairo's own curves, strokes, gradients and clips. It serves vector
/// surfaces, and is the reference that `Canvas` is held to. Leaves the context's state and path as they were.
void paint_plain(cairo_t* cr, const Drawing& drawing);

}  // namespace sprite::detail
