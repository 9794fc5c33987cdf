#pragma once

#include <string>
#include <vector>

#include <sprite/character.hpp>

namespace sprite::testing {

inline std::vector<Character> whole_cast() {
  std::vector<Character> cast;
  for (const std::string& name : builtin_names()) cast.push_back(builtin(name));
  return cast;
}

/// Names a frame in a failure.
inline std::string label(const Character& character, const Clip& clip, int frame) {
  return character.name() + " " + clip.name() + " " + std::to_string(frame);
}

}  // namespace sprite::testing
