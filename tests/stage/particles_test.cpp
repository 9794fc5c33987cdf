#include <doctest/doctest.h>

#include <sprite/particles.hpp>
#include <sprite/scene.hpp>

#include "heap.hpp"
#include "stage/props.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

std::vector<Point> places(const Particles& particles) {
  std::vector<Point> result;
  result.reserve(particles.size());
  for (std::size_t i = 0; i < particles.size(); ++i) {
    result.push_back({particles.placement(i).x, particles.placement(i).y});
  }
  return result;
}

std::vector<Burst> stock_bursts() {
  std::vector<Burst> bursts{Burst::dust(), Burst::sparks(), Burst::confetti()};
  if (labels_available()) bursts.push_back(Burst::floating_text({.text = "+1"}));
  return bursts;
}

}  // namespace

TEST_CASE("a seed decides the particles, and the steps taken do not") {
  const Burst confetti = Burst::confetti();
  const auto after_a_second = [&](std::uint64_t seed, int steps) {
    Particles particles({.seed = seed});
    particles.emit(confetti, {100, 100});
    for (int step = 0; step < steps; ++step) particles.advance(1.0 / steps);
    return places(particles);
  };
  CHECK(after_a_second(7, 1).size() == 60);
  CHECK(after_a_second(7, 1) == after_a_second(7, 128));
  CHECK(after_a_second(7, 1) != after_a_second(8, 1));
}

TEST_CASE("particles move as gravity and drag say") {
  for (const double drag : {0.0, 2.5}) {
    Particles particles;
    particles.emit({.art = {disc(red)},
                    .count = 1,
                    .life = {2},
                    .speed = {100},
                    .direction = {-0.5},
                    .gravity = 300,
                    .drag = drag},
                   {10, 20});
    particles.advance(1);
    Point at{10, 20};
    Point velocity = Point{std::cos(-0.5), std::sin(-0.5)} * 100;
    for (int step = 0; step < 100'000; ++step) {
      velocity = velocity + (Point{0, 300} - velocity * drag) * 1e-5;
      at = at + velocity * 1e-5;
    }
    CHECK(length(places(particles).at(0) - at) < 0.01);
  }
}

TEST_CASE("particles fade with age, and end") {
  Particles particles;
  particles.emit({.art = {disc(red)}, .count = 1, .life = {1}, .speed = {0}, .fade_from = 0.5}, {20, 20});
  DecorStore store;
  for (const std::uint32_t alpha : {255, 255, 255, 128, 0}) {
    const Image image(40, 40);
    particles.draw(image.context(), store);
    CHECK((image.pixel(20, 20) >> 24) == alpha);
    particles.advance(0.25);
  }
  CHECK(particles.size() == 0);
}

TEST_CASE("a full pool drops its oldest, and a share thins a burst") {
  Particles particles({.capacity = 10});
  const Burst first{.art = {disc(red)}, .count = 8};
  const Burst second{.art = {disc(blue)}, .count = 6};
  particles.emit(first, {});
  particles.emit(second, {});
  REQUIRE(particles.size() == 10);
  CHECK(particles.art(3) == first.art[0]);
  CHECK(particles.art(4) == second.art[0]);

  particles.clear();
  particles.set_share(Viewport(390, 844, 3, {.low_effects = true}).particle_share());
  particles.emit(second, {});
  CHECK(particles.size() == 2);
  particles.emit({.art = {disc(red)}, .count = 1}, {});
  CHECK(particles.size() == 3);
  CHECK_THROWS_WITH_AS(Particles({.capacity = 0}), doctest::Contains("capacity"), Error);
}

TEST_CASE("each stock burst looks alike as a crowd, one by one and in a scene, and leaves nothing behind") {
  Renderer renderer;
  for (const Burst& burst : stock_bursts()) {
    Particles particles;
    particles.emit(burst, {150, 200});
    particles.advance(0.2);
    DecorStore store;
    const Image crowd(300, 300);
    particles.draw(crowd.context(), store);
    CHECK(!ink_of(crowd, 200).empty());

    const Image singly(300, 300);
    for (std::size_t i = 0; i < particles.size(); ++i) {
      store.draw(singly.context(), particles.art(i), particles.placement(i));
    }
    CHECK(compare(crowd, singly).largest == 0);

    Scene scene(renderer, 300, 300);
    Node node = scene.world().add(particles);
    scene.render();
    CHECK(compare(crowd, scene.image()).largest <= 2);
    particles.advance(3);
    node.set(particles);
    scene.render();
    CHECK(ink_of(scene.image()).empty());
  }
}

TEST_CASE("nothing is allocated once warm") {
  const std::vector<Burst> bursts = stock_bursts();
  Renderer renderer;
  Scene scene(renderer, 400, 300);
  Node layer = scene.world().add_group();
  const Character slime = builtin("slime");
  Node hero = scene.world().add(Instance{slime.look(), slime.clip("run"), 0, {.y = 250, .shadow = 0.3}});
  std::vector<std::uint32_t> pixels(std::size_t{400} * 300);
  DecorStore store;
  Particles particles({.capacity = 200});
  const auto allocations_in = [&](int frames) {
    const std::uint64_t before = bench::allocations();
    for (int frame = 0; frame < frames; ++frame) {
      if (frame % 5 == 0) particles.emit(bursts[frame / 5 % bursts.size()], {200, 200});
      particles.advance(1.0 / 60);
      particles.draw(PixelBuffer{pixels.data(), 400, 300}, store);
      layer.set(particles);
      hero.move_to({1.0 * frame, 250}).set_time(frame / 60.0);
      scene.render();
    }
    return bench::allocations() - before;
  };
  CHECK(allocations_in(400) > 0);
  CHECK(allocations_in(300) == 0);
  CHECK(particles.size() > 150);
}

TEST_CASE("a full pool lists its newest particles, oldest first, between steps and after them") {
  Particles particles({.capacity = 5});
  const Burst still{.art = {disc(red)}, .count = 1, .life = {100}, .speed = {0}};
  std::vector<Point> expected;
  for (int i = 0; i < 40; ++i) {
    particles.emit(still, expected.emplace_back(Point{1.0 * i, 0}));
    if (expected.size() > 5) expected.erase(expected.begin());
    if (i % 7 == 0) particles.advance(0.1);
    REQUIRE(places(particles) == expected);
  }
  CHECK_THROWS_AS((void)particles.placement(5), std::out_of_range);
  particles.clear();
  particles.emit(still, {3, 4});
  CHECK(places(particles) == std::vector<Point>{{3, 4}});
}
