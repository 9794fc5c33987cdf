#include <sprite/png.hpp>

#include <libdeflate.h>

#include <memory>
#include <new>

#include <sprite/error.hpp>

#include "raster/frame_data.hpp"
#include "raster/straight_alpha.hpp"
#include "raster/surfaces.hpp"
#include "sheet/png_stream.hpp"

namespace sprite {
namespace detail {

Scanlines::Scanlines(int width, int height)
    : width_(width), height_(height), bytes_(static_cast<std::size_t>(stride() * height)) {}

std::string Scanlines::deflated(int level) const {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  // Little of this room is ever touched, so it costs little memory.
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes_.size());
  const auto out = std::make_unique_for_overwrite<char[]>(room);
  return {out.get(),
          libdeflate_zlib_compress(compressor.get(), bytes_.data(), bytes_.size(), out.get(), room)};
}

std::string Scanlines::png() const {
  constexpr int level = 5;
  const std::string data = deflated(level);
  std::string file = png_start(width_, height_);
  file.reserve(file.size() + data.size() + 24);
  append_chunk(file, "IDAT", data);
  append_chunk(file, "IEND", "");
  return file;
}

std::string big_endian(std::uint32_t value, int bytes) {
  std::string text;
  for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) text += static_cast<char>(value >> shift);
  return text;
}

std::string png_start(int width, int height) {
  using namespace std::string_literals;
  std::string file = "\x89PNG\r\n\x1a\n";
  const std::string eight_bit_rgba = "\x08\x06\0\0\0"s;
  append_chunk(file, "IHDR", big_endian(width) + big_endian(height) + eight_bit_rgba);
  return file;
}

void append_chunk(std::string& file, std::string_view type, std::string_view data) {
  file += big_endian(static_cast<std::uint32_t>(data.size()));
  const std::size_t start = file.size();
  file.append(type).append(data);
  file += big_endian(libdeflate_crc32(0, &file[start], file.size() - start));
}

Rows<const std::uint32_t> argb_rows(cairo_surface_t* image) {
  if (image != nullptr && cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32) {
    cairo_surface_flush(image);
    if (const Rows<std::uint32_t> rows = pixels_of(image)) return rows;
  }
  throw Error("only an ARGB32 image surface can be encoded");
}

}  // namespace detail

namespace {

std::string encode(detail::Rows<const std::uint32_t> rows, int width, int height) {
  detail::Scanlines lines(width, height);
  detail::write_straight(rows, width, height, {0, 0, width, height}, lines.at(0, 0), lines.stride());
  return lines.png();
}

}  // namespace

std::string encode_png(cairo_surface_t* image) {
  const detail::Rows<const std::uint32_t> rows = detail::argb_rows(image);
  return encode(rows, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

std::string encode_png(const Frame& frame) {
  return encode(frame.data().rows(), frame.width(), frame.height());
}

}  // namespace sprite
