#include "bench.hpp"
#include "cairo_baseline.hpp"

namespace sprite::bench {
namespace {

/// Runners all over a 1080p screen and wholly on it, each placed as `style` is, moved by whole pixels.
std::vector<Instance> runners(const Character& character, const Placement& style, int count) {
  Scatter scatter;
  std::vector<Instance> all;
  for (int i = 0; i < count; ++i) {
    Placement placement = style;
    placement.x += std::floor(scatter.between(150, 1770));
    placement.y += std::floor(scatter.between(240, 1040));
    all.push_back({character.look(), character.clip("run"), scatter.between(0, 10), placement});
  }
  return all;
}

}  // namespace

void bench_draw(Bench& bench) {
  constexpr int count = 400;
  Image screen(1920, 1080);
  screen.fill(color("#88aacc"));
  cairo_t* cr = screen.context();
  Renderer renderer;
  const auto drawing = [&](Renderer& with, const Placement& style, int how_many) {
    return Work{[&with, cr, all = runners(bench.subject(), style, how_many)] {
                  for (const Instance& one : all) with.draw(cr, one.look, one.clip, one.t, one.placement);
                },
                1.0 * how_many};
  };
  const auto against_cairo = [&](const std::string& work, const Placement& style, double target) {
    const CairoBaseline baseline(renderer, runners(bench.subject(), style, count));
    bench.compare("Cached draw, " + work, drawing(renderer, style, count), "Cairo",
                  {[&] { baseline.paint(cr); }, count}, target);
  };

  against_cairo("whole pixel", {.scale = 2}, 2);
  against_cairo("sub-pixel", {.x = 0.4, .y = 0.3, .scale = 2, .snap = false}, 3);
  against_cairo("squashed", {.scale = 2, .stretch = 0.9}, 3);
  against_cairo("between ladder steps", {.scale = 1.7}, 3);
  against_cairo("faded", {.scale = 2, .alpha = 0.5}, 0);
  against_cairo("rotated", {.scale = 2, .rotation = 0.3}, 0);
  bench.compare("Cached draw, flipped", drawing(renderer, {.scale = 2, .flip = true}, count), "unflipped",
                drawing(renderer, {.scale = 2}, count), 1 / 1.15);
  Renderer uncached({.cache = false});
  bench.compare("Cached draw, whole pixel", drawing(renderer, {.scale = 2}, count), "cache off",
                drawing(uncached, {.scale = 2}, 12), 100);
}

}  // namespace sprite::bench
