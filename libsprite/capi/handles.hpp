#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <sprite/renderer.hpp>

#include "capi/values.hpp"

// What the C handles hold.

struct sprite_character {
  sprite::Character value;
  sprite::capi::Strings skins = value.skins();
};

struct sprite_look {
  sprite::Look value;
};

struct sprite_clip {
  sprite::Clip value;
};

struct sprite_animator {
  sprite::Animator value;
  std::span<const sprite::Event> events{};
};

struct sprite_frame {
  sprite::Frame value;
};

struct sprite_renderer {
  sprite::Renderer value;
  std::optional<sprite::Error> failed_bake{};
  /// Kept between calls: a crowd changes little, and equal handles need no counting.
  std::vector<sprite::Instance> crowd{};
  std::vector<sprite_actor> widened{};  ///< Room for the crowd of `sprite_renderer_draw`.
};

namespace sprite::capi {

inline constexpr sprite_actor usual_actor = [] {
  sprite_actor actor{};
  actor.size = sizeof actor;
  actor.scale = actor.stretch = actor.alpha = 1;
  actor.snap = true;
  return actor;
}();

Instance instance_from(const sprite_actor* actor);
/// It holds until the next call for this renderer.
std::span<const Instance> crowd_from(sprite_renderer& renderer, const sprite_actor* actors,
                                     std::size_t count);

/// Runs `work` on the renderer, and fails if a bake did.
template <class Work>
sprite_status render(sprite_renderer* renderer, Work work) {
  return guarded([&] {
    work(not_null(renderer, "renderer")->value);
    if (auto error = std::exchange(renderer->failed_bake, std::nullopt)) throw Error(*error);
  });
}

}  // namespace sprite::capi
