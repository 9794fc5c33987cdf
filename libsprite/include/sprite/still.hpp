#pragma once

#include <cairo.h>

#include <cstdint>
#include <filesystem>
#include <string>

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/frame.hpp>

// Still pictures: PNG, TGA, BMP, JPEG and SVG.

namespace sprite {

enum class StillFormat : std::uint8_t { png, tga, bmp, jpeg };

/// The scale at which a look is `pixels` tall from head to foot, when it stands with nothing worn.
SPRITE_API double scale_for_height(const Look& look, int pixels);

/// By extension, in any letter case: .png or none, .tga, .bmp, .jpg or .jpeg. Throws `Error` for any other.
SPRITE_API StillFormat still_format(const std::filesystem::path& file);

/// The bytes of a picture file. A TGA and a BMP hold the same pixels as `encode_png` gives. A JPEG is lossy
/// and has no transparency, so the picture is laid on white.
/// Throws `Error` unless `image` is an ARGB32 image surface.
SPRITE_API std::string encode_still(cairo_surface_t* image, StillFormat format);
SPRITE_API std::string encode_still(const Frame& frame, StillFormat format);
/// Of a pose as `bake` draws it. A left facing is its view's frame, flipped, which gives the very pixels that
/// a sheet or a game shows.
SPRITE_API std::string encode_still(const Look& look, const Pose& pose, double scale, StillFormat format);

/// The text of an SVG file that shows what `bake` does, at the same size, as vectors and with the sticker
/// outline. Parts that are PNG files stay pixels. Throws as `bake` does.
SPRITE_API std::string encode_svg(const Look& look, const Pose& pose, double scale = 1);

}  // namespace sprite
