#include <sprite/frame.hpp>

#include <sprite/error.hpp>

#include "raster/canvas.hpp"
#include "raster/frame_data.hpp"
#include "raster/outline.hpp"
#include "raster/recording.hpp"
#include "raster/surfaces.hpp"

namespace sprite {
namespace {

const std::shared_ptr<const detail::FrameData>& blank_frame() {
  static const auto blank = std::make_shared<const detail::FrameData>(1, 1);
  return blank;
}

}  // namespace

Frame::Frame() : data_(blank_frame()) {}

std::uint64_t Frame::id() const { return data_->id; }
int Frame::width() const { return data_->width; }
int Frame::height() const { return data_->height; }
int Frame::stride() const { return data_->width * 4; }
const std::uint8_t* Frame::pixels() const {
  return reinterpret_cast<const std::uint8_t*>(data_->rows().first);
}
int Frame::pivot_x() const { return data_->pivot_x; }
int Frame::pivot_y() const { return data_->pivot_y; }
double Frame::density() const { return data_->density; }
bool Frame::pixel_art() const { return data_->pixel_art; }

std::uint32_t Frame::pixel(int x, int y) const {
  return x >= 0 && y >= 0 && x < width() && y < height() ? *data_->rows().at(x, y) : 0;
}

std::uint64_t Frame::pixel_count() const {
  return static_cast<std::uint64_t>(width()) * static_cast<std::uint64_t>(height());
}

std::size_t Frame::bytes() const {
  return sizeof(detail::FrameData) + (pixel_count() + 2 * detail::FrameData::slack) * sizeof(std::uint32_t) +
         static_cast<std::size_t>(height()) * 2 * sizeof(detail::RowSpan);
}

Rect Frame::bounds() const {
  return {-pivot_x() / density(), -pivot_y() / density(), width() / density(), height() / density()};
}

Frame bake(const std::function<void(cairo_t*)>& paint, const BakeOptions& options) {
  detail::check_outline(options.outline, options.density);
  detail::Drawing drawing;
  drawing.shapes.emplace_back().picture =
      std::make_shared<const Picture>(detail::record(paint, options.density));
  return detail::bake_drawing(drawing, options.density, {options.outline});
}

void add_outline(cairo_surface_t* image, const Outline& outline, double density) {
  detail::check_outline(outline, density);
  cairo_surface_flush(image);
  const detail::Rows<std::uint32_t> rows = detail::pixels_of(image);
  if (!rows || cairo_image_surface_get_format(image) != CAIRO_FORMAT_ARGB32) {
    throw Error("add_outline needs an ARGB32 image surface");
  }
  const int width = cairo_image_surface_get_width(image);
  const int height = cairo_image_surface_get_height(image);
  detail::draw_outline(rows, detail::silhouette_of(rows, width, height), outline, density);
  cairo_surface_mark_dirty(image);
}

}  // namespace sprite
