// How much a whole process grows, against what its renderer reports.

#include <doctest/doctest.h>

#include <numbers>

#include <sprite/sprite.h>
#include <sprite/sprite.hpp>

#include "memory/gauge.hpp"
#include "render/dots.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// The bounds that docs/cache.md states, for a renderer with the default limits.
Growth check_growth(const std::function<void(const Gauge&)>& work) {
  const Growth growth = measure_growth(work);
  MESSAGE(fmt::format("grew {:.0f} MB, reported {:.0f} MB, {:.0f} MB over 1.25 times that", growth.process,
                      growth.reported, growth.excess));
  CHECK(growth.excess <= 40);
  CHECK(growth.process < 220);
  return growth;
}

Character seeded(int number) { return generate(std::to_string(number)); }

/// 409 softly shaded parts, and an accessory of as many.
Character many_parts() {
  CharacterDef def{.name = "grapes", .palette = {{"skin", "purple"}}};
  for (int i = 0; i < 409; ++i)
    def.parts.push_back({.shape = Blob{{i % 20 - 10.0, -5 - i / 20.0}, {2, 2}}, .fill = "skin", .ink = 0});
  def.accessories = {{.name = "bunch", .socket = "head", .palette = {}, .parts = def.parts}};
  return define(def);
}

/// In and out three times between 1 and 24, so that frames of every size replace one another.
void zoom(const std::function<void(const Instance&)>& show) {
  constexpr int steps = 1500;
  const std::array<Character, 4> cast{builtin("cat"), builtin("slime"), builtin("bee"), builtin("minotaur")};
  for (int step = 0; step < steps; ++step) {
    const double scale = std::pow(24, 0.5 - 0.5 * std::cos(6 * std::numbers::pi * step / steps));
    const Character& character = cast[static_cast<std::size_t>(step) % cast.size()];
    show({numbered_look(character, step),
          character.clip("run"),
          step / 60.0,
          {.x = 100, .y = 150, .scale = scale, .shadow = 0.3}});
  }
}

}  // namespace

TEST_CASE("five thousand seeded characters, each drawn once") {
  check_growth([](const Gauge& gauge) {
    const Image screen(200, 200);
    Renderer renderer;
    for (int i = 0; i < 5000; ++i) {
      const Character character = seeded(i);
      renderer.draw(screen.context(), character.look({.wear = {"hat"}}), character.clip("run"), 0,
                    {.x = 100, .y = 150});
      gauge(renderer.stats().bytes);
    }
  });
}

TEST_CASE("the bytes reported for characters that stay are those they hold") {
  const Growth growth = check_growth([](const Gauge& gauge) {
    std::vector<Look> looks;
    looks.reserve(600);
    Renderer renderer;
    for (int i = 0; i < 600; ++i)
      renderer.frame(looks.emplace_back(seeded(i).look({.wear = {"hat", "cape"}})), Pose{}, 0.1);
    gauge(renderer.stats().bytes);
  });
  CHECK(growth.reported > 0.85 * growth.process);
  CHECK(growth.reported < 1.15 * growth.process);
}

TEST_CASE("a new look of a character with many parts and accessories in every frame") {
  check_growth([](const Gauge& gauge) {
    const Character character = many_parts();
    Renderer renderer;
    for (int i = 0; i < 1000; ++i) {
      renderer.frame(
          character.look({.colors = {{"skin", fmt::format("#{:06x}", i)}}, .wear = {"bunch", "cape"}}),
          Pose{});
      gauge(renderer.stats().bytes);
    }
  });
}

TEST_CASE("a continuous zoom") {
  const Growth growth = check_growth([](const Gauge& gauge) {
    const Image screen(200, 200);
    Renderer renderer;
    zoom([&](const Instance& instance) {
      renderer.draw(screen.context(), instance);
      gauge(renderer.stats().bytes);
    });
  });
  CHECK(growth.reported > 120);
}

TEST_CASE("large frames that replace a cache full of small ones") {
  check_growth([](const Gauge& gauge) {
    Renderer renderer;
    // Each look outlives its frame, as a game's own objects do, and so pins its part of the heap.
    std::vector<Look> looks;
    looks.reserve(4040);
    for (int i = 0; i < 4040; ++i) {
      renderer.frame(looks.emplace_back(numbered_look(dot_character(), i)), Pose{}, i < 4000 ? 24 : 256);
      gauge(renderer.stats().bytes);
    }
  });
}

TEST_CASE("a continuous zoom through a texture atlas") {
  check_growth([](const Gauge& gauge) {
    Renderer renderer;
    TextureAtlas atlas({.page_size = 4096});
    zoom([&](const Instance& instance) {
      atlas.begin_frame();
      atlas.place(renderer.frame(instance));
      atlas.take_uploads();
      gauge(renderer.stats().bytes);
    });
  });
}

TEST_CASE("a continuous zoom in a scene") {
  check_growth([](const Gauge& gauge) {
    Renderer renderer;
    Scene scene(renderer, 200, 200);
    zoom([&](const Instance& instance) {
      Node node = scene.world().add(instance);
      scene.render();
      node.remove();
      gauge(renderer.stats().bytes);
    });
  });
}

TEST_CASE("seeded characters that pass through a scene, with shadows") {
  check_growth([](const Gauge& gauge) {
    Renderer renderer({.max_frames = 16});
    Scene scene(renderer, 200, 200);
    for (int i = 0; i < 1000; ++i) {
      const Character character = seeded(i);
      Node node = scene.world().add(
          Instance{character.look(), character.clip("run"), 0, {.x = 100, .y = 150, .shadow = 0.3}});
      scene.render();
      node.remove();
      gauge(renderer.stats().bytes);
    }
  });
}

TEST_CASE("seeded characters through the C interface, in ever smaller crowds") {
  check_growth([](const Gauge& gauge) {
    const auto check = [](sprite_status status) {
      if (status != SPRITE_OK) throw Error(sprite_last_error());
    };
    const Image screen(200, 200);
    const sprite_target target{screen.context(), nullptr, 0, 0, 0};
    sprite_renderer_options options = sprite_renderer_options_default();
    options.max_frames = 16;
    sprite_renderer* renderer = nullptr;
    check(sprite_renderer_create(&options, &renderer));
    for (std::size_t count = 1000; count > 0; --count) {
      sprite_character* character = nullptr;
      sprite_look* look = nullptr;
      sprite_clip* clip = nullptr;
      check(sprite_character_generate(std::to_string(count).c_str(), &character));
      check(sprite_look_create(character, nullptr, &look));
      check(sprite_clip_open(character, "run", &clip));
      sprite_instance one = sprite_instance_default();
      one.look = look;
      one.clip = clip;
      check(sprite_renderer_draw(renderer, &target, std::vector(count, one).data(), count));
      sprite_clip_free(clip);
      sprite_look_free(look);
      sprite_character_free(character);
      sprite_stats stats{};
      check(sprite_renderer_get_stats(renderer, &stats));
      gauge(stats.bytes);
    }
    sprite_renderer_free(renderer);
  });
}
