#include <doctest/doctest.h>

#include <cmath>

#include <sprite/cairo.hpp>
#include <sprite/picture.hpp>
#include <sprite/renderer.hpp>
#include <sprite/still.hpp>

#include "decoders.hpp"
#include "subjects.hpp"
#include "support/scratch_folder.hpp"

// Animated pictures of a given size and weight, and SVG files.

namespace sprite::testing {
namespace {

PixelRect ink_of(const Movie& movie) {
  PixelRect ink;
  for (const Picture& frame : movie.frames) {
    for (int i = 0; i < frame.width * frame.height; ++i) {
      if (frame.pixels[i] >> 24 != 0) ink = ink.united({i % frame.width, i / frame.width, 1, 1});
    }
  }
  return ink;
}

TEST_CASE("a canvas is exact, and the character fills it unless its scale is set") {
  const ScratchFolder folder;
  const auto ink_on = [&](const Look& look, AnimationOptions options, int width, int height) {
    options.clips = {"hurt"};
    options.canvas_width = width;
    options.canvas_height = height;
    export_animation({&look, 1}, folder / "a.png", options);
    const Movie movie = decode_movie(folder.read("a.png"), AnimationFormat::apng);
    CHECK(std::pair(movie.frames.at(0).width, movie.frames.at(0).height) == std::pair(width, height));
    const PixelRect ink = ink_of(movie);
    CHECK(std::abs(ink.x - (width - ink.right())) <= 1);
    CHECK(std::abs(ink.y - (height - ink.bottom())) <= 1);
    CHECK(std::min(ink.x, ink.y) >= options.padding);
    return ink;
  };
  const Look cat = builtin("cat").look();
  CHECK(ink_on(cat, {.padding = 10}, 300, 160).height >= 138);
  CHECK(ink_on(cat, {}, 30, 90).width >= 26);
  CHECK(ink_on(cat, {.keep_scale = true}, 200, 200).height < 100);
  CHECK(contains(error_of([&] { ink_on(cat, {.scale = 2}, 60, 60); }), "the canvas is 60 x 60"));
  CHECK(contains(error_of([&] { ink_on(cat, {.padding = 40}, 60, 60); }), "--padding"));
  CHECK(contains(error_of([&] { ink_on(cat, {}, 60, 0); }), "canvas_height"));

  const Look pixels = builtin("cat").look({.pixel = true});
  const PixelRect small = ink_on(pixels, {.height = 24, .padding = 0}, 44, 44);
  const int zoom = 200 / std::max(small.width, small.height);
  CHECK(ink_on(pixels, {.height = 24, .padding = 0}, 200, 200).height == zoom * small.height);
  // The padding is not magnified with the art.
  CHECK(ink_on(pixels, {.height = 24, .padding = 20}, 240, 240).height == zoom * small.height);
}

TEST_CASE("a limit on bytes is met with the length kept, and what is set by name is left alone") {
  const Look look = builtin("slime").look();
  for (const std::string name : {"a.gif", "a.png", "a.webp"}) {
    const AnimationFormat format = animation_format(name);
    if (!can_encode(format)) continue;
    CAPTURE(name);
    const ScratchFolder folder;
    AnimationOptions options{.clips = {"run"}, .canvas_width = 96, .canvas_height = 96};
    const AnimationReport plain = export_animation({&look, 1}, folder / name, options);
    const std::string unlimited = folder.read(name);
    options.max_bytes = plain.bytes;
    CHECK(export_animation({&look, 1}, folder / name, options).notes.empty());
    CHECK(folder.read(name) == unlimited);

    options.max_bytes = plain.bytes / 2;
    const AnimationReport tight = export_animation({&look, 1}, folder / name, options);
    CHECK(folder.read(name).size() <= options.max_bytes);
    CHECK(contains(tight.notes.at(0), "to fit"));
    const Movie movie = decode_movie(folder.read(name), format);
    CHECK(movie.length() == decode_movie(unlimited, format).length());
    CHECK(ink_of(movie).width > 85);

    options.fps = plain.fps;
    options.max_bytes = plain.bytes / 12;
    CHECK(contains(error_of([&] { export_animation({&look, 1}, folder / name, options); }),
                   "it would fit with"));
    CHECK(folder.read(name).size() == tight.bytes);
  }
}

TEST_CASE("what a refusal says would fit, does") {
  const ScratchFolder folder;
  const std::string command = "sprite anim slime -o a.png --clip run ";
  for (const std::string size : {"--size 160", "--scale 2", "--height 100"}) {
    const Outcome refused = folder.run(command + size + " --max-bytes 4000");
    REQUIRE(refused.status == 1);
    const std::string advice = refused.err.substr(refused.err.find("fit with ") + 9);
    const std::size_t second = advice.find(", or with ");
    REQUIRE(second != std::string::npos);
    CHECK(advice.starts_with(size.substr(0, 6)));
    CHECK(folder.run(command + advice.substr(0, second) + " --max-bytes 4000").status == 0);
    CHECK(folder.read("a.png").size() <= 4000);
    CHECK(folder.run(command + size + " " + advice.substr(second + 10)).status == 0);
  }
  for (const std::string size : {"0x5", "5x", "big", "1x2x3", "99999999999"})
    CHECK(folder.run((command + "--size ").append(size)).status == 2);
}

TEST_CASE("advice holds for pixel art, and on a canvas that is kept" *
          doctest::skip(!can_encode(AnimationFormat::gif))) {
  const ScratchFolder folder;
  for (const std::string options :
       {"--pixel --height 24 --max-bytes 3000 --size 512", "--size 700 --max-bytes 6000 --scale 2"}) {
    CAPTURE(options);
    const std::string command = "sprite anim slime -o a.gif --clip run --fps 8 ";
    const std::string refusal = folder.run(command + options).err;
    const std::size_t end = refusal.find(", or with ");
    REQUIRE(end != std::string::npos);
    const std::size_t start = refusal.find("fit with ") + 9;
    const Outcome taken =
        folder.run(command + options.substr(0, options.rfind("--")) + refusal.substr(start, end - start));
    CHECK(taken.status == 0);
    CHECK(contains(taken.err, "at scale") == contains(options, "--scale"));
  }
}

TEST_CASE("a frame rate that browsers would not play is lowered, and the command says so") {
  const ScratchFolder folder;
  const std::string command = "sprite anim slime -o a.png --scale 0.3 --clip hurt --fps ";
  CHECK(folder.run(command + "90").err == "");
  const Outcome fast = folder.run(command + "120");
  CHECK(fast.status == 0);
  CHECK(contains(fast.err, "a.png: 120 frames a second is more than browsers play"));
}

/// The mean difference, of 255, between a bake and librsvg's drawing of the SVG.
double svg_error(const Look& look, const Pose& pose, double scale) {
  const ScratchFolder folder;
  const Frame frame = bake(look, pose, scale);
  const sprite::Picture drawn =
      load_picture(folder.write("a.svg", encode_svg(look, pose, scale)), {.origin = Point{}});
  const Image image(frame.width(), frame.height());
  // On an image, a picture would be resampled from a larger drawing of it.
  const CairoPtr<cairo_surface_t> recording(
      cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
  drawn.paint(CairoPtr<cairo_t>(cairo_create(recording.get())).get());
  cairo_set_source_surface(image.context(), recording.get(), 0, 0);
  cairo_paint(image.context());
  double sum = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      for (const int shift : {0, 8, 16, 24})
        sum += std::abs(1.0 * (frame.pixel(x, y) >> shift & 255) - (image.pixel(x, y) >> shift & 255));
    }
  }
  return sum / 4 / static_cast<double>(frame.pixel_count());
}

TEST_CASE("librsvg draws an SVG as the bake is, outline, ring, flash and all" * doctest::skip(!reads_svg())) {
  for (const char* name : {"knight", "bee", "ghost", "slime"}) {
    CAPTURE(name);
    const Look look = builtin(name).look({.ring = 2});
    Pose pose = look.clip("attack").frame_pose(5);
    CHECK(svg_error(look, pose, 3) < 2);
    pose = look.clip("hurt").frame_pose(1);
    pose.facing = Facing::down_left;
    CHECK(svg_error(look, pose, 3) < 2);
  }
  // A painter's outline is traced, and does not show through its translucent part.
  CHECK(svg_error(probe().look({.outline = 2, .ring = 1}), {}, 6) < 2);
  CHECK(svg_error(builtin("cat").look({.pixel = true}), {}, 0.5) == 0);
}

TEST_CASE("an SVG holds no pixels, and a name in it stays text") {
  for (const Look& look : {builtin("bee").look(), probe("<a>&").look({.outline = 2})}) {
    const std::string svg = encode_svg(look, {});
    CHECK(contains(svg, R"(class="outline")"));
    CHECK(!contains(svg, "<image"));
    CHECK(!contains(svg, "<a>"));
    CHECK(svg == encode_svg(look, {}));
  }
  const ScratchFolder folder;
  CHECK(folder.run("sprite frame cat -o cat.SVG").status == 0);
  CHECK(folder.read("cat.SVG").starts_with("<svg "));
  CHECK(contains(folder.run("sprite frame cat -o cat.svg --bones").err, "--bones has no effect"));
}

}  // namespace
}  // namespace sprite::testing
