#include "picture/artwork.hpp"

#include <sprite/limits.hpp>

#include "raster/polygon.hpp"

namespace sprite::detail {
namespace {

Rect bounds_of(std::vector<Point> points) { return Polygon{std::move(points), {}}.bounds(); }

double longer_side(const Rect& rect) { return std::max(rect.width, rect.height); }

/// Where a bitmap has any ink, and a pixel more for it to fade into.
Rect ink_of(const Bitmap& bitmap) {
  const Rect ink = bounds_of(bitmap.hull(1));
  return ink.empty()
             ? ink
             : ink.grown(std::max(bitmap.to_picture().xx, bitmap.to_picture().yy)).intersected(bitmap.area());
}

double resolution_of(int level) { return std::exp2(level / 2.0); }
int level_at_most(double resolution) { return static_cast<int>(std::floor(2 * std::log2(resolution))); }

}  // namespace

Artwork::Artwork(const Bitmap& pixels, const Rect& area, bool smooth) {
  const auto copy = [&](cairo_t* cr) { pixels.paint(cr, CAIRO_FILTER_NEAREST); };
  const Rect whole = to_rect(pixels_touched(area));
  bounds_ = whole == pixels.area() ? ink_of(pixels) : ink_of(Bitmap(whole, 1, copy));
  if (bounds_.empty()) return;
  keep(0, std::make_shared<const Bitmap>(bounds_, 1, copy));
  take_hull(*levels_[0]);
  const double most_enlarged = 2048 / longer_side(bounds_);
  if (!smooth) finest_level_ = std::max(0, level_at_most(most_enlarged) / 2 * 2);
}

Artwork::Artwork(Draw draw, const Rect& area, double finest)
    : draw_(std::move(draw)), finest_level_(level_at_most(finest)) {
  const auto probe = [&](const Rect& within) {
    return Bitmap(within, std::min(256 / longer_side(within), finest), draw_);
  };
  bounds_ = ink_of(probe(area));
  if (bounds_.empty()) return;
  take_hull(probe(bounds_));
  if (hull_.empty()) bounds_ = {};
}

void Artwork::keep(int k, std::shared_ptr<const Bitmap> bitmap) const {
  bytes_ +=
      sizeof(std::uint32_t) * static_cast<std::size_t>(std::int64_t{bitmap->width()} * bitmap->height());
  levels_[k] = std::move(bitmap);
}

void Artwork::take_hull(const Bitmap& bitmap) {
  hull_ = bitmap.hull(solid_alpha);
  if (hull_.empty()) hull_ = bitmap.hull(1);
}

Rect Artwork::solid_bounds() const { return bounds_of(hull_); }

std::shared_ptr<const Bitmap> Artwork::bitmap(double resolution) const {
  int k = std::min(level_at_most(std::clamp(resolution, 1 / longer_side(bounds_), 1e12)) + 1, finest_level_);
  // Square pixels are enlarged a whole number of times.
  if (!draw_ && k > 0) k += k % 2;
  const std::scoped_lock lock(mutex_);
  return level(k);
}

std::shared_ptr<const Bitmap> Artwork::level(int k) const {
  if (const auto found = levels_.find(k); found != levels_.end()) return found->second;
  const auto resample = [&](cairo_t* cr) {
    if (k > 0) return level(0)->paint(cr, CAIRO_FILTER_NEAREST);
    // Even levels are halves of one another, which averages every pixel and blurs least.
    level(k % 2 == 0 ? k + 2 : k + 1)->paint(cr, CAIRO_FILTER_BILINEAR);
  };
  auto made = std::make_shared<const Bitmap>(bounds_, resolution_of(k), draw_ ? draw_ : resample);
  if (std::int64_t{made->width()} * made->height() <= limits::cached_frame_pixels) keep(k, made);
  return made;
}

void Artwork::paint(cairo_t* cr) const {
  if (cairo_surface_get_type(cairo_get_group_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
    // The size at which this will be seen is not known yet, so it keeps all its detail.
    const SavedState saved(cr);
    cairo_rectangle(cr, bounds_.x, bounds_.y, bounds_.width, bounds_.height);
    cairo_clip(cr);
    return draw_ ? draw_(cr) : bitmap(finest_level_ > 0 ? 4 : 1)->paint(cr, CAIRO_FILTER_GOOD);
  }
  cairo_matrix_t m;
  cairo_get_matrix(cr, &m);
  Point device{1, 1};
  cairo_surface_get_device_scale(cairo_get_group_target(cr), &device.x, &device.y);
  const double resolution = std::sqrt(std::abs((m.xx * m.yy - m.xy * m.yx) * device.x * device.y));
  // Cairo fails on an image that is shrunk to far less than a pixel.
  if (!(resolution * longer_side(bounds_) > 0.01)) return;
  // Bilinear filtering is sharpest, and does not yet skip pixels, when it shrinks by √2 to 2.
  bitmap(resolution * 1.414)->paint(cr, CAIRO_FILTER_BILINEAR);
}

}  // namespace sprite::detail
