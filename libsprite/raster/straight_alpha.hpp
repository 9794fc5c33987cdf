#pragma once

#include <cstddef>
#include <cstdint>

#include <sprite/frame.hpp>

#include "raster/plane.hpp"

// Straight alpha, as picture files and most GPU blending want it.

namespace sprite::detail {

/// 0xAARRGGBB to the same with straight alpha. Premultiplying the result gives `pixel` back exactly.
std::uint32_t unpremultiplied(std::uint32_t pixel);

/// Writes premultiplied pixels as straight R, G, B, A bytes. `window` is the area to write, in the source's
/// own coordinates: it holds the whole source, and what lies beyond that is transparent. `out` is the
/// window's top left, need not be aligned, and has rows `out_stride` bytes apart.
///
/// Colour is bled under transparent pixels, so that filtering never pulls black into an edge: those that
/// touch ink take its colour, and the rest take the mean colour of the picture's edge.
void write_straight(Rows<const std::uint32_t> source, int width, int height, const PixelRect& window,
                    std::uint8_t* out, std::ptrdiff_t out_stride);
void write_straight(const Frame& frame, const PixelRect& window, std::uint8_t* out,
                    std::ptrdiff_t out_stride);

}  // namespace sprite::detail
