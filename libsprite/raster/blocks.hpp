#pragma once

#include "raster/blit.hpp"

// Blits of pixel art, which is never filtered.

namespace sprite::detail {

/// `to_target`, which maps a frame's pixels, magnifying by a whole number on average. One that shrinks stays.
Transform with_whole_zoom(const Transform& to_target);

/// A blit in square blocks, each of one source pixel. The blocks line up with the frame's pivot, so a stretch
/// or a turn drops and repeats whole pixels of the art.
Blit place_blocks(const FrameData& frame, const Transform& to_target, Coloring coloring);

void paint_blocks(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip);

}  // namespace sprite::detail
