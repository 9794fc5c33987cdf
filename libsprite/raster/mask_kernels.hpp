#pragma once

#include <cstdint>

#include "raster/mask.hpp"
#include "raster/plane.hpp"

namespace sprite::detail {

/// Makes each texel from the four by four cells that start at its position. The two by two in the middle
/// make a pixel, and the rest sharpen it against the blur of sampling. Whole vectors are written.
void gather_pixels(Rows<const std::uint8_t> cells, Rows<std::uint8_t> texels, int width, int height);

/// Pixels that are to get a mask's coverage, where that is more than they have.
struct MaskTarget {
  Rows<std::uint8_t> rows{};
  int width = 0;
  int height = 0;
};

/// `to_texels` starts from the target's pixels.
void sample_mask(const MaskTarget& target, const ShapeMask& mask, const Transform& to_texels);

/// `to_path` and then `bend`, by small angles, lead to the mask's path, which has `scale` texels to a unit.
void sample_bent_mask(const MaskTarget& target, const ShapeMask& mask, const Transform& to_path,
                      const Bend& bend, Point scale);

/// A straight stretch of a line, along the x axis from 0 to `length`, and what it shows of the line's mask.
struct Stretch {
  Transform from_pixels{};
  double length = 0;
  double before = 0;  ///< It goes on this far at each end, at the mask's own scale.
  double after = 0;
  double first = 0;  ///< The x in the mask's path of each end, in texels.
  double last = 0;
};

void sample_stretch(const MaskTarget& target, const ShapeMask& mask, const Stretch& stretch);

}  // namespace sprite::detail
