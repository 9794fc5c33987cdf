#pragma once

#include <span>
#include <vector>

#include "tracing/grid.hpp"

namespace sprite::detail {

/// A figure on a small grid, in one connected piece. Lengths are cells of that grid.
struct Silhouette {
  /// The longer side of every figure.
  static constexpr double size = 200;

  explicit Silhouette(const Bitmap& figure);

  /// Takes these cells out, as where a line parts two limbs. Returns false and does nothing if there are
  /// none, or if a part of the figure would come off.
  bool cut(std::span<const int> cells);
  /// How far down the figure a place is, from 0 at its top to 1 at its feet.
  [[nodiscard]] double level(Point p) const { return (p.y - bounds.y) / bounds.height; }

  Transform to_picture;
  Grid<Shade> color;
  Mask inside;
  Grid<float> depth;  ///< The radius of the largest disc about each cell.
  Rect bounds;
  Point centre;        ///< Of its area.
  double opacity = 1;  ///< Of its most opaque cell.
};

/// A line along the middle of a shape, with a point for each cell on the way.
struct Midline {
  [[nodiscard]] int last() const { return static_cast<int>(points.size()) - 1; }
  /// These take the nearest index that there is.
  [[nodiscard]] Point at(int i) const { return points[index(i)]; }
  [[nodiscard]] double radius(int i) const { return radii[index(i)]; }
  [[nodiscard]] double along(int i) const { return lengths[index(i)]; }
  [[nodiscard]] std::size_t index(int i) const { return static_cast<std::size_t>(std::clamp(i, 0, last())); }
  /// The first index that is at least so far from the start.
  [[nodiscard]] int index_at(double distance) const;

  std::vector<Point> points;
  std::vector<double> radii;
  std::vector<double> lengths;
};

/// The last index at which two midlines from one root run together.
int fork_of(const Midline& a, const Midline& b);

/// The ways from one place to all others that keep furthest from the shape's edge. Together they follow its
/// medial axis: Sato and others, "TEASAR: tree-structure extraction algorithm" (2000).
class MidlineTree {
 public:
  /// `depth` is 0 outside the shape, and must outlive the tree. The root is the cell nearest to `root`.
  MidlineTree(const Grid<float>& depth, Point root);

  /// From the root to the nearest cell that can be reached.
  [[nodiscard]] Midline to(Point place) const;
  /// To the tip of all that sticks out by at least `least` cells, what sticks out furthest first.
  [[nodiscard]] std::vector<Midline> branches(double least) const;

 private:
  [[nodiscard]] Midline to_cell(int cell) const;

  const Grid<float>& depth_;
  Grid<int> parent_;  ///< -1 where it does not reach; the root is its own.
  int root_ = 0;
};

}  // namespace sprite::detail
