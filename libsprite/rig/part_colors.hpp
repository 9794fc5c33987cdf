#pragma once

#include "raster/drawing.hpp"
#include "rig/parts.hpp"

namespace sprite::detail {

struct PartColors {
  Paint fill;  ///< A gradient's space is that of the standing figure.
  Color ink;
};

/// A part's colours in a palette. They are worked out for each bake, so that a look holds nothing per part.
PartColors colors_of(const Part& part, const Palette& palette);

}  // namespace sprite::detail
