#include "rig/effects/pen.hpp"

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// The width and the height of a figure of the usual size, added.
constexpr double usual_figure = 95;
constexpr double least_marks = 0.85;

}  // namespace

EffectPen::EffectPen(Drawing& drawing, const LookData& of_look, const PosedCharacter& in_pose)
    : look(of_look),
      posed(in_pose),
      skeleton(posed.body.skeleton()),
      joints(posed.body.joints),
      time(unit(posed.pose.effect_time)),
      figure(body_bounds(skeleton, joints)),
      drawing_(drawing) {
  if (figure.empty()) figure = {-16, -48, 32, 48};
  const Socket* head = find_socket(posed.body.view.sockets, "head");
  crown = head == nullptr ? Point{0, figure.y} : head->posed(skeleton, joints).matrix({});
  const Rect& core = skeleton.measures.side_core;
  size = skeleton.proportions.size *
         (core.empty() ? 1 : std::clamp((core.width + core.height) / usual_figure, least_marks, 16.0));
}

void EffectPen::mark(std::initializer_list<Path> paths, const Color& color, double edge) const {
  for (const Path& path : paths) {
    fill(path, look.palette["ink"]);
    drawing_.shapes.back().grow = edge * std::sqrt(size);
  }
  for (const Path& path : paths) fill(path, color);
}

void EffectPen::fill(const Path& path, const Color& color) const {
  drawing_.shapes.push_back({.path = path, .paint = {.color = color}, .outlined = false});
}

void EffectPen::star(Point at, int tips, double radius, double waist, double angle,
                     const Color& color) const {
  if (radius > 1.2)
    mark({Path::star({}, tips, 1, waist, 0.14).transformed(placing(at, radius * size, angle))}, color);
}

void EffectPen::puff(Point at, double radius, double side) const {
  if (radius < 0.25) return;
  const auto ball = [&](double x, double own) {
    return Path::ellipse(at + Point{side * x, -own} * (radius * size), Point{own, own} * (radius * size));
  };
  mark({ball(-4, 2), ball(0, 3.7), ball(4, 2.7)}, effect_dust, 0.6);
}

}  // namespace sprite::detail
