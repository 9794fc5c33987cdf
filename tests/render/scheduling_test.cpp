#include <doctest/doctest.h>

#include <atomic>
#include <thread>

#include "dots.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"
#include "support/threads.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

std::vector<Instance> motley_crowd(int count, std::uint64_t seed) {
  Random random(seed);
  const std::vector<Look> looks{builtin("cat").look(), builtin("cat").look({.skin = "arctic"}),
                                builtin("slime").look()};
  std::vector<Instance> crowd;
  for (int i = 0; i < count; ++i) {
    const Look& look = random.pick(looks);
    crowd.push_back({look,
                     look.character().clip("run"),
                     random.between(0, 0.1),
                     {.x = random.between(-60, 360),
                      .y = random.between(-20, 300),
                      .scale = random.chance(0.6) ? 1 : random.between(0.8, 1.2),
                      .flip = random.chance(0.5),
                      .stretch = random.chance(0.8) ? 1 : 1.2,
                      .alpha = random.chance(0.8) ? 1 : 0.5,
                      .snap = random.chance(0.8),
                      .shadow = random.chance(0.2) ? 0.3 : 0}});
  }
  return crowd;
}

/// A character whose painter counts its calls.
Character counted(std::atomic<int>& calls) {
  return define({.name = "counted", .paint = [&calls](cairo_t* cr, const Pose&, const Palette&) {
                   ++calls;
                   cairo_rectangle(cr, -4, -8, 8, 8);
                   cairo_fill(cr);
                 }});
}

}  // namespace

TEST_CASE("a crowd has the pixels of one draw each, whatever the threads and the limits") {
  const std::vector<Instance> crowd = motley_crowd(250, 1);
  const Image singly(300, 200);
  Renderer reference;
  for (const Instance& one : crowd) reference.draw(singly.context(), one);
  for (const RendererOptions& options :
       {RendererOptions{}, {.workers = 3}, {.max_frames = 20}, {.max_pixels = 90'000, .workers = 1}}) {
    const Image together(300, 200);
    Renderer renderer(options);
    renderer.draw(together.context(), crowd);
    CHECK(compare(together, singly).largest == 0);
    CHECK(renderer.stats().pixels <= options.max_pixels);
  }
}

TEST_CASE("past the budget, a miss shows the nearest frame or nothing, and the real one follows") {
  const Look look = builtin("cat").look();
  const Clip run = builtin("cat").clip("run");
  const auto at = [&](int frame, double scale = 1) {
    return Instance{look, run, run.frame_start(frame), {.scale = scale}};
  };
  // So small that each frame affords only the one bake that keeps things moving.
  Renderer renderer({.bake_budget = 1e-9});
  const Frame first = renderer.frame(at(0));
  const Frame sixth = renderer.frame(look, run, run.frame_start(6));
  CHECK(renderer.frame(at(11)).id() == first.id());
  CHECK(renderer.frame(at(6, 2)).id() == sixth.id());
  const Instance stranger{builtin("slime").look(), run, 0};
  CHECK(renderer.frame(stranger).id() == 0);
  CHECK(renderer.stats().stand_ins == 2);
  CHECK(renderer.stats().postponed == 1);

  // Who is missing comes first.
  renderer.begin_frame();
  CHECK(renderer.frame(stranger).id() != 0);
  CHECK(renderer.frame(at(11)).id() == first.id());
  renderer.begin_frame();
  CHECK(compare(renderer.frame(at(11)), bake(look, run.frame_pose(11))).largest == 0);
  // Nobody asked again for the one at scale 2.
  CHECK(renderer.stats().pending == 0);
}

TEST_CASE("under a budget every character appears, and in the end the picture is exact") {
  const std::vector<Instance> crowd = motley_crowd(40, 2);
  const Image exact(300, 200);
  Renderer().draw(exact.context(), crowd);
  for (const int workers : {0, 2}) {
    Renderer renderer({.workers = workers, .bake_budget = 0});
    Image image(300, 200);
    do {
      renderer.reset_stats();
      renderer.begin_frame();
      image.fill({0, 0, 0, 0});
      renderer.draw(image.context(), crowd);
      std::this_thread::yield();
    } while (renderer.stats().stand_ins + renderer.stats().postponed > 0);
    CHECK(compare(image, exact).largest == 0);
  }
}

TEST_CASE("prewarming bakes each frame once, however often it is asked for") {
  const Clip clip = distinct_loop(40, 1);
  for (const int workers : {0, 3}) {
    std::atomic<int> calls = 0;
    const Look look = counted(calls).look();
    Renderer renderer({.workers = workers});
    renderer.prewarm(look, clip, 2);
    renderer.prewarm(look, clip, 2);
    for (int i = 0; i < 40; i += 3) renderer.frame(look, clip, clip.frame_start(i), 2);
    if (workers == 0) CHECK(renderer.bake_pending(1e-9) == 25);
    renderer.finish_pending();
    renderer.prewarm(look, clip, 2);
    CHECK(renderer.stats().pending == 0);
    CHECK(renderer.stats().frames == 40);
    CHECK(calls == 40);
  }
}

TEST_CASE("a busy renderer can be reconfigured, cleared and destroyed") {
  std::atomic<int> calls = 0;
  const Character character = counted(calls);
  for (int round = 0; round < 20; ++round) {
    Renderer renderer({.workers = 2});
    renderer.prewarm(character.look());
    if (round % 4 == 1) renderer.configure({.workers = round % 3});
    if (round % 4 == 2) {
      renderer.drop(character);
      renderer.finish_pending();
      CHECK(renderer.stats().frames == 0);
    }
    if (round % 4 == 3) {
      renderer.clear();
      CHECK(renderer.frame(character.look(), character.clip("idle"), 0).width() == 12);
    }
  }
}

TEST_CASE("a failure on a worker is reported on the renderer's thread") {
  const Character broken =
      define({.name = "broken", .paint = [](cairo_t*, const Pose&, const Palette&) { throw Error("no"); }});
  std::vector<std::thread::id> told;
  Renderer renderer(
      {.workers = 2, .on_error = [&](const Error&) { told.push_back(std::this_thread::get_id()); }});
  renderer.prewarm(broken.look(), distinct_loop(5, 1));
  renderer.finish_pending();
  CHECK(told == std::vector(5, std::this_thread::get_id()));
}

TEST_CASE("renderers on several threads share characters and give the same frames") {
  const Character cat = builtin("cat");
  std::vector<Pose> poses;
  poses.reserve(8);
  for (int i = 0; i < 8; ++i) poses.push_back(cat.clip("run").frame_pose(i));
  const std::vector<Frame> expected = bake(cat.look({.wear = {"scarf"}}), poses, 1, 1);
  std::atomic<int> differences = 0;
  on_threads(3, [&](std::size_t) {
    Renderer renderer;
    for (std::size_t i = 0; i < poses.size(); ++i)
      differences += compare(renderer.frame(cat.look({.wear = {"scarf"}}), poses[i]), expected[i]).largest;
  });
  CHECK(differences == 0);
  CHECK(compare(bake(cat.look({.wear = {"scarf"}}), poses, 1, 4)[7], expected[7]).largest == 0);
}
