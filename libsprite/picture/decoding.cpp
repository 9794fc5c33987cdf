#include "picture/decoding.hpp"

#include <fmt/format.h>

#include <array>
#include <cstring>

#include <sprite/error.hpp>

#include "picture/decoders.hpp"

namespace sprite::detail {
namespace {

using namespace std::string_view_literals;

constexpr const char* damaged_png = "the PNG file is damaged or cut short";

/// A kind of file that people take for a picture, and that is not read.
struct OtherFormat {
  std::size_t offset;
  std::string_view signature;
  std::string_view name;
  std::string_view step;
};

constexpr std::string_view save_as_png = "save it as a PNG";
constexpr auto other_formats = std::to_array<OtherFormat>({
    {0, "8BPS", "a Photoshop (PSD) file",
     "use File > Export > Quick Export as PNG, or for a folder of layers File > Export > Layers to Files "
     "without Trim Layers"},
    {38, "application/x-krita", "a Krita file",
     "use File > Export to save a PNG, or for a folder of layers Tools > Scripts > Export Layers"},
    {4, "\xe0\xa5", "an Aseprite file",
     "export one frame as a PNG with File > Export, or a folder of layers with `aseprite -b FILE "
     "--frame-range 0,0 --save-as 'layers/{layer}.png'`"},
    {38, "image/openraster", "an OpenRaster file", "export it as a PNG, or its layers as a folder of PNGs"},
    {0, "gimp xcf", "a GIMP file", "use File > Export As to save a PNG"},
    {0, "CSFCHUNK", "a Clip Studio file", "export it as a PNG"},
    {0, "%PDF", "a PDF or an Illustrator file", "export it as an SVG or a PNG"},
    {0, "GIF8", "a GIF", "save one frame of it as a PNG"},
    {4, "ftypavif", "an AVIF picture", save_as_png},
    {4, "ftyphei", "a HEIC photo", "export it as a JPEG"},
    {4, "ftypmif1", "a HEIC photo", "export it as a JPEG"},
    {0, "II*\0"sv, "a TIFF", save_as_png},
    {0, "MM\0*"sv, "a TIFF", save_as_png},
    {0, "BM", "a BMP", save_as_png},
    {0, "\x1f\x8b", "a compressed file", "if it is an SVGZ, save it as an SVG without compression"},
    {0, "PK\3\4", "a ZIP archive", "unpack it, or export a PNG from the program that made it"},
});

bool has_at(std::string_view bytes, std::size_t offset, std::string_view signature) {
  return bytes.size() > offset && bytes.substr(offset).starts_with(signature);
}

/// Whether a tag opens among the first bytes, which allows for a byte order mark and blank lines.
bool is_xml(std::string_view bytes) {
  const std::size_t first = bytes.find_first_not_of(" \t\r\n\xef\xbb\xbf\xfe\xff\0"sv);
  return first != std::string_view::npos && bytes[first] == '<';
}

RasterSize png_size(std::string_view bytes) {
  if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR") throw Error(damaged_png);
  const auto number_at = [&](std::size_t at) {
    std::int64_t value = 0;
    for (const char byte : bytes.substr(at, 4)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  };
  return {number_at(16), number_at(20)};
}

Bitmap decode_png(std::string_view bytes) {
  const auto read = [](void* closure, unsigned char* out, unsigned count) {
    std::string_view& rest = *static_cast<std::string_view*>(closure);
    if (rest.size() < count) return CAIRO_STATUS_READ_ERROR;
    std::memcpy(out, rest.data(), count);
    rest.remove_prefix(count);
    return CAIRO_STATUS_SUCCESS;
  };
  const CairoPtr<cairo_surface_t> image(cairo_image_surface_create_from_png_stream(read, &bytes));
  if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) throw Error(damaged_png);
  const PixelRect size{0, 0, cairo_image_surface_get_width(image.get()),
                       cairo_image_surface_get_height(image.get())};
  return {to_rect(size), 1, [&](cairo_t* cr) {
            cairo_set_source_surface(cr, image.get(), 0, 0);
            cairo_paint(cr);
          }};
}

RasterSize raster_size(std::string_view bytes) {
  const PictureKind kind = kind_of_picture(bytes);
  if (kind == PictureKind::png) return png_size(bytes);
#if SPRITE_READS_JPEG
  if (kind == PictureKind::jpeg) return jpeg_size(bytes);
#endif
#if SPRITE_READS_WEBP
  if (kind == PictureKind::webp) return webp_size(bytes);
#endif
  throw Error(fmt::format("this libsprite was built without {}; save the picture as a PNG",
                          kind == PictureKind::jpeg ? "JPEG (-Djpeg)" : "WebP (-Dwebp)"));
}

}  // namespace

PictureKind kind_of_picture(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return PictureKind::png;
  if (bytes.starts_with("\xff\xd8\xff")) return PictureKind::jpeg;
  if (bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP")) return PictureKind::webp;
  for (const OtherFormat& format : other_formats) {
    if (has_at(bytes, format.offset, format.signature))
      throw Error(fmt::format("this is {}, which is not read; {}", format.name, format.step));
  }
  if (is_xml(bytes)) return PictureKind::svg;
  throw Error("this is not a PNG, a JPEG, a WebP or an SVG file; save the picture as one of those");
}

std::int64_t raster_pixel_count(std::string_view bytes) {
  const RasterSize size = raster_size(bytes);
  // A JPEG is shrunk while it is decoded, so a camera's largest will do.
  const std::int64_t most =
      kind_of_picture(bytes) == PictureKind::jpeg ? limits::frame_pixels : limits::png_pixels;
  if (std::max(size.width, size.height) > limits::frame_side || size.width * size.height > most) {
    throw Error(fmt::format(
        "the picture is {} x {} pixels; a side can be at most {}, and it can have at most {} million pixels",
        size.width, size.height, limits::frame_side, most / 1'000'000));
  }
  return size.width * size.height;
}

Bitmap decode_raster(std::string_view bytes, [[maybe_unused]] int enough) {
  raster_pixel_count(bytes);
#if SPRITE_READS_JPEG
  if (kind_of_picture(bytes) == PictureKind::jpeg) return decode_jpeg(bytes, enough);
#endif
#if SPRITE_READS_WEBP
  if (kind_of_picture(bytes) == PictureKind::webp) return decode_webp(bytes);
#endif
  return decode_png(bytes);
}

}  // namespace sprite::detail
