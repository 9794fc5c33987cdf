#pragma once

#include <doctest/doctest.h>
#include <sprite/sprite.h>

#include <algorithm>
#include <array>

#include <sprite/renderer.hpp>

#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {

/// The look of `Cat`, on the command line.
inline constexpr std::string_view cat_outfit = " --skin arctic --color fur=#f2a541 --wear scarf --outline 3 ";

inline bool error_has(const char* part) {
  return std::string(sprite_last_error()).find(part) != std::string::npos;
}

template <class Sized>
Sized sized() {
  Sized value{};
  value.size = sizeof value;
  return value;
}

inline sprite_actor new_actor() {
  sprite_actor actor;
  REQUIRE(sprite_actor_init(&actor, sizeof actor) == SPRITE_OK);
  return actor;
}

using Names = std::vector<std::string>;

inline Names items_of(const sprite_list& list) { return {list.items, list.items + list.count}; }

/// What a call gives as its last argument.
template <class Call, class... Arguments>
Names listed(Call call, Arguments... arguments) {
  sprite_list* list = nullptr;
  REQUIRE_MESSAGE(call(arguments..., &list) == SPRITE_OK, std::string(sprite_last_error()));
  Names names = items_of(*list);
  sprite_list_free(list);
  return names;
}

inline bool same_pixels(const sprite_frame* frame, const Frame& expected) {
  sprite_frame_info info{};
  REQUIRE(sprite_frame_get_info(frame, &info) == SPRITE_OK);
  return std::array{info.width, info.height, info.stride, info.pivot_x, info.pivot_y} ==
             std::array{expected.width(), expected.height(), expected.stride(), expected.pivot_x(),
                        expected.pivot_y()} &&
         std::equal(info.pixels, info.pixels + info.stride * info.height, expected.pixels());
}

/// The arctic cat with a scarf, through both interfaces.
struct Cat {
  Cat() {
    const char* const wear = "scarf";
    const sprite_color_override fur{"fur", "#f2a541"};
    const double outline = 3;
    auto spec = sized<sprite_look_spec>();
    spec.skin = "arctic";
    spec.colors = &fur;
    spec.wear = &wear;
    spec.color_count = spec.wear_count = 1;
    spec.outline = &outline;
    REQUIRE(sprite_character_open("cat", &character) == SPRITE_OK);
    REQUIRE(sprite_character_look(character, &spec, &look) == SPRITE_OK);
    REQUIRE(sprite_clip_open(character, "run", &run) == SPRITE_OK);
    REQUIRE(sprite_clip_open(character, "attack", &attack) == SPRITE_OK);
    REQUIRE(sprite_renderer_create(nullptr, &renderer) == SPRITE_OK);
    actor.look = look;
    actor.clip = run;
    actor.x = 70;
    actor.y = 110;
  }
  Cat(const Cat&) = delete;
  Cat& operator=(const Cat&) = delete;
  ~Cat() {
    sprite_character_free(character);
    sprite_look_free(look);
    sprite_clip_free(run);
    sprite_clip_free(attack);
    sprite_renderer_free(renderer);
  }

  [[nodiscard]] sprite_stats stats() const {
    sprite_stats stats{};
    REQUIRE(sprite_renderer_get_stats(renderer, &stats) == SPRITE_OK);
    return stats;
  }

  /// Whether C draws `actors` as C++ draws `expected`.
  [[nodiscard]] bool draws(std::span<const sprite_actor> actors, std::span<const Instance> expected) const {
    const Image ours(160, 140);
    const Image theirs(160, 140);
    const sprite_target target{ours.context(), nullptr, 0, 0, 0};
    REQUIRE(sprite_draw(renderer, &target, actors.data(), actors.size()) == SPRITE_OK);
    Renderer().draw(theirs.context(), expected);
    return !ink_of(ours).empty() && compare(ours, theirs).largest == 0;
  }

  sprite_character* character = nullptr;
  sprite_look* look = nullptr;
  sprite_clip* run = nullptr;
  sprite_clip* attack = nullptr;
  sprite_renderer* renderer = nullptr;
  sprite_actor actor = new_actor();
  Character cat = builtin("cat");
  Instance same{cat.look({.skin = "arctic", .colors = {{"fur", "#f2a541"}}, .wear = {"scarf"}, .outline = 3}),
                cat.clip("run"),
                0,
                {.x = 70, .y = 110}};
};

}  // namespace sprite::testing
