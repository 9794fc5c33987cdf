#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "raster/plane.hpp"

namespace sprite::detail {

/// Columns of one row, as half-open ranges. An empty range has `begin` at or after `end`.
struct RowSpan {
  std::int16_t ink_begin;  ///< All else is transparent.
  std::int16_t ink_end;
  std::int16_t solid_begin;  ///< The longest run of opaque pixels.
  std::int16_t solid_end;
};

/// The ink of either, and what is solid in both.
inline RowSpan combined(RowSpan a, RowSpan b) {
  return {std::min(a.ink_begin, b.ink_begin), std::max(a.ink_end, b.ink_end),
          std::max(a.solid_begin, b.solid_begin), std::min(a.solid_end, b.solid_end)};
}

struct FrameData : std::enable_shared_from_this<FrameData> {
  /// Pixels of zero before the first row and after the last, so kernels can load whole vectors anywhere.
  static constexpr std::ptrdiff_t slack = 2 * max_vector_bytes / 4;
  /// The rows that a crowd takes together.
  static constexpr int band = 8;
  static constexpr int cell = 16;  ///< And at most these columns, which are a cache line.

  /// The first pixel and all spans are empty; the other pixels are the caller's to write.
  FrameData(int columns, int row_count) : width(columns), height(row_count) {
    const std::ptrdiff_t count = std::ptrdiff_t{width} * height;
    const std::size_t bytes = static_cast<std::size_t>(count + 2 * slack) * sizeof(std::uint32_t);
    storage = {static_cast<std::uint32_t*>(take_pages(bytes)), ReturnPages{bytes}};
    std::fill_n(storage.get(), slack + 1, 0);
    std::fill_n(storage.get() + slack + count, slack, 0);
    spans = std::make_unique<RowSpan[]>(2 * static_cast<std::size_t>(height));
  }

  [[nodiscard]] Rows<const std::uint32_t> rows() const { return {storage.get() + slack, width}; }

  std::uint64_t id = 0;
  int width;
  int height;
  int pivot_x = 0;
  int pivot_y = 0;
  double density = 1;
  bool pixel_art = false;
  double hiding = 0;  ///< The share of its rectangle that fills whole cells of a crowd, on average.
  std::unique_ptr<std::uint32_t, ReturnPages> storage;
  /// One for each row; then, for each row, that of the band that starts there, cut at the last row.
  std::unique_ptr<RowSpan[]> spans;
};

}  // namespace sprite::detail
