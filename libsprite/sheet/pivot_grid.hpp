#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <sprite/geometry.hpp>

namespace sprite::detail {

struct GridPoint {
  int x;
  int y;
};

/// A value for each pixel of a rectangle about the pivot.
template <class Value>
class PivotGrid {
 public:
  PivotGrid() = default;
  explicit PivotGrid(const PixelRect& box)
      : box_(box), values_(box.empty() ? 0 : static_cast<std::size_t>(box.width) * box.height) {}

  [[nodiscard]] const PixelRect& box() const { return box_; }
  [[nodiscard]] bool holds(GridPoint at) const {
    return at.x >= box_.x && at.x < box_.right() && at.y >= box_.y && at.y < box_.bottom();
  }
  /// 0 outside the rectangle.
  [[nodiscard]] Value get(GridPoint at) const { return holds(at) ? values_[index_of(at)] : Value{}; }
  Value& operator[](GridPoint at) { return values_[index_of(at)]; }

 private:
  [[nodiscard]] std::size_t index_of(GridPoint at) const {
    return static_cast<std::size_t>(at.y - box_.y) * box_.width + (at.x - box_.x);
  }

  PixelRect box_;
  std::vector<Value> values_;
};

template <class Visit>
void for_each_point(const PixelRect& box, Visit visit) {
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) visit(GridPoint{x, y});
  }
}

/// The pixels within `reach` of a point, each way.
inline PixelRect square_round(GridPoint at, int reach = 0) {
  return {at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1};
}

}  // namespace sprite::detail
