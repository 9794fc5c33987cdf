#pragma once

#include <map>
#include <string>
#include <vector>

#include <sprite/geometry.hpp>

#include "support/scratch_folder.hpp"

// Reads exported files back as each engine is documented to, knowing nothing of our sheet model.
// tests/engines has the engines themselves do it.

namespace sprite::testing {

struct ReadFrame {
  std::string image;
  PixelRect rect;
  int pivot_x = 0;  ///< From the top left of `rect`.
  int pivot_y = 0;
  double milliseconds = 0;
};

struct ReadClip {
  bool loops = false;
  std::vector<ReadFrame> frames;
};

/// The formats that describe packed pages, which `read_sheet` reads.
std::vector<std::string> packed_formats();

/// The clips, by their own names, of a sheet of one character. Their names must be plain words.
std::map<std::string, ReadClip> read_sheet(const ScratchFolder& folder, const std::string& character,
                                           const std::string& format);

}  // namespace sprite::testing
