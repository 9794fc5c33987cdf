#pragma once

#include <vector>

#include "rig/parts.hpp"

namespace sprite::detail {

/// For a hand that is drawn only as a fist: the fingers that it shows when it is open, and when it points.
/// `along` is the way from its elbow to it.
std::vector<Part> fingers_of(const Part& fist, Point along);

}  // namespace sprite::detail
