#include <doctest/doctest.h>

#include <cmath>

#include <sprite/animator.hpp>
#include <sprite/character.hpp>

#include "support/random.hpp"

using namespace sprite;
using doctest::Approx;

namespace {

Clip ticking(const std::string& name, bool loop) {
  return make_clip(
      {.name = name, .seconds = 0.5, .loop = loop, .events = {{{"start", 0}, {"middle", 0.5}, {"end", 1}}}});
}

std::string names_of(std::span<const Event> events) {
  std::string names;
  for (const Event& event : events) names += event.name + " ";
  return names;
}

}  // namespace

TEST_CASE("events fire exactly once a loop, however time is cut up") {
  const Clip clip = ticking("loop", true);
  std::string expected;
  for (int lap = 0; lap < 20; ++lap) expected += "start middle end ";
  expected += "start ";
  testing::Random random(1);
  for (const double longest : {0.001, 0.125, 0.25, 0.5, 3.0, 100.0}) {
    for (const bool even : {true, false}) {
      Animator animator(clip);
      std::string fired;
      for (double left = 10.1; left > 0;) {
        const double step = std::min(left, even ? longest : random.between(0, longest));
        fired += names_of(animator.advance(step));
        left -= step;
      }
      CHECK(fired == expected);
      CHECK(animator.time() == Approx(0.1));
    }
  }
}

TEST_CASE("a one-shot ends, holds its last pose and fires nothing more") {
  Animator animator(ticking("once", false));
  CHECK(names_of(animator.advance(7)) == "start middle end ");
  CHECK(animator.finished());
  CHECK(animator.time() == 0.5);
  CHECK(animator.advance(1).empty());
  animator.play(animator.clip(), {.restart = true});
  CHECK(names_of(animator.advance(0.1)) == "start ");
}

TEST_CASE("a one-shot that is asked for every frame plays once, and again after a restart") {
  const Character knight = builtin("knight");
  Animator animator(knight.clip("idle"));
  std::string fired;
  for (int tick = 0; tick < 600; ++tick) {
    animator.play(knight.clip("die"), {.restart = tick == 300});
    fired += names_of(animator.advance(1.0 / 60));
    if (tick == 299) CHECK(fired == "land ");
  }
  CHECK(fired == "land land ");
  CHECK(animator.finished());
}

TEST_CASE("a queued clip starts when the one before ends, with the time left over") {
  const Clip next = ticking("next", true);
  Animator animator(ticking("once", false));
  animator.queue(next);
  CHECK(names_of(animator.advance(0.8)) == "start middle end start middle ");
  CHECK(animator.clip() == next);
  CHECK(animator.time() == Approx(0.3));

  Animator late(ticking("once", false));
  late.advance(2);
  late.queue(next);
  CHECK(names_of(late.advance(0.1)) == "start ");
  CHECK(late.time() == Approx(0.1));
}

TEST_CASE("playing the current clip changes nothing, and another fades in") {
  const Character cat = builtin("cat");
  Animator animator(cat.clip("walk"));
  animator.advance(0.2);
  animator.play(cat.clip("walk"));
  CHECK(animator.time() == Approx(0.2));
  CHECK_FALSE(animator.fade().from);

  animator.play(cat.clip("run"), {.fade = 0.2});
  animator.advance(0.05);
  CHECK(animator.fade().from == cat.clip("walk"));
  CHECK(animator.fade().t == Approx(0.2));
  CHECK(animator.fade().weight == Approx(0.75));
  animator.advance(0.16);
  CHECK_FALSE(animator.fade().from);
}

TEST_CASE("speed scales time, and ground speed sets it for clips that travel") {
  const Character cat = builtin("cat");
  Animator animator(cat.clip("walk"));
  animator.set_speed(2);
  animator.advance(0.1);
  CHECK(animator.time() == Approx(0.2));
  animator.match_ground_speed(-0.5 * cat.clip("walk").stride_speed());
  CHECK(animator.speed() == Approx(0.5));
  animator.play(cat.clip("idle"));
  CHECK(animator.speed() == 2);
  for (const double senseless : {-1.0, std::nan(""), HUGE_VAL}) CHECK(animator.advance(senseless).empty());
  CHECK(animator.time() == 0);
  animator.advance(1e300);
  CHECK(std::isfinite(animator.time()));
}

TEST_CASE("an actor blinks now and then, unless told not to") {
  Animator animator(ticking("loop", true), 5);
  Animator staring = animator;
  staring.set_blinking(false);
  int shut = 0;
  for (int tick = 0; tick < 3600; ++tick) {
    animator.advance(0.01);
    staring.advance(0.01);
    shut += animator.blink() ? 1 : 0;
    REQUIRE_FALSE(staring.blink());
  }
  CHECK(shut == Approx(120).epsilon(0.1));
}

TEST_CASE("an animator can go back to the clip that it is fading from") {
  const Character cat = builtin("cat");
  Animator animator(cat.clip("run"));
  animator.play(cat.clip("idle"));
  if (const std::optional<Clip>& before = animator.fade().from) animator.play(*before);
  CHECK(animator.clip() == cat.clip("run"));
}

TEST_CASE("changing an animator's clips keeps its phase, its fade and its queue") {
  const Character knight = builtin("knight");
  const Look archer = knight.look({.wear = {"bow"}});
  Animator animator(knight.clip("ready"));
  animator.play(knight.clip("attack"), {.fade = 1});
  animator.queue(knight.clip("attack"));
  animator.advance(0.1 * animator.clip().seconds());
  animator.change_clips([&](const Clip& clip) { return archer.clip(clip.name()); });
  CHECK(animator.clip() == archer.clip("attack"));
  CHECK(animator.time() == Approx(0.1 * animator.clip().seconds()));
  CHECK(animator.fade().from == archer.clip("ready"));
  animator.advance(100);
  CHECK(animator.finished());
  CHECK(animator.clip() == archer.clip("attack"));
}
