#include "raster/straight_alpha.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <vector>

#include "raster/frame_data.hpp"

namespace sprite::detail {
namespace {

constexpr std::uint32_t color_bits = 0xffffff;
constexpr std::array channel_shifts{16, 8, 0};

/// 2^24 / alpha, rounded up: exact as a divisor of anything below 2^16.
constexpr std::array<std::uint32_t, 256> reciprocals = [] {
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t alpha = 1; alpha < table.size(); ++alpha)
    table[alpha] = ((1U << 24) + alpha - 1) / alpha;
  return table;
}();

void store(std::uint8_t* out, std::uint32_t argb) {
  const std::uint32_t word = std::endian::native == std::endian::little
                                 ? (argb & 0xff00ff00) | std::rotl(argb & 0x00ff00ff, 16)
                                 : std::rotl(argb, 8);
  std::memcpy(out, &word, sizeof word);
}

/// A transparent pixel that touches ink, and the most opaque pixel that it touches.
struct Shore {
  int x;
  int y;
  std::uint32_t ink;
};

/// It reaches one pixel beyond the source on each side.
std::vector<Shore> shore_of(Rows<const std::uint32_t> source, int width, int height) {
  const auto count = static_cast<std::size_t>(width);
  const std::vector<std::uint32_t> blank(count);
  const auto row = [&](int y) { return y >= 0 && y < height ? source.at(0, y) : blank.data(); };
  // Alpha is the top byte, so the largest word is the most opaque pixel.
  std::vector<std::uint32_t> padded(count + 4);
  std::uint32_t* strongest = padded.data() + 2;
  std::vector<Shore> shore;
  for (int y = -1; y <= height; ++y) {
    const std::uint32_t* above = row(y - 1);
    const std::uint32_t* here = row(y);
    const std::uint32_t* below = row(y + 1);
    for (int x = 0; x < width; ++x) strongest[x] = std::max(std::max(above[x], here[x]), below[x]);
    for (int x = -1; x <= width; ++x) {
      if (x >= 0 && x < width && here[x] > color_bits) continue;
      const std::uint32_t ink = std::max(std::max(strongest[x - 1], strongest[x]), strongest[x + 1]);
      if (ink > color_bits) shore.push_back({x, y, ink});
    }
  }
  return shore;
}

std::uint32_t mean_color(const std::vector<Shore>& shore) {
  std::uint64_t alpha = 0;
  for (const Shore& pixel : shore) alpha += pixel.ink >> 24;
  if (alpha == 0) return 0;
  std::uint32_t mean = 0;
  for (const int shift : channel_shifts) {
    std::uint64_t sum = 0;
    for (const Shore& pixel : shore) sum += (pixel.ink >> shift) & 255;
    mean |= static_cast<std::uint32_t>(std::min<std::uint64_t>((sum * 255 + alpha / 2) / alpha, 255))
            << shift;
  }
  return mean;
}

/// Whether `color`, premultiplied by the alpha of `pixel`, is within a level of it.
bool could_be(std::uint32_t pixel, std::uint32_t color) {
  return std::ranges::all_of(channel_shifts, [&](int shift) {
    const auto expected = static_cast<int>(((color >> shift) & 255) * (pixel >> 24));
    return std::abs(expected - static_cast<int>((pixel >> shift) & 255) * 255) <= 255;
  });
}

}  // namespace

std::uint32_t unpremultiplied(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24;
  if (alpha == 255) return pixel;
  std::uint32_t straight = alpha << 24;
  for (const int shift : channel_shifts) {
    const std::uint64_t scaled = std::min((pixel >> shift) & 255, alpha) * 255 + alpha / 2;
    straight |= static_cast<std::uint32_t>((scaled * reciprocals[alpha]) >> 24) << shift;
  }
  return straight;
}

void write_straight(Rows<const std::uint32_t> source, int width, int height, const PixelRect& window,
                    std::uint8_t* out, std::ptrdiff_t out_stride) {
  assert(window.united({0, 0, width, height}) == window);
  const auto at = [&](int x, int y) { return out + (y - window.y) * out_stride + (x - window.x) * 4; };
  const std::vector<Shore> shore = shore_of(source, width, height);
  const std::uint32_t backdrop = mean_color(shore);

  std::vector<std::uint8_t> empty_row(static_cast<std::size_t>(window.width) * 4);
  for (std::size_t i = 0; i < empty_row.size(); i += 4) store(&empty_row[i], backdrop);
  for (int y = window.y; y < window.bottom(); ++y) {
    std::memcpy(at(window.x, y), empty_row.data(), empty_row.size());
    if (y < 0 || y >= height) continue;
    const std::uint32_t* from = source.at(0, y);
    std::uint8_t* to = at(0, y);
    for (int x = 0; x < width; ++x) {
      if (from[x] > color_bits) store(to + x * 4, unpremultiplied(from[x]));
    }
  }
  // A faint pixel's own colour is mostly rounding noise. Where the mean explains it, the mean is the better
  // guess, and compresses better too.
  for (const Shore& pixel : shore) {
    if (window.contains({1.0 * pixel.x, 1.0 * pixel.y}) && !could_be(pixel.ink, backdrop))
      store(at(pixel.x, pixel.y), unpremultiplied(pixel.ink) & color_bits);
  }
}

void write_straight(const Frame& frame, const PixelRect& window, std::uint8_t* out,
                    std::ptrdiff_t out_stride) {
  write_straight(frame.data().rows(), frame.width(), frame.height(), window, out, out_stride);
}

}  // namespace sprite::detail
