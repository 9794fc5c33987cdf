#pragma once

#include "rig/bending/pieces.hpp"

namespace sprite::detail::bending {

/// A drawing at rest, on its grid. Its trunk and head are as they are drawn; its arms hang and its feet
/// stand.
struct Standing {
  Point origin{};                          ///< On the ground, between the feet.
  double height = 1;                       ///< From there to the top of the head or the trunk.
  std::vector<Bones> members{};            ///< Missing limbs have a place too.
  std::vector<std::vector<Point>> ends{};  ///< For each member, the hull of its hand or foot.
};

/// Also decides how each hand and foot turns.
Standing stand_up(const Grid& grid, const Patterns& patterns, const BodyPlan& plan, Anatomy& anatomy);

}  // namespace sprite::detail::bending
