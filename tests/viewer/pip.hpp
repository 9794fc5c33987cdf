#pragma once

#include <string>

#include <sprite/cairo.hpp>
#include <sprite/png.hpp>

namespace sprite::testing {

/// A character file: a square of one flat colour, which is on line 6.
inline std::string pip(const std::string& fill, const std::string& more = "") {
  return "format = 1\nname = \"pip\"\nbody = \"blob\"\n[[part]]\njoint = \"root\"\nfill = \"" + fill +
         "\"\npath = \"M-20 0 V-40 H20 V0 Z\"\n" + more;
}

/// For `pip`: a part that shows a picture.
inline std::string badge(const std::string& file) {
  return "[[part]]\njoint = \"root\"\nimage = { file = \"" + file + "\", at = [0, -20], height = 20 }\n";
}

inline std::string plain_png(const std::string& fill) {
  Image image(16, 16);
  image.fill(color(fill));
  return encode_png(image.surface());
}

/// How many pixels have exactly this 0xRRGGBB.
inline int count_pixels(const Image& image, std::uint32_t rgb) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += (image.pixel(x, y) & 0xffffff) == rgb ? 1 : 0;
  }
  return count;
}

}  // namespace sprite::testing
