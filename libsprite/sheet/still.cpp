#include <sprite/still.hpp>

#include <sprite/cairo.hpp>
#include <sprite/error.hpp>
#include <sprite/png.hpp>
#include <sprite/renderer.hpp>

#include "core/names.hpp"
#include "raster/frame_data.hpp"
#include "raster/straight_alpha.hpp"
#include "sheet/png_stream.hpp"
#include "sheet/stb_writer.hpp"

namespace sprite {
namespace {

void write_on_white(detail::Rows<const std::uint32_t> rows, int width, int height, std::uint8_t* out) {
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const std::uint32_t pixel = *rows.at(x, y);
      const std::uint32_t white = 255 - (pixel >> 24);
      for (const int shift : {16, 8, 0, 24}) *out++ = static_cast<std::uint8_t>((pixel >> shift) + white);
    }
  }
}

std::string encode(detail::Rows<const std::uint32_t> rows, int width, int height, StillFormat format) {
  const PixelRect whole{0, 0, width, height};
  if (format == StillFormat::png) {
    detail::Scanlines lines(width, height);
    detail::write_straight(rows, width, height, whole, lines.at(0, 0), lines.stride());
    return lines.png();
  }
  const std::ptrdiff_t stride = std::ptrdiff_t{width} * 4;
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(stride * height));
  if (format == StillFormat::jpeg) {
    write_on_white(rows, width, height, pixels.data());
    return detail::jpeg_by_stb(pixels.data(), width, height);
  }
  detail::write_straight(rows, width, height, whole, pixels.data(), stride);
  return (format == StillFormat::tga ? detail::tga_by_stb : detail::bmp_by_stb)(pixels.data(), width, height);
}

}  // namespace

StillFormat still_format(const std::filesystem::path& file) {
  const std::string extension = detail::folded(file.extension().string());
  if (extension == ".png" || extension.empty()) return StillFormat::png;
  if (extension == ".tga") return StillFormat::tga;
  if (extension == ".bmp") return StillFormat::bmp;
  if (extension == ".jpg" || extension == ".jpeg") return StillFormat::jpeg;
  throw Error(
      Problem{.file = file.string(), .cause = "a picture's name must end in .png, .tga, .bmp or .jpg"});
}

std::string encode_still(cairo_surface_t* image, StillFormat format) {
  const detail::Rows<const std::uint32_t> rows = detail::argb_rows(image);
  return encode(rows, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image), format);
}

std::string encode_still(const Frame& frame, StillFormat format) {
  return encode(frame.data().rows(), frame.width(), frame.height(), format);
}

std::string encode_still(const Look& look, const Pose& pose, double scale, StillFormat format) {
  Pose view = pose;
  view.facing = view_of(pose.facing);
  const Frame frame = bake(look, view, scale);
  if (!is_mirrored(pose.facing)) return encode_still(frame, format);
  const Image image(frame.width(), frame.height());
  draw(
      image.context(), frame,
      {.x = 1.0 * frame.width() - frame.pivot_x(), .y = 1.0 * frame.pivot_y(), .scale = scale, .flip = true});
  return encode_still(image.surface(), format);
}

std::string encode_png(cairo_surface_t* image) { return encode_still(image, StillFormat::png); }
std::string encode_png(const Frame& frame) { return encode_still(frame, StillFormat::png); }

}  // namespace sprite
