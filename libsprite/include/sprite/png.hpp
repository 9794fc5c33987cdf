#pragma once

#include <cairo.h>

#include <string>

#include <sprite/api.hpp>
#include <sprite/frame.hpp>

namespace sprite {

/// The bytes of a PNG file, with straight alpha and with colour bled under its transparent pixels. The same
/// pixels always give the same bytes.
/// Throws `Error` unless `image` is an ARGB32 image surface.
SPRITE_API std::string encode_png(cairo_surface_t* image);
SPRITE_API std::string encode_png(const Frame& frame);

}  // namespace sprite
