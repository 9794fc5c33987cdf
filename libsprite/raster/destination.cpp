#include "raster/destination.hpp"

#include "raster/blocks.hpp"
#include "raster/crowd.hpp"
#include "raster/sources.hpp"
#include "raster/surfaces.hpp"
#include "raster/trim.hpp"

namespace sprite {
namespace detail {
namespace {

/// Smaller blits put a Cairo surface in error, and larger ones overflow fixed point. Neither shows anything.
constexpr double extreme_scale = 4096;

/// It is not faded.
Frame recolored(const FrameData& frame, Coloring coloring) {
  coloring.alpha = 255;
  const PixelPlane plane(frame.width, frame.height);
  paint(place(frame, {}, coloring), plane.rows(), plane.rect());
  return trim(plane, frame.pivot_x, frame.pivot_y, frame.density, frame.pixel_art);
}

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
  blit.coloring = {};
  blit.move(-static_cast<int>(std::floor(device.x)), -static_cast<int>(std::floor(device.y)));
  paint(blit, {&pixel, 0}, {0, 0, 1, 1});
  return pixel >> 24;
}

double density_needed(const Transform& located) {
  if (located.upright()) return std::max(std::abs(located.xx), std::abs(located.yy));
  return std::max(length({located.xx, located.yx}), length({located.xy, located.yy}));
}

Destination::Route Destination::route(const FrameData& frame, const Transform& to_device) const {
  if (!can_blit(to_device)) return Route::nowhere;
  const Rect covered = to_device.bounds(Rect{0, 0, 1.0 * frame.width, 1.0 * frame.height}.grown(0.5));
  if (covered.intersected(target_.visible).empty()) return Route::nowhere;
  return target_.pixels && !shrinks_far(to_device) ? Route::kernels : Route::cairo;
}

template <class Write>
void Destination::write_pixels(Write write) {
  if (target_.surface != nullptr) cairo_surface_flush(target_.surface);
  for (const PixelRect& clip : target_.clip) write(clip);
  if (target_.surface != nullptr) cairo_surface_mark_dirty(target_.surface);
}

void Destination::draw(const FrameData& frame, const Transform& located, Coloring coloring) {
  Blit blit;
  if (!target_.pixels || !place_plainly(frame, located, coloring, blit)) {
    const Transform to_device = frame_to_device(frame, located);
    const Route way = route(frame, to_device);
    if (way == Route::cairo) paint_with_cairo(frame, to_device, coloring);
    if (way != Route::kernels) return;
    blit = place(frame, to_device, coloring);
  }
  write_pixels([&](const PixelRect& clip) { paint(blit, target_.pixels, clip); });
}

std::uint32_t Destination::alpha_at(const FrameData& frame, const Transform& located, Point point) const {
  const Transform to_device = frame_to_device(frame, located);
  const Point device = target_.user_to_device(point);
  if (!target_.visible.contains(device) || route(frame, to_device) == Route::nowhere) return 0;
  return alpha_under(place(frame, to_device, {}), device);
}

void Destination::queue(const FrameData& frame, const Transform& located, Coloring coloring) {
  if (target_.pixels) {
    Blit& blit = queued_.emplace_back();
    if (place_plainly(frame, located, coloring, blit)) return;
    // What is surely not for Cairo is placed in `flush`, where the workers can help.
    if (density_needed(located) > 0.51 * frame.density) {
      blit.frame = &frame;
      blit.coloring = coloring;
      unplaced_.push_back({queued_.size() - 1, located});
      return;
    }
    queued_.pop_back();
  }
  const Transform to_device = frame_to_device(frame, located);
  const Route way = route(frame, to_device);
  if (way == Route::kernels) queued_.push_back(place(frame, to_device, coloring));
  if (way != Route::cairo) return;
  flush(nullptr);
  paint_with_cairo(frame, to_device, coloring);
}

void Destination::place_queued(Workers* workers) {
  constexpr std::size_t batch = 512;
  const auto place_batch = [&](std::size_t number) {
    for (std::size_t i = number * batch; i < std::min((number + 1) * batch, unplaced_.size()); ++i) {
      Blit& blit = queued_[unplaced_[i].index];
      const Transform to_device = frame_to_device(*blit.frame, unplaced_[i].located);
      if (route(*blit.frame, to_device) == Route::kernels)
        blit = place(*blit.frame, to_device, blit.coloring);
    }
  };
  const std::size_t batches = (unplaced_.size() + batch - 1) / batch;
  if (workers != nullptr && batches > 4) {
    workers->for_each(batches, place_batch);
  } else {
    for (std::size_t number = 0; number < batches; ++number) place_batch(number);
  }
  unplaced_.clear();
}

void Destination::flush(Workers* workers) {
  if (queued_.empty()) return;
  place_queued(workers);
  write_pixels([&](const PixelRect& clip) { paint_crowd(queued_, target_.pixels, clip, workers); });
  queued_.clear();
}

void Destination::paint_with_cairo(const FrameData& frame, const Transform& to_device, Coloring coloring) {
  CairoPtr<cairo_t> own;
  if (target_.cr == nullptr)
    own.reset(
        cairo_create(surface_over(target_.pixels, target_.clip[0].width, target_.clip[0].height).get()));
  cairo_t* cr = target_.cr == nullptr ? own.get() : target_.cr;
  const CairoPtr<cairo_surface_t> source = coloring.recolors()
                                               ? source_for(recolored(frame, coloring).data(), nullptr)
                                               : source_for(frame, cairo_get_target(cr));
  const SavedState saved(cr);
  const cairo_matrix_t matrix = to_cairo(target_.surface_to_device.inverse() * to_device);
  cairo_set_matrix(cr, &matrix);
  cairo_set_source_surface(cr, source.get(), 0, 0);
  const cairo_filter_t smooth = shrinks_far(to_device) ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR;
  cairo_pattern_set_filter(cairo_get_source(cr), frame.pixel_art ? CAIRO_FILTER_NEAREST : smooth);
  cairo_paint_with_alpha(cr, coloring.alpha / 255.0);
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

Frame tinted(const Frame& frame, const Placement& placement) {
  const detail::Coloring coloring(placement);
  return coloring.recolors() ? detail::recolored(frame.data(), coloring) : frame;
}

void draw(const Target& target, const Frame& frame, const Placement& placement) {
  detail::Destination destination(target);
  destination.draw(frame.data(), destination.locate(placement), detail::Coloring(placement));
}

void draw(const Target& target, std::span<const Stamp> stamps) {
  detail::Destination destination(target);
  destination.reserve(stamps.size());
  for (const auto& [frame, placement] : stamps) {
    if (frame != nullptr)
      destination.queue(frame->data(), destination.locate(placement), detail::Coloring(placement));
  }
  destination.flush(nullptr);
}

}  // namespace sprite
