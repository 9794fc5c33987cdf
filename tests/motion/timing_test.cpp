#include <doctest/doctest.h>

#include <cmath>
#include <limits>

#include <sprite/clip.hpp>

#include "support/random.hpp"

using namespace sprite;
using doctest::Approx;

namespace {
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
}  // namespace

TEST_CASE("a frame's own start time maps to that frame") {
  testing::Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const double seconds = trial == 0 ? 2.4 : random.between(0.05, 10);
    const int frames = trial == 0 ? 20 : 1 + random.below(60);
    const int cycle = trial == 0 ? 0 : random.below(2000) - 1000;
    for (int frame = 0; frame < frames; ++frame) {
      const double start = seconds * frame / frames;
      CHECK(quantize(start, seconds, frames, false).frame == frame);
      CHECK(quantize(start + cycle * seconds, seconds, frames, true).frame == frame);
      CHECK(quantize(start + 0.99 * seconds / frames, seconds, frames, true).frame == frame);
    }
  }
}

TEST_CASE("a sample gives the frame, its time and the raw phase") {
  const Sample sample = quantize(0.7, 2, 4, true);
  CHECK(sample.frame == 1);
  CHECK(sample.time == 0.5);
  CHECK(sample.phase == Approx(0.35));
}

TEST_CASE("loops wrap, negative time included") {
  CHECK(quantize(2, 2, 4, true).frame == 0);
  CHECK(quantize(5.1, 2, 4, true).frame == 2);
  CHECK(quantize(-0.1, 2, 4, true).frame == 3);
  CHECK(quantize(-0.1, 2, 4, true).phase == Approx(0.95));
}

TEST_CASE("one-shots clamp, and their last frame shows the last pose") {
  CHECK(quantize(-3, 2, 4, false).frame == 0);
  for (const double t : {1.5, 2.0, 1e300, infinity}) {
    CHECK(quantize(t, 2, 4, false).frame == 3);
    CHECK(quantize(t, 2, 4, false).time == 2);
  }
}

TEST_CASE("any time gives a frame of the clip") {
  for (const double t : {not_a_number, infinity, -infinity, 1e308, -1e308, 1e15, -1e-320}) {
    for (const bool loop : {false, true}) {
      const Sample sample = quantize(t, 0.62, 12, loop);
      CHECK((sample.frame >= 0 && sample.frame < 12));
      CHECK((sample.phase >= 0 && sample.phase <= 1));
    }
  }
}

TEST_CASE("squash keeps area") {
  for (const double stretch : {0.3, 0.9, 1.0, 1.7}) {
    const Pose pose = Pose{}.squash(stretch);
    CHECK(pose.sy == stretch);
    CHECK(pose.sx * pose.sy == Approx(1));
  }
}

TEST_CASE("fall stretch grows with speed in either direction, up to its limit") {
  CHECK(fall_stretch(0) == 1);
  CHECK(fall_stretch(450) == Approx(1.125));
  CHECK(fall_stretch(-450) == fall_stretch(450));
  CHECK(fall_stretch(1e9) == 1.25);
  CHECK(fall_stretch(100, 100, 0.5) == 1.5);
  CHECK(fall_stretch(not_a_number) == 1);
}

TEST_CASE("landing squash is deepest at the impact, rebounds a little, and ends at exactly 1") {
  CHECK(landing_squash(900, 0) == Approx(0.65));
  CHECK(landing_squash(450, 0) == Approx(0.825));
  CHECK(landing_squash(1e9, 0) == landing_squash(900, 0));
  double tallest = 0;
  for (int i = 1; i < 300; ++i) {
    const double stretch = landing_squash(900, i / 1000.0);
    CHECK(stretch > 0.65);
    CHECK(std::abs(stretch - landing_squash(900, (i + 1) / 1000.0)) < 0.01);
    tallest = std::max(tallest, stretch);
  }
  CHECK((tallest > 1.02 && tallest < 1.12));
  for (const double t : {-0.01, 0.3, 50.0, not_a_number}) CHECK(landing_squash(900, t) == 1);
  CHECK(landing_squash(0, 0.05) == 1);
}

TEST_CASE("actors blink briefly every few seconds, out of step with one another") {
  int blinks = 0;
  int shut = 0;
  int together = 0;
  for (int i = -18000; i < 18000; ++i) {
    const bool now = blinking(i / 100.0, 1);
    blinks += static_cast<int>(now && !blinking((i - 1) / 100.0, 1));
    shut += static_cast<int>(now);
    together += static_cast<int>(now && blinking(i / 100.0, 2));
  }
  CHECK(blinks == 100);
  CHECK(shut / 100.0 / blinks == Approx(0.12).epsilon(0.01));
  CHECK(together < shut / 5);
  CHECK_FALSE(blinking(not_a_number));
  CHECK_FALSE(blinking(infinity));
}
