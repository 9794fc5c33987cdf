#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>

#include <sprite/geometry.hpp>

#include "raster/scratch.hpp"

namespace sprite::detail {

/// Rows that someone else owns.
template <class Sample>
struct Rows {
  Sample* first = nullptr;
  std::ptrdiff_t stride = 0;  ///< In samples.

  [[nodiscard]] Sample* at(int x, int y) const { return first + y * stride + x; }
  /// The same samples with (`x`, `y`) as the origin.
  [[nodiscard]] Rows from(int x, int y) const { return {at(x, y), stride}; }
  operator Rows<const Sample>() const { return {first, stride}; }
  explicit operator bool() const { return first != nullptr; }
};

/// A working image. Whole vectors can be read and written past the end of any row, and there are at least
/// `gutter` samples of the fill value on either side of each.
template <class Sample>
class Plane {
 public:
  Plane() = default;
  /// `fill` is the value of every byte.
  Plane(int width, int height, int gutter = 0, std::uint8_t fill = 0)
      : width_(width), height_(height), lead_(whole_vectors(gutter)), stride_(whole_vectors(width) + lead_) {
    const auto bytes = static_cast<std::size_t>(lead_ + stride_ * height + max_vector_bytes) * sizeof(Sample);
    memory_ = {static_cast<Sample*>(take_scratch(bytes)), Release{bytes}};
    std::memset(memory_.get(), fill, bytes);
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] PixelRect rect() const { return {0, 0, width_, height_}; }
  [[nodiscard]] Rows<Sample> rows() const { return {memory_.get() + lead_, stride_}; }
  [[nodiscard]] bool empty() const { return memory_ == nullptr; }

 private:
  struct Release {
    void operator()(Sample* block) const { return_scratch(block, bytes); }
    std::size_t bytes;
  };

  static constexpr std::ptrdiff_t whole_vectors(int samples) {
    constexpr std::ptrdiff_t lanes = max_vector_bytes / sizeof(Sample);
    return (samples + lanes - 1) / lanes * lanes;
  }

  int width_ = 0;
  int height_ = 0;
  std::ptrdiff_t lead_ = 0;
  std::ptrdiff_t stride_ = 0;
  std::unique_ptr<Sample, Release> memory_;
};

using PixelPlane = Plane<std::uint32_t>;
using MaskPlane = Plane<std::uint8_t>;

}  // namespace sprite::detail
