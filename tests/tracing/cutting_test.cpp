#include "sketches.hpp"

namespace sprite::testing {
namespace {

/// The share of the pixels in either figure that are in both.
double overlap_of(const Image& a, const Image& b) {
  double both = 0;
  double either = 0;
  for (int i = 0; i < a.width() * a.height(); ++i) {
    const auto solid = [&](const Image& image) {
      return image.pixel(i % a.width(), i / a.width()) >> 31 != 0;
    };
    both += solid(a) && solid(b) ? 1 : 0;
    either += solid(a) || solid(b) ? 1 : 0;
  }
  return both / either;
}

void fill_box(const Image& image, const Rect& box, const Color& color) {
  set_source(image.context(), color);
  cairo_rectangle(image.context(), box.x, box.y, box.width, box.height);
  cairo_fill(image.context());
}

TEST_CASE("a figure comes off paper under uneven light, with its white insides and without its caption") {
  const Sketch sketch = person({.shirt = {1, 1, 1}});
  for (const std::uint64_t seed : {1U, 2U, 3U}) {
    const Image drawing = sketch.clear_image();
    for (int letter = 0; letter < 6; ++letter)
      fill_box(drawing, {150 + 18.0 * letter, 378, 4, 14}, {0, 0, 0});
    const Tracing tracing = trace_drawing(encode_png(photographed(drawing, seed).surface()));
    const Image kept = kept_of(tracing);
    CHECK(overlap_of(kept, sketch.clear_image()) > 0.95);
    CHECK((kept.pixel(200, 190) & 0xe0e0e0e0) == 0xe0e0e0e0);
    check_says(notes_of(tracing), "6 marks apart from the figure");
  }
}

TEST_CASE("ruled lines and the table under the paper are left behind") {
  const Sketch sketch = person({});
  const Image ruled(sketch_side, sketch_side);
  for (int y = 5; y < sketch_side; y += 20) fill_box(ruled, {0, 1.0 * y, sketch_side, 1}, {0.7, 0.8, 1});
  sketch.draw(ruled.context());
  const Image on_table = sketch.clear_image();
  for (const Rect& strip :
       {Rect{0, 0, 400, 25}, Rect{0, 380, 400, 20}, Rect{0, 0, 70, 400}, Rect{340, 0, 60, 400}})
    fill_box(on_table, strip, {0.4, 0.25, 0.1});
  for (const Image* drawing : {&ruled, &on_table})
    CHECK(overlap_of(kept_of(trace_drawing(encode_png(photographed(*drawing, 4).surface()))),
                     sketch.clear_image()) > 0.93);
}

TEST_CASE("a gap in an outline does not let the paper in") {
  const Image drawing = person({.shirt = {1, 1, 1}}).clear_image();
  fill_box(drawing, {160, 205, 20, 4}, {1, 1, 1});
  CHECK(kept_of(trace_drawing(encode_png(photographed(drawing, 5).surface()))).pixel(200, 190) >= 0xff000000);
}

TEST_CASE("a plain background leaves no fringe, and a shadow on the ground is dropped") {
  const Sketch sketch = person({});
  Image drawing(sketch_side, sketch_side);
  drawing.fill({0, 1, 0});
  Sketch{{{{{130, 358}, {270, 358}}, 20, {0.5, 0.5, 0.5}}}, {}}.draw(drawing.context(), 0);
  sketch.draw(drawing.context());
  const Tracing tracing = trace_drawing(encode_png(drawing.surface()));
  const Image kept = kept_of(tracing);
  CHECK(overlap_of(kept, sketch.clear_image()) > 0.96);
  check_says(notes_of(tracing), "the ground");
  int green = 0;
  for (int i = 0; i < sketch_side * sketch_side; ++i) {
    const std::uint32_t pixel = kept.pixel(i % sketch_side, i / sketch_side);
    green += (pixel >> 8 & 0xff) > std::max(pixel >> 16 & 0xff, pixel & 0xff) + 40 ? 1 : 0;
  }
  CHECK(green < 20);
}

TEST_CASE("pixel art keeps its pixels, also when it was saved enlarged on a background") {
  const Image art(40, 40);
  cairo_set_antialias(art.context(), CAIRO_ANTIALIAS_NONE);
  cairo_scale(art.context(), 0.1, 0.1);
  person({}).draw(art.context(), 8);
  const Tracing small = trace_drawing(encode_png(art.surface()));
  CHECK((small.pixel_art && small.cutout.empty()));
  for (const double times : {6.0, 7.5}) {
    Image large(static_cast<int>(40 * times), static_cast<int>(40 * times));
    large.fill({1, 0, 1});
    cairo_scale(large.context(), times, times);
    cairo_set_source_surface(large.context(), art.surface(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(large.context()), CAIRO_FILTER_NEAREST);
    cairo_paint(large.context());
    const Tracing tracing = trace_drawing(encode_png(large.surface()));
    REQUIRE(tracing.pixel_art);
    const Image cutout = read_png(ScratchFolder().write("a.png", tracing.cutout));
    const PixelRect ink = ink_of(art);
    const Image expected(ink.width, ink.height);
    cairo_set_source_surface(expected.context(), art.surface(), -ink.x, -ink.y);
    cairo_paint(expected.context());
    REQUIRE((cutout.width() == ink.width && cutout.height() == ink.height));
    CHECK(compare(cutout, expected).largest == 0);
  }
  CHECK(trace_drawing(input_file("pixel.png")).pixel_art);
  CHECK(!trace_drawing(person({}).png()).pixel_art);
}

TEST_CASE("a sheet of figures and loose parts are named, and a crop picks one figure") {
  const Image sheet(3 * sketch_side, sketch_side);
  for (int i = 0; i < 3; ++i) {
    person({.arms = 0.4 * (i + 1)}).draw(sheet.context());
    cairo_translate(sheet.context(), sketch_side, 0);
  }
  const std::string png = encode_png(sheet.surface());
  check_says(error_of([&] { (void)trace_drawing(png); }), "a sheet of several figures");
  check_joints(trace_drawing(png, {.crop = Rect{400, 0, 400, 400}}), {{"head", {600, 130}}}, 10);

  Sketch parts{{{{{80, 80}}, 110, {1, 0.8, 0.6}}, {{{80, 230}, {80, 290}}, 70, {1, 0, 0}}}, {}};
  for (int i = 0; i < 4; ++i)
    parts.tubes.push_back({{{190 + 50.0 * i, 100}, {190 + 50.0 * i, 200}}, 20, {0, 0, 1}});
  check_says(error_of([&] { (void)trace_drawing(parts.png()); }), "6 loose parts");
}

TEST_CASE("any small picture is traced or refused") {
  Random random(7);
  int traced = 0;
  for (int round = 0; round < 24; ++round) {
    Image image(1 + random.below(round < 8 ? 3 : 70), 1 + random.below(70));
    if (random.chance(0.5)) image.fill({1, 1, 1});
    for (int i = random.below(9); i > 0; --i) {
      fill_box(image,
               {random.between(-5, image.width()), random.between(-5, image.height()), random.between(0, 30),
                random.between(0, 30)},
               {random.between(0, 1), random.between(0, 1), 0, random.between(0, 1)});
    }
    try {
      const Tracing tracing =
          trace_drawing(encode_png(image.surface()),
                        {.body = round % 3 == 0 ? std::optional(Body::quadruped) : std::nullopt});
      for (const DrawnJoint& joint : tracing.joints)
        CHECK(tracing.figure.bounds.grown(20).contains(joint.at));
      ++traced;
    } catch (const Error& error) {
      check_says(error.what(), "the picture ");
    }
  }
  CHECK(traced > 8);
}

TEST_CASE("a shadow that falls to one side is left out") {
  Sketch sketch = person({});
  sketch.tubes.insert(sketch.tubes.begin(), {{{175, 346}, {330, 346}}, 24, {0.6, 0.6, 0.6}});
  const Tracing tracing = trace_drawing(sketch.png(0));
  CHECK(tracing.figure.bounds.right() < 305);
  check_joints(tracing, {{"foot_far", sketch.joints["foot_far"]}}, 14);
}

TEST_CASE("a short pale shadow under one foot is left out") {
  Sketch sketch = person({});
  sketch.tubes.insert(sketch.tubes.begin(), {{{215, 349}, {305, 349}}, 14, {0.85, 0.85, 0.85}});
  CHECK(trace_drawing(sketch.png(0)).figure.bounds.right() < 305);
}

TEST_CASE("a line for the ground is left out, and the feet on it are kept") {
  const Sketch sketch = person({.arms = 0.3});
  Sketch standing = sketch;
  standing.tubes.push_back({{{90, 356}, {200, 359}, {310, 355}}, 4, {0.1, 0.6, 0.1}});
  const Tracing tracing = trace_drawing(standing.png(0));
  check_says(notes_of(tracing), "the ground");
  CHECK(overlap_of(kept_of(tracing), sketch.clear_image(0)) > 0.98);
}

TEST_CASE("two grey shoes are no shadow") {
  Sketch sketch = person({.legs = 0.5});
  for (const char* foot : {"foot_near", "foot_far"}) {
    const Point ankle = sketch.joints[foot];
    sketch.tubes.insert(sketch.tubes.begin(),
                        {{ankle + Point{-22, 4}, ankle + Point{22, 4}}, 16, {0.6, 0.6, 0.6}});
  }
  CHECK(overlap_of(kept_of(trace_drawing(sketch.png(0))), sketch.clear_image(0)) > 0.99);
}

TEST_CASE("the paper inside a bent arm, and between legs that the ground joins, is cleared") {
  Sketch sketch = person({.legs = 0.6});
  sketch.tubes.back().points = {{228, 154}, {275, 185}, {228, 225}};
  sketch.tubes.push_back({{sketch.joints["foot_near"], sketch.joints["foot_far"]}, 4, {0.1, 0.6, 0.1}});
  const Image kept = kept_of(trace_drawing(encode_png(photographed(sketch.clear_image(), 6).surface())));
  CHECK(kept.pixel(243, 187) == 0);
  CHECK(kept.pixel(200, 300) == 0);
}

TEST_CASE("the paper between strokes of crayon is kept") {
  const Image drawing = person({.trunk = 110}).clear_image();
  for (const double y : {165, 195}) {
    for (int streak = 0; streak < 8; ++streak) fill_box(drawing, {160 + 11.0 * streak, y, 4, 22}, {1, 1, 1});
  }
  CHECK(kept_of(trace_drawing(encode_png(photographed(drawing, 7).surface()))).pixel(239, 205) >= 0xff000000);
}

TEST_CASE("what would not show as a sprite is refused") {
  const Image line(16000, 3);
  fill_box(line, {500, 1, 15000, 1}, {0, 0, 0});
  check_says(error_of([&] { (void)trace_drawing(encode_png(line.surface())); }), "only a line");
  const Sketch ghost{{{{{200, 200}}, 200, {0.2, 0.6, 0.9, 0.1}}}, {}};
  check_says(error_of([&] { (void)trace_drawing(ghost.png(0)); }), "too faint");
}

}  // namespace
}  // namespace sprite::testing
