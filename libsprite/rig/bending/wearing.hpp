#pragma once

#include "rig/bending/pieces.hpp"
#include "rig/parts.hpp"

namespace sprite::detail::bending {

/// What is known of a drawing's build.
struct Landmarks {
  const Grid& grid;
  const Patterns& patterns;
  const Anatomy& anatomy;
  Transform to_design;  ///< From the grid.
  double unit;          ///< See `Binding::unit`.
};

/// Fits the sockets of the stock accessories to a drawing, wherever `sockets` does not say otherwise.
void add_usual_sockets(std::vector<SocketDef>& sockets, const Landmarks& marks, const Figure& figure);

}  // namespace sprite::detail::bending
