#include <fmt/format.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <algorithm>
#include <cerrno>
#include <new>

#include <sprite/error.hpp>

#include "raster/straight_alpha.hpp"
#include "sheet/codecs.hpp"
#include "sheet/quantizer.hpp"

namespace sprite::detail {
namespace {

class WebpCodec : public Codec {
 public:
  WebpCodec(int width, int height, const EncoderOptions& options) : colors_(options.colors) {
    WebPAnimEncoderOptions settings;
    check(WebPAnimEncoderOptionsInit(&settings));
    settings.anim_params = {.bgcolor = 0, .loop_count = options.loop ? 0 : 1};
    encoder_.reset(WebPAnimEncoderNew(width, height, &settings));
    check(encoder_ != nullptr);
    check(WebPConfigInit(&config_));
    config_.method = options.effort.value_or(default_effort);
    config_.lossless = !options.quality;
    // In a lossless file this is a second measure of effort.
    config_.quality = static_cast<float>(options.quality.value_or(15 * config_.method));
  }

  void write(const Still& still, int milliseconds, const Still*) override {
    std::vector<std::uint32_t> straight(still.pixels.size());
    std::ranges::transform(still.pixels, straight.begin(), unpremultiplied);
    if (colors_) {
      const Quantizer quantizer = quantizer_for(straight, still.width, *colors_);
      for (std::uint32_t& pixel : straight) pixel = quantizer.palette()[quantizer.entry_of(pixel)];
    }
    WebPPicture picture;
    check(WebPPictureInit(&picture));
    picture.use_argb = 1;
    picture.width = picture.argb_stride = still.width;
    picture.height = still.height;
    picture.argb = straight.data();
    check(WebPAnimEncoderAdd(encoder_.get(), &picture, time_, &config_));
    time_ += milliseconds;
  }

  std::string finish() override {
    // Without this closing time, libwebp guesses how long the last frame is.
    check(WebPAnimEncoderAdd(encoder_.get(), nullptr, time_, nullptr));
    WebPData data{};
    const std::unique_ptr<WebPData, decltype(&WebPDataClear)> release(&data, WebPDataClear);
    check(WebPAnimEncoderAssemble(encoder_.get(), &data));
    return {reinterpret_cast<const char*>(data.bytes), data.size};
  }

 private:
  void check(int succeeded) const {
    if (succeeded != 0) return;
    // libwebp has no one code for this, and none at all before the encoder exists.
    if (errno == ENOMEM) throw std::bad_alloc();
    throw Error(fmt::format("cannot encode the WebP: {}",
                            encoder_ ? WebPAnimEncoderGetError(encoder_.get()) : "libwebp did not start"));
  }

  std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> encoder_{nullptr, WebPAnimEncoderDelete};
  std::optional<int> colors_;
  WebPConfig config_{};
  int time_ = 0;
};

}  // namespace

std::string webp_page(const Scanlines& page, std::optional<int> quality) {
  WebPConfig config;
  WebPPicture picture;
  if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0) throw Error("libwebp did not start");
  config.lossless = !quality;
  config.exact = 1;
  config.method = default_effort;
  // In a lossless file this is a second measure of effort.
  config.quality = static_cast<float>(quality.value_or(15 * default_effort));
  // Without it, the colour of an outline runs into what is beside it.
  config.use_sharp_yuv = 1;

  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(page.width()) * page.height());
  for (int y = 0; y < page.height(); ++y)
    page.read_row(y, &pixels[static_cast<std::size_t>(y) * page.width()]);
  WebPMemoryWriter output;
  WebPMemoryWriterInit(&output);
  const std::unique_ptr<WebPMemoryWriter, decltype(&WebPMemoryWriterClear)> free_output(
      &output, WebPMemoryWriterClear);
  const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> free_picture(&picture, WebPPictureFree);
  picture.use_argb = 1;
  picture.width = picture.argb_stride = page.width();
  picture.height = page.height();
  picture.argb = pixels.data();
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &output;
  if (WebPEncode(&config, &picture) != 0) return {reinterpret_cast<const char*>(output.mem), output.size};
  if (picture.error_code == VP8_ENC_ERROR_PARTITION0_OVERFLOW ||
      picture.error_code == VP8_ENC_ERROR_PARTITION_OVERFLOW)
    throw Error("a page is too large for a lossy WebP: lower the maximum size");
  if (picture.error_code == VP8_ENC_ERROR_BAD_DIMENSION)
    throw Error(fmt::format("a WebP's side can have {} pixels: lower the scale", longest_webp_side));
  throw std::bad_alloc();
}

std::unique_ptr<Codec> webp_codec(int width, int height, const EncoderOptions& options) {
  return std::make_unique<WebpCodec>(width, height, options);
}

}  // namespace sprite::detail
