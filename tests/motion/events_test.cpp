#include <doctest/doctest.h>

#include <sprite/animator.hpp>
#include <sprite/character.hpp>
#include <sprite/instance.hpp>

#include "support/random.hpp"

using namespace sprite;
using doctest::Approx;

namespace {

/// Its `x` tells the phase at which a pose was taken, in hundredths.
Clip clock_clip(int frames, bool loop, std::vector<Event> events) {
  return make_clip({.name = "clock",
                    .seconds = 1,
                    .frames = frames,
                    .loop = loop,
                    .pose = [](double t) { return Pose{.x = 100 * t}; },
                    .events = std::move(events)});
}

std::vector<int> hundredths(const Clip& clip) {
  std::vector<int> all;
  all.reserve(static_cast<std::size_t>(clip.frames()));
  for (int i = 0; i < clip.frames(); ++i) all.push_back(static_cast<int>(std::lround(clip.frame_pose(i).x)));
  return all;
}

}  // namespace

TEST_CASE("when an event is sent, the frame on show has the pose of its moment") {
  testing::Random random(12);
  for (int trial = 0; trial < 300; ++trial) {
    const double at = random.between(0, 0.999);
    const Clip clip = clock_clip(1 + random.below(30), trial % 2 == 0, {{"now", at}});
    INFO(at, " of ", clip.frames(), " frames, trial ", trial);
    Animator animator(clip);
    int steps = 0;
    while (animator.advance(1.0 / 60).empty() && steps < 60) ++steps;
    const Sample sample = clip.sample(animator.time());
    CHECK(std::abs(clip.frame_pose(sample.frame).x - 100 * at) <= 1.0 / 64);
    CHECK(sample.time == Approx(at));
  }
}

TEST_CASE("every body's hit comes with an attack box, at any frame count and through any fade") {
  for (const std::string name : {"knight", "dog", "spider", "bat", "slime"}) {
    for (int frames = 1; frames <= 14; ++frames) {
      const Character character = builtin(name);
      const Clip attack = make_clip({.name = "attack", .frames = frames}, character.body());
      for (const double fade : {0.0, 0.1, 2.0}) {
        INFO(name, ", ", frames, " frames, fade ", fade);
        Animator animator(character.clip("run"));
        animator.play(attack, {.fade = fade});
        int hits = 0;
        while (!animator.finished()) {
          if (animator.advance(1.0 / 60).empty()) continue;
          ++hits;
          CHECK(instance_of(character.look(), animator).anatomy().box("attack") != nullptr);
        }
        CHECK(hits == 1);
      }
    }
  }
}

TEST_CASE("a one-shot's other frames stay put, and its last still shows its end") {
  CHECK(hundredths(clock_clip(5, false, {})) == std::vector{0, 20, 40, 60, 100});
  CHECK(hundredths(clock_clip(5, false, {{"a", 0.35}})) == std::vector{0, 35, 40, 60, 100});
  CHECK(hundredths(clock_clip(5, false, {{"a", 0.9}})) == std::vector{0, 20, 40, 90, 100});
  CHECK(hundredths(clock_clip(5, false, {{"a", 1}})) == std::vector{0, 20, 40, 60, 100});
}

TEST_CASE("a loop's other frames are spread evenly between its events") {
  CHECK(hundredths(clock_clip(5, true, {{"a", 0}, {"b", 0.5}})) == std::vector{0, 25, 50, 67, 83});
  CHECK(hundredths(clock_clip(4, true, {{"a", 0.6}})) == std::vector{10, 35, 60, 85});
  CHECK(hundredths(clock_clip(4, true, {{"a", 0.5}, {"b", 1}})) == std::vector{0, 25, 50, 75});
}

TEST_CASE("of events that share a frame, it shows the blow, or else the first") {
  CHECK(hundredths(clock_clip(2, false, {{"a", 0.1}, {"b", 0.3}})) == std::vector{10, 100});
  const Clip attack = make_clip({.name = "attack", .frames = 2, .events = {{{"grunt", 0.1}, {"hit", 0.45}}}});
  CHECK(attack.frame_pose(0).strike == 1);
}

TEST_CASE("an event at 1 waits for the end of the clip") {
  for (const bool loop : {false, true}) {
    Animator animator(clock_clip(4, loop, {{"done", 1}}));
    CHECK(animator.advance(0.99).empty());
    CHECK(animator.advance(0.02).size() == 1);
  }
}
