#pragma once

#include <memory>

#include "raster/mesh.hpp"
#include "rig/bending/members.hpp"

// What is kept of a drawing to bend it by. Positions are design units, with the figure as it is drawn.

namespace sprite::detail::bending {

inline constexpr std::size_t no_member = SIZE_MAX;

/// How much one corner of a mesh takes of each motion, from 0 to 1.
struct Weights {
  float head = 0;
  std::array<float, 3> turns{};      ///< At each joint of its member.
  std::array<float, 2> stretches{};  ///< Of each bone of its member.
  float side = 0;            ///< From -1 to 1, across its member: 1 is the inside of a clockwise bend.
  bool turns_round = false;  ///< See `Member::swivel`.
};

/// What is painted as one: the share of one layer that belongs to the trunk or to one member.
struct Piece {
  std::shared_ptr<const Triangulation> flat;
  std::vector<Weights> weights;  ///< For each corner.
  std::size_t member = no_member;
  /// What its texture is painted from, for weighing it.
  Picture picture{};
  std::size_t mask_bytes = 0;
};

/// How a drawing hangs on its skeleton.
struct Binding {
  std::vector<Member> members;
  double neck_radius = 0;  ///< Half the width of what joins the head to the trunk.
  double neck_slack = 0;   ///< How far the head may pull on that.
  double unit = 1;         ///< The figure's height, for the usual one.
};

}  // namespace sprite::detail::bending
