#pragma once

#include <sprite/pose.hpp>

#include "rig/skeleton.hpp"

namespace sprite::detail {

/// A foot in the step cycle, seen from the side.
struct Footfall {
  Point at{};       ///< From where it would stand: forward and down.
  double toes = 0;  ///< How far they point down.
};

/// A foot on level ground. While it is down, it moves back at a constant speed.
Footfall step(const Skeleton& skeleton, const Chain& leg, const Pose& pose);

/// A climber's hand or foot, from the middle of its cycle. While it holds on, it moves down at a constant
/// speed.
Vec3 climbing_hold(const Skeleton& skeleton, double phase);

/// Whether the step cycle goes up a wall.
inline bool climbs(const Pose& pose) { return pose.climb > 0.5; }

/// Design units that the character travels in one step cycle.
double cycle_distance(const Skeleton& skeleton, const Pose& pose);

}  // namespace sprite::detail
