#pragma once

#include <array>
#include <string_view>
#include <vector>

#include <sprite/definition.hpp>

#include "format/field.hpp"

namespace sprite::detail {

/// The keys of which a part has exactly one.
inline constexpr auto shape_keys =
    std::to_array<std::string_view>({"blob", "limb", "box", "star", "polygon", "path", "eye", "mouth"});

/// Reads the `[[part]]` tables. One that is at fault still gives a part, so that positions stay in step.
std::vector<PartDef> read_parts(const Field& list);

}  // namespace sprite::detail
