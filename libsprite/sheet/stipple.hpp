#pragma once

#include <sprite/cairo.hpp>

namespace sprite::detail {

/// Makes each pixel opaque or clear, in an even pattern that is on average as opaque as the picture was.
void stipple(Image& image);

}  // namespace sprite::detail
