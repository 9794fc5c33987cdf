#pragma once

#include <sprite/clip.hpp>

#include "format/field.hpp"

namespace sprite::detail {

/// Reads one `[clip.NAME]` table.
ClipDef read_clip(const Field& field, std::span<const std::string> own_channels);

}  // namespace sprite::detail
