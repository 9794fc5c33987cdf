#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "raster/mask.hpp"
#include "raster/plane.hpp"

namespace sprite::detail {

/// The nearest of the scales at which masks are drawn. They are a third of an octave apart, and 1 is one.
double rounded_scale(double scale);

/// How a shape's coverage is had from a mask. Pixels are counted from the drawing's origin.
struct MaskUse {
  /// A corner of a limb's line.
  struct Corner {
    Point at;
    double share = 0;    ///< Of the way along it.
    double overlap = 0;  ///< How far the stretches on either side must go on, to leave no gap.
  };

  MaskKey key;
  Rect bounds;          ///< In pixels.
  Transform to_path{};  ///< From pixels. The rest of the way is `bend`.
  Bend bend{};
  std::vector<Corner> line{};  ///< For a limb, in place of those two.
  double texels = 0;           ///< To a pixel of a limb.
};

/// Nothing if Cairo would fill the shape faster, or no mask comes within a fraction of a pixel of it. That
/// depends on the shape alone, and never on what is cached.
std::optional<MaskUse> mask_use_for(const Shape& shape, double density);

/// Puts the coverage of the pixels in `box` into `rows`, which start at its corner and are zero.
void paint_mask(Rows<std::uint8_t> rows, const PixelRect& box, const ShapeMask& mask, const MaskUse& use);

}  // namespace sprite::detail
