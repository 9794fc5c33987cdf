#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <sprite/cairo.hpp>

namespace sprite::detail {

/// Alpha from which a pixel belongs to the figure, as it does for the sticker outline.
inline constexpr std::uint32_t solid_alpha = 115;

/// Premultiplied pixels that show `area` of a picture. Once made, threads may share it.
class Bitmap {
 public:
  /// Has `draw` paint in picture units. There are at least `resolution` pixels to each.
  Bitmap(const Rect& area, double resolution, const std::function<void(cairo_t*)>& draw);
  /// Takes rows of `width` pixels.
  Bitmap(const Rect& area, int width, std::vector<std::uint32_t> pixels);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const Rect& area() const { return area_; }
  [[nodiscard]] const std::vector<std::uint32_t>& pixels() const { return pixels_; }
  [[nodiscard]] std::uint32_t alpha(int x, int y) const {
    return pixels_[static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
                   static_cast<std::size_t>(x)] >>
           24;
  }
  /// From pixels to picture units.
  [[nodiscard]] Transform to_picture() const {
    return {area_.width / width_, 0, 0, area_.height / height_, area_.x, area_.y};
  }

  /// In picture units, the convex hull of the pixels with at least this alpha.
  [[nodiscard]] std::vector<Point> hull(std::uint32_t least_alpha) const;
  /// Fills its area of a context that is in picture units.
  void paint(cairo_t* cr, cairo_filter_t filter) const;

 private:
  Rect area_;
  int width_;
  int height_;
  std::vector<std::uint32_t> pixels_;
};

std::string png_of(const Bitmap& bitmap);

/// Takes `count` from what is left of `limits::png_pixels`. Throws `Error` if that is too little.
void spend_pixels(std::int64_t& budget, std::int64_t count);

}  // namespace sprite::detail
