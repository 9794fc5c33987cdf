#pragma once

#include <initializer_list>

#include <sprite/clip.hpp>

/// Shorthand for writing the stock clips.
namespace sprite::detail::curves {

/// The phases at which every body's attack strikes, and at which it hits the ground in dying.
inline constexpr double hit_at = 5.0 / 12;
inline constexpr double down_at = 9.0 / 16;

/// A key that is approached smoothly unless it says otherwise.
struct SmoothKey {
  double at;
  double value;
  Ease ease = Ease::in_out_sine;
};

inline Curve constant(double value) { return {.constant = value}; }

inline Curve wave(double centre, double amplitude, double cycles = 1, double shift = 0) {
  return {.constant = centre, .waves = {{amplitude, cycles, shift}}};
}

inline Curve keys(std::initializer_list<SmoothKey> list) {
  Curve curve;
  for (const SmoothKey& key : list) curve.keys.push_back({key.at, key.value, key.ease});
  return curve;
}

/// Plays a keyed curve in each half of the clip: once for each foot.
inline Curve twice(const Curve& half) {
  Curve curve;
  for (const double start : {0.0, 0.5}) {
    for (const Keyframe& key : half.keys) curve.keys.push_back({start + key.at / 2, key.value, key.easing});
  }
  return curve;
}

/// From 0 to `end` at a steady rate.
inline Curve ramp(double end = 1) { return keys({{0, 0}, {1, end, Ease::linear}}); }

}  // namespace sprite::detail::curves
