#pragma once

#include <sprite/tracing.hpp>

#include "tracing/limbs.hpp"

// A skeleton in the picture's units, and under the names that files and users give its joints.

namespace sprite::detail {

/// Throws `Error` for a body, a facing or a joint that a drawing cannot have. Returns the options with
/// joints spelled as files do, and with the body that they imply.
TraceOptions checked_options(TraceOptions options);

/// The skeleton of a silhouette, with the body and the facing that `options` give.
DrawnSkeleton find_skeleton(const Silhouette& shape, const TraceOptions& options);

/// Moves the joints that are given, and the rest of their limbs to suit.
void correct_skeleton(DrawnSkeleton& skeleton, const Silhouette& shape, std::span<const DrawnJoint> given);

/// The joints of a limb from its top down. `arm` is a quadruped's front leg, and `side` is 0 for the near
/// one.
std::array<std::string, 3> chain_names(Body body, bool arm, std::size_t side);

std::vector<DrawnJoint> named_joints(const DrawnSkeleton& skeleton);

}  // namespace sprite::detail
