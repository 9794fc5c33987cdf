#include <doctest/doctest.h>

#include <map>
#include <set>

#include <sprite/store.hpp>

#include "dots.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

struct Ask {
  int look;
  int clip;
  double t;
};

/// Draws at 60 Hz.
struct Play {
  std::vector<Clip> clips;
  std::vector<Ask> asks{};

  [[nodiscard]] int key_of(const Ask& ask) const {
    return (ask.look * 16 + ask.clip) * 64 + clips[static_cast<std::size_t>(ask.clip)].sample(ask.t).frame;
  }

  [[nodiscard]] CacheStats through(const RendererOptions& options) const {
    Renderer renderer(options);
    std::map<int, Look> looks;
    for (const Ask& ask : asks) {
      if (!looks.contains(ask.look)) looks.emplace(ask.look, numbered_look(dot_character(), ask.look));
      renderer.frame(looks.at(ask.look), clips[static_cast<std::size_t>(ask.clip)], ask.t);
    }
    return renderer.stats();
  }

  [[nodiscard]] double lru_bakes(std::size_t slots) const {
    Store<int, int> store({.max_entries = slots});
    for (const Ask& ask : asks) store.get_or_build(key_of(ask), [](int) { return 0; });
    return static_cast<double>(store.stats().misses);
  }

  /// Belady's rule: evict what is needed latest.
  [[nodiscard]] double fewest_bakes(std::size_t slots) const {
    std::vector<std::size_t> next_use(asks.size());
    std::map<int, std::size_t> seen;
    for (std::size_t i = asks.size(); i-- > 0;) {
      next_use[i] = std::exchange(seen.try_emplace(key_of(asks[i]), asks.size() + i).first->second, i);
    }
    std::set<std::size_t> held;
    double bakes = 0;
    for (std::size_t i = 0; i < asks.size(); ++i) {
      if (held.erase(i) == 0) ++bakes;
      if (held.size() == slots) held.erase(std::prev(held.end()));
      held.insert(next_use[i]);
    }
    return bakes;
  }
};

std::vector<Clip> clip_set() {
  return {distinct_loop(20, 2.4, 0), distinct_loop(12, 0.62, 1), distinct_loop(12, 0.36, 2),
          distinct_loop(16, 1.2, 3), distinct_loop(14, 0.8, 4),  distinct_loop(8, 0.4, 5)};
}

/// Each look plays one of the first `kinds` clips for ever.
Play looping(int looks, int kinds, double seconds, std::uint64_t seed) {
  Play play{clip_set()};
  Random random(seed);
  std::vector<double> offsets(static_cast<std::size_t>(looks));
  for (double& offset : offsets) offset = seed == 0 ? 0 : random.between(0, 3);
  for (int tick = 0; tick < 60 * seconds; ++tick) {
    for (int look = 0; look < looks; ++look)
      play.asks.push_back({look, look % kinds, tick / 60.0 + offsets[static_cast<std::size_t>(look)]});
  }
  return play;
}

/// Each actor changes clip about every `dwell` seconds, and idles most.
Play changing(int actors, int looks, double dwell, std::uint64_t seed) {
  Play play{clip_set()};
  Random random(seed);
  std::vector<Ask> states;
  states.reserve(static_cast<std::size_t>(actors));
  for (int actor = 0; actor < actors; ++actor) states.push_back({actor % looks, 0, random.between(0, 3)});
  for (int tick = 0; tick < 60 * 40; ++tick) {
    for (Ask& state : states) {
      if (random.chance(1 / (60 * dwell))) state = {state.look, random.chance(0.3) ? 0 : random.below(6), 0};
      play.asks.push_back(state);
      state.t += 1.0 / 60;
    }
  }
  return play;
}

}  // namespace

TEST_CASE("loops a little larger than the cache bake within 1.25 times the optimum") {
  struct Case {
    int looks;
    int kinds;
    std::size_t slots;
    std::uint64_t seed;
  };
  for (const Case& c : {Case{17, 1, 320, 0},
                        {17, 1, 320, 1},
                        {20, 1, 320, 2},
                        {25, 3, 320, 3},
                        {26, 6, 320, 4},
                        {1, 1, 16, 5},
                        {60, 1, 1100, 6},
                        {40, 2, 320, 7}}) {
    CAPTURE(c.seed);
    const Play play = looping(c.looks, c.kinds, 60, c.seed);
    const CacheStats stats = play.through({.max_frames = c.slots});
    CHECK(static_cast<double>(stats.bakes) <= 1.25 * play.fewest_bakes(c.slots));
    CHECK(stats.guard_engaged);
  }
}

TEST_CASE("mixed play bakes within 1.05 times what LRU does") {
  struct Case {
    int actors;
    int looks;
    double dwell;
    std::size_t slots;
  };
  std::uint64_t seed = 0;
  for (const Case& c : {Case{12, 12, 2, 320},
                        {12, 12, 0.7, 320},
                        {12, 12, 5, 220},
                        {30, 6, 2, 320},
                        {4, 4, 1, 64},
                        {20, 20, 3, 320},
                        {12, 12, 2, 700},
                        {40, 4, 1.5, 160},
                        {8, 8, 10, 100},
                        {24, 12, 0.3, 200}}) {
    ++seed;
    CAPTURE(seed);
    const Play play = changing(c.actors, c.looks, c.dwell, seed);
    CHECK(static_cast<double>(play.through({.max_frames = c.slots}).bakes) <= 1.05 * play.lru_bakes(c.slots));
  }
}

TEST_CASE("with the guard off, eviction is exact LRU") {
  const Play play = looping(17, 1, 8, 1);
  const CacheStats stats = play.through({.max_frames = 320, .guard = false});
  CHECK(static_cast<double>(stats.bakes) == play.lru_bakes(320));
  CHECK(stats.rebakes == stats.bakes - 340);
  CHECK_FALSE(stats.guard_engaged);
}
