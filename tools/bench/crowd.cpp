#include <fmt/format.h>

#include "bench.hpp"
#include "cairo_baseline.hpp"
#include "mixed_crowd.hpp"

namespace sprite::bench {
namespace {

/// Runners in every skin, all over a 1080p screen and across its edges.
std::vector<Instance> crowd_of(const Character& character, int count) {
  std::vector<Look> looks;
  for (const std::string& skin : character.skins()) looks.push_back(character.look({.skin = skin}));
  const Clip run = character.clip("run");
  Scatter scatter;
  std::vector<Instance> crowd;
  for (int i = 0; i < count; ++i) {
    const Placement placement{
        .x = std::floor(scatter.between(0, 1920)), .y = std::floor(scatter.between(40, 1160)), .scale = 2};
    crowd.push_back({looks[scatter.below(looks.size())], run, scatter.between(0, 10), placement});
  }
  return crowd;
}

/// The same, but facing every way.
std::vector<Instance> turned(std::vector<Instance> crowd) {
  Scatter scatter;
  for (Instance& one : crowd) one.placement.facing = facings()[scatter.below(8)];
  return crowd;
}

}  // namespace

void bench_crowd(Bench& bench) {
  Image screen(1920, 1080);
  screen.fill(color("#88aacc"));
  cairo_t* cr = screen.context();
  Renderer renderer;
  const auto at_once = [cr](Renderer& with, const std::vector<Instance>& crowd) {
    return Work{[&with, &crowd, cr] { with.draw(cr, crowd); }};
  };
  const auto against_cairo = [&](const std::string& work, const std::vector<Instance>& crowd, double target) {
    const CairoBaseline baseline(renderer, crowd);
    bench.compare(work, at_once(renderer, crowd), "Cairo", {[&] { baseline.paint(cr); }}, target);
  };

  for (const int count : {10, 100}) {
    const std::vector<Instance> crowd = crowd_of(bench.subject(), count);
    const Work singly{[&] {
      for (const Instance& one : crowd) renderer.draw(cr, one);
    }};
    bench.compare(fmt::format("Crowd of {}", count), at_once(renderer, crowd), "single draws", singly, 1);
  }
  against_cairo("Crowd of 1000", crowd_of(bench.subject(), 1000), 5);
  against_cairo("Crowd of 5000", crowd_of(bench.subject(), 5000), 10);
  against_cairo("Crowd of 1000, eight facings", turned(crowd_of(bench.subject(), 1000)), 0);

  const std::vector<Instance> huge = crowd_of(bench.subject(), 20'000);
  bench.bound("Crowd of 20000", bench.time({at_once(renderer, huge)})[0] / 1000, "ms", 16.7);
  Renderer threaded({.workers = 1});
  for (const auto& [count, target] : {std::pair{1500, 10}, {10'000, 40}}) {
    const std::vector<Instance> crowd = mixed_crowd(bench.subject(), count);
    against_cairo(fmt::format("Mixed crowd of {}", count), crowd, target);
    bench.compare(fmt::format("Mixed crowd of {}, two threads", count), at_once(threaded, crowd),
                  "one thread", at_once(renderer, crowd), 1.7);
  }
}

}  // namespace sprite::bench
