#pragma once

#include <string_view>

#include <sprite/clip.hpp>

namespace sprite::detail {

/// A blob's step cycle. Lengths are design units.
struct Hop {
  double distance;
  double height;
  double contact;  ///< The share of the cycle that it spends on the ground.
  double squash;
  double lean;
};

inline constexpr Hop walking_hop{28, 8, 5.0 / 12, 0.17, 0.13};
inline constexpr Hop running_hop{48, 11, 3.0 / 12, 0.21, 0.26};
/// How far a climbing blob goes each time it stretches and draws itself up.
inline constexpr double inching_distance = 14;

/// What `body` does in its own way in the stock clip called `name`.
ClipDef body_changes(std::string_view name, Body body);

}  // namespace sprite::detail
