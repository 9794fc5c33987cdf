#include "decoders.hpp"

#include <libdeflate.h>

#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>

#include "sheet/features.hpp"

#if SPRITE_HAS_WEBP
#include <webp/demux.h>
#endif

#include <stb_image.h>

namespace sprite::testing {
namespace {

template <class Value>
using StbPtr = std::unique_ptr<Value, decltype(&stbi_image_free)>;

void expect(bool condition, const char* what) {
  if (!condition) throw std::runtime_error(std::string("bad file: ") + what);
}

const stbi_uc* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const stbi_uc*>(bytes.data());
}

Picture from_rgba(const std::uint8_t* rgba, int width, int height) {
  Picture picture{width, height};
  for (int i = 0; i < width * height; ++i, rgba += 4)
    picture.pixels.push_back(std::uint32_t{rgba[3]} << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
  return picture;
}

Movie decode_gif(std::string_view bytes) {
  int* delays = nullptr;
  int width = 0;
  int height = 0;
  int count = 0;
  const StbPtr<stbi_uc> rgba(stbi_load_gif_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()),
                                                       &delays, &width, &height, &count, nullptr, 4),
                             stbi_image_free);
  expect(rgba != nullptr, "GIF");
  const StbPtr<int> owned_delays(delays, stbi_image_free);
  Movie movie{{}, {delays, delays + count}, bytes.find("NETSCAPE2.0") != std::string_view::npos};
  for (int i = 0; i < count; ++i)
    movie.frames.push_back(from_rgba(rgba.get() + i * width * height * 4, width, height));
  return movie;
}

int number_at(std::string_view bytes, std::size_t at, std::size_t size = 4) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(at, size)) value = value << 8 | static_cast<unsigned char>(byte);
  return static_cast<int>(value);
}

/// stb_image does not check sums, so they are left as zeros.
std::string chunk(const std::string& type, std::string_view data) {
  std::string length;
  for (const int shift : {24, 16, 8, 0}) length += static_cast<char>(data.size() >> shift);
  return length + type + std::string(data) + std::string(4, '\0');
}

/// Makes a plain PNG of each frame's data, for stb_image to decode, and lays it over the frame before.
Movie decode_apng(std::string_view bytes) {
  Movie movie;
  std::string_view header;
  std::string_view control;
  std::string palette;
  int sequence = 0;
  std::size_t promised = 0;
  for (std::size_t at = 8; at < bytes.size(); at += 12 + number_at(bytes, at)) {
    const std::string_view type = bytes.substr(at + 4, 4);
    const std::string_view data = bytes.substr(at + 8, number_at(bytes, at));
    expect(number_at(bytes, at + 8 + data.size()) ==
               static_cast<int>(libdeflate_crc32(0, &type[0], 4 + data.size())),
           "sum");
    if (type == "fcTL" || type == "fdAT") expect(number_at(data, 0) == sequence++, "sequence");
    if (type == "IHDR") header = data;
    if (type == "PLTE" || type == "tRNS") palette += chunk(std::string(type), data);
    if (type == "fcTL") control = data;
    if (type == "acTL") {
      promised = number_at(data, 0);
      movie.loops = number_at(data, 4) == 0;
    }
    if (type != "IDAT" && type != "fdAT") continue;
    expect(number_at(control, 24, 2) == 0, "a disposal or a blend that this reader lacks");
    const Picture patch =
        decode_png(std::string(bytes.substr(0, 8)) +
                   chunk("IHDR", std::string(control.substr(4, 8)).append(header.substr(8))) + palette +
                   chunk("IDAT", data.substr(type == "fdAT" ? 4 : 0)) + chunk("IEND", ""));
    Picture shown = movie.frames.empty() ? patch : movie.frames.back();
    for (int y = 0; y < patch.height; ++y) {
      for (int x = 0; x < patch.width; ++x)
        shown.pixels.at((y + number_at(control, 16)) * shown.width + x + number_at(control, 12)) =
            patch.at(x, y);
    }
    movie.frames.push_back(std::move(shown));
    movie.milliseconds.push_back(1000 * number_at(control, 20, 2) / number_at(control, 22, 2));
  }
  expect(promised == movie.frames.size(), "frame count");
  return movie;
}

Movie decode_webp([[maybe_unused]] std::string_view bytes) {
  Movie movie;
#if SPRITE_HAS_WEBP
  const WebPData data{unsigned_bytes(bytes), bytes.size()};
  const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  WebPAnimInfo info{};
  expect(decoder && WebPAnimDecoderGetInfo(decoder.get(), &info) != 0, "WebP");
  movie.loops = info.loop_count == 0;
  std::uint8_t* rgba = nullptr;
  for (int end = 0; WebPAnimDecoderGetNext(decoder.get(), &rgba, &end) != 0;) {
    movie.frames.push_back(from_rgba(rgba, info.canvas_width, info.canvas_height));
    movie.milliseconds.push_back(end - movie.length());
  }
#endif
  return movie;
}

}  // namespace

std::uint32_t Picture::at(int x, int y) const {
  return x >= 0 && y >= 0 && x < width && y < height ? pixels[y * width + x] : 0;
}

std::uint32_t Picture::premultiplied(int x, int y) const {
  const std::uint32_t pixel = at(x, y);
  const std::uint32_t alpha = pixel >> 24;
  std::uint32_t result = alpha << 24;
  for (const int shift : {16, 8, 0}) result |= (((pixel >> shift) & 255) * alpha + 127) / 255 << shift;
  return result;
}

Picture decode_png(std::string_view bytes) {
  int width = 0;
  int height = 0;
  const StbPtr<stbi_uc> rgba(stbi_load_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()),
                                                   &width, &height, nullptr, 4),
                             stbi_image_free);
  expect(rgba != nullptr, "PNG");
  return from_rgba(rgba.get(), width, height);
}

int Movie::length() const { return std::accumulate(milliseconds.begin(), milliseconds.end(), 0); }

Movie decode_movie(std::string_view bytes, AnimationFormat format) {
  if (format == AnimationFormat::gif) return decode_gif(bytes);
  return format == AnimationFormat::apng ? decode_apng(bytes) : decode_webp(bytes);
}

bool shows(const Picture& picture, const PixelRect& rect, int pivot_x, int pivot_y, const Frame& frame) {
  const PixelRect place{pivot_x - frame.pivot_x(), pivot_y - frame.pivot_y(), frame.width(), frame.height()};
  const PixelRect all = rect.united(place);
  for (int y = all.y; y < all.bottom(); ++y) {
    for (int x = all.x; x < all.right(); ++x) {
      const std::uint32_t found = rect.contains({1.0 * x, 1.0 * y}) ? picture.premultiplied(x, y) : 0;
      if (found != frame.pixel(x - place.x, y - place.y)) return false;
    }
  }
  return true;
}

}  // namespace sprite::testing
