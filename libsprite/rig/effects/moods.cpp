#include "rig/effects/moods.hpp"

#include <sprite/easing.hpp>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// `from`, moved along the unit vector `way` until none of the figure is near the line ahead of it.
Point beyond(const EffectPen& pen, Point from, Point way) {
  double needed = 0;
  for (JointIndex i = 0; i < pen.joints.size(); ++i) {
    for (const Point point : pen.skeleton.joints[i].hull) {
      const Point offset = carried(pen.skeleton.joints[i], pen.joints[i], point) - from;
      // What is to one side counts for less, by degrees, so that the marks do not jump as it breathes.
      needed =
          std::max(needed, dot(offset, way) - std::max(std::abs(cross(way, offset)) - 4 * pen.size, 0.0));
    }
  }
  return from + way * needed;
}

}  // namespace

void draw_sleep(const EffectPen& pen) {
  constexpr std::array<Point, 10> letter{{{-0.9, -1},
                                          {0.9, -1},
                                          {0.9, -0.5},
                                          {-0.08, 0.46},
                                          {0.9, 0.46},
                                          {0.9, 1},
                                          {-0.9, 1},
                                          {-0.9, 0.5},
                                          {0.08, -0.46},
                                          {-0.9, -0.46}}};
  // They start beyond ears, horns and hats.
  constexpr Point up_and_ahead{0.7, -0.71};
  const Point start = beyond(pen, {pen.figure.right(), pen.crown.y + 6 * pen.size}, up_and_ahead);
  for (int i = 0; i < 3; ++i) {
    const double k = (pen.time + i) / 3;
    const double size = (2.5 + 2.1 * k) * std::min({1.0, 0.6 + 4 * k, 0.5 + 5 * (1 - k)});
    const Point drift{4 + 20 * k + 1.5 * std::sin(tau * k), 1 - 22 * k - 11 * k * k};
    pen.mark({Path::polygon(letter, 0.12)
                  .transformed(placing(start + drift * pen.size, size * pen.size, 0.25 - 0.4 * k))},
             effect_blue, 0.6);
  }
}

void draw_stars(const EffectPen& pen) {
  const double spread = ease(Ease::out_cubic, pen.time);
  for (int i = 0; i < 3; ++i) {
    const Point way = towards(-2.5 + 0.95 * i);
    const Point at = pen.crown + Point{1.3 * way.x, way.y} * (pen.size * (17 + 8 * spread)) +
                     Point{0, pen.size * (3 + 4 * pen.time * pen.time)};
    pen.star(at, 5, (i == 1 ? 5 : 4) * std::min(1.0, 3 * (1 - pen.time)), 0.5, 2 * pen.time + i);
  }
}

void draw_dizziness(const EffectPen& pen) {
  // A third of a turn brings each star to the place of the next, so it loops.
  for (int i = 0; i < 3; ++i) {
    const double turn = tau * (pen.time + i) / 3;
    const Point way = towards(turn);
    pen.star(pen.crown + Point{17 * way.x, 4.5 * way.y - 8} * pen.size, 5, 3.8 + way.y, 0.5, 0.6 * turn);
  }
}

void draw_bubbles(const EffectPen& pen) {
  const Point start{pen.figure.right() + 2 * pen.size, pen.figure.y + 0.45 * pen.figure.height};
  for (int i = 0; i < 3; ++i) {
    const double k = (pen.time + i) / 3;
    const double radius = (1.2 + 2 * k) * std::min(1.0, 6 * (1 - k)) * pen.size;
    const Point at = start + Point{4 * k + 2 * std::sin(tau * k), -28 * k} * pen.size;
    if (radius < 0.5) continue;
    pen.mark({Path::ellipse(at, {radius, radius})}, effect_blue, 0.5);
    pen.fill(Path::ellipse(at - Point{0.3, 0.3} * radius, Point{0.35, 0.35} * radius), effect_white);
  }
}

void draw_dust(const EffectPen& pen) {
  const double spread = ease(Ease::out_quad, pen.time);
  double stance = 0.36 * pen.figure.width;
  for (const Chain& leg : pen.skeleton.legs)
    stance = std::max(stance, std::abs(pen.skeleton.joints[leg.end].at.x) * pen.skeleton.proportions.size);
  for (const double side : {-1.0, 1.0}) {
    pen.puff({side * (stance + pen.size * (3 + 11 * spread)), -1 - 2 * pen.size * pen.time * pen.time},
             std::min(0.7 + 1.5 * pen.time, 1.7 * (1 - pen.time)), side);
  }
}

void draw_sparkles(const EffectPen& pen) {
  // About the standing figure: beating wings must not shake them, and it leaps up among them.
  Rect whole;
  for (const Joint& joint : pen.skeleton.joints) whole = whole.united(joint.bounds());
  const double scale = pen.skeleton.proportions.size;
  whole = whole.empty() ? pen.figure : Transform::scaling(scale, scale).bounds(whole);
  const double hover = pen.skeleton.plan->flies ? pen.skeleton.gait.hover * scale : 0;
  const Point centre{whole.x + whole.width / 2, whole.y + 0.4 * whole.height - hover};
  const Point reach{whole.width / 2 + 12 * pen.size, 0.4 * whole.height + 24 * pen.size};
  double offset = 0;
  for (const double angle : {-2.45, -0.1, -3.05, -0.75, 2.75}) {
    const Point way = towards(angle);
    pen.star(centre + Point{way.x * reach.x, way.y * reach.y}, 4, 5.6 * std::sin(tau * (pen.time + offset)),
             0.36, 0);
    offset += 0.2;
  }
}

}  // namespace sprite::detail
