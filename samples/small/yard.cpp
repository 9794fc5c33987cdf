// A top-down scene: eight characters walk round a tree, turn as they go, and pass behind and before things.
// `yard SECONDS` plays for that long, and saves the last picture as yard.png.

#include <array>
#include <cstdlib>
#include <iostream>
#include <numbers>
#include <set>

#include <sprite/sprite.hpp>

namespace {

using sprite::Point;

constexpr int width = 600;
constexpr int height = 340;
constexpr Point middle{width / 2.0, 205};
constexpr double leg = 165;  // Each of the path's eight sides, along the ground.
constexpr double pace = 45;  // Units a second along the ground.

/// The corners of the path. The side that starts at corner `i` runs in facing `i`.
Point corner(std::size_t index) {
  Point at = middle + Point{-leg / 2, -leg * (1 + std::numbers::sqrt2) / 4};
  for (std::size_t side = 0; side < index % 8; ++side)
    at = at + sprite::travel_of(sprite::facings()[side]) * leg;
  return at;
}

void fill(cairo_t* cr, const sprite::Path& path, const char* color) {
  sprite::append_path(cr, path);
  sprite::set_source(cr, sprite::color(color));
  cairo_fill(cr);
}

void paint_path(cairo_t* cr) {
  for (std::size_t i = 0; i < 8; ++i) cairo_line_to(cr, corner(i).x, corner(i).y);
  cairo_close_path(cr);
  cairo_scale(cr, 1, 0.5);  // The ground is foreshortened, and the pen with it.
  cairo_set_line_width(cr, 62);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  sprite::set_source(cr, sprite::color("#ead9ae"));
  cairo_stroke(cr);
}

void paint_tree(cairo_t* cr) {
  fill(cr, sprite::Path::box({-7, -45, 14, 47}), "#96623f");
  for (const Point at : {Point{-22, -52}, {22, -52}, {0, -74}})
    fill(cr, sprite::Path::ellipse(at, {28, 24}), "#3f9a58");
  for (const Point at : {Point{-24, -58}, {-4, -80}, {16, -62}})
    fill(cr, sprite::Path::ellipse(at, {17, 12}), "#5cb868");
}

void paint_fence(cairo_t* cr) {
  for (const double y : {-21, -11}) fill(cr, sprite::Path::box({-30, y, width + 60, 4}), "#c9a06c");
  for (int x = 15; x < width; x += 30) fill(cr, sprite::Path::box({x - 3.5, -28, 7, 28}), "#e2be88");
}

struct Walker {
  void step(double seconds) {
    // The next corner becomes the goal once this one is no longer ahead.
    const Point ahead = sprite::travel_of(animator.facing());
    const Point left = corner(goal) - at;
    if (ahead.x * left.x + ahead.y * left.y <= 0) ++goal;

    animator.set_facing(sprite::facing_toward(corner(goal) - at, animator.facing()));
    animator.advance(seconds);
    // It moves exactly as far as its stride carries it, so the feet stay planted.
    at = at + animator.clip().stride_velocity(animator.facing()) * (animator.speed() * seconds);
    node.set(sprite::instance_of(look, animator, {.x = at.x, .y = at.y, .shadow = 0.2})).set_z(at.y);
  }

  sprite::Look look;
  sprite::Animator animator;
  sprite::Node node;
  Point at;
  std::size_t goal;
};

void add_scenery(sprite::Node world) {
  const sprite::Decor tree("tree", paint_tree, {.width = 1.5});
  const sprite::Decor shade("shade",
                            [](cairo_t* cr) { fill(cr, sprite::Path::ellipse({}, {34, 11}), "#2a1f3330"); });
  world.add(sprite::Decor("path", paint_path));
  world.add(sprite::Decor("fence", paint_fence, {.width = 1.2}), {.y = 48}).set_z(48);
  for (const Point at : {middle + Point{0, 15}, {42, 112}, {562, 104}, {548, 328}}) {
    world.add(shade, {.x = at.x, .y = at.y});
    world.add(tree, {.x = at.x, .y = at.y}).set_z(at.y);
  }
}

std::vector<Walker> add_walkers(sprite::Node world) {
  constexpr std::array names{"baker", "cat", "knight", "dog", "goblin", "robot", "witch", "elder"};
  std::vector<Walker> walkers;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const sprite::Look look = sprite::builtin(names[i]).look();
    sprite::Animator animator(look.clip("walk"), static_cast<std::uint32_t>(i));
    animator.set_facing(sprite::facings()[i]);
    animator.match_ground_speed(pace);
    walkers.push_back({look, animator, world.add_group(), corner(i), i + 1});
  }
  return walkers;
}

}  // namespace

int main(int argc, char** argv) {
  const double seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 1.8;
  sprite::Renderer renderer;
  sprite::Scene scene(renderer, width * 3 / 2, height * 3 / 2, 1.5);
  scene.set_background(sprite::color("#a9d58b"));
  add_scenery(scene.world());
  std::vector<Walker> walkers = add_walkers(scene.world());

  for (int tick = 0; tick == 0 || tick < 60 * seconds; ++tick) {
    for (Walker& walker : walkers) walker.step(1.0 / 60);
    scene.render();
  }
  sprite::write_file("yard.png", sprite::encode_png(scene.image().surface()));

  for (const Walker& walker : walkers) {
    std::cout << walker.look.character().name() << " faces " << sprite::facing_name(walker.animator.facing())
              << '\n';
  }
  std::set<sprite::Facing> views;
  for (const sprite::CacheEntry& entry : renderer.entries()) views.insert(entry.pose.facing);
  std::cout << "yard.png: " << renderer.stats().frames << " frames cached, in " << views.size() << " views\n";
}
