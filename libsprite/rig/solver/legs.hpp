#pragma once

#include "rig/solver/trunk.hpp"

namespace sprite::detail {

void pose_leg(const Stance& stance, const Trunk& trunk, const Chain& leg, Posed& posed);

}  // namespace sprite::detail
