#pragma once

#include <span>
#include <string_view>

namespace sprite::detail {

struct EmbeddedFile {
  std::string_view name;  ///< Without folder or extension.
  std::string_view text;
};

/// The files of `cast/characters/`, `cast/accessories/`, `cast/moves/` and `sheet/players/`, sorted by name.
/// The build generates these definitions with embed.py.
std::span<const EmbeddedFile> embedded_characters();
std::span<const EmbeddedFile> embedded_accessories();
std::span<const EmbeddedFile> embedded_moves();
std::span<const EmbeddedFile> embedded_players();
/// All the files under `cast/wardrobe/`. Their names are their paths from there.
std::span<const EmbeddedFile> embedded_wardrobe();

}  // namespace sprite::detail
