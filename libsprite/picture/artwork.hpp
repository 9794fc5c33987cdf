#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "picture/bitmap.hpp"

namespace sprite::detail {

/// A piece of a picture, in picture units, ready to be painted at any size from any thread. It keeps bitmaps
/// of itself a factor of √2 apart, made when first needed, and paints by shrinking the one that suits.
class Artwork {
 public:
  using Draw = std::function<void(cairo_t*)>;

  /// What `pixels` have within `area`.
  Artwork(const Bitmap& pixels, const Rect& area, bool smooth);
  /// What `draw` puts within `area`. It is asked for no more than `finest` pixels to a unit.
  Artwork(Draw draw, const Rect& area, double finest);

  /// Holds all the ink; empty if there is none, and then nothing else may be asked.
  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  /// Around the ink, leaving out glows and faint shadows.
  [[nodiscard]] const std::vector<Point>& hull() const { return hull_; }
  [[nodiscard]] Rect solid_bounds() const;

  /// A bitmap with `resolution` pixels to a unit or somewhat more, if there can be one that fine.
  [[nodiscard]] std::shared_ptr<const Bitmap> bitmap(double resolution) const;
  void paint(cairo_t* cr) const;
  /// Of the bitmaps that it keeps now.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  /// Level `k` has 2^(k/2) pixels to a unit. The caller holds the lock.
  [[nodiscard]] std::shared_ptr<const Bitmap> level(int k) const;
  void keep(int k, std::shared_ptr<const Bitmap> bitmap) const;
  void take_hull(const Bitmap& bitmap);

  Draw draw_;  ///< Empty for pixels, which are level 0.
  Rect bounds_;
  std::vector<Point> hull_;
  int finest_level_ = 0;
  mutable std::mutex mutex_;
  mutable std::map<int, std::shared_ptr<const Bitmap>> levels_;
  mutable std::atomic<std::size_t> bytes_{0};
};

}  // namespace sprite::detail
