#pragma once

#include <cstdint>
#include <string_view>

#include <sprite/limits.hpp>

#include "picture/bitmap.hpp"

// From the bytes of a picture file to pixels. Everything here throws `Error`, whose cause does not name the
// file.

namespace sprite::detail {

enum class PictureKind : std::uint8_t { png, jpeg, webp, svg };

/// By content. For any other file, the error says what it is and how to make a picture of it.
PictureKind kind_of_picture(std::string_view bytes);

/// How many pixels a PNG, a JPEG or a WebP has, by its header. Refuses one that is past the limits.
std::int64_t raster_pixel_count(std::string_view bytes);

/// Its area is the upright picture's own pixels. A JPEG whose longer side is above `enough` may come out
/// with fewer than those, as that is quicker, but with at least `enough`.
Bitmap decode_raster(std::string_view bytes, int enough = limits::frame_side);

struct RasterSize {
  std::int64_t width = 0;
  std::int64_t height = 0;
};

// Each of these is in a build that has its library.
RasterSize jpeg_size(std::string_view bytes);
Bitmap decode_jpeg(std::string_view bytes, int enough);
RasterSize webp_size(std::string_view bytes);
Bitmap decode_webp(std::string_view bytes);

}  // namespace sprite::detail
