#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <sprite/character.hpp>
#include <sprite/error.hpp>
#include <sprite/generate.hpp>
#include <sprite/renderer.hpp>

namespace sprite::testing {

inline constexpr std::uint32_t pure_red = 0xffff0000;
inline constexpr std::uint32_t pure_green = 0xff00ff00;

/// `traits` is the inside of an inline table, and `more` follows on line 4.
inline Character person(const std::string& traits, const std::string& more = "") {
  return parse_character("format = 1\nname = 'pat'\ntraits = { " + traits + " }\n" + more);
}

/// Empty if nothing is thrown.
template <class Action>
std::string refusal_of(Action action) {
  try {
    (void)action();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

/// Empty if the file has no such line.
inline std::string value_in(const std::string& source, const std::string& key) {
  const std::size_t line = source.find("\n" + key + " = \"");
  if (line == std::string::npos) return "";
  const std::size_t start = source.find('"', line) + 1;
  return source.substr(start, source.find('"', start) - start);
}

inline int count_of(const Frame& frame, std::uint32_t color) {
  int count = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) count += frame.pixel(x, y) == color ? 1 : 0;
  }
  return count;
}

}  // namespace sprite::testing
