#pragma once

#include <cstdint>
#include <functional>

namespace sprite::testing {

/// Ends the program with meson's status for a skipped test, unless the heap and the resident size can be
/// read.
void skip_unless_measurable();

/// The worst that a gauge has read, in megabytes.
struct Growth {
  int readings = 0;
  double process = 0;    ///< How much the process grew.
  double reported = 0;   ///< What the renderer said that it held.
  double excess = -1e9;  ///< Growth beyond 1.25 times what was reported at that moment.
};

/// Takes a renderer's `stats().bytes`, and reads the size of the process.
using Gauge = std::function<void(std::uint64_t)>;

/// Runs `work` in a process of its own, where it cannot reuse memory that earlier work left behind.
Growth measure_growth(const std::function<void(const Gauge&)>& work);

}  // namespace sprite::testing
