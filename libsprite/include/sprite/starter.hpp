#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/clip.hpp>
#include <sprite/generate.hpp>
#include <sprite/tracing.hpp>

namespace sprite {

/// What a new character file starts from: at most one of `like`, `from` and `seed`. With none of them, and no
/// `body`, it is a small commented biped.
struct StarterOptions {
  std::string like{};  ///< A built-in's name or a character file. The new file holds only what differs.
  /// A drawing, as `trace_drawing` reads it, or a folder of its layers.
  std::filesystem::path from{};
  std::optional<std::string> seed{};  ///< For `generate_source`.
  std::optional<Body> body{};  ///< Of a drawing or a seeded character. Without either, the name is the seed.
  std::string name{};          ///< Empty: the new file's, less its extension.
  bool overwrite = false;      ///< Allows replacing the new file and the overlay, and no other.
  std::optional<Kind> kind{};  ///< Of a seeded character; likewise `traits`.
  std::vector<std::pair<std::string, std::string>> traits{};
  TraceOptions trace{};             ///< Corrections for `from`.
  std::filesystem::path overlay{};  ///< Also writes `tracing_overlay` here. Replaced only with `overwrite`.
  std::function<void(const Tracing&)>
      on_traced{};  ///< Is told what was found in `from`, once all is written.
};

/// Writes a working character file. Files that it needs from outside its folder are copied in.
/// Returns what was written, `file` first. Throws `Error`, and then writes nothing.
SPRITE_API std::vector<std::filesystem::path> write_starter(const std::filesystem::path& file,
                                                            const StarterOptions& options = {});

/// The text of a character file for a tracing. `picture` is the path from that file to the cut-out, or to the
/// drawing if there is no cut-out. Layers that are files of their own are named as the tracing names them.
SPRITE_API std::string drawing_source(const Tracing& tracing, const std::string& name,
                                      const std::string& picture);

}  // namespace sprite
