#include <sprite/png.hpp>

#include <libdeflate.h>

#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

#include <sprite/error.hpp>

#include "raster/frame_data.hpp"
#include "raster/surfaces.hpp"

namespace {

/// stb frees the result.
unsigned char* deflate_for_stb(unsigned char* data, int size, int* out_size, int /*quality*/) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(6), libdeflate_free_compressor);
  if (!compressor) return nullptr;
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), static_cast<std::size_t>(size));
  auto* out = static_cast<unsigned char*>(std::malloc(room));
  if (out == nullptr) return nullptr;
  *out_size = static_cast<int>(
      libdeflate_zlib_compress(compressor.get(), data, static_cast<std::size_t>(size), out, room));
  return out;
}

}  // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS deflate_for_stb
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, size)
#include <stb_image_write.h>

namespace sprite {
namespace {

std::string encode(detail::Rows<const std::uint32_t> rows, int width, int height) {
  // Flat colours compress best unfiltered.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
  std::vector<std::uint8_t> rgba(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4);
  auto out = rgba.begin();
  for (int y = 0; y < height; ++y) {
    for (const std::uint32_t pixel : std::span(rows.at(0, y), static_cast<std::size_t>(width))) {
      const std::uint32_t alpha = pixel >> 24;
      for (const int shift : {16, 8, 0}) {
        const std::uint32_t value = (pixel >> shift) & 255;
        *out++ = static_cast<std::uint8_t>(
            alpha == 0 || alpha == 255 ? value : std::min((value * 255 + alpha / 2) / alpha, 255U));
      }
      *out++ = static_cast<std::uint8_t>(alpha);
    }
  }
  std::string bytes;
  const auto append = [](void* context, void* data, int size) {
    static_cast<std::string*>(context)->append(static_cast<const char*>(data),
                                               static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, width, height, 4, rgba.data(), 0) == 0)
    throw Error("cannot encode the PNG");
  return bytes;
}

}  // namespace

std::string encode_png(cairo_surface_t* image) {
  cairo_surface_flush(image);
  const detail::Rows<std::uint32_t> rows = detail::pixels_of(image);
  if (!rows || cairo_image_surface_get_format(image) != CAIRO_FORMAT_ARGB32)
    throw Error("encode_png needs an ARGB32 image surface");
  return encode(rows, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

std::string encode_png(const Frame& frame) {
  return encode(frame.data().rows(), frame.width(), frame.height());
}

}  // namespace sprite
