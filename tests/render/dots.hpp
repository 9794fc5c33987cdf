#pragma once

#include <fmt/format.h>

#include <sprite/renderer.hpp>

namespace sprite::testing {

/// A character that bakes in microseconds, for tests of the cache and not of pictures.
inline const Character& dot_character() {
  static const Character dot =
      define({.name = "dot", .outline = 0, .parts = {{.shape = Path::box({-2, -4, 4, 4}), .ink = 0}}});
  return dot;
}

inline Look numbered_look(const Character& character, int number) {
  return character.look({.colors = {{"ink", fmt::format("#{:06x}", number)}}});
}

/// A loop in which no two frames are alike, nor like those of another `variant`.
inline Clip distinct_loop(int frames, double seconds, int variant = 0) {
  return make_clip(
      {.name = fmt::format("loop{}", variant),
       .seconds = seconds,
       .frames = frames,
       .curves = {{"tail", {.keys = {{0, 0}, {1, 1}}}}, {"flap", {.constant = variant / 16.0}}}});
}

}  // namespace sprite::testing
