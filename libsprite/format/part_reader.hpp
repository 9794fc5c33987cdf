#pragma once

#include <array>
#include <string_view>
#include <vector>

#include <sprite/definition.hpp>

#include "format/field.hpp"

namespace sprite::detail {

/// The keys of which a part has exactly one.
inline constexpr auto shape_keys = std::to_array<std::string_view>(
    {"blob", "limb", "box", "star", "polygon", "path", "half", "image", "eye", "mouth"});

/// The keys that say how a shape is painted, and so mean nothing for an image.
inline constexpr auto paint_keys =
    std::to_array<std::string_view>({"fill", "gradient", "tone", "shade", "depth", "ink_color", "stroke"});

class ImageReader;

/// Reads a `when` table into the states of `part`.
void read_condition(const Field& field, PartDef& part);

/// Reads one part, and finishes its table.
PartDef read_part(Table& table, ImageReader& images);

/// Reads the `[[part]]` tables. One that is at fault still gives a part, so that positions stay in step.
std::vector<PartDef> read_parts(const Field& list, ImageReader& images);

}  // namespace sprite::detail
