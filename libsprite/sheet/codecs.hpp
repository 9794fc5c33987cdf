#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <sprite/animation.hpp>

#include "raster/plane.hpp"
#include "sheet/png_stream.hpp"

// The file formats of animated pictures. animation.cpp decides what is shown when; a codec only writes it.

namespace sprite::detail {

/// Premultiplied pixels with no gap between rows.
struct Still {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;

  [[nodiscard]] Rows<const std::uint32_t> rows() const { return {pixels.data(), width}; }
};

/// The smallest rectangle that holds every difference between two stills of one size. It may be empty.
PixelRect changed_area(const Still& before, const Still& after);

constexpr int default_effort = 3;

class Codec {
 public:
  virtual ~Codec() = default;

  /// `milliseconds` is at most a minute, and one that the format can hold. `next` is null at the end.
  virtual void write(const Still& still, int milliseconds, const Still* next) = 0;
  virtual std::string finish() = 0;
};

std::unique_ptr<Codec> apng_codec(int width, int height, const EncoderOptions& options);
/// These two exist only if their feature is built in.
std::unique_ptr<Codec> gif_codec(int width, int height, const EncoderOptions& options);
std::unique_ptr<Codec> webp_codec(int width, int height, const EncoderOptions& options);

constexpr int longest_webp_side = 16383;

/// A still WebP that keeps the colours under clear pixels. It exists only if the feature is built in.
std::string webp_page(const Scanlines& page, std::optional<int> quality);

/// The fewest milliseconds that browsers show a frame for.
int shortest_frame(AnimationFormat format);

/// Throws `Error` if the format is built out or an option is out of range or unused.
void check_encoder(const EncoderOptions& options);

}  // namespace sprite::detail
