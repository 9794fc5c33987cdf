#pragma once

#include <vector>

#include "format/field.hpp"

namespace sprite::detail {

class ImageReader;

/// Reads the `[view.NAME]` tables of a character or an accessory. `parts` are its own, which the views
/// change.
std::vector<ViewDef> read_views(const Field& views, const Field& parts, ImageReader& images);

}  // namespace sprite::detail
