#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/sheet.hpp>

#include "model/cast.hpp"

namespace sprite::viewer {

/// A sprite sheet to write.
struct Export {
  Member member;
  LookOptions outfit;
  SheetOptions options;
  std::string folder;

  /// Returns the files written. Safe on any thread. Throws `Error`.
  [[nodiscard]] std::vector<std::filesystem::path> run() const;
  /// A line for a POSIX shell that writes the same files. For a seed, it first writes the character file.
  [[nodiscard]] std::string command_line() const;
};

/// One word for a POSIX shell, quoted only if it must be.
std::string shell_word(std::string_view text);

/// A file name made of a character's name, with nothing in it that leads to another folder.
std::string file_name_for(const Character& character);

}  // namespace sprite::viewer
