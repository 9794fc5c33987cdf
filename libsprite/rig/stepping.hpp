#pragma once

#include <sprite/pose.hpp>

#include "rig/skeleton.hpp"

namespace sprite::detail {

/// Where a foot or a hand is in its cycle, from where it would stand.
struct Footfall {
  Point offset{};
  double angle = 0;
};

/// The usual length of the legs, or for a body with none, a length that serves in its place.
double leg_length(const Skeleton& skeleton);

/// A foot on level ground. While it is down, it moves back at a constant speed.
Footfall step(const Skeleton& skeleton, const Chain& leg, const Pose& pose);

/// How high a climbing hand or foot is, from -1 to 1. While it holds on, it moves down at a constant speed.
double climbing_height(double phase);

/// How far a climbing biped's hands and feet move from the middle of their cycle.
double climbing_reach(const Skeleton& skeleton);

/// Design units that the character travels in one step cycle.
double cycle_distance(const Skeleton& skeleton, const Pose& pose);

}  // namespace sprite::detail
