#pragma once

#include <cairo.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "raster/plane.hpp"

// What PNG and APNG files are made of. stb_image_write has no APNG, so that format's chunks are written here.

namespace sprite::detail {

/// A zlib stream, in memory from `malloc`.
struct Deflated {
  [[nodiscard]] std::string text() const { return {reinterpret_cast<const char*>(bytes.get()), size}; }

  std::unique_ptr<std::uint8_t, void (*)(void*)> bytes{nullptr, std::free};
  std::size_t size = 0;
};

/// `level` is libdeflate's, from 1 to 12.
Deflated deflate(std::span<const std::uint8_t> data, int level);

/// RGBA pixels in the layout that a PNG compresses, so that a page is never copied. Each row follows a filter
/// byte of 0.
class Scanlines {
 public:
  /// Transparent black.
  Scanlines(int width, int height);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::ptrdiff_t stride() const { return std::ptrdiff_t{width_} * 4 + 1; }
  [[nodiscard]] std::uint8_t* at(int x, int y) { return bytes_.data() + y * stride() + 1 + x * 4; }

  /// Copies a row as 0xAARRGGBB words.
  void read_row(int y, std::uint32_t* out) const;

  /// The data of an APNG frame.
  [[nodiscard]] std::string deflated(int level) const;
  /// A whole file.
  [[nodiscard]] std::string png();

 private:
  int width_;
  int height_;
  std::vector<std::uint8_t> bytes_;
};

/// The low `bytes` bytes of a number, the most significant first.
std::string big_endian(std::uint32_t value, int bytes = 4);

enum class PngColors : std::uint8_t { indexed = 3, rgba = 6 };

/// The signature and the header chunk.
std::string png_start(int width, int height, PngColors colors = PngColors::rgba);
void append_chunk(std::string& file, std::string_view type, std::string_view data);

/// Flushes a surface and gives its pixels. Throws `Error` unless it is an ARGB32 image with some.
Rows<const std::uint32_t> argb_rows(cairo_surface_t* image);

}  // namespace sprite::detail
