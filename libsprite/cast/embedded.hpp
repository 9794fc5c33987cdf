#pragma once

#include <span>
#include <string_view>

namespace sprite::detail {

struct EmbeddedFile {
  std::string_view name;  ///< Without folder or extension.
  std::string_view text;
};

/// The files of `characters/` and `accessories/`, sorted by name. The build generates these definitions.
std::span<const EmbeddedFile> embedded_characters();
std::span<const EmbeddedFile> embedded_accessories();

}  // namespace sprite::detail
