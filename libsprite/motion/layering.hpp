#pragma once

#include <sprite/clip.hpp>

namespace sprite::detail {

/// The legs of one clip under the upper body of another, with the events of both. If the legs loop, so does
/// this, over as many of their cycles as the other takes.
ClipDef layered(const Clip& legs, const Clip& upper);

}  // namespace sprite::detail
