#pragma once

#include <sprite/path.hpp>

namespace sprite::detail {

/// The path and its mirror image about x = 0. A contour that starts or ends there is joined to its image, and
/// one that does both is closed.
Path with_other_half(const Path& half);

}  // namespace sprite::detail
