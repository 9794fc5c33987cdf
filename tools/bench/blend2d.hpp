#pragma once

#include <blend2d/blend2d.h>

namespace sprite::bench {

/// For a context on one thread. While our kernels are held to AVX2, so are Blend2D's.
BLContextCreateInfo blend2d_options();

}  // namespace sprite::bench
