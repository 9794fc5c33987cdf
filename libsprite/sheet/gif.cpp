#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include <sprite/error.hpp>

#include "core/numbers.hpp"
#include "raster/straight_alpha.hpp"
#include "sheet/codecs.hpp"
#include "sheet/quantizer.hpp"

// giflib's own quantizer keeps five bits a channel, which would change every flat colour, so we choose the
// palettes. Each frame has its own, in which entry 0 is transparent.

namespace sprite::detail {
namespace {

constexpr std::uint32_t opaque = 0xff000000;
constexpr std::size_t palette_size = 256;

int channel(std::uint32_t color, int shift) { return static_cast<int>((color >> shift) & 255); }

/// A picture whose pixels are 0 or opaque, in a palette.
struct Quantized {
  Quantized(std::span<const std::uint32_t> pixels, std::size_t width, std::size_t entries) {
    const Quantizer quantizer = quantizer_for(pixels, width, entries);
    palette = quantizer.palette();
    indices.reserve(pixels.size());
    for (const std::uint32_t pixel : pixels) indices.push_back(quantizer.entry_of(pixel));
  }

  std::vector<std::uint32_t> palette;
  std::vector<GifPixelType> indices;
};

class GifCodec : public Codec {
 public:
  GifCodec(int width, int height, const EncoderOptions& options)
      : matte_(options.matte),
        colors_(options.colors.value_or(palette_size)),
        shown_{
            width, height,
            std::vector<std::uint32_t>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height))} {
    file_.reset(EGifOpen(this, append, nullptr));
    if (!file_) throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), width, height, 8, 0, color_map({0}).get()));
    if (!options.loop) return;
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
  }

  /// A frame can only add to what is shown, so the canvas is cleared before any picture with a clear pixel.
  /// Between opaque pictures, only what changed is stored.
  void write(const Still& still, int milliseconds, const Still* next) override {
    const auto sees_through = [&](const Still& picture) {
      return std::ranges::any_of(picture.pixels, [&](std::uint32_t pixel) { return flattened(pixel) == 0; });
    };
    Still flat = still;
    for (std::uint32_t& pixel : flat.pixels) pixel = flattened(pixel);
    if (first_) first_sees_through_ = sees_through(still);
    const bool clear_after = next != nullptr ? sees_through(*next) : first_sees_through_;
    // Only a frame's own rectangle is cleared, and some readers take their size from the first frame.
    PixelRect area = std::exchange(first_, false) || (clear_after && !cleared_)
                         ? PixelRect{0, 0, still.width, still.height}
                         : changed_area(shown_, flat);
    if (area.empty()) area = {0, 0, 1, 1};
    std::vector<std::uint32_t> changes;
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        const std::uint32_t pixel = *flat.rows().at(x, y);
        changes.push_back(pixel == *shown_.rows().at(x, y) ? 0 : pixel);
      }
    }
    put_frame(Quantized(changes, area.width, colors_), area,
              {.DisposalMode = clear_after ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
               .UserInputFlag = false,
               .DelayTime = milliseconds / 10,
               .TransparentColor = 0});
    shown_ = std::move(flat);
    cleared_ = clear_after;
    if (cleared_) std::ranges::fill(shown_.pixels, 0);
  }

  std::string finish() override {
    int error = 0;
    if (EGifCloseFile(file_.release(), &error) == GIF_ERROR) fail(error);
    return std::move(bytes_);
  }

 private:
  struct Release {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
    void operator()(ColorMapObject* map) const { GifFreeMapObject(map); }
  };

  /// No exception may pass through giflib.
  static int append(GifFileType* file, const GifByteType* bytes, int count) try {
    static_cast<GifCodec*>(file->UserData)->bytes_.append(reinterpret_cast<const char*>(bytes), count);
    return count;
  } catch (const std::bad_alloc&) {
    return 0;
  }

  [[noreturn]] static void fail(int error) {
    // The file is written to memory.
    if (error == E_GIF_ERR_NOT_ENOUGH_MEM || error == E_GIF_ERR_WRITE_FAILED ||
        error == E_GIF_ERR_DISK_IS_FULL)
      throw std::bad_alloc();
    const char* cause = GifErrorString(error);
    throw Error(fmt::format("cannot encode the GIF: {}", cause != nullptr ? cause : "giflib failed"));
  }

  void check(int result) const {
    if (result == GIF_ERROR) fail(file_->Error);
  }

  /// Padded to a power of two.
  static std::unique_ptr<ColorMapObject, Release> color_map(const std::vector<std::uint32_t>& palette) {
    std::vector<GifColorType> colors(std::bit_ceil(std::max<std::size_t>(palette.size(), 2)));
    std::ranges::transform(palette, colors.begin(), [](std::uint32_t color) {
      return GifColorType{static_cast<GifByteType>(color >> 16), static_cast<GifByteType>(color >> 8),
                          static_cast<GifByteType>(color)};
    });
    std::unique_ptr<ColorMapObject, Release> map(
        GifMakeMapObject(static_cast<int>(colors.size()), colors.data()));
    if (!map) throw std::bad_alloc();
    return map;
  }

  /// 0, or an opaque colour.
  [[nodiscard]] std::uint32_t flattened(std::uint32_t pixel) const {
    const std::uint32_t alpha = pixel >> 24;
    if (alpha == 255) return pixel;
    if (!matte_) return alpha < 128 ? 0 : unpremultiplied(pixel) | opaque;
    if (alpha < 16) return 0;
    const auto over = [&](int shift, double behind) {
      return to_byte((channel(pixel, shift) + behind * (255 - alpha)) / 255) << shift;
    };
    return opaque | over(16, matte_->r) | over(8, matte_->g) | over(0, matte_->b);
  }

  void put_frame(Quantized picture, const PixelRect& area, const GraphicsControlBlock& control) {
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    check(EGifPutImageDesc(file_.get(), area.x, area.y, area.width, area.height, false,
                           color_map(picture.palette).get()));
    check(EGifPutLine(file_.get(), picture.indices.data(), static_cast<int>(picture.indices.size())));
  }

  std::optional<Color> matte_;
  std::size_t colors_;
  Still shown_;  ///< What the next frame is drawn over, before quantizing.
  bool first_ = true;
  bool first_sees_through_ = false;
  bool cleared_ = true;
  std::string bytes_;
  std::unique_ptr<GifFileType, Release> file_;  ///< Closing it writes to `bytes_`.
};

}  // namespace

std::unique_ptr<Codec> gif_codec(int width, int height, const EncoderOptions& options) {
  return std::make_unique<GifCodec>(width, height, options);
}

}  // namespace sprite::detail
