#include <webp/decode.h>

#include <bit>

#include <sprite/error.hpp>

#include "picture/decoding.hpp"

namespace sprite::detail {
namespace {

constexpr const char* damaged_webp = "the WebP file is damaged or cut short";

const std::uint8_t* webp_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

}  // namespace

RasterSize webp_size(std::string_view bytes) {
  WebPBitstreamFeatures features;
  if (WebPGetFeatures(webp_bytes(bytes), bytes.size(), &features) != VP8_STATUS_OK) throw Error(damaged_webp);
  if (features.has_animation != 0) throw Error("this is an animated WebP; save one frame of it as a PNG");
  return {features.width, features.height};
}

Bitmap decode_webp(std::string_view bytes) {
  const RasterSize size = webp_size(bytes);
  const int width = static_cast<int>(size.width);
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width * size.height));
  WebPDecoderConfig config;
  if (WebPInitDecoderConfig(&config) == 0) throw Error("libwebp is not the version that was built with");
  config.output.colorspace = std::endian::native == std::endian::little ? MODE_bgrA : MODE_Argb;
  config.output.is_external_memory = 1;
  config.output.u.RGBA = {reinterpret_cast<std::uint8_t*>(pixels.data()), 4 * width, 4 * pixels.size()};
  if (WebPDecode(webp_bytes(bytes), bytes.size(), &config) != VP8_STATUS_OK) throw Error(damaged_webp);
  return {to_rect({0, 0, width, static_cast<int>(size.height)}), width, std::move(pixels)};
}

}  // namespace sprite::detail
