#include <fmt/format.h>

#include <sprite/renderer.hpp>

#include "bench.hpp"
#include "heap.hpp"

// Each facing is set against `right`.

namespace sprite::bench {
namespace {

/// Bakes the middle frame of every clip.
Work bakes(const Character& character, Facing facing) {
  std::vector<Pose> poses;
  for (const Clip& clip : character.clips())
    poses.emplace_back(clip.frame_pose(clip.frames() / 2)).facing = facing;
  return {[look = character.look(), poses] {
            for (const Pose& pose : poses) bake(look, pose, 2);
          },
          static_cast<double>(poses.size())};
}

/// Asks for the frames of a run, at random times.
Work hits(Renderer& renderer, const Character& character, Facing facing) {
  Scatter scatter;
  std::vector<Instance> asks(256, {character.look(), character.clip("run"), 0, {.facing = facing}});
  for (Instance& one : asks) one.t = scatter.between(0, 10);
  Work work{[&renderer, asks] {
              for (const Instance& one : asks) renderer.frame(one);
            },
            static_cast<double>(asks.size())};
  work.run();
  return work;
}

}  // namespace

void bench_facing(Bench& bench) {
  const Character& subject = bench.subject();
  const auto turned = std::span(facings()).subspan(1);
  for (const Facing facing : turned) {
    if (is_mirrored(facing)) continue;
    bench.compare(fmt::format("Bake, density 2, facing {}", facing_name(facing)), bakes(subject, facing),
                  "right", bakes(subject, Facing::right), 0);
  }
  Renderer renderer;
  std::uint64_t made = 0;
  for (const Facing facing : turned) {
    const Work ours = hits(renderer, subject, facing);
    const std::vector<double> times = bench.time({ours, hits(renderer, subject, Facing::right)});
    bench.add({fmt::format("Cache hit, facing {}", facing_name(facing)), 1000 * times[0], "ns",
               1000 * times[1], "right", 1 / 1.15});
    const std::uint64_t before = allocations();
    ours.run();
    made += allocations() - before;
  }
  bench.bound("Allocations in those hits", static_cast<double>(made), "", 0);
}

}  // namespace sprite::bench
