#pragma once

#include <span>

#include "core/numbers.hpp"

namespace sprite::detail {

/// A smooth curve through two or more evenly spaced values, as `k` goes from 0 to 1. The slopes at its ends
/// are given, per unit of `k`.
template <class Value>
Value spline(std::span<const Value> values, double k, Value first_slope, Value last_slope) {
  const std::size_t spans = values.size() - 1;
  const double place = unit(k) * static_cast<double>(spans);
  const std::size_t index = std::min(static_cast<std::size_t>(place), spans - 1);
  const auto slope = [&](std::size_t i) {
    if (i == 0 || i == spans) return (i == 0 ? first_slope : last_slope) * (1 / static_cast<double>(spans));
    return (values[i + 1] - values[i - 1]) * 0.5;
  };
  const double t = place - static_cast<double>(index);
  const double u = 1 - t;
  return values[index] * (u * u * (1 + 2 * t)) + values[index + 1] * (t * t * (1 + 2 * u)) +
         slope(index) * (t * u * u) - slope(index + 1) * (t * t * u);
}

}  // namespace sprite::detail
