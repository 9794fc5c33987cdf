#pragma once

#include "rig/bending/binding.hpp"

namespace sprite::detail::bending {

/// A piece on its drawing's grid, before the figure has a size.
struct Pattern {
  std::size_t layer = 0;
  std::size_t member = no_member;
  Rect area{};    ///< The whole cells round its ink.
  Region mask{};  ///< The opacity of each of those, row by row. Empty if it is all of its layer.
  std::vector<Point> corners{};
  std::vector<Weights> weights{};
  std::vector<Triangle> triangles{};
  std::vector<Point> hull{};
  bool is_root = false;  ///< It is where a member joins the trunk, and is painted with that.
};

/// A drawing, taken apart.
struct Patterns {
  std::vector<Pattern> list;             ///< Back to front.
  Region trunk;                          ///< Its cells, over all layers.
  Region head;                           ///< Likewise.
  std::vector<Region> members;           ///< Likewise, for each member.
  std::vector<std::vector<Point>> ends;  ///< For each member, the hull of its hand or foot.
  double neck_radius = 0;
  double neck_length = 0;
};

/// Completes the anatomy. Throws `Error` if a picture's painter fails.
Patterns take_apart(const DrawingDef& drawing, const Grid& grid, Anatomy& anatomy);

/// `to_design` maps the grid to design units.
Piece piece_of(Pattern pattern, const DrawingDef& drawing, const Grid& grid, const Transform& to_design);

}  // namespace sprite::detail::bending
