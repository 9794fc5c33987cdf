#pragma once

#include <sprite/path.hpp>

namespace sprite::detail {

/// A stretch of a limb, such as a sleeve.
struct LimbCut {
  Taper span;
  Taper width;
};

/// The point at a share of the way along a `Path::curve`, each of whose segments counts the same.
Point point_along(const Path& curve, double share);

/// The closed outline of a stretch of a `Path::curve`. `size` multiplies its width.
Path outline_of_cut(const Path& curve, const LimbCut& cut, double size);

}  // namespace sprite::detail
