#pragma once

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

struct FrameData {
  /// Pixels of zero before the first row and after the last, so kernels can load whole vectors anywhere.
  static constexpr std::ptrdiff_t slack = 2 * max_vector_bytes / 4;

  [[nodiscard]] Rows<const std::uint32_t> rows() const { return {storage.get() + slack, width}; }

  std::uint64_t id = 0;
  int width = 1;
  int height = 1;
  int pivot_x = 0;
  int pivot_y = 0;
  double density = 1;
  std::unique_ptr<std::uint32_t[]> storage;
  std::unique_ptr<RowSpan[]> spans;
};

}  // namespace sprite::detail
