#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sheet/png_stream.hpp"
#include "sheet/quantizer.hpp"

// PNG and APNG with a palette. stb_image_write has none.

namespace sprite::detail {

/// One palette for one or more pictures. Its first entries are clear, and keep the colours that were bled
/// under transparent pixels.
class IndexedColors {
 public:
  static constexpr std::size_t usual_clear_entries = 8;

  explicit IndexedColors(std::size_t clear_entries) : clear_entries_(clear_entries) {}

  void count(const Scanlines& picture);
  /// Call it once, after counting.
  void choose(std::size_t entries = 256);

  /// Whether every pixel that is not clear keeps its colour.
  [[nodiscard]] bool exact() const { return inks_.exact(); }
  /// The chunks PLTE and tRNS.
  [[nodiscard]] std::string chunks() const;
  /// The data of a picture that was counted. `level` is as for `deflate`.
  [[nodiscard]] std::string deflated(const Scanlines& picture, int level) const;

 private:
  [[nodiscard]] std::size_t clear_count() const;
  [[nodiscard]] std::uint8_t index_of(std::uint32_t color) const;

  std::size_t clear_entries_;
  Quantizer inks_;
  Quantizer bled_;  ///< The colours of clear pixels, made opaque.
};

/// A whole file.
std::string indexed_png(const Scanlines& picture, const IndexedColors& colors);

}  // namespace sprite::detail
