#pragma once

#include "pixel/cells.hpp"
#include "rig/figure_drawing.hpp"

namespace sprite::detail {

/// A posed figure, to be drawn with `grid` pixels to a design unit.
struct PixelJob {
  /// Pixels to a unit of a part in the standing figure. A squash does not count.
  [[nodiscard]] double pixels_for(const ShapeSource& source) const;

  const LookData& look;
  const Swatches& swatches;
  const Pose& pose;
  const Drawing& drawing;
  const std::vector<ShapeSource>& sources;
  double grid;
};

/// Paints and shades the parts, without lines. What is too small for the grid is left out, judged by the
/// standing figure, so that nothing comes and goes during a clip.
void paint_parts(Cells& cells, const PixelJob& job);

}  // namespace sprite::detail
