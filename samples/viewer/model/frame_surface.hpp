#pragma once

#include <sprite/cairo.hpp>
#include <sprite/frame.hpp>

namespace sprite::viewer {

/// A frame's pixels as a source for Cairo. The frame must outlive it.
inline CairoPtr<cairo_surface_t> surface_of(const Frame& frame) {
  return CairoPtr<cairo_surface_t>(
      cairo_image_surface_create_for_data(const_cast<std::uint8_t*>(frame.pixels()), CAIRO_FORMAT_ARGB32,
                                          frame.width(), frame.height(), frame.stride()));
}

}  // namespace sprite::viewer
