#include <array>
#include <utility>
#include <vector>

#include "raster/straight_alpha.hpp"
#include "sheet/codecs.hpp"
#include "sheet/indexed.hpp"
#include "sheet/png_stream.hpp"

namespace sprite::detail {
namespace {

/// After the first, each frame replaces only the rectangle that changed.
class ApngCodec : public Codec {
 public:
  ApngCodec(int width, int height, const EncoderOptions& options)
      : header_(png_start(width, height, options.colors ? PngColors::indexed : PngColors::rgba)),
        area_{0, 0, width, height},
        options_(options) {}

  void write(const Still& still, int milliseconds, const Still* next) override {
    Change change{area_, milliseconds, {area_.width, area_.height}};
    write_straight(still.rows().from(area_.x, area_.y), area_.width, area_.height,
                   {0, 0, area_.width, area_.height}, change.lines.at(0, 0), change.lines.stride());
    if (options_.colors) {
      colors_.count(change.lines);
      waiting_.push_back(std::move(change));
    } else {
      append_frame(change, change.lines.deflated(level()));
    }
    if (next != nullptr) area_ = changed_area(still, *next);
    if (area_.empty()) area_ = {0, 0, 1, 1};
  }

  std::string finish() override {
    if (options_.colors) {
      colors_.choose(*options_.colors);
      header_ += colors_.chunks();
      for (const Change& change : waiting_) append_frame(change, colors_.deflated(change.lines, level()));
    }
    append_chunk(header_, "acTL", big_endian(frames_) + big_endian(options_.loop ? 0 : 1));
    append_chunk(body_, "IEND", "");
    return header_ + body_;
  }

 private:
  struct Change {
    PixelRect area;
    int milliseconds;
    Scanlines lines;
  };

  [[nodiscard]] int level() const {
    constexpr std::array levels{1, 3, 5, 6, 8, 10, 12};
    // A palette is for a small file, and leaves a quarter as much to compress.
    return levels.at(options_.effort.value_or(options_.colors ? 5 : default_effort));
  }

  void append_frame(const Change& change, const std::string& data) {
    const std::string keep_and_replace(2, '\0');
    const PixelRect& area = change.area;
    append_chunk(body_, "fcTL",
                 big_endian(sequence_++) + big_endian(area.width) + big_endian(area.height) +
                     big_endian(area.x) + big_endian(area.y) + big_endian(change.milliseconds, 2) +
                     big_endian(1000, 2) + keep_and_replace);
    if (frames_++ == 0) {
      append_chunk(body_, "IDAT", data);
    } else {
      append_chunk(body_, "fdAT", big_endian(sequence_++) + data);
    }
  }

  std::string header_;
  std::string body_;
  PixelRect area_;  ///< Of the frame to come.
  EncoderOptions options_;
  IndexedColors colors_{1};
  std::vector<Change> waiting_;  ///< For the palette, which all the frames share.
  std::uint32_t frames_ = 0;
  std::uint32_t sequence_ = 0;
};

}  // namespace

std::unique_ptr<Codec> apng_codec(int width, int height, const EncoderOptions& options) {
  return std::make_unique<ApngCodec>(width, height, options);
}

}  // namespace sprite::detail
