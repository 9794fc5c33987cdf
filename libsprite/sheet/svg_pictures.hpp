#pragma once

#include <string>

#include <sprite/frame.hpp>

#include "raster/drawing.hpp"

// The parts of an SVG file that do not come from our own paths.

namespace sprite::detail {

/// The elements that draw a shape's picture, as Cairo writes them. Their ids start with `prefix`.
/// A mesh stays pixels, of which a unit has at least `scale`.
std::string picture_elements(const Shape& shape, const std::string& prefix, double scale);

/// The edge of what is solid in a shape's picture, in design units.
Polygon picture_silhouette(const Shape& shape);

/// A path for each colour of a frame, in its pixels.
std::string pixel_elements(const Frame& frame);

}  // namespace sprite::detail
