#pragma once

#include <vector>

#include <sprite/geometry.hpp>

namespace sprite::detail {

struct Figure;

/// What posing needs to know of the art, so that one clip suits any build. Taken from the standing figure.
struct Measures {
  /// What a joint carries rigidly: its own parts, and those of joints that are fixed to it.
  struct Load {
    std::vector<Point> hull{};
    double floor = 0;  ///< The lowest y that it may reach: the ground, unless it is drawn below that.
  };

  std::vector<Load> loads{};  ///< One for each joint.
  Rect core{};                ///< Trunk, head and legs, without tail, ears or wings. May be empty.
  double leg = 16;            ///< The usual length of a leg, or one that serves in its place.
  double step = 16;           ///< The same in mid-stride: stubby legs stretch, or their steps would not show.
  double lying_angle = 0;     ///< The backward turn at which it lies still: a big head props the trunk up.
  double droop = 0;           ///< How far the head sinks when a long body lies down.
  double crane = 0;           ///< At 1 the head has a long neck drawn with it, and swings down instead.
  bool one_piece = false;     ///< The trunk is drawn on `root`, which therefore moves as a blob does.
  bool has_head = false;      ///< It has a head of its own, not only a face on the trunk.
  bool legless = false;       ///< No part hangs on a leg.
};

/// Fills in the measures of the figure's skeleton. `ink` is the usual width of its ink lines.
void measure(Figure& figure, double ink);

}  // namespace sprite::detail
