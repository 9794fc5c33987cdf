#include <fmt/format.h>
#include <libexif/exif-data.h>
#include <turbojpeg.h>

#include <bit>
#include <memory>
#include <new>
#include <utility>

#include <sprite/error.hpp>

#include "picture/decoding.hpp"

namespace sprite::detail {
namespace {

const unsigned char* jpeg_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// A decoder that has read a file's header.
struct JpegReader {
  explicit JpegReader(std::string_view bytes) {
    if (!handle) throw std::bad_alloc();
    int sampling = 0;
    check(tjDecompressHeader3(handle.get(), jpeg_bytes(bytes), bytes.size(), &width, &height, &sampling,
                              &color_space));
    if (width < 1 || height < 1) throw Error("the JPEG file is damaged or cut short");
  }

  void check(int status) const {
    if (status == 0) return;
    const std::string_view cause = tjGetErrorStr2(handle.get());
    // Cameras write files that earn other warnings, and whose pictures are whole.
    const bool whole =
        tjGetErrorCode(handle.get()) == TJERR_WARNING &&
        (!cause.starts_with("Corrupt") || cause.find("extraneous") != std::string_view::npos) &&
        !cause.starts_with("Premature");
    if (!whole) throw Error(fmt::format("the JPEG file is damaged or cut short: {}", cause));
  }

  std::unique_ptr<void, int (*)(tjhandle)> handle{tjInitDecompress(), tjDestroy};
  int width = 0;
  int height = 0;
  int color_space = 0;
};

/// From 1, which is upright, to 8.
int exif_orientation(std::string_view bytes) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
      exif_data_new_from_data(jpeg_bytes(bytes), static_cast<unsigned>(bytes.size())), exif_data_unref);
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  const int value = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
  return value >= 1 && value <= 8 ? value : 1;
}

/// `stored` has rows of `width` pixels, and stands for `area`.
Bitmap turned_upright(const std::vector<std::uint32_t>& stored, int width, Rect area, int orientation) {
  const int height = static_cast<int>(std::ssize(stored) / width);
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  std::vector<std::uint32_t> upright(stored.size());
  auto next = stored.begin();
  for (int y = 0; y < height; ++y) {
    const std::ptrdiff_t row = from_bottom ? height - 1 - y : y;
    for (int x = 0; x < width; ++x) {
      const std::ptrdiff_t column = from_right ? width - 1 - x : x;
      upright.begin()[transposed ? column * height + row : row * width + column] = *next++;
    }
  }
  if (transposed) std::swap(area.width, area.height);
  return {area, transposed ? height : width, std::move(upright)};
}

/// Print files hold four inks, each inverted.
void inks_to_rgb(std::vector<std::uint32_t>& pixels) {
  for (std::uint32_t& pixel : pixels) {
    const auto* ink = reinterpret_cast<const unsigned char*>(&pixel);
    const auto level = [&](int i) { return std::uint32_t{ink[i]} * ink[3] / 255; };
    pixel = 0xff000000 | level(0) << 16 | level(1) << 8 | level(2);
  }
}

}  // namespace

RasterSize jpeg_size(std::string_view bytes) {
  const JpegReader reader(bytes);
  return {reader.width, reader.height};
}

Bitmap decode_jpeg(std::string_view bytes, int enough) {
  const JpegReader reader(bytes);
  tjscalingfactor factor{1, 1};
  while (factor.denom < 8 && std::max(reader.width, reader.height) / (2 * factor.denom) >= enough)
    factor.denom *= 2;
  const int width = TJSCALED(reader.width, factor);
  const int height = TJSCALED(reader.height, factor);
  const bool print = reader.color_space == TJCS_CMYK || reader.color_space == TJCS_YCCK;
  constexpr int words = std::endian::native == std::endian::little ? TJPF_BGRA : TJPF_ARGB;
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  reader.check(tjDecompress2(reader.handle.get(), jpeg_bytes(bytes), bytes.size(),
                             reinterpret_cast<unsigned char*>(pixels.data()), width, 0, height,
                             print ? TJPF_CMYK : words, TJFLAG_LIMITSCANS));
  if (print) inks_to_rgb(pixels);
  return turned_upright(pixels, width, to_rect({0, 0, reader.width, reader.height}), exif_orientation(bytes));
}

}  // namespace sprite::detail
