#pragma once

#include <initializer_list>

#include <sprite/clip.hpp>

/// Shorthand for writing the stock clips.
namespace sprite::detail::curves {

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

/// From 0 to `end` at a steady rate.
inline Curve ramp(double end = 1) { return keys({{0, 0}, {1, end, Ease::linear}}); }

}  // namespace sprite::detail::curves
