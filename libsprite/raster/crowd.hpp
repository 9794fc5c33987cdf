#pragma once

#include <span>

#include "core/workers.hpp"
#include "raster/blit.hpp"

namespace sprite::detail {

/// The same pixels as painting each blit in order, but what later blits hide is skipped.
/// `workers` may be null.
void paint_crowd(std::span<const Blit> blits, Rows<std::uint32_t> target, const PixelRect& clip,
                 Workers* workers);

}  // namespace sprite::detail
