#pragma once

#include "rig/solver/trunk.hpp"

namespace sprite::detail {

/// The motion for `Trunk::whole`, given the rest of the trunk.
Motion motion_of_whole(const Stance& stance, const Trunk& trunk);

}  // namespace sprite::detail
