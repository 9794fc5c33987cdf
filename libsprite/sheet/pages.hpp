#pragma once

#include <cstddef>
#include <vector>

#include "sheet/baked_sheet.hpp"
#include "sheet/png_stream.hpp"

namespace sprite::detail {

/// A part of one picture, and where it goes.
struct PagePatch {
  Shot shot;
  PixelRect window;  ///< In the picture's own coordinates.
  PixelRect rect;    ///< On the page, and of the same size.
};

/// What a frame or a layer that is laid out shows.
template <class Shown>
PagePatch patch_of(const SheetCharacter& character, const Shown& shown, const Shot& shot) {
  const PixelRect area{shown.offset_x - character.pivot_x, shown.offset_y - character.pivot_y,
                       shown.rect.width, shown.rect.height};
  return {shot, shot.window(area), shown.rect};
}

/// Writes straight, bled pixels. `picture` is the one that the patch names.
void draw_patch(const Frame& picture, const PagePatch& patch, Scanlines& page);

}  // namespace sprite::detail
