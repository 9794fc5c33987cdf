#pragma once

#include <string>
#include <vector>

#include "picture/bitmap.hpp"

namespace sprite::detail {

/// The longer side, in pixels, at which a picture is cut out.
inline constexpr int cutting_size = 1000;

/// A figure without its background.
struct Cutout {
  Bitmap figure;  ///< Its area is in the picture's units.
  bool pixel_art = false;
  bool changed = false;                 ///< False if the picture shows just this as it is.
  std::vector<std::string> left_out{};  ///< In words.
};

/// The part of a bitmap within `area`, with at most `longest` pixels to a side.
Bitmap shrunk(const Bitmap& bitmap, const Rect& area, int longest);

/// `vector` says that the bitmap was drawn from shapes, and so is no pixel art. Throws `Error` if the picture
/// holds no figure, or several.
Cutout cut_out(const Bitmap& picture, bool vector);

}  // namespace sprite::detail
