#include <doctest/doctest.h>

#include <sprite/cairo.hpp>

#include "heap.hpp"
#include "memory/gauge.hpp"
#include "render/dots.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

TEST_CASE("a million draws with changing looks and zoom stay within the cache's bounds") {
  skip_unless_measurable();
  const RendererOptions small{.max_frames = 300, .max_pixels = 60'000};
  const Clip near = distinct_loop(4, 1);
  const Clip far = distinct_loop(64, 1);
  std::vector<std::uint32_t> pixels(std::size_t{64} * 64);
  const PixelBuffer target{pixels.data(), 64, 64};
  Renderer renderer(small);
  Random random(3);
  const auto start = static_cast<std::int64_t>(bench::heap_bytes());
  std::int64_t half_way = 0;
  std::int64_t most = 0;
  for (int look_number = 0; look_number < 5000; ++look_number) {
    const Look look = numbered_look(dot_character(), look_number);
    const double zoom = std::exp2(random.between(-2, 3));
    for (int i = 0; i < 200; ++i) {
      // Some lie off the target, where only their bounds are looked up.
      const bool off = i % 8 == 0;
      renderer.draw(target, look, off ? far : near, i * 0.004,
                    {.x = off ? 900.0 : 32.0, .y = 50, .scale = zoom * (1 + i * 0.001)});
    }
    if (look_number % 50 != 0) continue;
    const CacheStats stats = renderer.stats();
    REQUIRE(stats.frames <= small.max_frames);
    REQUIRE(stats.pixels <= small.max_pixels);
    most = std::max(most, static_cast<std::int64_t>(bench::heap_bytes() - stats.bytes) - start);
    if (look_number == 2500) half_way = most;
  }
  CHECK(renderer.stats().evictions > 15'000);
  CHECK(most <= 8 << 20);  // The constant that docs/cache.md states.
  CHECK(most <= half_way + (256 << 10));
}
