#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <sprite/geometry.hpp>

#include "picture/bitmap.hpp"

// Values on the pixels of a picture, and the measures of shape that tracing is built from.

namespace sprite::detail {

template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, Value value = {})
      : width_(width),
        height_(height),
        cells_(static_cast<std::size_t>(std::int64_t{width} * height), value) {}
  Grid(int width, std::vector<Value> cells)
      : width_(width), height_(static_cast<int>(std::ssize(cells) / width)), cells_(std::move(cells)) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int size() const { return width_ * height_; }
  [[nodiscard]] int longer_side() const { return std::max(width_, height_); }
  [[nodiscard]] bool has(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }
  [[nodiscard]] const std::vector<Value>& cells() const { return cells_; }

  Value& operator[](int index) { return cells_[static_cast<std::size_t>(index)]; }
  const Value& operator[](int index) const { return cells_[static_cast<std::size_t>(index)]; }
  Value& operator()(int x, int y) { return (*this)[y * width_ + x]; }
  const Value& operator()(int x, int y) const { return (*this)[y * width_ + x]; }
  /// Zero outside the grid.
  [[nodiscard]] Value at(int x, int y) const { return has(x, y) ? (*this)(x, y) : Value{}; }
  [[nodiscard]] Value at(Point p) const {
    return at(static_cast<int>(std::floor(p.x)), static_cast<int>(std::floor(p.y)));
  }
  [[nodiscard]] Point centre_of(int index) const {
    const int row = index / width_;
    return {index % width_ + 0.5, row + 0.5};
  }

  /// Calls `visit` with the index of each cell in the square that reaches `reach` cells from one.
  template <class Visit>
  void around(int index, int reach, Visit visit) const {
    const int x = index % width_;
    const int y = index / width_;
    for (int v = std::max(y - reach, 0); v <= std::min(y + reach, height_ - 1); ++v) {
      for (int u = std::max(x - reach, 0); u <= std::min(x + reach, width_ - 1); ++u) visit(v * width_ + u);
    }
  }

  /// The same for the cells that share a side with it.
  template <class Visit>
  void beside(int index, Visit visit) const {
    const int x = index % width_;
    if (x > 0) visit(index - 1);
    if (x + 1 < width_) visit(index + 1);
    if (index >= width_) visit(index - width_);
    if (index + width_ < size()) visit(index + width_);
  }

  /// A grid of the same size, with what `make` gives for each index.
  template <class Make>
  [[nodiscard]] auto map(Make make) const {
    Grid<decltype(make(0))> made(width_, height_);
    for (int i = 0; i < size(); ++i) made[i] = make(i);
    return made;
  }

  /// Where `test` holds for the index.
  template <class Test>
  [[nodiscard]] Grid<std::uint8_t> where(Test test) const {
    return map([&](int i) { return static_cast<std::uint8_t>(test(i) ? 1 : 0); });
  }

  [[nodiscard]] Grid cropped(const PixelRect& to) const {
    Grid part(to.width, to.height);
    for (int y = 0; y < to.height; ++y) {
      for (int x = 0; x < to.width; ++x) part(x, y) = at(to.x + x, to.y + y);
    }
    return part;
  }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Value> cells_;
};

using Mask = Grid<std::uint8_t>;
/// Premultiplied 0xAARRGGBB.
using PixelGrid = Grid<std::uint32_t>;
/// Red, green and blue, from 0 to 1.
using Shade = std::array<float, 3>;

inline PixelGrid grid_of(const Bitmap& bitmap) { return {bitmap.width(), bitmap.pixels()}; }
inline float opacity_of(std::uint32_t pixel) { return static_cast<float>(pixel >> 24) / 255; }
inline float brightness(const Shade& c) { return (c[0] + c[1] + c[2]) / 3; }
inline float chroma(const Shade& c) { return std::ranges::max(c) - std::ranges::min(c); }
inline float difference(const Shade& a, const Shade& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}
Shade over_white(std::uint32_t pixel);
std::uint32_t pixel_of(const Shade& color, float opacity);

/// The value that this share of `values` lies below; 0 if there are none.
float quantile(std::vector<float> values, double share);

/// For each cell, the nearest one that is set.
struct Nearness {
  Grid<float> distance;  ///< Huge if none is set.
  Grid<int> nearest;
};

Nearness nearness_to(const Mask& mask);
/// How far each cell is from the nearest that is not set.
Grid<float> depth_in(const Mask& mask);
/// The part of a mask that a disc of this radius can sweep.
Mask opened(const Mask& mask, double radius);
/// A mask with all that it encloses.
Mask without_holes(const Mask& mask);
PixelRect bounds_of_set(const Mask& mask);
int count_set(const Mask& mask);

/// A connected part of a mask.
struct MaskPatch {
  [[nodiscard]] double area() const { return static_cast<double>(cells.size()); }

  std::vector<int> cells{};
  PixelRect bounds{};
  Point centre{};
};

/// Largest first. With `corners`, cells that share only a corner are connected.
std::vector<MaskPatch> patches_of(const Mask& mask, bool corners = true);

inline void set_cells(Mask& mask, const MaskPatch& patch, std::uint8_t value) {
  for (const int cell : patch.cells) mask[cell] = value;
}

}  // namespace sprite::detail
