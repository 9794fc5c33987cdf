#include "raster/destination.hpp"

#include "raster/blocks.hpp"
#include "raster/crowd.hpp"
#include "raster/sources.hpp"
#include "raster/surfaces.hpp"

namespace sprite {
namespace detail {
namespace {

/// Cairo's coordinates go wrong much beyond this.
constexpr Rect sound_area = Rect{}.grown(32767);
/// Smaller blits put a Cairo surface in error, and larger ones overflow fixed point. Neither shows anything.
constexpr double extreme_scale = 4096;

}  // namespace

Transform frame_to_device(const FrameData& frame, const Transform& located) {
  const double k = 1 / frame.density;
  Transform result{located.xx * k, located.yx * k, located.xy * k, located.yy * k, 0, 0};
  if (frame.pixel_art) result = with_whole_zoom(result);
  const Point origin = frame.pixel_art ? Point{std::floor(located.x0 + 0.5), std::floor(located.y0 + 0.5)}
                                       : Point{located.x0, located.y0};
  const Point pivot = result.direction({1.0 * frame.pivot_x, 1.0 * frame.pivot_y});
  result.x0 = origin.x - pivot.x;
  result.y0 = origin.y - pivot.y;
  return result;
}

bool shrinks_far(const Transform& to_device) { return density_needed(to_device) < 0.5 - 1e-6; }

bool can_blit(const Transform& to_device) {
  const double largest = density_needed(to_device);
  const double smallest = std::abs(to_device.determinant()) / largest;
  return to_device.finite() && largest <= extreme_scale && smallest >= 1 / extreme_scale;
}

std::uint32_t alpha_under(Blit blit, Point device) {
  // The kernels paint that one pixel, moved to the origin.
  std::uint32_t pixel = 0;
  blit.alpha = 255;
  blit.move(-static_cast<int>(std::floor(device.x)), -static_cast<int>(std::floor(device.y)));
  paint(blit, {&pixel, 0}, {0, 0, 1, 1});
  return pixel >> 24;
}

double density_needed(const Transform& located) {
  if (located.upright()) return std::max(std::abs(located.xx), std::abs(located.yy));
  return std::max(length({located.xx, located.yx}), length({located.xy, located.yy}));
}

Destination::Destination(const Target& target) : cr_(target.context()) {
  const PixelBuffer& buffer = target.buffer();
  if (cr_ != nullptr) {
    if (cairo_status(cr_) == CAIRO_STATUS_SUCCESS) examine_context();
  } else if (buffer.pixels != nullptr && buffer.width > 0 && buffer.height > 0 && buffer.stride % 4 == 0 &&
             (buffer.stride == 0 || std::abs(buffer.stride / 4) >= buffer.width)) {
    pixels_ = {buffer.pixels, buffer.stride == 0 ? buffer.width : buffer.stride / 4};
    clip_.push_back(pixels_touched(sound_area).intersected({0, 0, buffer.width, buffer.height}));
    visible_ = to_rect(clip_.front());
  }
}

void Destination::examine_context() {
  surface_ = cairo_get_group_target(cr_);
  cairo_surface_get_device_scale(surface_, &surface_to_device_.xx, &surface_to_device_.yy);
  cairo_surface_get_device_offset(surface_, &surface_to_device_.x0, &surface_to_device_.y0);
  cairo_matrix_t matrix;
  cairo_get_matrix(cr_, &matrix);
  user_to_device_ =
      surface_to_device_ * Transform{matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0};
  density_ = density_needed(user_to_device_);

  const Rows<std::uint32_t> pixels = pixels_of(surface_);
  if (pixels && cairo_get_operator(cr_) == CAIRO_OPERATOR_OVER) {
    // Cairo lists a clip only if it is whole pixels, and only under a matrix that keeps it upright.
    const bool turned = !user_to_device_.upright();
    if (turned) cairo_identity_matrix(cr_);
    const CairoPtr<cairo_rectangle_list_t> list(cairo_copy_clip_rectangle_list(cr_));
    if (turned) cairo_set_matrix(cr_, &matrix);
    if (list->status == CAIRO_STATUS_SUCCESS) {
      pixels_ = pixels;
      const PixelRect all{0, 0, cairo_image_surface_get_width(surface_),
                          cairo_image_surface_get_height(surface_)};
      for (const cairo_rectangle_t& r :
           std::span(list->rectangles, static_cast<std::size_t>(list->num_rectangles))) {
        const Rect device =
            (turned ? surface_to_device_ : user_to_device_).bounds({r.x, r.y, r.width, r.height});
        clip_.push_back(pixels_touched(device.grown(-0.25)).intersected(all));
        visible_ = visible_.united(to_rect(clip_.back()));
      }
      return;
    }
  }
  Point low;
  Point high;
  cairo_clip_extents(cr_, &low.x, &low.y, &high.x, &high.y);
  const Rect clip = user_to_device_.bounds(Rect::between(low.x, low.y, high.x, high.y));
  // A surface with no bounds reports infinite extents.
  visible_ =
      std::isfinite(clip.x + clip.y + clip.width + clip.height) ? clip.intersected(sound_area) : sound_area;
}

Destination::Route Destination::route(const FrameData& frame, const Transform& to_device,
                                      double alpha) const {
  if (!can_blit(to_device) || !(alpha > 0)) return Route::nowhere;
  const Rect covered = to_device.bounds(Rect{0, 0, 1.0 * frame.width, 1.0 * frame.height}.grown(0.5));
  if (covered.intersected(visible_).empty()) return Route::nowhere;
  return pixels_ && !shrinks_far(to_device) ? Route::kernels : Route::cairo;
}

template <class Write>
void Destination::write_pixels(Write write) {
  if (surface_ != nullptr) cairo_surface_flush(surface_);
  for (const PixelRect& clip : clip_) write(clip);
  if (surface_ != nullptr) cairo_surface_mark_dirty(surface_);
}

void Destination::draw(const FrameData& frame, const Transform& located, double alpha) {
  Blit blit;
  if (!pixels_ || !place_plainly(frame, located, alpha, blit)) {
    const Transform to_device = frame_to_device(frame, located);
    const Route way = route(frame, to_device, alpha);
    if (way == Route::cairo) paint_with_cairo(frame, to_device, alpha);
    if (way != Route::kernels) return;
    blit = place(frame, to_device, alpha);
  }
  write_pixels([&](const PixelRect& clip) { paint(blit, pixels_, clip); });
}

std::uint32_t Destination::alpha_at(const FrameData& frame, const Transform& located, Point point) const {
  const Transform to_device = frame_to_device(frame, located);
  const Point device = user_to_device_(point);
  if (!visible_.contains(device) || route(frame, to_device, 1) == Route::nowhere) return 0;
  return alpha_under(place(frame, to_device, 1), device);
}

void Destination::queue(const FrameData& frame, const Transform& located, double alpha) {
  if (pixels_) {
    if (place_plainly(frame, located, alpha, queued_.emplace_back())) return;
    queued_.pop_back();
  }
  const Transform to_device = frame_to_device(frame, located);
  const Route way = route(frame, to_device, alpha);
  if (way == Route::kernels) queued_.push_back(place(frame, to_device, alpha));
  if (way != Route::cairo) return;
  flush(nullptr);
  paint_with_cairo(frame, to_device, alpha);
}

void Destination::flush(Workers* workers) {
  if (queued_.empty()) return;
  write_pixels([&](const PixelRect& clip) { paint_crowd(queued_, pixels_, clip, workers); });
  queued_.clear();
}

void Destination::paint_with_cairo(const FrameData& frame, const Transform& to_device, double alpha) {
  CairoPtr<cairo_t> own;
  if (cr_ == nullptr) own.reset(cairo_create(surface_over(pixels_, clip_[0].width, clip_[0].height).get()));
  cairo_t* cr = cr_ == nullptr ? own.get() : cr_;
  const CairoPtr<cairo_surface_t> source = source_for(frame, cairo_get_target(cr));
  const SavedState saved(cr);
  const cairo_matrix_t matrix = to_cairo(surface_to_device_.inverse() * to_device);
  cairo_set_matrix(cr, &matrix);
  cairo_set_source_surface(cr, source.get(), 0, 0);
  const cairo_filter_t smooth = shrinks_far(to_device) ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR;
  cairo_pattern_set_filter(cairo_get_source(cr), frame.pixel_art ? CAIRO_FILTER_NEAREST : smooth);
  cairo_paint_with_alpha(cr, alpha);
}

}  // namespace detail

Transform Placement::transform() const {
  const Transform upright{(is_flipped() ? -scale : scale) / stretch, 0, 0, scale * stretch, 0, 0};
  Transform result = rotation == 0 ? upright : Transform::rotation(rotation) * upright;
  result.x0 = x;
  result.y0 = y;
  return result;
}

Transform frame_transform(const Frame& frame, const Placement& placement) {
  return detail::frame_to_device(frame.data(), detail::placed_within({}, placement));
}

void draw(const Target& target, const Frame& frame, const Placement& placement) {
  detail::Destination destination(target);
  destination.draw(frame.data(), destination.locate(placement), placement.alpha);
}

void draw(const Target& target, std::span<const Stamp> stamps) {
  detail::Destination destination(target);
  destination.reserve(stamps.size());
  for (const auto& [frame, placement] : stamps) {
    if (frame != nullptr) destination.queue(frame->data(), destination.locate(placement), placement.alpha);
  }
  destination.flush(nullptr);
}

}  // namespace sprite
