#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include <sprite/cairo.hpp>

#include "raster/resample.hpp"

namespace sprite::detail {

/// Art to be resampled at any size, from any thread. It keeps bitmaps of itself a factor of √2 apart, each
/// painted when it is first needed.
class Texture {
 public:
  struct Level {
    std::vector<std::uint32_t> pixels;
    Texels texels;
    Transform to_pixels;  ///< From the texture's units.
  };

  /// What `paint` puts within `area`. For pixel art, `pixel` is the side of one, and `area` lies on their
  /// grid.
  Texture(const Rect& area, std::function<void(cairo_t*)> paint, double pixel = 0);

  /// The bitmap for showing it at `density` pixels to a unit. Throws `Error` if the painter fails.
  [[nodiscard]] std::shared_ptr<const Level> level_for(double density) const;
  /// Of the bitmaps that it keeps now.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  [[nodiscard]] std::shared_ptr<const Level> painted(double resolution, bool smooth) const;

  Rect area_;
  std::function<void(cairo_t*)> paint_;
  double pixel_;
  mutable std::mutex mutex_;
  mutable std::map<int, std::shared_ptr<const Level>> levels_;  ///< Level k has 2^(k/2) pixels to a unit.
  mutable std::atomic<std::size_t> bytes_{0};
};

}  // namespace sprite::detail
