#include <doctest/doctest.h>

#include <sprite/plan.hpp>
#include <sprite/renderer.hpp>

#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// Plays what the item describes, with actors that change clip, speed, facing and size at random.
void play_out(Renderer& renderer, const PlanItem& item) {
  Random random(5);
  const Image screen(64, 64);
  std::vector<Animator> actors;
  actors.reserve(20);
  for (std::uint32_t seed = 0; seed < 20; ++seed) actors.emplace_back(item.clips[0], seed);
  for (int tick = 0; tick < 200; ++tick) {
    for (Animator& actor : actors) {
      if (random.chance(0.1)) actor.play(random.pick(item.clips), {.restart = random.chance(0.5)});
      if (random.chance(0.03)) actor.queue(random.pick(item.clips));
      if (random.chance(0.1)) actor.set_speed(random.between(0, 2));
      actor.set_facing(random.pick(item.facings));
      actor.advance(random.between(0.001, 0.04));
      renderer.draw(screen.context(), instance_of(item.look, actor,
                                                  {.x = 32,
                                                   .y = 50,
                                                   .scale = random.between(item.scale, item.max_scale),
                                                   .stretch = random.between(0.8, 1.2),
                                                   .shadow = 0.2,
                                                   .altitude = random.between(0, 5),
                                                   .flash = random.between(-3, 1),
                                                   .tint = {1, 0, 0, random.between(-2, 1)}}));
    }
  }
}

}  // namespace

TEST_CASE("a plan holds, and a prewarm bakes, all that the play it describes can ask for") {
  for (const bool pixel : {false, true}) {
    const Look look = builtin("slime").look({.pixel = pixel});
    const std::vector<PlanItem> items{{.look = look,
                                       .clips = {look.clip("run"), look.clip("attack")},
                                       .scale = 0.47,
                                       .blinks = true,
                                       .shadow = true,
                                       .facings = {Facing::left, Facing::up},
                                       .max_scale = 0.51,
                                       .fade = PlayOptions().fade}};
    const CachePlan plan = plan_cache(items);
    Renderer renderer({.max_frames = plan.frames, .max_pixels = plan.pixels});
    renderer.prewarm(items);
    renderer.finish_pending();
    CHECK(renderer.stats().frames == plan.frames);
    renderer.reset_stats();
    play_out(renderer, items[0]);
    CHECK(renderer.stats().hits == 2 * 20 * 200);
    CHECK(renderer.stats().bakes == 0);
  }
}

TEST_CASE("a default renderer holds a crowd of six kinds in many sizes, tints and flashes") {
  std::vector<PlanItem> items;
  for (const char* name : {"cat", "knight", "boar", "spider", "bat", "slime"}) {
    const Look look = builtin(name).look();
    items.push_back({.look = look, .clips = {look.clip("run")}, .scale = 0.6, .max_scale = 1.8});
  }
  const CachePlan plan = plan_cache(items);
  // With room for three more clips as long, each with its blinks.
  CHECK(8 * plan.frames <= RendererOptions().max_frames);
  CHECK(8 * plan.pixels <= RendererOptions().max_pixels);
}
