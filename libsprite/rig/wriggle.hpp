#pragma once

#include <sprite/pose.hpp>

#include "rig/skeleton.hpp"

namespace sprite::detail {

/// A part's outline in the standing figure, with the pose's waves running back from the head.
Path wriggled(const Skeleton& skeleton, const Path& path, const Pose& pose);

}  // namespace sprite::detail
