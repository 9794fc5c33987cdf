#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <sprite/cairo.hpp>
#include <sprite/frame.hpp>

namespace sprite::viewer {

/// Frames, shrunk side by side into the square cells of one opaque picture.
class Thumbnails {
 public:
  /// Shows these in rows of `columns`, and returns whether the picture changed.
  bool show(std::span<const Frame> frames, int columns, int cell);

  [[nodiscard]] const Image& image() const { return image_; }
  [[nodiscard]] PixelRect cell(std::size_t index) const;

 private:
  void paint(const Frame& frame, const PixelRect& cell) const;

  Image image_{1, 1};
  int columns_ = 1;
  int cell_ = 1;
  std::vector<std::optional<std::uint64_t>> shown_;  ///< The id of the frame in each cell.
};

}  // namespace sprite::viewer
