#include "model/painting.hpp"

#include <numbers>

namespace sprite::viewer {
namespace {

constexpr double rest_after_one_shot = 0.6;

void paint_tuft(cairo_t* cr) {
  for (const Point tip : {Point{-7, -7}, Point{-1, -11}, Point{6, -8}}) {
    cairo_move_to(cr, 0.3 * tip.x, 0);
    cairo_curve_to(cr, 0.3 * tip.x, 0.5 * tip.y, 0.6 * tip.x, 0.8 * tip.y, tip.x, tip.y);
  }
  set_source(cr, rgb(0x8bbd74));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke(cr);
}

Decor flower(const char* name, const Color& petals) {
  return {name, [petals](cairo_t* cr) {
            fill(cr, {-0.75, -8, 1.5, 8}, rgb(0x7cb068));
            for (int i = 0; i < 5; ++i) {
              const Point offset = Transform::rotation(0.4 * std::numbers::pi * i)({0, -3});
              fill_oval(cr, Point{0, -10} + offset, {2.2, 2.2}, petals);
            }
            fill_oval(cr, {0, -10}, {1.7, 1.7}, rgb(0xf2b441));
          }};
}

void paint_stones(cairo_t* cr) {
  fill_oval(cr, {0, -3}, {7, 4.5}, rgb(0xa9b3a8));
  fill_oval(cr, {-1, -4.5}, {4.5, 2.2}, rgb(0xc6cdc3));
  fill_oval(cr, {9, -1}, {3, 2}, rgb(0xa9b3a8));
}

}  // namespace

double step_below(double scale) {
  const std::vector<double>& ladder = default_ladder();
  const auto above = std::ranges::upper_bound(ladder, scale);
  if (above != ladder.begin()) return *std::prev(above);
  return std::exp2(std::floor(std::log2(std::max(scale, 1.0 / 256))));
}

Rect extent_of(const Look& look, const Clip& clip, const std::vector<Facing>& shown) {
  const int most_poses = shown.size() > 1 ? 6 : 16;
  Rect extent;
  const int count = std::min(clip.frames(), most_poses);
  for (int i = 0; i < count; ++i) {
    const int frame = i * (clip.frames() - 1) / std::max(count - 1, 1);
    Pose pose = clip.frame_pose(frame);
    for (const Facing facing : shown) {
      pose.facing = facing;
      extent = extent.united(bake(look, pose, 0.25).bounds());
    }
  }
  return extent;
}

Facing turned(Facing facing, int eighths) {
  return facings()[((static_cast<int>(facing) + eighths) % 8 + 8) % 8];
}

double repeating(const Clip& clip, double t) {
  return std::fmod(t, clip.seconds() + (clip.loops() ? 0 : rest_after_one_shot));
}

CairoPtr<cairo_surface_t> surface_of(const Frame& frame) {
  return CairoPtr<cairo_surface_t>(
      cairo_image_surface_create_for_data(const_cast<std::uint8_t*>(frame.pixels()), CAIRO_FORMAT_ARGB32,
                                          frame.width(), frame.height(), frame.stride()));
}

void add_rounded(cairo_t* cr, const Rect& area, double radius) {
  constexpr double quarter = std::numbers::pi / 2;
  const Rect centres = area.grown(-radius);
  cairo_new_sub_path(cr);
  cairo_arc(cr, centres.right(), centres.bottom(), radius, 0, quarter);
  cairo_arc(cr, centres.x, centres.bottom(), radius, quarter, 2 * quarter);
  cairo_arc(cr, centres.x, centres.y, radius, 2 * quarter, 3 * quarter);
  cairo_arc(cr, centres.right(), centres.y, radius, 3 * quarter, 4 * quarter);
  cairo_close_path(cr);
}

void fill(cairo_t* cr, const Rect& area, const Color& color) {
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  set_source(cr, color);
  cairo_fill(cr);
}

void fill_oval(cairo_t* cr, Point centre, Point radius, const Color& color) {
  const SavedState saved(cr);
  transform(cr, Transform::translation(centre) * Transform::scaling(radius.x, radius.y));
  cairo_arc(cr, 0, 0, 1, 0, 2 * std::numbers::pi);
  set_source(cr, color);
  cairo_fill(cr);
}

void fill_fading(cairo_t* cr, double top, const Color& upper, double bottom, const Color& lower) {
  const CairoPtr<cairo_pattern_t> fade(cairo_pattern_create_linear(0, top, 0, bottom));
  cairo_pattern_add_color_stop_rgb(fade.get(), 0, upper.r, upper.g, upper.b);
  cairo_pattern_add_color_stop_rgb(fade.get(), 1, lower.r, lower.g, lower.b);
  cairo_set_source(cr, fade.get());
  cairo_fill(cr);
}

const std::vector<Decor>& meadow_props() {
  static const std::vector<Decor> props{Decor("tuft", paint_tuft), flower("daisy", rgb(0xffffff)),
                                        Decor("stones", paint_stones), flower("clover", rgb(0xf4a9c0))};
  return props;
}

}  // namespace sprite::viewer
