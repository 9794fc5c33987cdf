#pragma once

#include "tracing/grid.hpp"

namespace sprite::detail {

/// A picture told apart from what it is drawn on.
struct Marks {
  Grid<Shade> color;     ///< As under even, white light.
  Grid<float> contrast;  ///< With the background there, from 0 to about 1.
  Mask ink;              ///< What is not background.
  float strength = 0;    ///< The contrast of firm strokes.
  bool plain = false;    ///< The background is one flat colour, and not a photograph of paper.
};

/// `page` is the part of the picture that counts. The background is what changes slowly from its edge in, or
/// else a sheet of paper that lies on that.
Marks find_marks(const Grid<Shade>& picture, const Mask& page);

}  // namespace sprite::detail
