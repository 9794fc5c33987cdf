#pragma once

#include <map>
#include <optional>

#include <sprite/geometry.hpp>

namespace sprite::detail {

/// The unused stretches of a line.
class FreeSpans {
 public:
  explicit FreeSpans(int length) : length_(length), free_{{0, length}} {}

  /// The start of the first stretch with room.
  std::optional<int> take(int length);
  void give_back(int start, int length);
  [[nodiscard]] bool unused() const { return free_.size() == 1 && free_.begin()->second == length_; }

 private:
  int length_;
  std::map<int, int> free_;  ///< Length by start. No two touch.
};

/// Hands out rectangles of a square page, and takes them back. Those of similar height share a shelf.
class Shelves {
 public:
  explicit Shelves(int side) : side_(side), rows_(side) {}

  std::optional<PixelRect> take(int width, int height);
  void give_back(const PixelRect& rect);

 private:
  struct Shelf {
    int height;
    FreeSpans columns;
  };

  int side_;
  FreeSpans rows_;
  std::map<int, Shelf> shelves_;  ///< By top row.
};

}  // namespace sprite::detail
