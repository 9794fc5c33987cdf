#include <fmt/format.h>

#include <numbers>

#include <sprite/cairo.hpp>
#include <sprite/renderer.hpp>

#include "bench.hpp"

// The baseline is the stamp recipe, the usual way to do this with Cairo: draw the figure, make an ink
// silhouette of it, stamp that around a circle, and draw the figure on top.

namespace sprite::bench {
namespace {

/// On a canvas as large as our trimmed frame, which the recipe is given for nothing.
Image plain_figure(const Look& look, const Pose& pose, const Frame& size) {
  Image figure(size.width(), size.height());
  const SavedState saved(figure.context());
  cairo_translate(figure.context(), size.pivot_x(), size.pivot_y());
  cairo_scale(figure.context(), size.density(), size.density());
  look.paint(figure.context(), pose);
  return figure;
}

Image stamped(const Image& figure, const Outline& outline, double density) {
  const Image silhouette(figure.width(), figure.height());
  set_source(silhouette.context(), outline.color);
  cairo_mask_surface(silhouette.context(), figure.surface(), 0, 0);

  Image result(figure.width(), figure.height());
  cairo_t* cr = result.context();
  const int stamps = density >= 4 ? 12 : 8;
  for (int i = 0; i < stamps; ++i) {
    // Rounded to Cairo's own grid, so that the four stamps on the axes are whole-pixel blits when they can
    // be.
    const auto offset = [&](double unit) { return std::round(256 * unit * outline.width * density) / 256; };
    const double angle = 2 * std::numbers::pi * i / stamps;
    cairo_set_source_surface(cr, silhouette.surface(), offset(std::cos(angle)), offset(std::sin(angle)));
    cairo_paint(cr);
  }
  cairo_set_source_surface(cr, figure.surface(), 0, 0);
  cairo_paint(cr);
  return result;
}

void time_bakes(Bench& bench, const Look& look, double density) {
  std::vector<std::pair<Pose, Frame>> frames;
  const Character character = look.character();
  for (const Clip& clip : character.clips()) {
    const Pose pose = clip.frame_pose(clip.frames() / 2);
    frames.emplace_back(pose, bake(look, pose, density));
  }
  const auto each_frame = [&](auto action) {
    return Work{[&frames, action] {
                  for (const auto& [pose, frame] : frames) action(pose, frame);
                },
                static_cast<double>(frames.size())};
  };
  bench.compare(fmt::format("Bake, density {}", density),
                each_frame([&](const Pose& pose, const Frame&) { bake(look, pose, density); }),
                "stamp recipe", each_frame([&](const Pose& pose, const Frame& size) {
                  stamped(plain_figure(look, pose, size), look.outline(), density);
                }),
                density < 4 ? 2 : 3);
}

void time_outline(Bench& bench, double width, double density, double target) {
  const Look look = bench.subject().look({.outline = width});
  const Pose pose = bench.subject().clip("idle").frame_pose(0);
  const Image figure = plain_figure(look, pose, bake(look, pose, density));
  const Image copy(figure.width(), figure.height());
  cairo_set_operator(copy.context(), CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface(copy.context(), figure.surface(), 0, 0);
  // Ours works in place, so it is also charged for a fresh copy of the figure.
  const Work ours{[&] {
    cairo_paint(copy.context());
    add_outline(copy.surface(), look.outline(), density);
  }};
  bench.compare(fmt::format("Outline {} wide, density {}", width, density), ours, "stamps",
                {[&] { stamped(figure, look.outline(), density); }}, target);
}

}  // namespace

void bench_bake(Bench& bench) {
  for (const double density : {2, 4, 6}) time_bakes(bench, bench.subject().look({.outline = 2}), density);
  for (const double density : {2, 4, 6}) time_outline(bench, 2, density, 10);
  time_outline(bench, 8, 4, 0);
}

}  // namespace sprite::bench
