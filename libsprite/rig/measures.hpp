#pragma once

#include <vector>

#include <sprite/geometry.hpp>

namespace sprite::detail {

struct Figure;

/// How far an upright figure's centre of mass is from its hips to its neck.
inline constexpr double chest_height = 0.7;

/// What posing needs to know of the art, so that one clip suits any build. Taken from the standing figure.
struct Measures {
  /// What a joint carries rigidly: its own parts, and those of joints that are fixed to it.
  struct Load {
    std::vector<Point> hull{};
    double floor = 0;  ///< The lowest y that it may reach: the ground, unless it is drawn below that.
  };

  /// How far the arms go. Short ones stretch to show beside a big head.
  struct Reach {
    double arm = 12;    ///< The length of one.
    double hand = 2;    ///< How far past an edge a hand's joint must be for the hand to show.
    double ahead = 12;  ///< From a shoulder to a hand that is clear of the head, each way.
    double above = 12;
    double aside = 12;
    double near_stretch = 1;  ///< Of a raised arm.
    double far_stretch = 1;
  };

  // These are as the view sees them.
  std::vector<Load> loads{};  ///< One for each joint.
  Rect core{};                ///< Trunk, head and legs, without tail, ears or wings. May be empty.
  double lying_angle = 0;     ///< The backward turn at which it lies still: a big head props the trunk up.

  // These are taken from the side, and are the same in every view.
  Rect side_core{};
  Reach reach{};
  double leg = 16;   ///< The usual length of a leg, or one that serves in its place.
  double step = 16;  ///< The same in mid-stride: stubby legs stretch, or their steps would not show.
  double wall =
      16;  ///< How far ahead the wall that it climbs by hand is: within reach, and clear of its face.
  double droop = 0;        ///< How far the head sinks when a long body lies down.
  double long_neck = 0;    ///< At 1 the head has a long neck drawn with it, and swings down instead.
  double closing = 1;      ///< How much of the usual way its legs come into line to step.
  bool one_piece = false;  ///< The trunk is drawn on `root`, which therefore moves as a blob does.
  bool has_head = false;   ///< It has a head of its own, not only a face on the trunk.
  bool legless = false;    ///< No part hangs on a leg.
};

/// Fills in the measures of a side view's skeleton. `ink` is the usual width of its ink lines.
void measure(Figure& figure, double ink);

/// The same for another view, whose skeleton has the side's measures so far.
void measure_view(Figure& figure, double ink);

}  // namespace sprite::detail
