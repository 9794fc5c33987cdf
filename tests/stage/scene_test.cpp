#include <doctest/doctest.h>

#include <numbers>
#include <stdexcept>

#include <sprite/limits.hpp>
#include <sprite/particles.hpp>
#include <sprite/scene.hpp>

#include "stage/props.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;
using doctest::Contains;

namespace {

struct Stage {
  std::uint32_t shown(int x, int y) {
    scene.render();
    return scene.image().pixel(x, y);
  }
  PixelRect ink() {
    scene.render();
    return ink_of(scene.image(), 128);
  }
  const SceneStats& work() {
    scene.render();
    return scene.stats();
  }

  Renderer renderer;
  Scene scene{renderer, 200, 160};
  Node world = scene.world();
};

Instance cat(const Placement& placement, double t = 0) {
  const Character character = builtin("cat");
  return {character.look(), character.clip("run"), t, placement};
}

}  // namespace

TEST_CASE_FIXTURE(Stage, "a character in a scene has the pixels that the renderer draws") {
  Random random(3);
  for (int i = 0; i < 40; ++i) {
    CAPTURE(i);
    const double density = i % 2 == 0 ? 1 : 1.5;
    const Instance one = cat({.x = random.between(-20, 150),
                              .y = random.between(20, 130),
                              .scale = i % 4 < 2 ? 1 : random.between(0.6, 1.6),
                              .flip = random.chance(0.5),
                              .stretch = random.chance(0.3) ? 1.2 : 1,
                              .alpha = random.chance(0.3) ? 0.6 : 1,
                              .snap = random.chance(0.7),
                              .rotation = random.chance(0.2) ? 0.4 : 0,
                              .shadow = random.chance(0.5) ? 0.3 : 0,
                              .altitude = random.between(0, 30),
                              .blink = random.chance(0.2),
                              .flash = random.chance(0.2) ? 0.5 : 0,
                              .facing = random.pick(facings()),
                              .tint = {0.3, 0.9, 0.1, random.chance(0.3) ? 0.5 : 0}});
    scene.resize(200, 160, density);
    world.remove_children();
    world.add(one);
    scene.render();
    const Image direct(200, 160);
    cairo_scale(direct.context(), density, density);
    renderer.draw(direct.context(), one);
    CHECK(compare(scene.image(), direct).largest <= 2);
  }
}

TEST_CASE_FIXTURE(Stage, "turning a node repaints only where it was and is, flattened or not") {
  const Character dog = builtin("dog");
  Instance one{dog.look(), dog.clip("walk"), 0, {.x = 60, .y = 100, .shadow = 0.5}};
  Node node = world.add(one);
  bool flattened = false;
  SUBCASE("loose") {}
  SUBCASE("flattened") { flattened = true; }
  node.set_flattened(flattened);
  node.set_facing(Facing::up_right);
  scene.render();
  for (const Facing facing : facings()) {
    const Rect before = scene.bounds(node);
    node.set_facing(facing);
    PixelRect repainted;
    for (const PixelRect& rect : scene.render()) repainted = repainted.united(rect);
    CHECK(repainted.width <= before.united(scene.bounds(node)).width + 32);
    one.placement.facing = facing;
    const Image direct(200, 160);
    if (flattened && is_mirrored(facing)) {
      // A bitmap is mirrored whole, with its shadow.
      transform(direct.context(), {-1, 0, 0, 1, 2 * one.placement.x, 0});
      one.placement.facing = mirrored(facing);
    }
    renderer.draw(direct.context(), one);
    CHECK(compare(scene.image(), direct).largest <= 2);
    node.set_facing(facing);
    CHECK(scene.render().empty());
  }
}

TEST_CASE_FIXTURE(Stage, "siblings stay in order of z and then of arrival, whichever of them move") {
  Random random(8);
  std::vector<Node> nodes;
  for (int round = 0; round < 200; ++round) {
    if (random.chance(0.3) || nodes.empty()) nodes.push_back(world.attach(Node().set_z(random.below(9))));
    for (int moves = random.below(5); moves > 0; --moves) Node(random.pick(nodes)).set_z(random.below(9));
    world.set_visible(random.chance(0.8));
    if (random.chance(0.7)) scene.render();
    std::vector<Node> expected = nodes;
    std::ranges::stable_sort(expected, {}, &Node::z);
    if (random.chance(0.5)) REQUIRE(world.children() == expected);
  }
}

TEST_CASE_FIXTURE(Stage, "images, decor and painters show where they are placed") {
  scene.resize(200, 160, 2);
  const Picture art = filled({0, 0, 10, 10}, red);
  Node node = world.add_group({.x = 20, .y = 30, .scale = 2});
  SUBCASE("an image") { node.set(bake(art.paint, {.density = 4})); }
  SUBCASE("decor") { node.set(tile(red)); }
  SUBCASE("a painter") { node.set(art); }
  CHECK(ink() == PixelRect{40, 60, 40, 40});
  CHECK(ink_of(scene.image()) == PixelRect{40, 60, 40, 40});
  CHECK(scene.bounds(node) == Rect{20, 30, 20, 20});
  node.unset();
  CHECK(ink().empty());
}

TEST_CASE_FIXTURE(Stage, "a label in a scene is baked only when its text changes" *
                             doctest::skip(!labels_available())) {
  Node score = scene.screen().add(Label{.text = "10"}, {.x = 50, .y = 50});
  const int width = ink().width;
  score.set(Label{.text = "10"});
  CHECK(scene.render().empty());
  score.set(Label{.text = "1000"});
  CHECK(ink().width > width + 10);
  CHECK(scene.decor().stats().bakes == 2);
}

TEST_CASE_FIXTURE(Stage, "nodes stack by layer, then z, then arrival") {
  Node first = world.add(tile(red));
  Node second = world.add(tile(green));
  CHECK(shown(5, 5) == green_pixel);
  first.set_z(1);
  CHECK(shown(5, 5) == red_pixel);
  CHECK(world.children() == std::vector{second, first});
  Node child = first.add(tile(blue));
  CHECK(shown(5, 5) == blue_pixel);
  child.set_z(-1);
  CHECK(shown(5, 5) == red_pixel);
  first.set_visible(false);
  CHECK(shown(5, 5) == green_pixel);
  scene.screen().attach(child);
  CHECK(shown(5, 5) == blue_pixel);
  CHECK(child.parent() == scene.screen());
}

TEST_CASE_FIXTURE(Stage, "the camera moves the world and leaves the screen") {
  const Node rock = world.add(tile(red), {.x = 1100, .y = 80});
  const Node hill = world.add(tile(green), {.x = 520, .y = 20}).set_parallax(0.5);
  const Node badge = scene.screen().add(tile(blue), {.x = 5, .y = 5});
  scene.set_camera({.scroll = {1000, 0}});
  CHECK(shown(105, 85) == red_pixel);
  CHECK(scene.bounds(hill) == Rect{20, 20, 10, 10});

  scene.set_camera({.scroll = {1000, 0}, .zoom = 2, .rotation = std::numbers::pi / 2});
  CHECK(scene.bounds(rock).contains({81, 99}));
  CHECK(shown(82, 98) == red_pixel);
  CHECK(length(scene.to_screen(Point{1110, 80}) - Point{100, 100}) < 1e-9);
  CHECK(length(scene.to_world({100, 100}) - Point{1110, 80}) < 1e-9);
  CHECK(scene.bounds(badge) == Rect{5, 5, 10, 10});
}

TEST_CASE_FIXTURE(Stage, "transforms compose as Cairo's do, with rotation or without") {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    cairo_matrix_t expected;
    cairo_matrix_init_identity(&expected);
    Node node = world;
    for (int depth = 0; depth < 4; ++depth) {
      const Placement p{.x = random.between(-50, 50),
                        .y = random.between(-50, 50),
                        .scale = random.between(0.5, 2),
                        .flip = random.chance(0.3),
                        .stretch = random.between(0.8, 1.2),
                        .snap = false,
                        .rotation = random.chance(0.2) ? random.between(-3, 3) : 0};
      node = node.add_group(p);
      cairo_matrix_translate(&expected, p.x, p.y);
      cairo_matrix_rotate(&expected, p.rotation);
      cairo_matrix_scale(&expected, (p.flip ? -1 : 1) * p.scale / p.stretch, p.scale * p.stretch);
    }
    Point probe{7, -3};
    const Point ours = scene.to_screen(node).value_or(Transform{})(probe);
    cairo_matrix_transform_point(&expected, &probe.x, &probe.y);
    REQUIRE(length(ours - probe) < 1e-9);
  }
}

TEST_CASE_FIXTURE(Stage, "transforms and bounds are kept until a node or an ancestor changes") {
  Node family = world.add_group();
  Node member = family.add(tile(red));
  for (int i = 0; i < 9; ++i) family.add(tile(red), {.x = 20.0 * i});
  for (int i = 0; i < 30; ++i) world.add(tile(blue), {.y = 100});
  CHECK(work().placed == 43);
  CHECK(work().placed == 0);
  member.move_to({0, 40});
  CHECK(work().placed == 1);
  family.move_to({3, 0});
  CHECK(scene.bounds(family) == Rect{3, 0, 170, 50});
  CHECK(work().placed == 11);
  family.move_to({3, 0});
  CHECK(work().placed == 0);
}

TEST_CASE_FIXTURE(Stage, "a hit test finds the frontmost ink, through the tree") {
  scene.resize(400, 320, 2);
  const Node floor = world.add(tile(green, 100));
  Node arm = world.add_group({.x = 50, .y = 20, .scale = 2, .rotation = std::numbers::pi / 2});
  SUBCASE("as it is") {}
  SUBCASE("flattened") { arm.set_flattened(true); }
  Node ball = arm.add(disc(red, 5), {.x = 15});  // about (50, 50), with a radius of 10
  CHECK(scene.hit_test({56, 56}) == ball);
  CHECK(scene.hit_test({59, 59}) == floor);
  CHECK(!scene.hit_test({150, 50}));
  CHECK(!scene.hit_test({std::nan(""), 50}));
  scene.set_camera({.scroll = {-30, 0}});
  CHECK(scene.hit_test({86, 56}) == ball);
  arm.set_pickable(false);
  CHECK(scene.hit_test({86, 56}) == floor);
  const Node button = scene.screen().add(tile(blue, 100));
  CHECK(scene.hit_test({86, 56}) == button);
}

TEST_CASE_FIXTURE(Stage, "a character is hit where it is drawn, and not by its shadow") {
  const Node node = world.add(cat({.x = 100, .y = 90, .flip = true, .shadow = 1, .altitude = 50}));
  CHECK((shown(100, 140) >> 24) >= 128);
  for (int y = 0; y < 160; y += 3) {
    for (int x = 60; x < 140; x += 3) {
      const bool figure = y < 120 && scene.image().pixel(x, y) >> 24 >= 128;
      REQUIRE((scene.hit_test({x + 0.5, y + 0.5}) == node) == figure);
    }
  }
}

TEST_CASE_FIXTURE(Stage, "a flattened subtree is one bitmap, which follows its children") {
  Node group = world.add_group({.x = 30, .y = 20});
  Node inner = group.add_group({.x = 5});
  Node part = inner.add(tile(red, 30));
  group.add(disc({0, 0, 1, 0.5}), {.x = 30, .y = 30});
  group.add(cat({.x = 70, .y = 90, .shadow = 0.3}));
  scene.render();
  const Image loose(200, 160);
  cairo_set_source_surface(loose.context(), scene.image().surface(), 0, 0);
  cairo_paint(loose.context());

  group.set_flattened(true);
  CHECK(work().painted == 1);
  CHECK(scene.stats().flattened == 1);
  CHECK(compare(scene.image(), loose).largest == 0);

  group.move_to({40, 20});
  CHECK(work().flattened == 0);
  CHECK(scene.stats().placed == 1);

  part.set(tile(green, 30));
  CHECK(shown(50, 25) == green_pixel);
  CHECK(scene.stats().flattened == 1);
  part.move_to({-40, 0});
  CHECK(shown(10, 25) == green_pixel);
  inner.remove();
  CHECK(shown(10, 25) == 0);
}

TEST_CASE_FIXTURE(Stage, "a flattened subtree fades as a whole") {
  Node group = world.add_group({.alpha = 0.5});
  group.add(tile(red));
  group.add(tile(blue));
  CHECK(shown(5, 5) == 0xc0400080);
  group.set_flattened(true);
  CHECK(shown(5, 5) == 0x80000080);
}

TEST_CASE_FIXTURE(Stage, "a subtree too large to flatten is still shown") {
  Node group = world.add_group().set_flattened(true);
  group.add(tile(red));
  Node outlier = group.add(tile(red), {.x = 90'000, .y = 90'000});
  CHECK(shown(5, 5) == red_pixel);
  CHECK(scene.stats().flattened == 0);
  outlier.move_to({20, 0});
  CHECK(shown(25, 5) == red_pixel);
}

TEST_CASE_FIXTURE(Stage, "a painter runs when it moves or is told to, and not when others pass over it") {
  int runs = 0;
  Color ink_color = red;
  Node meter = world.add(Picture{{0, 0, 40, 40}, [&](cairo_t* cr) {
                                   ++runs;
                                   set_source(cr, ink_color);
                                   cairo_paint(cr);
                                 }});
  Node passer = world.add(disc(blue, 4));
  CHECK(ink() == PixelRect{0, 0, 40, 40});
  passer.move_to({10, 10});
  meter.place({});
  CHECK(shown(1, 1) == red_pixel);
  CHECK(runs == 1);
  ink_color = green;
  meter.redraw();
  CHECK(shown(1, 1) == green_pixel);
  CHECK(runs == 2);
}

TEST_CASE_FIXTURE(Stage, "what fails to paint is reported once, and the rest is shown") {
  std::vector<std::string> errors;
  const auto note = [&](const Error& error) { errors.emplace_back(error.what()); };
  scene.decor().configure({.on_error = note});
  renderer.configure({.on_error = note});
  Node broken = world.add_group();
  SUBCASE("a painter") {
    broken.set(Picture{{0, 0, 9, 9}, [](cairo_t* cr) { cairo_restore(cr); }});
  }
  SUBCASE("decor") {
    broken.set(Decor("rock", [](cairo_t*) { throw std::runtime_error("no"); }));
  }
  SUBCASE("a character") {
    const Character ghost = define({.name = "ghost", .paint = [](cairo_t*, const Pose&, const Palette&) {
                                      throw std::runtime_error("no");
                                    }});
    broken.set(Instance{ghost.look(), ghost.clip("idle"), 0, {.shadow = 0.3}});
  }
  world.add(tile(red));
  for (int frame = 0; frame < 3; ++frame) {
    broken.move_to({20.0 + frame, 20});
    CHECK(ink() == PixelRect{0, 0, 10, 10});
  }
  CHECK(errors.size() == 1);
}

TEST_CASE_FIXTURE(Stage, "wild numbers show nothing, and the node comes back") {
  Node node = world.add_group();
  SUBCASE("a character") { node.set(cat({})); }
  SUBCASE("decor") { node.set(tile(red)); }
  SUBCASE("a painter") { node.set(filled({0, 0, 10, 10}, red)); }
  SUBCASE("a flattened group") { node.set_flattened(true).add(tile(red)); }
  const Placement sound{.x = 80, .y = 90};
  node.place(sound);
  const PixelRect expected = ink();
  const double nan = std::nan("");
  for (const Placement& wild : std::vector<Placement>{{.x = nan},
                                                      {.x = 1e300},
                                                      {.y = -3e9},
                                                      {.x = HUGE_VAL},
                                                      {.scale = 0},
                                                      {.scale = 1e-30},
                                                      {.scale = nan},
                                                      {.stretch = 0},
                                                      {.alpha = nan},
                                                      {.rotation = nan}}) {
    node.place(wild);
    CHECK(ink().empty());
    node.place(sound);
    CHECK(ink() == expected);
  }
}

TEST_CASE_FIXTURE(Stage, "what lies off the screen is not baked") {
  world.add(cat({.x = 5000, .y = 100}));
  scene.render();
  CHECK(renderer.stats().bakes == 0);
  scene.set_camera({.scroll = {4795, 0}});
  CHECK(!ink().empty());
}

TEST_CASE_FIXTURE(Stage, "a frame that a bake budget postponed appears when it is ready") {
  renderer.configure({.bake_budget = 0});
  world.add(cat({.x = 60, .y = 100}));
  world.add(cat({.x = 140, .y = 100}, 0.2));
  for (int frame = 0; frame < 3; ++frame) {
    scene.render();
    renderer.finish_pending();
  }
  const Image direct(200, 160);
  Renderer().draw(direct.context(), std::vector{cat({.x = 60, .y = 100}), cat({.x = 140, .y = 100}, 0.2)});
  CHECK(compare(scene.image(), direct).largest == 0);
}

TEST_CASE_FIXTURE(Stage, "a tree stays a tree, and nodes outlive their scene") {
  Node top = world.add_group();
  Node below = top.add(tile(red));
  CHECK_THROWS_WITH_AS(below.attach(top), Contains("itself"), Error);
  CHECK_THROWS_WITH_AS(below.attach(scene.screen()), Contains("layer"), Error);
  CHECK(below.parent() == top);
  Node deepest = below;
  for (int depth = 3; depth < limits::scene_depth; ++depth) deepest = deepest.add_group();
  CHECK_THROWS_WITH_AS(deepest.add_group(), Contains("256"), Error);
  CHECK_THROWS_AS(scene.resize(0, 10), Error);
  CHECK_THROWS_WITH_AS(scene.resize(10, 10, 0), Contains("scale"), Error);

  {
    Scene other(renderer, 50, 50, 2);
    other.world().attach(top);
    other.render();
    CHECK(ink_of(other.image()) == PixelRect{0, 0, 20, 20});
    CHECK(!scene.to_screen(below));
    CHECK(ink().empty());
  }
  world.attach(top);
  CHECK(ink() == PixelRect{0, 0, 10, 10});
}

TEST_CASE_FIXTURE(Stage, "what is scaled beyond all use shows nothing, and neither throws nor stalls") {
  Particles specks;
  specks.emit({.art = {disc(red)}, .size = {1e-300}, .spin = {1}}, {50, 50});
  world.add(specks);
  int runs = 0;
  world.add(Picture{Rect{}.grown(1), [&](cairo_t*) { ++runs; }}, {.scale = 1e30});
  CHECK(ink().empty());
  CHECK(runs == 0);
}

TEST_CASE_FIXTURE(Stage, "siblings keep their order through any adding and removing") {
  Random random(5);
  std::vector<Node> expected;
  const Decor square = tile(red);
  for (int i = 0; i < 3000; ++i) {
    if (expected.empty() || random.chance(i < 1500 ? 0.6 : 0.4)) {
      expected.push_back(world.add(square));
    } else {
      const auto chosen =
          expected.begin() + static_cast<int>(random.between(0, 0.999) * std::ssize(expected));
      Node node = *chosen;
      expected.erase(chosen);
      random.chance(0.8) ? node.remove() : expected.push_back(world.attach(node));
    }
    if (random.chance(0.02)) scene.invalidate();
    if (!expected.empty() && random.chance(0.05)) REQUIRE(scene.hit_test({5, 5}) == expected.back());
    if (random.chance(0.05)) REQUIRE(world.children() == expected);
  }
  world.add_group().remove();
  world.remove_children();
  CHECK(ink().empty());
}
