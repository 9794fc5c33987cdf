#include "mixed_crowd.hpp"

#include <algorithm>
#include <cmath>

#include "bench.hpp"

namespace sprite::bench {

std::vector<Character> six_kinds(const Character& subject) {
  return {subject, builtin("knight"), builtin("boar"), builtin("spider"), builtin("bat"), builtin("slime")};
}

std::vector<Instance> crowd_of_kinds(const Character& subject, int count, double scale) {
  const std::vector<Character> kinds = six_kinds(subject);
  Scatter scatter;
  std::vector<Instance> crowd;
  for (int i = 0; i < count; ++i) {
    const Look look = kinds[scatter.below(kinds.size())].look();
    crowd.push_back({look,
                     look.clip(scatter.below(2) == 0 ? "walk" : "run"),
                     scatter.between(0, 10),
                     {.x = std::floor(scatter.between(0, 1920)),
                      .y = std::floor(scatter.between(40, 1120)),
                      .scale = scale,
                      .flip = scatter.below(2) == 0}});
  }
  std::ranges::stable_sort(crowd, {}, [](const Instance& one) { return one.placement.y; });
  return crowd;
}

std::vector<Instance> mixed_crowd(const Character& subject, int count) {
  std::vector<Instance> crowd = crowd_of_kinds(subject, count, 1);
  Scatter scatter;
  for (Instance& one : crowd) {
    one.placement.scale = scatter.between(0.6, 1.8);
    if (scatter.below(10) < 3) one.placement.tint = {0.3, 0.9, 0.1, 0.5};
    if (scatter.below(10) == 0) one.placement.flash = scatter.between(0.1, 1);
  }
  return crowd;
}

}  // namespace sprite::bench
