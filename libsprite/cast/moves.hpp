#pragma once

#include <sprite/clip.hpp>

namespace sprite::detail {

/// The description of a stock clip, by its folded name; null if there is none. Each is read once, on first
/// use.
const ClipDef* stock_clip(std::string_view name);

}  // namespace sprite::detail
