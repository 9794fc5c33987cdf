#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "raster/plane.hpp"

// A pixel at distance d from a pixel of coverage c is covered by c + radius - d of the offset shape, and the
// best source wins. Within one column that is the nearest inked pixel or the one behind it, so a vertical
// pass finds those two, and a horizontal pass tries each column in reach. Coverage has 7 bits on the way.

namespace sprite::detail {

/// For each pixel, the nearest inked pixel in its column.
struct Columns {
  MaskPlane distance;  ///< In rows, up to `farthest`.
  MaskPlane nearest;   ///< Its coverage.
  MaskPlane behind;    ///< The coverage of the pixel one row further on.
  std::uint8_t farthest;
};

/// Two columns to try, `offset` to the left and to the right.
struct Tap {
  static constexpr std::uint8_t last_entry = 15;

  /// radius - d, scaled to 127, by rows beyond `first_row`. The last entry stands for all further rows.
  alignas(16) std::array<std::int8_t, 16> nearest;
  alignas(16) std::array<std::int8_t, 16> behind;
  int offset;
  std::uint8_t first_row;
  bool try_behind;
};

/// `reach` is the largest offset of any tap that will be used.
Columns scan_columns(const MaskPlane& silhouette, int reach);

/// The offset shape's coverage. `taps` are in order of offset.
MaskPlane spread(const Columns& columns, const MaskPlane& silhouette, std::span<const Tap> taps);

struct Band {
  const MaskPlane* coverage;  ///< Of this band and all inside it. Null for no band.
  std::uint32_t color;
};

/// Touches no pixel beyond the silhouette's width.
void paint_bands(Rows<std::uint32_t> pixels, const MaskPlane& silhouette, Band inner, Band outer);

}  // namespace sprite::detail
