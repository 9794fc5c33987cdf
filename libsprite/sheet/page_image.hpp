#pragma once

#include <string>
#include <string_view>

#include <sprite/sheet.hpp>

#include "sheet/png_stream.hpp"

// The picture files of a sheet.

namespace sprite::detail {

/// Lowers `max_size` to what the image can hold. Throws `Error` if this build cannot write the image.
void settle_image(SheetOptions& options);

/// ".png" or ".webp".
std::string_view image_extension(const SheetOptions& options);

/// With no image chosen, pixel art is indexed if a palette holds all its colours.
std::string encode_page(Scanlines& page, const SheetOptions& options, bool pixel_art);

}  // namespace sprite::detail
