#include <fmt/format.h>

#include <sprite/renderer.hpp>

#include "bench.hpp"
#include "heap.hpp"

namespace sprite::bench {
namespace {

/// Looks that differ in the colour of their ink.
Look numbered_look(const Character& character, std::size_t number) {
  return character.look({.colors = {{"ink", fmt::format("#{:06x}", number)}}});
}

/// Hits on 100 frames in a cache that holds `entries`, and then on all of them.
void time_hits(Bench& bench, std::size_t entries) {
  // Small and quick to bake: the size of a frame has no bearing on a hit.
  const Character dot =
      define({.name = "dot", .outline = 0, .parts = {{.shape = Path::box({0, 0, 2, 2}), .ink = 0}}});
  const Clip clip =
      make_clip({.name = "drift", .frames = 100, .curves = {{"x", {.keys = {{0, 0}, {1, 50}}}}}});
  Renderer renderer({.max_frames = entries});
  std::vector<Look> looks;
  while (looks.size() * 100 < entries) {
    looks.push_back(numbered_look(dot, looks.size()));
    for (int frame = 0; frame < 100; ++frame) renderer.frame(looks.back(), clip, clip.frame_start(frame));
  }
  const auto hits = [&](std::size_t look_count) {
    Scatter scatter;
    std::vector<std::pair<const Look*, double>> asks(std::max<std::size_t>(4096, 200 * look_count));
    for (auto& [look, t] : asks)
      std::tie(look, t) = std::pair(&looks[scatter.below(look_count)], scatter.between(0, 100));
    const auto count = static_cast<double>(asks.size());
    return Work{[&, asks = std::move(asks)] {
                  for (const auto& [look, t] : asks) renderer.frame(*look, clip, t);
                },
                count};
  };

  const Work few = hits(1);
  bench.bound(fmt::format("Cache hit, {} entries, 100 in use", entries), 1000 * bench.time({few})[0], "ns",
              30);
  if (looks.size() > 1) {
    bench.add({fmt::format("Cache hit, {} entries, all in use", entries),
               1000 * bench.time({hits(looks.size())})[0], "ns"});
    return;
  }
  const std::uint64_t before = allocations();
  few.run();
  const std::uint64_t made = allocations() - before;
  bench.bound("Allocations in 4096 hits", static_cast<double>(made), "", 0);
}

void weigh_full_cache(Bench& bench) {
  const std::uint64_t before = heap_bytes();
  Renderer renderer;
  for (std::size_t number = 0; renderer.stats().evictions == 0; ++number) {
    renderer.prewarm(numbered_look(bench.subject(), number), {}, 1.5);
    renderer.finish_pending();
  }
  const auto used = static_cast<double>(heap_bytes() - before);
  if (used > 0)
    bench.bound("Heap of a full default cache, a pixel", used / static_cast<double>(renderer.stats().pixels),
                "bytes", 4.4);
}

}  // namespace

void bench_cache(Bench& bench) {
  for (const std::size_t entries : {100, 4000, 100'000}) time_hits(bench, entries);
  weigh_full_cache(bench);
}

}  // namespace sprite::bench
