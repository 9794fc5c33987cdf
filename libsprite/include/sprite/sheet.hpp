#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/character.hpp>

namespace sprite {

struct SheetOptions {
  double scale = 1;
  std::vector<std::string> clips{};  ///< Empty for all.
  int max_size = 4096;               ///< Of a page's side, in pixels.
  int jobs = 0;                      ///< Threads; 0 for one for each processor.
  std::string format = "json";       ///< One of `sheet_formats()`.
};

/// The names that `SheetOptions::format` takes, the default first.
SPRITE_API std::vector<std::string> sheet_formats();

/// Writes `NAME.png` and `NAME.json` into `folder`, which is created if need be, and returns their paths.
/// Throws `Error`, and then earlier files are untouched.
SPRITE_API std::vector<std::filesystem::path> export_sheet(const Look& look,
                                                           const std::filesystem::path& folder,
                                                           const SheetOptions& options = {});

}  // namespace sprite
