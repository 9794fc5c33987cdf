#pragma once

#include "rig/solver/trunk.hpp"

namespace sprite::detail {

void pose_arm(const Stance& stance, const Trunk& trunk, const Chain& arm, Posed& posed);

}  // namespace sprite::detail
