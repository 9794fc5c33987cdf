#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

/// The part of a picture that needs repainting, as a few rectangles that do not overlap. Rectangles that meet
/// or lie close are merged, and the whole picture takes their place when that is cheaper.
class SPRITE_API DirtyRegion {
 public:
  static constexpr std::size_t max_rects = 64;

  /// Starts clean.
  DirtyRegion(int width, int height);

  /// What lies outside the picture is left out.
  void add(const PixelRect& rect);
  void add_all();
  void clear();

  [[nodiscard]] std::span<const PixelRect> rects() const { return rects_; }
  [[nodiscard]] std::int64_t pixels() const { return pixels_; }
  /// Whether it is the whole picture.
  [[nodiscard]] bool all() const { return rects_.size() == 1 && rects_.front() == picture_; }

 private:
  PixelRect picture_;
  std::vector<PixelRect> rects_;
  std::int64_t pixels_ = 0;
};

}  // namespace sprite
