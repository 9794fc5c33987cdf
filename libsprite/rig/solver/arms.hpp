#pragma once

#include "rig/solver/grip.hpp"

namespace sprite::detail {

void pose_arms(const Stance& stance, const Trunk& trunk, const Holding& holding, Posed& posed);

}  // namespace sprite::detail
