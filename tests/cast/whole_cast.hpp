#pragma once

#include <array>
#include <string>
#include <vector>

#include <sprite/character.hpp>

namespace sprite::testing {

/// The views that are not the side.
inline constexpr std::array other_views{Facing::down, Facing::down_right, Facing::up_right, Facing::up};

inline std::vector<Character> whole_cast() {
  std::vector<Character> cast;
  for (const std::string& name : builtin_names()) cast.push_back(builtin(name));
  return cast;
}

/// All the stock clips and its own, as the look plays them.
inline std::vector<Clip> all_clips(const Look& look) {
  std::vector<Clip> clips;
  for (const std::string& name : look.character().clip_names()) clips.push_back(look.clip(name));
  return clips;
}

/// Names a frame in a failure.
inline std::string label(const Character& character, const Clip& clip, int frame) {
  return character.name() + " " + clip.name() + " " + std::to_string(frame);
}

}  // namespace sprite::testing
