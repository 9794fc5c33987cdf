// From a seed to a look, for characters that are made of pieces.

#include <chrono>
#include <string>

#include <sprite/generate.hpp>

#include "bench.hpp"

namespace sprite::bench {

void bench_people(Bench& bench) {
  constexpr int seeds = 40;
  constexpr double most_ms = 5;
  const auto make = [](Kind kind, int seed) { (void)generate(std::to_string(seed), {.kind = kind}).look(); };

  // Only the first in a process reads the wardrobe's index, so it can be timed only once.
  const auto start = std::chrono::steady_clock::now();
  make(Kind::person, 0);
  const std::chrono::duration<double, std::milli> first = std::chrono::steady_clock::now() - start;
  bench.add({.work = "Generate the first person, and its look", .ours = first.count(), .unit = "ms"});

  for (const Kind kind : {Kind::person, Kind::monster}) {
    const Work work{[&] {
                      for (int seed = 0; seed < seeds; ++seed) make(kind, seed);
                    },
                    seeds};
    work.run();  // Reads the pieces that these seeds wear.
    bench.bound("Generate a " + std::string(kind_name(kind)) + ", and its look", bench.time({work})[0] / 1000,
                "ms", most_ms);
  }
}

}  // namespace sprite::bench
