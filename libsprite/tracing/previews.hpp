#pragma once

#include <string>

#include "picture/bitmap.hpp"

namespace sprite::detail {

/// The bytes of a PNG file.
std::string png_of(const Bitmap& bitmap);

Picture picture_showing(Bitmap bitmap, bool smooth);

}  // namespace sprite::detail
