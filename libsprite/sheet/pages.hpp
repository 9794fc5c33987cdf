#pragma once

#include <cstddef>
#include <vector>

#include "sheet/baked_sheet.hpp"
#include "sheet/png_stream.hpp"

namespace sprite::detail {

/// A part of one picture, and where it goes.
struct Patch {
  Shot shot;
  PixelRect window;  ///< In the picture's own coordinates.
  PixelRect rect;    ///< On the page, and of the same size.
};

/// What a frame that is laid out shows.
Patch patch_of(const SheetCharacter& character, const SheetFrame& frame, const Shot& shot);

/// Writes straight, bled pixels. `picture` is the one that the patch names.
void draw_patch(const Frame& picture, const Patch& patch, Scanlines& page);

}  // namespace sprite::detail
