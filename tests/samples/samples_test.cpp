#include <doctest/doctest.h>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

struct Run {
  explicit Run(const std::string& name, const std::string& arguments = "")
      : outcome(folder.run("SDL_VIDEODRIVER=dummy '" SAMPLES_DIR "/" + name + "' " + arguments)) {
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    picture = read_png(folder / (name + ".png"));
  }

  [[nodiscard]] bool said(const std::string& text) const {
    return outcome.out.find(text) != std::string::npos;
  }

  /// The bounds of the pixels in a column of the picture for which `wanted` holds.
  template <class Wanted>
  [[nodiscard]] PixelRect extent(int column, int columns, Wanted wanted) const {
    PixelRect found;
    const int width = picture.width() / columns;
    for (int y = 0; y < picture.height(); ++y) {
      for (int x = 0; x < width; ++x) {
        if (wanted(picture.pixel(column * width + x, y))) found = found.united({x, y, 1, 1});
      }
    }
    return found;
  }

  ScratchFolder folder;
  Outcome outcome;
  Image picture{1, 1};
};

bool is_solid(std::uint32_t pixel) { return pixel >= 0x80000000; }
bool is_red(std::uint32_t pixel) { return (pixel >> 16 & 255) > (pixel >> 8 & 255) + 40; }

}  // namespace

TEST_CASE("hello draws five whole cats") {
  const Run hello("hello");
  for (int cat = 0; cat < 5; ++cat) CHECK(hello.extent(cat, 5, is_solid).height > 100);
  const PixelRect all{0, 0, hello.picture.width(), hello.picture.height()};
  CHECK(ink_of(hello.picture).united(all.grown(-1)) == all.grown(-1));
}

TEST_CASE("the star pulses by 15% and bakes each frame once") {
  const Run star("star");
  const auto size = [&](int frame) {
    const PixelRect gold = star.extent(frame, 8, is_red);
    return gold.width + gold.height;
  };
  CHECK(1.0 * size(2) / size(6) == doctest::Approx(1.15 / 0.85).epsilon(0.03));
  CHECK(star.said("8 bakes, 72 hits"));
}

TEST_CASE("the ball keeps its area, and squashes on the ground") {
  const Run ball("ball");
  const PixelRect apex = ball.extent(6, 10, is_red);
  const PixelRect squashed = ball.extent(1, 10, is_red);
  CHECK(squashed.width > 2 * squashed.height);
  CHECK(squashed.bottom() - apex.bottom() == doctest::Approx(90).epsilon(0.02));
  CHECK(squashed.width * squashed.height == doctest::Approx(apex.width * apex.height).epsilon(0.1));
}

TEST_CASE("the badge bakes once for each pulse and colour") {
  const Run badge("badge");
  CHECK(badge.said("with 64 bakes"));
  CHECK(badge.picture.pixel(60, 55) == 0xfff2a541);
}

TEST_CASE("the yard's walkers face eight ways with five views, and are back on their sides after a lap") {
  const Run start("yard");
  const Run lap("yard", "31.1");
  for (const Run* yard : {&start, &lap}) {
    for (const char* line : {"baker faces right\n", "cat faces down_right\n", "knight faces down\n",
                             "dog faces down_left\n", "goblin faces left\n", "robot faces up_left\n",
                             "witch faces up\n", "elder faces up_right\n", "in 5 views"})
      CHECK(yard->said(line));
  }
  CHECK(compare(start.picture, lap.picture).mean <
        compare(start.picture, Run("yard", "0").picture).mean / 1.5);
}

TEST_CASE("the C sample sees the hit, and reports a bad name") {
  const Run knight("hello_c");
  CHECK(knight.said("\"hit\" at tick"));
  CHECK(ink_of(knight.picture).height > 60);
  const Outcome failed = knight.folder.run("'" SAMPLES_DIR "/hello_c' knigt");
  CHECK(failed.status == 1);
  CHECK(failed.err.find("knight") != std::string::npos);
}

#ifdef WITH_SDL
TEST_CASE("the GPU crowd uploads nothing once warm") {
  const Run crowd("gpu_crowd", "90");
  CHECK(crowd.said(", 0 after"));
  CHECK(crowd.extent(0, 1, is_red).width > 1000);
}
#endif
