#pragma once

#include <optional>

#include "picture/bitmap.hpp"

namespace sprite::detail {

/// If the picture is pixel art, at its own size or enlarged: the same with one pixel for each of the art's.
std::optional<Bitmap> as_pixel_art(const Bitmap& picture);

}  // namespace sprite::detail
