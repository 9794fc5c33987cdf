#include "raster/recording.hpp"

#include <fmt/format.h>

#include <memory>

#include <sprite/cairo.hpp>
#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "raster/plane.hpp"
#include "raster/surfaces.hpp"
#include "raster/trim.hpp"

namespace sprite::detail {
namespace {

using Recording = std::shared_ptr<cairo_surface_t>;

/// Cairo draws wrongly, with no error, much beyond this many pixels.
constexpr double farthest_pixel = 32768;

Recording make_recording(const std::function<void(cairo_t*)>& paint, double density, const Rect& pixels) {
  const cairo_rectangle_t extents{pixels.x, pixels.y, pixels.width, pixels.height};
  Recording recording(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents), CairoRelease{});
  run_painter(recording.get(), Transform::scaling(density, density), paint);
  return recording;
}

bool is_svg(cairo_t* cr) { return cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_SVG; }

void replay(cairo_t* cr, cairo_surface_t* recording, double density, double alpha) {
  const SavedState saved(cr);
  cairo_scale(cr, 1 / density, 1 / density);
  cairo_set_source_surface(cr, recording, 0, 0);
  cairo_paint_with_alpha(cr, alpha);
}

/// Where the ink is, found by drawing it small, then closer up for details too fine for the wide view.
Rect probe(const std::function<void(cairo_t*)>& paint) {
  constexpr int side = 384;
  Rect ink;
  for (const double radius : {limits::coordinate, 1024.0, 128.0}) {
    const Rect area = ink.united(Rect{}.grown(radius));
    const double scale = side / std::max(area.width, area.height);
    const Transform view = Transform::scaling(scale, scale) * Transform::translation({-area.x, -area.y});
    const PixelPlane plane(side, side);
    run_painter(surface_over(plane).get(), view, paint);
    const PixelRect found = ink_bounds(plane);
    ink = found.empty() ? Rect{} : view.inverse().bounds(to_rect(found.grown(2)));
  }
  return ink;
}

}  // namespace

void run_painter(cairo_surface_t* surface, const Transform& view,
                 const std::function<void(cairo_t*)>& paint) {
  const CairoPtr<cairo_t> context(cairo_create(surface));
  cairo_t* cr = context.get();
  transform(cr, view);
  try {
    paint(cr);
  } catch (const std::exception& error) {
    throw Error(fmt::format("the painter threw: {}", error.what()));
  } catch (...) {
    throw Error("the painter threw an exception");
  }
  const cairo_status_t status = cairo_status(cr);
  if (status == CAIRO_STATUS_INVALID_RESTORE)
    throw Error("the painter called cairo_restore without cairo_save");
  if (status != CAIRO_STATUS_SUCCESS) {
    throw Error(fmt::format("the painter broke its Cairo context: {}", cairo_status_to_string(status)));
  }
  if (cairo_get_group_target(cr) != surface) throw Error("the painter called cairo_push_group without a pop");
  // Cairo has no query for the depth of saves, but one more restore succeeds only if one leaked.
  cairo_restore(cr);
  if (cairo_status(cr) == CAIRO_STATUS_SUCCESS)
    throw Error("the painter called cairo_save without cairo_restore");
}

Picture record(const std::function<void(cairo_t*)>& paint, double density) {
  density = std::min(density, farthest_pixel / limits::coordinate);
  const double reach = std::ceil(limits::coordinate * density);
  const Recording recording = make_recording(paint, density, Rect{}.grown(reach));

  Rect ink;
  cairo_recording_surface_ink_extents(recording.get(), &ink.x, &ink.y, &ink.width, &ink.height);
  // Once a group is painted Cairo cannot say where the ink is, and so large a group replays wrongly.
  const bool known = ink.width >= 0 && std::max(ink.width, ink.height) < reach;
  ink = known ? Transform::scaling(1 / density, 1 / density).bounds(ink) : probe(paint);
  if (std::max({-ink.x, -ink.y, ink.right(), ink.bottom()}) >= limits::coordinate) {
    throw Error(
        fmt::format("the painter draws further than {} units from the origin; does it call cairo_paint "
                    "with no clip?",
                    limits::coordinate));
  }
  if (!known) return {ink, paint};
  return {ink, [recording, density, paint](cairo_t* cr) {
            // Cairo 1.16 leaves a recording out of an SVG file if its area starts left of or above the
            // origin.
            if (is_svg(cr)) return paint(cr);
            replay(cr, recording.get(), density, 1);
          }};
}

void paint_picture(cairo_t* cr, const Picture& picture, double alpha) {
  if (picture.bounds.empty()) return;
  // Cairo 1.16 leaves a recording out of an SVG file if its area starts left of or above the origin.
  const Rect area = to_rect(pixels_touched(picture.bounds));
  const auto from_corner = [&](cairo_t* on) {
    cairo_translate(on, -area.x, -area.y);
    picture.paint(on);
  };
  const Recording recording = make_recording(from_corner, 1, {0, 0, area.width, area.height});
  const SavedState saved(cr);
  // It also leaks each recording that it writes there. This one has shown that the painter is sound.
  if (alpha >= 1 && is_svg(cr)) {
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_clip(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    return picture.paint(cr);
  }
  cairo_translate(cr, area.x, area.y);
  replay(cr, recording.get(), 1, alpha);
}

}  // namespace sprite::detail
