#pragma once

#include <optional>

#include <sprite/definition.hpp>

#include "format/image_reader.hpp"

namespace sprite::detail {

/// Reads the `[drawing]` table, if there is one. A layer that is at fault is there with no picture.
std::optional<DrawingDef> read_drawing(const Field& field, ImageReader& images);

}  // namespace sprite::detail
