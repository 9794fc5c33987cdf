#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/clip.hpp>
#include <sprite/generate.hpp>

namespace sprite {

/// What a new character file starts from: at most one of `like`, `from` and `seed`. With none of them, and no
/// `body`, it is a small commented biped.
struct StarterOptions {
  std::string like{};  ///< A built-in's name or a character file. The new file holds only what differs.
  /// A PNG or an SVG file. An SVG whose layers are named for a head or torso and for arms or legs becomes a
  /// biped; anything else becomes a sticker that hops. Either stands 64 units tall.
  std::filesystem::path from{};
  std::optional<std::string> seed{};  ///< For `generate_source`.
  std::optional<Body> body{};         ///< Of a seeded character. Without a seed, the name is the seed.
  std::string name{};                 ///< Empty: the new file's, less its extension.
  bool overwrite = false;             ///< Allows replacing the new file itself, and no other.
  std::optional<Kind> kind{};         ///< Of a seeded character; likewise `traits`.
  std::vector<std::pair<std::string, std::string>> traits{};
};

/// Writes a working character file. Files that it needs from outside its folder are copied in.
/// Returns what was written, `file` first. Throws `Error`, and then writes nothing.
SPRITE_API std::vector<std::filesystem::path> write_starter(const std::filesystem::path& file,
                                                            const StarterOptions& options = {});

}  // namespace sprite
