#pragma once

#include "rig/bending/cutting.hpp"

namespace sprite::detail::bending {

/// Sets what the trunk and each member show: their own cells, the air and the specks that are nearest to
/// those, and the whole of any line of ink that they are cut along. A member that is cut also shows its
/// margin of the trunk; any other has an empty one.
void overlap(Cutting& cutting, const Claims& claims, std::span<const Region> margins);

}  // namespace sprite::detail::bending
