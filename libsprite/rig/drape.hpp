#pragma once

#include <optional>

#include <sprite/path.hpp>

#include "rig/limb_cut.hpp"
#include "rig/solver/posed_joint.hpp"

namespace sprite::detail {

/// The stretch of both legs that lies inside a filled shape in the standing figure, with the width that the
/// shape leaves round them. None if it does not wrap them, as an apron does not.
std::optional<LimbCut> lining_of(const Path& cloth, const Skeleton& skeleton);

/// Cloth that hangs round the two legs of a standing figure, as it is in a pose. It opens to span them, lies
/// along them, trails behind the motion and stays above `ground`. Its `lining` is added to it, and covers the
/// legs where it folds.
Path draped(Path cloth, const std::optional<LimbCut>& lining, const Skeleton& skeleton, const Posed& posed,
            const Pose& pose, double ground);

}  // namespace sprite::detail
