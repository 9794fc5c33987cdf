#pragma once

#include <cstdint>
#include <iterator>

#include "core/numbers.hpp"

namespace sprite::testing {

/// The same numbers for a seed with every compiler and standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(detail::scrambled(seed)) {}

  std::uint64_t bits() { return detail::scrambled(state_ += 0x9e3779b97f4a7c15); }
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(bits() >> 11) * 0x1p-53;
  }
  /// From 0 up to, but not including, `count`.
  int below(int count) { return static_cast<int>(bits() % static_cast<std::uint64_t>(count)); }
  bool chance(double probability) { return between(0, 1) < probability; }

  template <class Range>
  const auto& pick(const Range& items) {
    return *std::next(std::begin(items), below(static_cast<int>(std::size(items))));
  }

 private:
  std::uint64_t state_;
};

}  // namespace sprite::testing
