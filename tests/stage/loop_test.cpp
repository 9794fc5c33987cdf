#include <doctest/doctest.h>

#include <limits>
#include <vector>

#include <sprite/error.hpp>
#include <sprite/fixed_step.hpp>
#include <sprite/frame_pacing.hpp>
#include <sprite/pointer_input.hpp>
#include <sprite/viewport.hpp>

#include "support/random.hpp"

using namespace sprite;
using doctest::Approx;

namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// A bouncing ball that is kicked at some steps. Its path depends strongly on the length of a step.
struct Ball {
  void step(const Tick& tick) {
    if (steps++ % 47 == 5) speed -= 300;
    for (int slice = 0; slice < tick.substeps; ++slice) {
      speed += 900 * tick.substep_seconds;
      y += speed * tick.substep_seconds;
      if (y > 0) speed = -0.8 * std::abs(speed);
    }
  }

  int steps = 0;
  double y = -100;
  double speed = 0;
};

Ball after_ten_seconds(int refresh_rate) {
  FixedStep loop({.substeps = 4});
  Ball ball;
  for (int frame = 0; frame < 10 * refresh_rate; ++frame) {
    const Tick tick = loop.advance(1.0 / refresh_rate);
    for (int step = 0; step < tick.steps; ++step) ball.step(tick);
  }
  return ball;
}

using Pointer = PointerEvent::Kind;
using Kind = Gesture::Kind;

std::vector<Kind> kinds(std::span<const Gesture> gestures) {
  std::vector<Kind> result;
  for (const Gesture& gesture : gestures) result.push_back(gesture.kind);
  return result;
}

}  // namespace

TEST_CASE("the same inputs give the same state at every refresh rate") {
  const Ball expected = after_ten_seconds(60);
  for (const int rate : {30, 40, 50, 60, 75, 90, 120, 144, 240}) {
    CAPTURE(rate);
    const Ball ball = after_ten_seconds(rate);
    CHECK(ball.steps == 600);
    CHECK(ball.y == expected.y);
    CHECK(ball.speed == expected.speed);
  }
}

TEST_CASE("a steady 60 Hz display gets exactly one step a frame") {
  const auto uneven_frames = [](auto reading) {
    FixedStep loop;
    loop.advance_to(reading(0));
    int uneven = 0;
    for (int frame = 1; frame <= 100'000; ++frame) uneven += loop.advance_to(reading(frame)).steps != 1;
    return uneven;
  };
  testing::Random random(1);
  CHECK(uneven_frames([](int frame) { return frame / 60.0; }) == 0);
  CHECK(uneven_frames([](int frame) { return 1.8e9 + frame / 60.0; }) == 0);
  CHECK(uneven_frames([](int frame) { return frame / 59.94; }) == 0);
  CHECK(uneven_frames([](int frame) { return std::floor(frame * 1000 / 60.0) / 1000; }) == 0);
  CHECK(uneven_frames([&](int frame) { return frame / 60.0 + random.between(-0.001, 0.001); }) == 0);
}

TEST_CASE("a display near 60 Hz does not change the speed of the game") {
  for (const int rate : {55, 58, 62, 65}) {
    FixedStep loop;
    for (int frame = 0; frame < 100 * rate; ++frame) loop.advance(1.0 / rate);
    CHECK(std::abs(loop.seconds() - 100) < 0.25);
  }
}

TEST_CASE("the remainder of a frame is the share to interpolate by") {
  FixedStep loop;
  Tick tick = loop.advance(0.025);
  CHECK(tick.steps == 1);
  CHECK(tick.alpha == Approx(0.5));
  CHECK(tick.step_seconds == 1.0 / 60);
  tick = loop.advance(0.0125);
  CHECK(tick.steps == 1);
  CHECK(tick.alpha == Approx(0.25));
  CHECK(FixedStep({.substeps = 4}).advance(1).substep_seconds == 1.0 / 240);
}

TEST_CASE("a long frame counts for a quarter second and five steps, and the backlog is dropped") {
  FixedStep loop;
  const Tick tick = loop.advance(30);
  CHECK(tick.steps == 5);
  CHECK(tick.dropped == 10);
  CHECK(loop.advance(1.0 / 60).steps == 1);
  CHECK(loop.advance(0.1).dropped == 1);
  CHECK(loop.dropped() == 11);
  CHECK(loop.steps() == 11);
}

TEST_CASE("no time passes while hidden, nor on return") {
  FixedStep loop;
  loop.advance_to(100);
  CHECK(loop.advance_to(100.025).steps == 1);
  loop.set_hidden(true);
  SUBCASE("with frames in between") { CHECK(loop.advance_to(101).steps == 0); }
  SUBCASE("with none") {}
  loop.set_hidden(false);
  const Tick back = loop.advance_to(500);
  CHECK(back.steps == 0);
  CHECK(back.alpha == Approx(0.5));
  CHECK(loop.advance_to(500 + 1.0 / 60).steps == 1);
  CHECK(loop.dropped() == 0);
}

TEST_CASE("a clock that misbehaves does no harm") {
  FixedStep loop;
  for (const double seconds : {0.0, -1.0, not_a_number}) CHECK(loop.advance(seconds).steps == 0);
  CHECK(loop.advance(std::numeric_limits<double>::infinity()).steps == 5);
  for (const double now : {50.0, not_a_number, 20.0}) CHECK(loop.advance_to(now).steps == 0);
  CHECK(loop.advance_to(20 + 1.0 / 60).steps == 1);
  CHECK_THROWS_WITH_AS(FixedStep({.rate = 0}), doctest::Contains("rate"), Error);
  CHECK_THROWS_WITH_AS(FixedStep({.substeps = 0}), doctest::Contains("substeps"), Error);
}

TEST_CASE("pacing gives the median, the 99th percentile and the late frames") {
  FramePacing pacing(60, 200);
  CHECK(pacing.stats().median == 0);
  for (int i = 0; i < 200; ++i) pacing.add((i * 37 % 200 + 1) / 1000.0);  // 1 to 200 ms, shuffled
  pacing.add(not_a_number);
  PacingStats stats = pacing.stats();
  CHECK(stats.frames == 200);
  CHECK(stats.median == 0.1);
  CHECK(stats.p99 == 0.198);
  CHECK(stats.worst == 0.2);
  CHECK(stats.late == 175);

  for (int i = 0; i < 200; ++i) pacing.add(0.016);
  stats = pacing.stats();
  CHECK(stats.worst == 0.016);
  CHECK(stats.late == 175);
  pacing.reset();
  pacing.add(0.004);
  CHECK(pacing.stats().p99 == 0.004);
  CHECK(pacing.stats().late == 0);
}

TEST_CASE("a phone is drawn at density 2.5, and a tablet at less") {
  CHECK(fit_density(390, 844, 3) == 2.5);
  CHECK(fit_density(390, 844, 2) == 2);
  CHECK(fit_density(1024, 1366, 2) == Approx(1.3099).epsilon(1e-4));
  CHECK(fit_density(390, 844, 3, {.max_density = 4}) == Approx(2.7002).epsilon(1e-4));
  CHECK(fit_density(0, not_a_number, -1) == 1);
  CHECK_THROWS_WITH_AS(fit_density(1, 1, 1, {.max_pixels = 0}), doctest::Contains("max_pixels"), Error);
}

TEST_CASE("a viewport keeps its short side and its budget in any window") {
  testing::Random random(2);
  for (int i = 0; i < 2000; ++i) {
    const Point window{std::floor(random.between(100, 8000)), std::floor(random.between(100, 5000))};
    const Viewport view(window.x, window.y, random.between(1, 4));
    REQUIRE(std::min(view.width(), view.height()) == Approx(390));
    REQUIRE(view.width() / view.height() == Approx(window.x / window.y));
    REQUIRE(view.pixel_width() * view.pixel_height() <= 2'400'000);
    REQUIRE(view.density() <= 2.5);
    REQUIRE(std::abs(view.width() * view.scale() - view.pixel_width()) < 1);
    REQUIRE(view.to_logical(window).x == Approx(view.width()));
    REQUIRE(view.to_window({view.width(), view.height()}).y == Approx(window.y));
  }
  CHECK(Viewport(0, 0).pixel_width() == 1);
}

TEST_CASE("low effects mean density 1 and a third of the particles") {
  const Viewport full(390, 844, 3);
  CHECK(full.pixel_width() == 975);
  CHECK(full.pixel_height() == 2110);
  CHECK(full.particle_share() == 1);
  const Viewport low(390, 844, 3, {.low_effects = true});
  CHECK(low.density() == 1);
  CHECK(low.pixel_height() == 844);
  CHECK(low.particle_share() == Approx(1.0 / 3));
}

TEST_CASE("a tap tolerates a little movement, and is delivered once") {
  PointerInput input;
  input.push({Pointer::down, {100, 100}, 0, 5.0});
  input.push({Pointer::move, {106, 104}});
  input.push({Pointer::up, {104, 107}, 0, 5.25});
  const std::span<const Gesture> gestures = input.take();
  REQUIRE(kinds(gestures) == std::vector{Kind::press, Kind::tap});
  CHECK(gestures[1].at == Point{100, 100});
  CHECK(gestures[1].seconds == 0.25);
  CHECK(input.take().empty());
}

TEST_CASE("the moves of a frame merge into one drag for each finger") {
  PointerInput input;
  input.push({Pointer::down, {10, 10}, 1});
  input.push({Pointer::down, {200, 10}, 2});
  input.take();
  for (int i = 1; i <= 100; ++i) {
    input.push({Pointer::move, {10.0 + i, 10}, 1});
    input.push({Pointer::move, {200, 10.0 + i}, 2});
  }
  std::span<const Gesture> gestures = input.take();
  REQUIRE(kinds(gestures) == std::vector{Kind::drag, Kind::drag});
  CHECK(gestures[0].delta == Point{100, 0});
  CHECK(gestures[1].delta == Point{0, 100});
  CHECK(gestures[1].pointer == 2);
  CHECK(gestures[1].start == Point{200, 10});

  // A drag that comes home is still no tap.
  input.push({Pointer::up, {10, 10}, 1});
  gestures = input.take();
  REQUIRE(kinds(gestures) == std::vector{Kind::drag, Kind::drop});
  CHECK(gestures[0].delta == Point{-100, 0});
}

TEST_CASE("gestures and their tolerance are in logical units") {
  const Viewport view(1560, 3376);  // four window units to a logical one
  PointerInput input;
  input.push({Pointer::down, {400, 800}}, view);
  input.push({Pointer::up, {436, 800}}, view);
  input.push({Pointer::down, {400, 800}}, view);
  input.push({Pointer::up, {444, 800}}, view);
  const std::span<const Gesture> gestures = input.take();
  REQUIRE(kinds(gestures) == std::vector{Kind::press, Kind::tap, Kind::press, Kind::drag, Kind::drop});
  CHECK(gestures[1].at == Point{100, 200});
  CHECK(gestures[3].delta == Point{11, 0});
}

TEST_CASE("a touch that is cancelled or lost never taps") {
  PointerInput input;
  input.push({Pointer::move, {5, 5}});  // a mouse that hovers
  input.push({Pointer::down, {not_a_number, 5}});
  CHECK(input.take().empty());

  input.push({Pointer::down, {5, 5}});
  SUBCASE("by an event") { input.push({Pointer::cancel}); }
  SUBCASE("by the window") { input.cancel_all(); }
  input.push({Pointer::up, {5, 5}});
  CHECK(kinds(input.take()) == std::vector{Kind::press, Kind::cancel});

  input.push({Pointer::down, {5, 5}});
  input.push({Pointer::down, {90, 90}});
  CHECK(kinds(input.take()) == std::vector{Kind::press, Kind::cancel, Kind::press});
}
