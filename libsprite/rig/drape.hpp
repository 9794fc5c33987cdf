#pragma once

#include <sprite/path.hpp>

#include "rig/solver/posed_joint.hpp"

namespace sprite::detail {

/// Cloth that hangs round the two legs of a standing figure, as it is in a pose. It opens to span them, lies
/// along them, trails behind the motion and stays above `ground`.
Path draped(Path cloth, const Skeleton& skeleton, const Posed& posed, const Pose& pose, double ground);

}  // namespace sprite::detail
