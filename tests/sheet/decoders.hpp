#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <sprite/animation.hpp>
#include <sprite/frame.hpp>

// Decoders that share no code with our encoders: stb_image, and libwebp's own reader.

namespace sprite::testing {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels{};  ///< 0xAARRGGBB, with straight alpha.

  /// 0 outside the picture.
  [[nodiscard]] std::uint32_t at(int x, int y) const;
  [[nodiscard]] std::uint32_t premultiplied(int x, int y) const;
};

/// Also reads a TGA, a BMP or a JPEG.
Picture decode_png(std::string_view bytes);

struct Movie {
  std::vector<Picture> frames;  ///< As they are shown.
  std::vector<int> milliseconds;
  bool loops = false;

  [[nodiscard]] int length() const;
};

Movie decode_movie(std::string_view bytes, AnimationFormat format);

/// Whether `rect` of a picture holds all of `frame` and nothing else, to the bit, with the frame's pivot at
/// the given pixel of the picture.
bool shows(const Picture& picture, const PixelRect& rect, int pivot_x, int pivot_y, const Frame& frame);

}  // namespace sprite::testing
