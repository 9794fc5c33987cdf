#pragma once

#include <cstdint>
#include <optional>

#include <sprite/frame.hpp>

#include "raster/drawing.hpp"
#include "raster/plane.hpp"

namespace sprite::detail {

/// What happens to a figure after it is painted.
struct Finish {
  Outline outline{};
  double flash = 0;
};

/// A window in whole pixels, which is square if the window is.
PixelRect window_pixels(const Rect& window, double density);

/// The design units that a drawing covers, without outline.
Rect bounds_of(const Drawing& drawing);

/// Paints, outlines and trims a drawing. Cairo turns each shape or its model into coverage; our kernels
/// colour, shade and clip it. Throws `Error` if a painter fails or the frame would pass
/// `limits::frame_pixels`.
Frame bake_drawing(const Drawing& drawing, double density, const Finish& finish);

/// The same, but a frame that would pass `most_pixels`, or the limit on a side, gives nothing.
std::optional<Frame> bake_within(const Drawing& drawing, double density, const Finish& finish,
                                 std::int64_t most_pixels);

}  // namespace sprite::detail
