#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/sheet.hpp>

#include "model/cast.hpp"

namespace sprite::viewer {

/// The formats of the viewer's export that are not sheets.
inline constexpr std::string_view sticker_format = "sticker";
inline constexpr std::string_view svg_format = "svg";

struct StickerSettings {
  std::string extension = "webp";
  double side = 512;
  double max_bytes = 300'000;
};

/// A sprite sheet to write, or one picture.
struct Export {
  Member member;
  LookOptions outfit;
  /// A sticker and an SVG take from it their format, clip, facing and `force`, and an SVG its scale too.
  SheetOptions options;
  std::string folder;
  StickerSettings sticker{};
  double time = 0;  ///< Of the frame that an SVG shows.

  /// Returns what to tell the user. Safe on any thread. Throws `Error`.
  [[nodiscard]] std::string run() const;
  /// A line for a POSIX shell that writes the same files. For a seed, it first writes the character file.
  [[nodiscard]] std::string command_line() const;
};

/// One word for a POSIX shell, quoted only if it must be.
std::string shell_word(std::string_view text);

/// A file name made of a character's name, with nothing in it that leads to another folder.
std::string file_name_for(const Character& character);

}  // namespace sprite::viewer
