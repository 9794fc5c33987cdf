#pragma once

#include <map>
#include <string>
#include <vector>

#include <sprite/definition.hpp>

#include "support/character_files.hpp"

// Figures of round-ended strokes, 100 by 120, with a colour for each limb.

namespace sprite::testing {

inline constexpr std::uint32_t yellow = 0xffffff00;
inline constexpr std::uint32_t cyan = 0xff00ffff;
inline constexpr std::uint32_t magenta = 0xffff00ff;

struct Stroke {
  std::vector<Point> through;
  double width;
  std::uint32_t color;
};

inline Picture picture_of(const std::vector<Stroke>& strokes) {
  return {{0, 0, 100, 120}, [strokes](cairo_t* cr) {
            cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
            cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
            for (const Stroke& stroke : strokes) {
              const auto channel = [&](int shift) { return (stroke.color >> shift & 255) / 255.0; };
              cairo_set_source_rgb(cr, channel(16), channel(8), channel(0));
              cairo_set_line_width(cr, stroke.width);
              cairo_move_to(cr, stroke.through[0].x, stroke.through[0].y);
              for (const Point point : stroke.through) cairo_line_to(cr, point.x, point.y);
              cairo_stroke(cr);
            }
          }};
}

/// In a T pose, until its limbs are moved.
struct Doll {
  [[nodiscard]] DrawingDef drawing() const {
    std::vector<Stroke> strokes{leg_far, leg_near, arm_far, arm_near, trunk, head};
    strokes.insert(strokes.end(), extras.begin(), extras.end());
    DrawingDef def{.layers = {{picture_of(strokes)}}, .joints = {{"body", {50, 72}}, {"head", {50, 31}}}};
    const auto add = [&](const Stroke& limb, const std::string& side, bool is_arm) {
      def.joints[(is_arm ? "arm_" : "leg_") + side] = limb.through[0];
      def.joints[(is_arm ? "elbow_" : "knee_") + side] = limb.through[1];
      def.joints[(is_arm ? "hand_" : "foot_") + side] = limb.through[2];
    };
    add(arm_near, "near", true);
    add(arm_far, "far", true);
    add(leg_near, "near", false);
    add(leg_far, "far", false);
    return def;
  }

  Stroke head{{{50, 17}}, 30, magenta};
  Stroke trunk{{{50, 44}, {50, 66}}, 28, red};
  Stroke arm_near{{{40, 42}, {22, 42}, {5, 42}}, 8, yellow};
  Stroke arm_far{{{60, 42}, {78, 42}, {95, 42}}, 8, cyan};
  Stroke leg_near{{{43, 72}, {43, 94}, {43, 115}}, 9, lime};
  Stroke leg_far{{{57, 72}, {57, 94}, {57, 115}}, 9, blue};
  std::vector<Stroke> extras{};
};

inline Character character_of(const DrawingDef& drawing) {
  return define({.name = "doll", .body = Body::biped, .outline = 0, .drawing = drawing});
}

/// The pixels of one colour, in design units.
struct Patch {
  Patch(const Frame& frame, std::uint32_t color) {
    const double side = 1 / frame.density();
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) {
        if (frame.pixel(x, y) != color) continue;
        bounds = bounds.united({(x - frame.pivot_x()) * side, (y - frame.pivot_y()) * side, side, side});
        area += side * side;
      }
    }
  }

  Rect bounds;
  double area = 0;
};

/// How many separate stretches of ink a frame has.
inline int islands_in(const Frame& frame) {
  std::vector<bool> seen(frame.pixel_count());
  const auto enter = [&](int x, int y) {
    if (frame.pixel(x, y) >> 24 < 128) return false;
    const int index = y * frame.width() + x;
    const bool fresh = !seen[static_cast<std::size_t>(index)];
    seen[static_cast<std::size_t>(index)] = true;
    return fresh;
  };
  int islands = 0;
  for (int start = 0; start < frame.width() * frame.height(); ++start) {
    std::vector<std::pair<int, int>> open{{start % frame.width(), start / frame.width()}};
    if (!enter(open[0].first, open[0].second)) continue;
    for (++islands; !open.empty();) {
      const auto [x, y] = open.back();
      open.pop_back();
      for (int k = 0; k < 9; ++k) {
        if (enter(x + k % 3 - 1, y + k / 3 - 1)) open.emplace_back(x + k % 3 - 1, y + k / 3 - 1);
      }
    }
  }
  return islands;
}

inline Point joint_at(const Character& character, const Pose& pose, const std::string& name) {
  const Anatomy anatomy = character.anatomy(pose);
  const auto found = std::ranges::find(anatomy.joints, name, &Marker::name);
  REQUIRE(found != anatomy.joints.end());
  return found->at;
}

}  // namespace sprite::testing
