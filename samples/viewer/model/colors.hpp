#pragma once

#include <cstdint>

#include <sprite/color.hpp>

/// The viewer's colours, shared by the pictures and the interface around them.
namespace sprite::viewer::colors {

constexpr Color rgb(std::uint32_t hex) {
  return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}
constexpr Color faded(Color color, double alpha) { return {color.r, color.g, color.b, alpha}; }

inline constexpr Color window = rgb(0x15161e);
inline constexpr Color panel = rgb(0x1d1f2a);
inline constexpr Color control = rgb(0x292c3b);
inline constexpr Color hovered = rgb(0x353950);
inline constexpr Color text = rgb(0xe9eaf2);
inline constexpr Color muted = rgb(0x969bb3);
inline constexpr Color accent = rgb(0xffb454);
inline constexpr Color good = rgb(0x6fd79b);
inline constexpr Color bad = rgb(0xff6b7a);
inline constexpr Color cool = rgb(0x6cb6ff);
inline constexpr Color violet = rgb(0xb99cff);

}  // namespace sprite::viewer::colors
