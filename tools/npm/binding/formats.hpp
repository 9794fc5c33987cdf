#pragma once

#include <array>
#include <string_view>

namespace sprite::js {

/// In the order of `SheetLayout`.
inline constexpr auto sheet_layout_names = std::to_array<std::string_view>({"packed", "grid", "strip"});

// Each of these is also the extension of such a file.
inline constexpr auto animation_format_names = std::to_array<std::string_view>({"gif", "webp", "apng"});
inline constexpr auto frame_format_names =
    std::to_array<std::string_view>({"png", "svg", "jpg", "tga", "bmp"});

}  // namespace sprite::js
