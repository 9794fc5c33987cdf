#pragma once

#include <sprite/pose.hpp>

#include "rig/skeleton.hpp"

namespace sprite::detail {

/// Where a foot or a hand is, and how it is turned.
struct Footfall {
  Point at{};
  double angle = 0;
};

/// A foot on level ground, from where it would stand. While it is down, it moves back at a constant speed.
Footfall step(const Skeleton& skeleton, const Chain& leg, const Pose& pose);

/// A climbing biped's hand or foot, from the middle of its cycle. While it holds on, it moves down at a
/// constant speed.
Point climbing_hold(const Skeleton& skeleton, double phase);

/// Design units that the character travels in one step cycle.
double cycle_distance(const Skeleton& skeleton, const Pose& pose);

}  // namespace sprite::detail
