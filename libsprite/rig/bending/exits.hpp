#pragma once

#include "rig/bending/claims.hpp"

namespace sprite::detail::bending {

/// Where an arm or a leg leaves the body. Places are on its bones as they were given.
struct Exit {
  double place = 0;
  double tip = 0;     ///< Where its ink ends.
  double radius = 1;  ///< Half its width just past the exit.
  Point offset{};     ///< From its bones to its middle, there.
};

/// A limb has left the body where air or a line of the drawing lies on both sides of it.
Exit find_exit(const Claims& claims, const Anatomy& anatomy, Owner owner);

/// Half the width of an owner's share, about a place on some bones.
double radius_near(const Claims& claims, Owner owner, const Bones& bones, double place);

}  // namespace sprite::detail::bending
