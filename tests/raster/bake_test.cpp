#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include <sprite/renderer.hpp>

#include "every_simd_target.hpp"
#include "raster/mask_cache.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using namespace sprite::testing;
using doctest::Contains;

namespace {

/// The mean step in value between neighbouring pixels, squared: blurring lowers it.
double sharpness(const Image& image) {
  double sum = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const auto green = [&](int dx, int dy) {
        return static_cast<double>(image.pixel(x + dx, y + dy) >> 8 & 255);
      };
      sum += std::pow(green(1, 0) - green(0, 0), 2) + std::pow(green(0, 1) - green(0, 0), 2);
    }
  }
  return sum;
}

/// The baked frame and the plain Cairo drawing of the same figure, on equal canvases.
std::pair<Image, Image> both_ways(const Look& look, const Pose& pose, double density) {
  const Frame frame = bake(look, pose, density);
  std::pair images{Image(frame.width() + 8, frame.height() + 8),
                   Image(frame.width() + 8, frame.height() + 8)};
  const Placement place{.x = frame.pivot_x() + 4.0, .y = frame.pivot_y() + 4.0, .scale = density};
  draw(images.first.context(), frame, place);
  transform(images.second.context(), place.transform());
  look.paint(images.second.context(), pose);
  return images;
}

double ink_in(const Frame& frame) {
  double sum = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) sum += (frame.pixel(x, y) >> 24) / 255.0;
  }
  return sum;
}

void box(cairo_t* cr, const Rect& rect) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill(cr);
}

}  // namespace

TEST_CASE("the cast bakes within 2/255 of the plain Cairo drawing, or 3 when small, with edges as sharp") {
  for (const std::string& name : builtin_names()) {
    const Character character = builtin(name);
    for (const auto& [clip, density] : {std::pair{"idle", 1.0}, {"run", 2.0}, {"attack", 4.0}}) {
      CAPTURE(name);
      CAPTURE(density);
      const auto [ours, plain] =
          both_ways(character.look({.outline = 0}), character.clip(clip).frame_pose(5), density);
      CHECK(compare(ours, plain).mean <= (density < 2 ? 3 : 2));
      CHECK(sharpness(ours) >= 0.97 * sharpness(plain));
    }
  }
}

TEST_CASE("every kind of fill, ink and clip matches the plain drawing on every instruction set") {
  const Gradient sunset{{-20, -60}, {10, -30}, false, {{0, "gold"}, {0.5, "#f008"}, {1, "navy"}}};
  const Gradient halo{{30, -40}, {42, -40}, true, {{0, "white"}, {1, "teal"}}};
  const Character sampler = define({
      .name = "sampler",
      .outline = 0,
      .parts =
          {
              {.shape = Blob{{0, -14}, {18, 12}}, .fill = "orange", .id = "soft"},
              {.shape = Path::box({-25, -62, 40, 34}, 6),
               .gradient = sunset,
               .shade = Shade::cel,
               .id = "pane"},
              {.shape = Blob{{10, -30}, {12, 9}}, .fill = "lime", .ink = 1, .id = "spot", .clip = "pane"},
              {.shape = Path::star({6, -32}, 5, 9, 4), .fill = "red", .clip = "spot"},
              {.shape = Blob{{30, -40}, {12, 12}}, .gradient = halo},
              {.shape = Blob{{24, -14}, {10, 10}},
               .fill = "skyblue",
               .opacity = 0.5,
               .shade = Shade::cel,
               .ink = 2},
              {.shape = parse_path("M-50-30l20 20v-20l-20 20z"), .fill = "pink"},
              {.shape = parse_path("M-50-60h20v20h-20zm6 6v8h8v-8z"), .fill = "tan"},
              {.shape = parse_path("M-40 5q20 20 40 0t40 0"), .fill = "plum", .ink = 1, .stroke = {6, 1}},
              {.shape = parse_path("M40-70l8 12 8-12z"), .fill = "olive", .stroke = 3},
              {.shape = Picture{{45, -30, 12, 12}, [](cairo_t* cr) { box(cr, {45, -30, 12, 12}); }},
               .opacity = 0.6},
          },
  });
  on_every_simd_target([&] {
    for (const double density : {1.0, 3.0}) {
      const auto [ours, plain] = both_ways(sampler.look(), Pose{.lean = 0.2}.squash(0.9), density);
      const Difference difference = compare(ours, plain);
      CHECK(difference.mean <= 2);
      CHECK(difference.largest < 128);
    }
  });
}

TEST_CASE("a painter's bounds are found, wherever and however it draws") {
  const auto two_boxes = [](cairo_t* cr) {
    box(cr, {-300, -20, 4, 4});
    box(cr, {500, 30, 2, 2});
  };
  const auto in_a_group = [&](cairo_t* cr) {
    cairo_push_group(cr);
    two_boxes(cr);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.5);
  };
  for (const double density : {0.5, 1.0, 3.0, 12.0}) {
    CAPTURE(density);
    CHECK(bake(two_boxes, {density}).bounds() == Rect{-300, -20, 802, 52});
    const Frame faded = bake(in_a_group, {density});
    CHECK(faded.bounds() == Rect{-300, -20, 802, 52});
    CHECK(faded.pixel(0, 0) == 0x80000000);
  }
  const Frame blank = bake([](cairo_t*) {});
  CHECK(blank.pixel_count() == 1);
  CHECK(blank.pixel(0, 0) == 0);
}

TEST_CASE("a painter runs once, and its frame is what Cairo draws directly") {
  int calls = 0;
  const auto paint = [&](cairo_t* cr) {
    ++calls;
    cairo_arc(cr, 2, -10, 9.3, 0, 5);
    cairo_set_source_rgb(cr, 0.2, 0.6, 0.9);
    cairo_fill_preserve(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    cairo_set_source_rgb(cr, 1, 0, 0);
    cairo_stroke(cr);
  };
  for (const double density : {2.0, 16.0}) {
    calls = 0;
    const Image baked(400, 400);
    draw(baked.context(), bake(paint, {density}), {.x = 160, .y = 360, .scale = density});
    CHECK(calls == 1);
    const Image direct(400, 400);
    transform(direct.context(), {density, 0, 0, density, 160, 360});
    paint(direct.context());
    CHECK(compare(baked, direct).mean < 0.1);
  }
}

TEST_CASE("a painter that misbehaves is named for what it did") {
  CHECK_THROWS_WITH_AS(bake([](cairo_t*) { throw std::runtime_error("oops"); }), Contains("threw: oops"),
                       Error);
  CHECK_THROWS_WITH_AS(bake([](cairo_t*) { throw 3; }), Contains("threw"), Error);
  CHECK_THROWS_WITH_AS(bake(cairo_save), Contains("cairo_save without"), Error);
  CHECK_THROWS_WITH_AS(bake(cairo_restore), Contains("cairo_restore without"), Error);
  CHECK_THROWS_WITH_AS(bake(cairo_push_group), Contains("cairo_push_group"), Error);
  CHECK_THROWS_WITH_AS(bake([](cairo_t* cr) { cairo_scale(cr, 0, 1); }), Contains("broke its Cairo context"),
                       Error);
  CHECK_THROWS_WITH_AS(bake(cairo_paint), Contains("further than 4096 units"), Error);
  CHECK_THROWS_WITH_AS(bake([](cairo_t* cr) { box(cr, {0, 0, 4000, 4000}); }, {4}), Contains("too large"),
                       Error);
  CHECK_THROWS_AS(bake([](cairo_t*) {}, {0}), Error);
}

TEST_CASE("a cel shadow far deeper than its part takes no more room than the frame") {
  const Character speck = parse_character(R"(format = 1
    name = "speck"
    body = "blob"
    outline = 0
    [[part]]
    blob = { at = [0, -0.1], radius = [0.1, 0.1] }
    fill = "white"
    ink = 0
    shade = "cel"
    depth = 256)");
  const auto [ours, plain] = both_ways(speck.look(), {}, 1024);
  CHECK(compare(ours, plain).mean <= 2);
}

TEST_CASE("a frame is the same whichever masks were made before it, and by whichever thread") {
  const Character witch = builtin("witch");
  const auto new_witch = [] { return parse_character("format = 1\nname = 'twin'\nlike = 'witch'").look(); };
  std::vector<Pose> poses;
  for (const char* name : {"run", "jump"}) {
    for (int i = 0; i < witch.clip(name).frames(); ++i) poses.push_back(witch.clip(name).frame_pose(i));
  }
  const std::vector<Frame> together = bake(new_witch(), poses, 1.5, 3);
  for (std::size_t i = 0; i < poses.size(); ++i)
    CHECK(compare(bake(new_witch(), poses[i], 1.5), together[i]).largest == 0);
}

TEST_CASE("limbs and bending parts match the plain drawing all through a clip, on every instruction set") {
  const Look look = builtin("witch").look({.outline = 0});
  const Clip run = look.clip("run");
  on_every_simd_target([&] {
    for (int i = 0; i < run.frames(); i += 2) {
      const auto [ours, plain] = both_ways(look, run.frame_pose(i), 2);
      CHECK(compare(ours, plain).mean <= 3);
      CHECK(sharpness(ours) >= 0.97 * sharpness(plain));
    }
  });
}

TEST_CASE("a thin line does not shimmer as it turns and moves between pixels") {
  for (const double width : {0.5, 0.8, 1.0, 1.5}) {
    const Look look =
        define({.name = "hair",
                .outline = 0,
                .parts = {{.shape = parse_path("M0-10v-12"), .fill = "black", .stroke = width}}})
            .look();
    const double exact = 12 * width + std::numbers::pi * width * width / 4;
    for (int step = 0; step < 40; ++step) {
      CAPTURE(width);
      CAPTURE(step);
      // Its width, over its length of 12, stays within a tenth of a pixel.
      CHECK(std::abs(ink_in(bake(look, Pose{.lean = 0.005 * step}, 1)) - exact) / 12 < 0.1);
    }
  }
}

TEST_CASE("masks count in a renderer's bytes, and those of all characters stay within one bound") {
  Renderer renderer;
  std::vector<Look> looks;
  const auto add_look = [&] {
    looks.push_back(parse_character("format = 1\nname = 'twin'\nlike = 'knight'").look());
    (void)renderer.frame(looks.back(), Pose{}, 0.25);
  };
  add_look();
  const std::uint64_t before = renderer.stats().bytes;
  bake(looks.back(), Pose{.lean = 0.1}, 3);
  CHECK(renderer.stats().bytes > before + 100'000);

  while (looks.size() < 120) add_look();
  const std::uint64_t small = renderer.stats().bytes;
  for (const Look& look : looks) bake(look, Pose{.lean = 0.1}, 3);
  CHECK(renderer.stats().bytes > small + detail::MaskCache::most_bytes / 2);
  CHECK(renderer.stats().bytes < small + detail::MaskCache::most_bytes);
}

TEST_CASE("the ink of a long, jagged path, which is filled in pieces, matches Cairo's stroke") {
  constexpr int count = 1500;
  std::mt19937 random(5);
  std::vector<Point> points;
  for (int i = 0; i < count; ++i) {
    const double radius = 29 + static_cast<double>(random() % 100) / 50;
    points.push_back(Transform::rotation(2 * std::numbers::pi * i / count)({radius, 0}) + Point{0, -33});
  }
  const Look look =
      define({.name = "traced", .outline = 0, .parts = {{.shape = Path::polygon(points), .fill = "orange"}}})
          .look();
  for (const double density : {1.0, 6.0}) {
    const auto [ours, plain] = both_ways(look, {.lean = 0.1}, density);
    CHECK(compare(ours, plain).mean <= 3);
  }
}
