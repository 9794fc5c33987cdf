#pragma once

#include "rig/bending/claims.hpp"

namespace sprite::detail::bending {

/// A flat picture, cut into a trunk with its head, and members that grow from that.
struct Cutting {
  /// For each cell that the trunk shows, the one whose weights it takes; for any other, `no_cell`. Neighbours
  /// overlap a little, to hide their seam and to share the line that they are cut along.
  Cells<Cell> trunk;
  std::vector<Cells<Cell>> members;  ///< Likewise, for each that is cut.
  Cells<Owner> owners;               ///< The head is the trunk's here.
  Cells<float> places;               ///< How far along its member a cell is.
  Cells<float> freedoms;             ///< How much it goes with its member: 0 where that joins the trunk.
  Cells<float> head_weights;         ///< How much it goes with the head.
  double neck_radius = 0;            ///< Half the width of what joins the head to the trunk.
  double neck_length = 0;            ///< How much of the trunk gives when the head moves.
};

/// Moves each member's first joint to where it leaves the trunk, measures it, and marks those that are stuck.
Cutting cut_up(const Grid& grid, const Scan& scan, Anatomy& anatomy);

/// The side of the squares of a member's mesh.
double mesh_step(const Grid& grid, const Member& member);

}  // namespace sprite::detail::bending
