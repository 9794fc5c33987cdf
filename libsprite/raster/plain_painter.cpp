#include "raster/plain_painter.hpp"

#include <sprite/cairo.hpp>
#include <sprite/limits.hpp>

#include "raster/mesh.hpp"
#include "raster/recording.hpp"

namespace sprite::detail {
namespace {

Color tinted(const Color& color, const Color& tint) {
  return {color.r * tint.r, color.g * tint.g, color.b * tint.b, color.a};
}

class PlainPainter {
 public:
  PlainPainter(cairo_t* cr, const Drawing& drawing)
      : cr_(cr), drawing_(drawing), tolerance_(cairo_get_tolerance(cr) / density_of(cr)) {}

  void paint(const Shape& shape) {
    const SavedState saved(cr_);
    for (int clip = shape.clip; clip != Shape::none; clip = at(clip).clip) {
      trace(at(clip));
      cairo_clip(cr_);
    }
    if (shape.picture) {
      transform(cr_, shape.picture_space);
      shape.mesh ? paint_mesh_plain(cr_, *shape.mesh, shape.paint.color.a)
                 : paint_picture(cr_, *shape.picture, shape.paint.color.a);
    } else if (shape.hole == Shape::none) {
      cover(shape);
    } else {
      cairo_push_group(cr_);
      cover(shape);
      cairo_set_operator(cr_, CAIRO_OPERATOR_CLEAR);
      trace(at(shape.hole));
      cairo_fill(cr_);
      cairo_pop_group_to_source(cr_);
      cairo_paint(cr_);
    }
  }

 private:
  [[nodiscard]] const Shape& at(int index) const { return drawing_.shapes[static_cast<std::size_t>(index)]; }

  /// Makes the lit and the shaded colours one source, so that the shape's edge is painted only once.
  void use_two_tones(const Shape& shape) {
    cairo_save(cr_);
    const Rect box = area_of(shape, 1, tolerance_).bounds().grown(32 * tolerance_);
    cairo_rectangle(cr_, box.x, box.y, box.width, box.height);
    cairo_clip(cr_);
    cairo_push_group(cr_);
    cairo_set_operator(cr_, shape.paint.opaque() ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_SOURCE);
    use(shape.paint, drawing_.shadow_tint);
    cairo_paint(cr_);
    use(shape.paint, {1, 1, 1});
    trace_lit(at(shape.shaded_by));
    cairo_fill(cr_);
    const CairoPtr<cairo_pattern_t> tones(cairo_pop_group(cr_));
    cairo_restore(cr_);
    cairo_set_source(cr_, tones.get());
  }

  void trace(const Shape& shape) {
    if (shape.stroke.widest() > 0) {
      append_polygon(cr_, area_of(shape, 1, tolerance_));
    } else {
      append_path(cr_, shape.path);
    }
  }

  void trace_lit(const Shape& caster) {
    const SavedState saved(cr_);
    cairo_translate(cr_, -caster.shadow.x, -caster.shadow.y);
    trace(caster);
  }

  void cover(const Shape& shape) {
    shape.shaded_by == Shape::none ? use(shape.paint, {1, 1, 1}) : use_two_tones(shape);
    const bool even_line = shape.stroke.start > 0 && shape.stroke.start == shape.stroke.end;
    if (even_line || shape.grow > 0) {
      append_path(cr_, shape.path);
      cairo_set_line_width(cr_, even_line ? shape.stroke.start : 2 * shape.grow);
      cairo_stroke(cr_);
    } else {
      trace(shape);
      cairo_fill(cr_);
    }
  }

  void use(const Paint& paint, const Color& tint) {
    if (!paint.ramp) return set_source(cr_, tinted(paint.color, tint));
    const CairoPtr<cairo_pattern_t> pattern(
        paint.radial ? cairo_pattern_create_radial(0, 0, paint.start_radius, paint.end_centre.x,
                                                   paint.end_centre.y, paint.end_radius)
                     : cairo_pattern_create_linear(0, 0, 1, 0));
    for (const Ramp::Stop& stop : paint.ramp->stops) {
      const Color color = tinted(stop.color, tint);
      cairo_pattern_add_color_stop_rgba(pattern.get(), stop.at, color.r, color.g, color.b, color.a);
    }
    const cairo_matrix_t matrix = to_cairo(paint.space.inverse());
    cairo_pattern_set_matrix(pattern.get(), &matrix);
    cairo_set_source(cr_, pattern.get());
  }

  cairo_t* cr_;
  const Drawing& drawing_;
  double tolerance_;
};

}  // namespace

double density_of(cairo_t* cr) {
  Point unit{1, 0};
  Point device_scale{1, 1};
  cairo_user_to_device_distance(cr, &unit.x, &unit.y);
  cairo_surface_get_device_scale(cairo_get_group_target(cr), &device_scale.x, &device_scale.y);
  return std::clamp(length(unit) * std::abs(device_scale.x), limits::min_density, limits::max_density);
}

void paint_plain(cairo_t* cr, const Drawing& drawing) {
  if (cairo_status(cr) != CAIRO_STATUS_SUCCESS) return;
  const auto put_back = [cr](cairo_path_t* path) {
    cairo_new_path(cr);
    cairo_append_path(cr, path);
    cairo_path_destroy(path);
  };
  const std::unique_ptr<cairo_path_t, decltype(put_back)> callers_path(cairo_copy_path(cr), put_back);
  const SavedState saved(cr);
  cairo_new_path(cr);
  if (const auto& window = drawing.window) {
    cairo_rectangle(cr, window->x, window->y, window->width, window->height);
    cairo_clip(cr);
  }
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash(cr, nullptr, 0, 0);
  PlainPainter painter(cr, drawing);
  for (const Shape& shape : drawing.shapes) painter.paint(shape);
}

}  // namespace sprite::detail
