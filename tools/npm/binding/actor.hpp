#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <sprite/animator.hpp>
#include <sprite/character.hpp>

namespace sprite::js {

/// What an `Animator` of JavaScript owns. It does not hold its look, so that it stays small.
struct Actor {
  Animator animator;
  std::uint64_t look_id = 0;  ///< Of the look whose clips it plays.
  std::string asked{};        ///< The name that was last played, as a game may do in every frame.
  std::optional<Clip> asked_clip{};
  std::unique_ptr<Pose> last_pose{};  ///< When it was last asked whether its picture has changed.
};

}  // namespace sprite::js
