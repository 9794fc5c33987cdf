// Your own Cairo painter and your own clip, through the cache: a spinning star that pulses by 15%.

#include <iostream>
#include <numbers>

#include <sprite/sprite.hpp>

namespace {

constexpr double turn = 2 * std::numbers::pi;

/// A fifth of a turn closes the loop, since the star then looks the same.
sprite::Pose star_pose(double t) {
  const double pulse = 1 + 0.15 * std::sin(turn * t);
  return {.sx = pulse, .sy = pulse, .lean = turn / 5 * t};
}

void paint_star(cairo_t* cr, const sprite::Pose& pose, const sprite::Palette& colors) {
  cairo_rotate(cr, pose.lean);
  sprite::append_path(cr, sprite::Path::star({0, 0}, 5, 30, 15));
  sprite::set_source(cr, colors["gold"]);
  cairo_fill(cr);
  sprite::append_path(cr, sprite::Path::star({0, 0}, 5, 17, 8.5));
  sprite::set_source(cr, colors["gold"].toned(0.55));
  cairo_fill(cr);
}

}  // namespace

int main() {
  const sprite::Character star =
      sprite::define({.name = "star", .paint = paint_star, .outline = 3, .palette = {{"gold", "#ffc83d"}}});
  const sprite::Look look = star.look();
  const sprite::Clip spin =
      sprite::make_clip({.name = "spin", .seconds = 1, .frames = 24, .pose = star_pose});

  sprite::Renderer renderer;
  sprite::Image image(8 * 90, 90);
  for (int loop = 0; loop < 10; ++loop) {
    image.fill({0, 0, 0, 0});
    for (int i = 0; i < 8; ++i)
      renderer.draw(image.context(), look, spin, loop + i / 8.0, {45.0 + 90 * i, 45});
  }
  sprite::write_file("star.png", sprite::encode_png(image.surface()));
  std::cout << "star.png: " << renderer.stats().bakes << " bakes, " << renderer.stats().hits << " hits\n";
}
