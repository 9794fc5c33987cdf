#include "raster/target_state.hpp"

#include <span>

#include "raster/destination.hpp"
#include "raster/surfaces.hpp"

namespace sprite {
namespace detail {
namespace {

/// Cairo's coordinates go wrong much beyond this.
constexpr Rect sound_area = Rect{}.grown(32767);

}  // namespace

TargetState::TargetState(const Target& target) : cr(target.context()) {
  const PixelBuffer& buffer = target.buffer();
  if (cr != nullptr) {
    if (cairo_status(cr) == CAIRO_STATUS_SUCCESS) examine_context();
  } else if (buffer.pixels != nullptr && buffer.width > 0 && buffer.height > 0 && buffer.stride % 4 == 0 &&
             (buffer.stride == 0 || std::abs(buffer.stride / 4) >= buffer.width)) {
    pixels = {buffer.pixels, buffer.stride == 0 ? buffer.width : buffer.stride / 4};
    clip.push_back(pixels_touched(sound_area).intersected({0, 0, buffer.width, buffer.height}));
    visible = to_rect(clip.front());
  }
}

TargetState::TargetState(const Transform& to_device, const Rect& area)
    : user_to_device(to_device), density(density_needed(to_device)), visible(area) {}

void TargetState::examine_context() {
  surface = cairo_get_group_target(cr);
  cairo_surface_get_device_scale(surface, &surface_to_device.xx, &surface_to_device.yy);
  cairo_surface_get_device_offset(surface, &surface_to_device.x0, &surface_to_device.y0);
  cairo_matrix_t matrix;
  cairo_get_matrix(cr, &matrix);
  user_to_device =
      surface_to_device * Transform{matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0};
  density = density_needed(user_to_device);

  const Rows<std::uint32_t> writable = pixels_of(surface);
  if (writable && cairo_get_operator(cr) == CAIRO_OPERATOR_OVER) {
    // Cairo lists a clip only if it is whole pixels, and only under a matrix that keeps it upright.
    const bool turned = !user_to_device.upright();
    if (turned) cairo_identity_matrix(cr);
    const CairoPtr<cairo_rectangle_list_t> list(cairo_copy_clip_rectangle_list(cr));
    if (turned) cairo_set_matrix(cr, &matrix);
    if (list->status == CAIRO_STATUS_SUCCESS) {
      pixels = writable;
      const PixelRect all{0, 0, cairo_image_surface_get_width(surface),
                          cairo_image_surface_get_height(surface)};
      for (const cairo_rectangle_t& r :
           std::span(list->rectangles, static_cast<std::size_t>(list->num_rectangles))) {
        const Rect device =
            (turned ? surface_to_device : user_to_device).bounds({r.x, r.y, r.width, r.height});
        clip.push_back(pixels_touched(device.grown(-0.25)).intersected(all));
        visible = visible.united(to_rect(clip.back()));
      }
      return;
    }
  }
  Point low;
  Point high;
  cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
  const Rect bounds = user_to_device.bounds(Rect::between(low.x, low.y, high.x, high.y));
  // A surface with no bounds reports infinite extents.
  visible = std::isfinite(bounds.x + bounds.y + bounds.width + bounds.height) ? bounds.intersected(sound_area)
                                                                              : sound_area;
}

}  // namespace detail

Target Target::read(cairo_t* context) {
  Target target(context);
  auto state = std::make_shared<detail::TargetState>(target);
  if (state->surface != nullptr) state->kept.reset(cairo_surface_reference(state->surface));
  target.state_ = std::move(state);
  return target;
}

}  // namespace sprite
