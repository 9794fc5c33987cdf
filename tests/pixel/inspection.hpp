#pragma once

#include <cstdint>
#include <set>

#include <sprite/frame.hpp>

namespace sprite::testing {

inline void add_colors(std::set<std::uint32_t>& colors, const Frame& frame) {
  std::uint32_t last = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      const std::uint32_t pixel = frame.pixel(x, y);
      if (pixel != 0 && pixel != last) colors.insert(last = pixel);
    }
  }
}

inline std::uint32_t pixel_of(const Color& color) {
  const auto byte = [](double channel) { return static_cast<std::uint32_t>(std::lround(channel * 255)); };
  return 0xff000000 | byte(color.r) << 16 | byte(color.g) << 8 | byte(color.b);
}

/// The pixel at a position about the feet.
inline std::uint32_t pixel_about(const Frame& frame, int x, int y) {
  return frame.pixel(x + frame.pivot_x(), y + frame.pivot_y());
}

}  // namespace sprite::testing
