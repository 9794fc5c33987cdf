#include <doctest/doctest.h>

#include <sprite/renderer.hpp>

#include "heap.hpp"

using namespace sprite;

TEST_CASE("once warm, hits, draws and crowds allocate nothing in any facing") {
  const Character cat = builtin("cat");
  std::vector<Instance> crowd;
  crowd.reserve(300);
  for (int i = 0; i < 300; ++i) {
    const Placement place{.x = i * 1.3,
                          .y = 90,
                          .flip = i % 2 == 0,
                          .stretch = i % 5 == 0 ? 1.1 : 1,
                          .facing = facings()[static_cast<std::size_t>(i % 8)]};
    crowd.push_back({cat.look(), cat.clip("run"), i * 0.03, place});
  }
  std::vector<std::uint32_t> pixels(std::size_t{400} * 100);
  const PixelBuffer target{pixels.data(), 400, 100};
  Renderer renderer;
  const auto allocations_in_a_round = [&] {
    const std::uint64_t before = bench::allocations();
    for (const Instance& one : crowd) {
      renderer.frame(one.look, one.clip, one.t);
      renderer.frame(one);
      renderer.draw(target, one);
    }
    renderer.draw(target, crowd);
    return bench::allocations() - before;
  };
  CHECK(allocations_in_a_round() > 0);
  CHECK(allocations_in_a_round() == 0);
}
