#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include <sprite/cairo.hpp>
#include <sprite/renderer.hpp>

#include "bench.hpp"

namespace sprite::bench {
namespace {

/// Milliseconds for each of 90 frames at 60 Hz.
std::vector<double> play(Renderer& renderer, cairo_t* cr, std::vector<Instance> crowd) {
  std::vector<double> times;
  for (int tick = 0; tick < 90; ++tick) {
    for (Instance& one : crowd) one.t += 1.0 / 60;
    const auto start = std::chrono::steady_clock::now();
    renderer.begin_frame();
    renderer.draw(cr, crowd);
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  return times;
}

/// The most that any frame takes, less what a frame takes once all is cached.
double worst_frame(const RendererOptions& options, cairo_t* cr, const std::vector<Instance>& crowd) {
  Renderer renderer(options);
  const double worst = std::ranges::max(play(renderer, cr, crowd));
  for (const Instance& one : crowd) renderer.prewarm(one.look, one.clip, one.placement.scale);
  renderer.finish_pending();
  return worst - std::ranges::min(play(renderer, cr, crowd));
}

}  // namespace

void bench_budget(Bench& bench) {
  const Image screen(1920, 1080);
  Scatter scatter;
  std::vector<Instance> crowd;
  for (int i = 0; i < 50; ++i) {
    const Look look = bench.subject().look({.colors = {{"ink", fmt::format("#{:06x}", i)}}});
    crowd.push_back({look,
                     bench.subject().clip("run"),
                     scatter.between(0, 1),
                     {.x = scatter.between(100, 1800), .y = scatter.between(200, 1000), .scale = 2}});
  }
  // The median of three, so that one interruption by the system does not count.
  const auto typical = [&](const RendererOptions& options) {
    std::array<double, 3> runs{};
    for (double& run : runs) run = worst_frame(options, screen.context(), crowd);
    std::ranges::sort(runs);
    return runs[1];
  };
  bench.bound("Cut to 50 looks, 2 ms budget: worst frame", typical({.bake_budget = 0.002}), "ms", 3);
  bench.bound("The same, with a worker", typical({.workers = 1, .bake_budget = 0.002}), "ms", 3);
  bench.add({"The same, with no budget", typical({}), "ms"});
}

}  // namespace sprite::bench
