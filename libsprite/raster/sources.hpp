#pragma once

#include <sprite/cairo.hpp>

#include "raster/frame_data.hpp"

namespace sprite::detail {

/// A frame as a Cairo surface, to paint onto `target` now. It keeps the frame alive.
///
/// Cairo attaches state to a source, which threads that share a frame would race on, so no two targets get
/// the same surface. A target that is not an image gets the same one again, for up to 8 million pixels of
/// frames: a recording then need not copy it, a PDF holds it once, and X11 uploads it once. `target`
/// is null for a frame that will not be painted again.
CairoPtr<cairo_surface_t> source_for(const FrameData& frame, cairo_surface_t* target);

}  // namespace sprite::detail
