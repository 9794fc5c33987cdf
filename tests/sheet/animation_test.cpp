#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include <sprite/animation.hpp>
#include <sprite/cairo.hpp>
#include <sprite/renderer.hpp>

#include "decoders.hpp"
#include "subjects.hpp"
#include "support/random.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

/// The names of files in the formats that this build can write.
std::vector<std::string> built_in_files() {
  std::vector<std::string> files{"a.gif", "a.apng", "a.webp"};
  std::erase_if(files, [](const std::string& file) { return !can_encode(animation_format(file)); });
  return files;
}

Movie movie_of(const std::vector<Look>& looks, const std::string& file, const AnimationOptions& options) {
  const ScratchFolder folder;
  export_animation(looks, folder / file, options);
  return decode_movie(folder.read(file), animation_format(file));
}

/// Frame `i` is one pixel whose red is `i`.
Movie timed(AnimationFormat format, const std::vector<double>& seconds) {
  AnimationEncoder encoder(1, 1, {.format = format});
  Image image(1, 1);
  for (std::size_t i = 0; i < seconds.size(); ++i) {
    image.fill({static_cast<double>(i) / 255, 0, 0});
    encoder.add(image.surface(), seconds[i]);
  }
  return decode_movie(encoder.finish(), format);
}

const Picture& shown_at(const Movie& movie, int time) {
  std::size_t frame = 0;
  while ((time -= movie.milliseconds.at(frame)) >= 0) ++frame;
  return movie.frames.at(frame);
}

int red_of(const Picture& picture) { return static_cast<int>(picture.at(0, 0) >> 16 & 255); }

/// What a format should make of a premultiplied pixel, as far as its opacity goes.
std::uint32_t alpha_in(AnimationFormat format, std::uint32_t pixel) {
  return format != AnimationFormat::gif ? pixel >> 24 : pixel >> 24 >= 128 ? 255 : 0;
}

TEST_CASE("a format that is built out says so") {
  CHECK(can_encode(AnimationFormat::apng));
  for (const std::string name : {"gif", "webp"}) {
    const std::string error = error_of([&] { movie_of({probe().look()}, "a." + name, {.clips = {"wink"}}); });
    CHECK((can_encode(animation_format("a." + name)) ? error.empty()
                                                     : contains(error, "-D" + name + "=enabled")));
  }
}

TEST_CASE("a moving figure leaves no trail, and keeps its colours, length and looping") {
  const Look look = probe().look();
  for (const std::string& file : built_in_files()) {
    for (const std::string name : {"sway", "leap"}) {
      CAPTURE(file);
      CAPTURE(name);
      const Clip clip = look.character().clip(name);
      const Movie movie = movie_of({look}, file, {.clips = {name}});
      CHECK(movie.loops == clip.loops());
      CHECK(movie.length() == std::lround(1000 * clip.seconds()));
      REQUIRE(std::ssize(movie.frames) == clip.frames());
      int left = 1000;
      int top = 1000;
      for (int i = 0; i < clip.frames(); ++i) {
        left = std::min(left, -bake(look, clip.frame_pose(i)).pivot_x());
        top = std::min(top, -bake(look, clip.frame_pose(i)).pivot_y());
      }
      int wrong = 0;
      for (int i = 0; i < clip.frames(); ++i) {
        const Frame frame = bake(look, clip.frame_pose(i));
        const Picture& shown = movie.frames[i];
        for (int at = 0; at < shown.width * shown.height; ++at) {
          const int x = at % shown.width;
          const int y = at / shown.width;
          const std::uint32_t pixel =
              frame.pixel(x - 1 + left + frame.pivot_x(), y - 1 + top + frame.pivot_y());
          const std::uint32_t alpha = alpha_in(animation_format(file), pixel);
          wrong += alpha == pixel >> 24 ? shown.premultiplied(x, y) != pixel : shown.at(x, y) >> 24 != alpha;
        }
      }
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("no frame is too short for a browser, and the length is kept") {
  Random random(3);
  for (const std::string& file : built_in_files()) {
    CAPTURE(file);
    const AnimationFormat format = animation_format(file);
    const bool gif = format == AnimationFormat::gif;
    for (int round = 0; round < 40; ++round) {
      std::vector<double> seconds(20 + random.below(60), 1 / random.between(24, 240));
      if (round % 2 == 1) std::ranges::generate(seconds, [&] { return random.between(0, 0.05); });
      double total = 0;
      for (const double each : seconds) total += each;
      const Movie movie = timed(format, seconds);
      CHECK(std::abs(movie.length() - 1000 * total) <= (gif ? 5.001 : 0.501));
      CHECK(std::ranges::min(movie.milliseconds) >= (gif ? 20 : 11));
      CHECK(std::ranges::is_sorted(movie.frames, {}, red_of));
      CHECK(red_of(movie.frames.back()) == std::ssize(seconds) - 1);
    }
    CHECK(timed(format, {700, 1}).length() == 701'000);
    CHECK(red_of(timed(format, {0.001, 2, 1}).frames.front()) == 1);
  }
}

TEST_CASE("flat colours stay exact in a GIF with thousands of others" *
          doctest::skip(!can_encode(AnimationFormat::gif))) {
  Random random(9);
  const Image image(200, 100);
  cairo_t* cr = image.context();
  for (int i = 0; i < 200 * 100; ++i) {
    cairo_set_source_rgb(cr, i % 200 / 200.0, random.between(0.4, 0.6), random.between(0, 0.3));
    cairo_rectangle(cr, i % 200, std::floor(i / 200.0), 1, 1);
    cairo_fill(cr);
  }
  for (int i = 0; i < 60; ++i) {
    // Neighbours differ by one level.
    cairo_set_source_rgb(cr, (255 - i) / 255.0, 1, 1);
    cairo_rectangle(cr, 3 * i, 10, 3, 3);
    cairo_fill(cr);
  }
  AnimationEncoder encoder(200, 100);
  encoder.add(image.surface(), 1);
  const Picture shown = decode_movie(encoder.finish(), AnimationFormat::gif).frames.at(0);
  for (int i = 0; i < 60; ++i) CHECK(shown.at(3 * i + 1, 11) == image.pixel(3 * i + 1, 11));
  double error = 0;
  for (int i = 0; i < 200 * 100; ++i) {
    for (const int shift : {0, 8, 16})
      error += std::abs(static_cast<int>(shown.pixels[i] >> shift & 255) -
                        static_cast<int>(image.pixel(i % 200, i / 200) >> shift & 255));
  }
  CHECK(error / (3 * 200 * 100) < 6);
}

TEST_CASE("a GIF asked for 60 frames a second has an even 50" *
          doctest::skip(!can_encode(AnimationFormat::gif))) {
  CHECK(movie_of({probe().look()}, "a.gif", {.clips = {"sway"}, .fps = 60}).milliseconds ==
        std::vector(35, 20));
}

TEST_CASE("a matte is blended into a GIF's soft edge" * doctest::skip(!can_encode(AnimationFormat::gif))) {
  Image image(1, 1);
  image.fill({1, 0, 0, 0.2});
  const auto shown = [&](std::optional<Color> matte) {
    AnimationEncoder encoder(1, 1, {.matte = matte});
    encoder.add(image.surface(), 1);
    return decode_movie(encoder.finish(), AnimationFormat::gif).frames.at(0).premultiplied(0, 0);
  };
  CHECK(shown(std::nullopt) == 0);
  CHECK(shown(color("blue")) == 0xff3300cc);
}

TEST_CASE("a shadow darkens the page behind a transparent GIF as much as behind an APNG" *
          doctest::skip(!can_encode(AnimationFormat::gif))) {
  const auto opacity = [](const std::string& file, double shadow, bool flip) {
    const Movie movie =
        movie_of({builtin("knight").look()}, file, {.scale = 3, .fps = 1, .shadow = shadow, .flip = flip});
    double sum = 0;
    for (const std::uint32_t pixel : movie.frames.at(0).pixels) sum += pixel >> 24;
    return sum;
  };
  for (const auto& [shadow, flip] : {std::pair(0.1, false), {0.25, true}, {0.8, false}}) {
    const double exact = opacity("a.apng", shadow, flip) - opacity("a.apng", 0, flip);
    CHECK(exact > 0);
    CHECK(opacity("a.gif", shadow, flip) - opacity("a.gif", 0, flip) == doctest::Approx(exact).epsilon(0.1));
  }
}

TEST_CASE("an option that the format or the characters cannot use is an error") {
  const std::vector looks{probe().look()};
  CHECK_THROWS_AS(movie_of(looks, "a.apng", {.matte = color("red")}), UnusedOption);
  CHECK_THROWS_AS(movie_of(looks, "a.apng", {.quality = 50}), UnusedOption);
  CHECK_THROWS_AS(movie_of(looks, "a.apng", {.clips = {"sway", "wink"}, .mix = true}), UnusedOption);
  CHECK_THROWS_AS(movie_of(looks, "a.gif", {.background = color("red"), .matte = color("red")}),
                  UnusedOption);
  CHECK(contains(error_of([&] { movie_of(looks, "a.gif", {.background = {1, 0, 0, 0.3}}); }), "translucent"));
  if (can_encode(AnimationFormat::gif))
    CHECK_THROWS_AS(movie_of(looks, "a.gif", {.effort = 3}), UnusedOption);
  if (can_encode(AnimationFormat::webp))
    CHECK_THROWS_AS(movie_of(looks, "a.webp", {.matte = color("red")}), UnusedOption);
}

TEST_CASE("'all' may stand among the clips to play") {
  double seconds = 0.4;
  const Character character = probe();
  for (const std::string& name : character.clip_names()) seconds += character.clip(name).seconds();
  const Movie movie = movie_of({character.look()}, "a.apng", {.clips = {"ALL", "wink"}, .fps = 2});
  CHECK(movie.length() == std::lround(1000 * seconds));
}

TEST_CASE("on a background, frames that store only their changes still show the whole picture") {
  const AnimationOptions options{.clips = {"wink", "leap"}, .background = color("#123456")};
  const Movie reference = movie_of({probe().look()}, "a.apng", options);
  CHECK(reference.length() == 900);
  CHECK(reference.loops);
  CHECK(std::ranges::all_of(reference.frames.at(1).pixels,
                            [](std::uint32_t pixel) { return pixel == 0xff123456; }));
  for (const std::string& file : built_in_files()) {
    const Movie movie = movie_of({probe().look()}, file, options);
    for (int time = 25; time < 900; time += 50)
      CHECK(shown_at(movie, time).pixels == shown_at(reference, time).pixels);
  }
}

TEST_CASE("characters stand side by side, in rows") {
  const std::vector looks(3, probe().look());
  const Picture one = movie_of({looks[0]}, "a.png", {.clips = {"sway"}, .padding = 0}).frames.at(3);
  const Picture all = movie_of(looks, "a.png", {.clips = {"sway"}, .columns = 2, .padding = 4}).frames.at(3);
  CHECK(all.width == 2 * one.width + 12);
  CHECK(all.height == 2 * one.height + 12);
  for (const auto& [left, top] : {std::pair(4, 4), {8 + one.width, 4}, {6 + one.width / 2, 8 + one.height}}) {
    int wrong = 0;
    for (int at = 0; at < one.width * one.height; ++at)
      wrong += all.premultiplied(left + at % one.width, top + at / one.width) !=
               one.premultiplied(at % one.width, at / one.width);
    CHECK(wrong == 0);
  }
}

TEST_CASE("loops of different lengths each make a whole number of turns") {
  // Against the 0.7 s of "sway", "wink" plays twice, so it is blank twice.
  const Movie movie =
      movie_of(std::vector(2, probe().look()), "a.png", {.clips = {"sway", "wink"}, .mix = true});
  CHECK(movie.length() == 700);
  std::string blanks;
  for (const Picture& frame : movie.frames) {
    bool ink = false;
    for (int y = 0; y < frame.height; ++y) ink = ink || frame.at(frame.width * 3 / 4, y) >> 24 > 0;
    blanks += ink ? 'o' : '.';
  }
  CHECK(blanks == "o...ooo...oo");
  CHECK(movie_of({probe().look()}, "a.png", {.clips = {"wink"}, .seconds = 1.2}).frames.size() == 12);
}

TEST_CASE("the encoder refuses what it cannot use") {
  const EncoderOptions apng{.format = AnimationFormat::apng};
  CHECK(contains(error_of([&] { AnimationEncoder(0, 5, apng).finish(); }), "0 x 5"));
  CHECK(contains(error_of([&] { AnimationEncoder(16000, 16000, apng).finish(); }), "million"));
  AnimationEncoder encoder(2, 2, apng);
  CHECK(contains(error_of([&] { encoder.finish(); }), "at least one"));
  CHECK(contains(error_of([&] { encoder.add(Image(3, 2).surface(), 1); }), "2 x 2"));
  CHECK(contains(error_of([&] { encoder.add(Image(2, 2).surface(), std::nan("")); }), "seconds"));
  encoder.add(Image(2, 2).surface(), 1);
  CHECK(decode_movie(encoder.finish(), AnimationFormat::apng).length() == 1000);
  CHECK(contains(error_of([&] { encoder.finish(); }), "already finished"));
}

TEST_CASE("sprite anim takes its format from the name, and gives the same bytes for any number of jobs") {
  const ScratchFolder folder;
  const std::vector looks{builtin("slime").look(), builtin("bee").look()};
  for (const std::string& file : built_in_files()) {
    const bool gif = animation_format(file) == AnimationFormat::gif;
    CHECK(
        folder
            .run("sprite anim slime bee --clip hurt --scale 0.5 --fps 60 --loop --columns 1 --padding 3 "
                 "--background navy "
                 "--shadow --flip --jobs 3 -o " +
                 file + (gif ? "" : " --effort 1"))
            .err ==
        (gif ? file + ": 60 frames a second is more than browsers play in this format, so it has 50\n" : ""));
    export_animation(looks, folder / "api" / file,
                     {.clips = {"hurt"},
                      .scale = 0.5,
                      .fps = 60,
                      .columns = 1,
                      .padding = 3,
                      .background = color("navy"),
                      .shadow = 0.25,
                      .flip = true,
                      .loop = true,
                      .effort = gif ? std::nullopt : std::optional(1),
                      .jobs = 1});
    CHECK(folder.read(file) == folder.read("api/" + file));
    CHECK(decode_movie(folder.read(file), animation_format(file)).loops);
  }
  CHECK(folder.run("sprite anim slime -o a.mp4").status == 2);
  CHECK(folder.run("sprite anim slime -o a.png --quality 50").status == 2);
  CHECK(folder.run("sprite anim slime -o a.png --clip nothing").status == 1);
}

TEST_CASE("a lossy WebP is smaller" * doctest::skip(!can_encode(AnimationFormat::webp))) {
  const ScratchFolder folder;
  const std::string command = "sprite anim cat --clip hurt --background white ";
  REQUIRE(folder.run(command + "-o exact.webp && " + command + "--quality 40 -o lossy.webp").status == 0);
  CHECK(folder.read("lossy.webp").size() < folder.read("exact.webp").size() / 2);
}

}  // namespace
}  // namespace sprite::testing
