#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace sprite::detail {

inline constexpr double pi = std::numbers::pi;
inline constexpr double tau = 2 * pi;

/// How far down the screen a point on the ground moves for each unit that it comes toward the viewer.
inline constexpr double camera_pitch = 0.5;

/// Clamps to the range 0 to 1; NaN gives 0.
constexpr double unit(double k) { return k > 0 ? std::min(k, 1.0) : 0; }

inline double fraction(double turns) { return turns - std::floor(turns); }

/// Rounds a value from 0 to 1 to a byte.
inline std::uint32_t to_byte(double k) { return static_cast<std::uint32_t>(std::lrint(unit(k) * 255)); }

/// Spreads each bit of `value` over the whole result (the SplitMix64 finalizer). Seeds depend on it.
constexpr std::uint64_t scrambled(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

}  // namespace sprite::detail
