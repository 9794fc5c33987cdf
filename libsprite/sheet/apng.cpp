#include <array>

#include "raster/straight_alpha.hpp"
#include "sheet/codecs.hpp"
#include "sheet/png_stream.hpp"

namespace sprite::detail {
namespace {

/// After the first, each frame replaces only the rectangle that changed.
class ApngCodec : public Codec {
 public:
  ApngCodec(int width, int height, const EncoderOptions& options)
      : header_(png_start(width, height)), area_{0, 0, width, height}, options_(options) {}

  void write(const Still& still, int milliseconds, const Still* next) override {
    constexpr std::array levels{1, 3, 5, 6, 8, 10, 12};
    const std::string keep_and_replace(2, '\0');
    append_chunk(body_, "fcTL",
                 big_endian(sequence_++) + big_endian(area_.width) + big_endian(area_.height) +
                     big_endian(area_.x) + big_endian(area_.y) + big_endian(milliseconds, 2) +
                     big_endian(1000, 2) + keep_and_replace);
    Scanlines lines(area_.width, area_.height);
    write_straight(still.rows().from(area_.x, area_.y), area_.width, area_.height,
                   {0, 0, area_.width, area_.height}, lines.at(0, 0), lines.stride());
    const std::string data = lines.deflated(levels.at(options_.effort.value_or(default_effort)));
    if (frames_++ == 0) {
      append_chunk(body_, "IDAT", data);
    } else {
      append_chunk(body_, "fdAT", big_endian(sequence_++) + data);
    }
    if (next != nullptr) area_ = changed_area(still, *next);
    if (area_.empty()) area_ = {0, 0, 1, 1};
  }

  std::string finish() override {
    append_chunk(header_, "acTL", big_endian(frames_) + big_endian(options_.loop ? 0 : 1));
    append_chunk(body_, "IEND", "");
    return header_ + body_;
  }

 private:
  std::string header_;
  std::string body_;
  PixelRect area_;  ///< Of the frame to come.
  EncoderOptions options_;
  std::uint32_t frames_ = 0;
  std::uint32_t sequence_ = 0;
};

}  // namespace

std::unique_ptr<Codec> apng_codec(int width, int height, const EncoderOptions& options) {
  return std::make_unique<ApngCodec>(width, height, options);
}

}  // namespace sprite::detail
