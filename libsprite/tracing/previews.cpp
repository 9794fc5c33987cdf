#include "tracing/previews.hpp"

#include <fmt/format.h>

#include <memory>

#include <sprite/error.hpp>
#include <sprite/tracing.hpp>

#include "raster/surfaces.hpp"

namespace sprite {
namespace detail {
namespace {

/// Draws a tracing on a canvas whose units are pixels.
class OverlayPainter {
 public:
  OverlayPainter(cairo_t* cr, const Tracing& tracing, const Rect& view, double zoom)
      : cr_(cr),
        tracing_(tracing),
        view_(view),
        zoom_(zoom),
        place_(Transform::scaling(zoom, zoom) * Transform::translation({-view.x, -view.y})) {}

  void run() const {
    cairo_set_source_rgb(cr_, 0.62, 0.72, 0.8);
    cairo_paint(cr_);
    paint(tracing_.original, 0.22);
    paint(tracing_.figure, 1);
    cairo_select_font_face(cr_, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr_, 12);
    cairo_set_line_cap(cr_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
    draw_grid();
    const std::vector<DrawnJoint>& joints = tracing_.joints;
    for (std::size_t i = 0; i < joints.size(); ++i) {
      const std::string& name = joints[i].name;
      // Joints are listed from the top of each limb down, and the head follows the body.
      const auto continues = [&](std::string_view stem) { return name.starts_with(stem); };
      const bool bone =
          i > 0 && std::ranges::any_of(std::array{"head", "elbow", "hand", "knee", "foot"}, continues);
      draw_bone(name, place_(joints[bone ? i - 1 : i].at), place_(joints[i].at));
    }
    for (const DrawnJoint& joint : joints) draw_name(joint);
  }

 private:
  static Color color_for(const std::string& joint) {
    if (joint.ends_with("_near")) return {0.85, 0.1, 0.1};
    return joint.ends_with("_far") ? Color{0.1, 0.25, 0.9} : Color{0, 0.5, 0.15};
  }

  void paint(const Picture& picture, double opacity) const {
    const SavedState saved(cr_);
    transform(cr_, place_);
    cairo_push_group(cr_);
    if (picture.paint) picture.paint(cr_);
    cairo_pop_group_to_source(cr_);
    cairo_paint_with_alpha(cr_, opacity);
  }

  void draw_grid() const {
    double step = std::pow(10, std::floor(std::log10(50 / zoom_)));
    for (const double factor : {2.0, 2.5, 2.0}) step *= step * zoom_ < 50 ? factor : 1;
    cairo_set_line_width(cr_, 1);
    for (const bool across : {true, false}) {
      const double first = std::ceil((across ? view_.x : view_.y) / step);
      for (int i = 0; i <= (across ? view_.width : view_.height) / step; ++i) {
        const double value = (first + i) * step + 0.0;
        const Point from = across ? Point{place_({value, 0}).x, 0} : Point{0, place_({0, value}).y};
        cairo_move_to(cr_, from.x, from.y);
        cairo_rel_line_to(cr_, across ? 0 : view_.width * zoom_, across ? view_.height * zoom_ : 0);
        cairo_set_source_rgba(cr_, 0, 0, 0, 0.15);
        cairo_stroke(cr_);
        cairo_set_source_rgb(cr_, 0, 0, 0);
        cairo_move_to(cr_, from.x + 3, across ? 13 : from.y - 3);
        cairo_show_text(cr_, fmt::format("{:g}", value).c_str());
      }
    }
  }

  void draw_bone(const std::string& joint, Point from, Point to) const {
    for (const double rim : {3, 0}) {
      set_source(cr_, rim > 0 ? Color{1, 1, 1} : color_for(joint));
      for (const auto& [start, width] : {std::pair(from, 4.0), std::pair(to, 12.0)}) {
        cairo_move_to(cr_, start.x, start.y);
        cairo_line_to(cr_, to.x, to.y);
        cairo_set_line_width(cr_, width + rim);
        cairo_stroke(cr_);
      }
    }
  }

  void draw_name(const DrawnJoint& joint) const {
    cairo_text_extents_t extents;
    cairo_text_extents(cr_, joint.name.c_str(), &extents);
    const Point at = place_(joint.at);
    const bool limb = joint.name.ends_with("_near") || joint.name.ends_with("_far");
    const bool left = joint.name.ends_with("_near") == (tracing_.faces == Facing::right);
    cairo_move_to(cr_, at.x + (limb ? (left ? -11 - extents.width : 11) : -extents.width / 2),
                  at.y + (limb ? 4 : -12));
    cairo_text_path(cr_, joint.name.c_str());
    cairo_set_source_rgb(cr_, 1, 1, 1);
    cairo_set_line_width(cr_, 4);
    cairo_stroke_preserve(cr_);
    set_source(cr_, color_for(joint.name));
    cairo_fill(cr_);
  }

  cairo_t* cr_;
  const Tracing& tracing_;
  Rect view_;
  double zoom_;
  Transform place_;
};

}  // namespace

Picture picture_showing(Bitmap bitmap, bool smooth) {
  const auto shared = std::make_shared<const Bitmap>(std::move(bitmap));
  return {shared->area(),
          [=](cairo_t* cr) { shared->paint(cr, smooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST); }};
}

}  // namespace detail

std::string tracing_overlay(const Tracing& tracing) {
  const Rect& bounds = tracing.figure.bounds;
  if (bounds.empty()) throw Error("the tracing has no figure");
  const double size = std::max(bounds.width, bounds.height);
  const Rect view = bounds.grown(0.16 * size);
  const double zoom = 640 / size;
  return detail::png_of({{0, 0, std::ceil(view.width * zoom), std::ceil(view.height * zoom)},
                         1,
                         [&](cairo_t* cr) { detail::OverlayPainter(cr, tracing, view, zoom).run(); }});
}

}  // namespace sprite
