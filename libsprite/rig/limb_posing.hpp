#pragma once

#include "rig/stance.hpp"

namespace sprite::detail {

/// Places the arms and legs, given the upright trunk and the motion that the whole figure then makes.
void pose_limbs(const Stance& stance, const PosedJoint& whole, Posed& posed);

}  // namespace sprite::detail
