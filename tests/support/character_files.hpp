#pragma once

#include <doctest/doctest.h>

#include <string>

#include <sprite/character.hpp>
#include <sprite/error.hpp>
#include <sprite/renderer.hpp>

#include "support/pictures.hpp"

// For tests that write character files.

namespace sprite::testing {

inline constexpr std::uint32_t red = 0xffff0000;
inline constexpr std::uint32_t lime = 0xff00ff00;
inline constexpr std::uint32_t blue = 0xff0000ff;

/// Five lines that leave only the parts to be drawn, then `rest`.
inline std::string bare_file(const std::string& rest, const std::string& body = "blob") {
  return "format = 1\nname = \"test\"\nbody = \"" + body + "\"\noutline = 0\nink = 0\n" + rest;
}

/// At 4 pixels to a unit.
inline Frame portrait(const Character& character, const Pose& pose = {}, const LookOptions& look = {}) {
  return bake(character.look(look), pose, 4);
}

inline std::uint32_t color_at(const Frame& frame, double x, double y) {
  return frame.pixel(frame.pivot_x() + static_cast<int>(std::floor(x * frame.density())),
                     frame.pivot_y() + static_cast<int>(std::floor(y * frame.density())));
}

/// In square units.
inline double ink_area(const Frame& frame) {
  double sum = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) sum += frame.pixel(x, y) >> 24;
  }
  return sum / 255 / (frame.density() * frame.density());
}

/// How far the edges of two rectangles are apart, at most.
inline double apart(const Rect& a, const Rect& b) {
  return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.right() - b.right()),
                   std::abs(a.bottom() - b.bottom())});
}

/// What `action` throws; empty if it throws nothing.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

inline std::string problems_in(const std::string& text, const std::filesystem::path& file = "f.toml") {
  return error_of([&] { (void)parse_character(text, file); });
}

inline void check_says(const std::string& message, const std::string& wanted) {
  CHECK_MESSAGE(message.find(wanted) != std::string::npos, "\"", message, "\" lacks \"", wanted, "\"");
}

inline std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) result += text;
  return result;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

}  // namespace sprite::testing
