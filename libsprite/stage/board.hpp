#pragma once

#include <boost/container/static_vector.hpp>

#include <sprite/dirty_region.hpp>

#include "stage/node_data.hpp"

namespace sprite::detail {

/// What nodes are laid out on, for the length of one update, and what that changes. Nodes report to it back
/// to front.
class Board {
 public:
  /// A scene's picture. `finish` adds the changes to `dirty`.
  Board(const PixelRect& area, DirtyRegion& dirty) : area_(area), dirty_(&dirty) {}
  /// The bitmap of a flattened node, which grows to fit.
  Board() = default;

  [[nodiscard]] const PixelRect& area() const { return area_; }
  [[nodiscard]] bool changed() const { return changed_; }
  /// Whether something was left out for being too large for a bitmap.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  /// Shows a frame in `item`, and notes the change if there is one. `to_board` maps its design units.
  void show(Item& item, const Frame& frame, const Transform& to_board, Coloring coloring);
  /// Shows nothing in `item`, which stands for something off the board.
  void show_nothing(Item& item, const PixelRect& box = {});
  /// Runs `paint` on the part of `box` that is on the board. It sees the board's pixels through `view`.
  /// Throws as `run_painter` does.
  Frame rasterize(const PixelRect& box, const Transform& view, const std::function<void(cairo_t*)>& paint);

  /// Something in `box` has changed.
  void damage(const PixelRect& box);
  /// The same, where it is not known how far in front that was.
  void expose(const PixelRect& box);
  /// Nothing reported so far can be seen within `solid`.
  void cover(const PixelRect& solid) {
    if (!solid.empty() && !pending_.empty()) drop_covered(solid);
  }
  /// Returns how many changes proved to be covered.
  std::size_t finish();

 private:
  void drop_covered(const PixelRect& solid);

  PixelRect area_ = PixelRect{}.grown(1 << 22);
  DirtyRegion* dirty_ = nullptr;
  boost::container::static_vector<PixelRect, 64> pending_;
  std::size_t covered_ = 0;
  bool changed_ = false;
  bool overflowed_ = false;
};

}  // namespace sprite::detail
