#pragma once

#include <string>

#include "picture/bitmap.hpp"

namespace sprite::detail {

Picture picture_showing(Bitmap bitmap, bool smooth);

}  // namespace sprite::detail
