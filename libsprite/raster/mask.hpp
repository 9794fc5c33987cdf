#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "raster/drawing.hpp"

namespace sprite::detail {

/// A mask has this many texels to a pixel, each way.
inline constexpr double texels_to_a_pixel = 2;

/// All that decides a mask. Widths are in texels.
struct MaskKey {
  friend bool operator==(const MaskKey&, const MaskKey&) = default;

  const Path* path = nullptr;  ///< Null for a line from the origin to (1, 0).
  Bend bend{};
  Point scale{};  ///< Texels to a unit of the bent path.
  double start_width = 0;
  double end_width = 0;
  double grow = 0;
};

/// The coverage of a shape, for use at any angle and between pixels. A texel holds the coverage of a whole
/// pixel that is centred on it, so a line keeps its weight wherever it falls. The outermost texels are 0.
struct ShapeMask {
  /// Has Cairo draw it. Throws `Error` if that fails.
  explicit ShapeMask(const MaskKey& key);

  int width = 0;
  int height = 0;
  Point origin;  ///< The texel on which the path has its origin.
  std::vector<std::uint8_t> texels;
};

}  // namespace sprite::detail
