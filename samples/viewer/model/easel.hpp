#pragma once

#include <chrono>
#include <vector>

#include <sprite/cairo.hpp>
#include <sprite/plan.hpp>
#include <sprite/renderer.hpp>

#include "model/backdrops.hpp"

namespace sprite::viewer {

/// What a view paints on and with. Views work in pixels.
struct Easel {
  Image& image;
  double density;  ///< Pixels to a point of the interface.
  Renderer& renderer;
  Backdrops& backdrops;
};

/// All that a view draws as it plays: what the cache has to hold.
using Workload = std::vector<PlanItem>;

/// The milliseconds that `work` takes.
template <class Work>
double timed(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace sprite::viewer
