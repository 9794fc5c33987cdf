#include "sheet/png_stream.hpp"

#include <libdeflate.h>

#include <new>

#include <sprite/error.hpp>

#include "raster/surfaces.hpp"
#include "sheet/stb_writer.hpp"

namespace sprite::detail {

Deflated deflate(std::span<const std::uint8_t> data, int level) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  // Little of this room is ever touched, so it costs little memory.
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), data.size());
  Deflated stream;
  stream.bytes.reset(static_cast<std::uint8_t*>(std::malloc(room)));
  if (!stream.bytes) throw std::bad_alloc();
  stream.size =
      libdeflate_zlib_compress(compressor.get(), data.data(), data.size(), stream.bytes.get(), room);
  return stream;
}

Scanlines::Scanlines(int width, int height)
    : width_(width), height_(height), bytes_(static_cast<std::size_t>(stride() * height)) {}

void Scanlines::read_row(int y, std::uint32_t* out) const {
  const std::uint8_t* in = bytes_.data() + y * stride() + 1;
  for (int x = 0; x < width_; ++x, in += 4)
    out[x] = std::uint32_t{in[3]} << 24 | std::uint32_t{in[0]} << 16 | std::uint32_t{in[1]} << 8 | in[2];
}

std::string Scanlines::deflated(int level) const { return deflate(bytes_, level).text(); }

std::string Scanlines::png() { return png_by_stb(bytes_, width_, height_); }

std::string big_endian(std::uint32_t value, int bytes) {
  std::string text;
  for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) text += static_cast<char>(value >> shift);
  return text;
}

std::string png_start(int width, int height, PngColors colors) {
  constexpr char bits = 8;
  std::string file = "\x89PNG\r\n\x1a\n";
  append_chunk(
      file, "IHDR",
      big_endian(width) + big_endian(height) + std::string{bits, static_cast<char>(colors), 0, 0, 0});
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

}  // namespace sprite::detail
