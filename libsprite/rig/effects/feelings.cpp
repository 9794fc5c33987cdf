#include "rig/effects/feelings.hpp"

#include <array>
#include <span>

#include "core/numbers.hpp"
#include "rig/portrait.hpp"

namespace sprite::detail {
namespace {

constexpr Color feeling_red{0.96, 0.27, 0.3};
constexpr Color feeling_pink{1, 0.5, 0.64};
constexpr Color feeling_blue{0.42, 0.7, 1};

/// Draws shapes that reach about 1 from their middle, which throb twice in the effect's time.
void draw_feeling(const EffectPen& pen, std::span<const Path> shapes, const Color& color) {
  const auto is_eye = [](const Part& part) {
    return part.face == Part::Face::near_eye || part.face == Part::Face::far_eye;
  };
  if (std::ranges::any_of(pen.look.views->side().figure.parts, is_eye)) return;
  // A portrait has it in its upper corner.
  const Transform place = pen.look.portrait ? portrait_map(pen.look, pen.posed.pose.facing).inverse() *
                                                  placing({21.5, -53.5}, 1, 0)
                                            : placing(pen.crown + Point{17, 0} * pen.size, 0.8 * pen.size, 0);
  const Transform throb = placing({}, 7 + 0.5 * std::sin(2 * tau * pen.time), 0);
  for (const Path& shape : shapes) pen.mark({shape.transformed(place * throb)}, color, 0.6);
}

Path drop_at(Point at, double size, double angle) {
  return Path()
      .move_to({0, -1})
      .cubic_to({0.3, -0.4}, {0.65, 0}, {0.65, 0.4})
      .cubic_to({0.65, 1.2}, {-0.65, 1.2}, {-0.65, 0.4})
      .cubic_to({-0.65, 0}, {-0.3, -0.4}, {0, -1})
      .close()
      .transformed(placing(at, size, angle));
}

}  // namespace

void draw_joy(const EffectPen& pen) {
  const Path heart = Path()
                         .move_to({0, 0.9})
                         .cubic_to({-1.7, -0.2}, {-0.7, -1.4}, {0, -0.45})
                         .cubic_to({0.7, -1.4}, {1.7, -0.2}, {0, 0.9})
                         .close();
  draw_feeling(pen, {&heart, 1}, feeling_pink);
}

void draw_anger(const EffectPen& pen) {
  const Path bend = Path()
                        .move_to({0.17, 0.95})
                        .quad_to({0.12, 0.12}, {0.95, 0.17})
                        .line_to({1, 0.5})
                        .quad_to({0.47, 0.47}, {0.5, 1})
                        .close();
  std::array<Path, 4> vein;
  for (std::size_t i = 0; i < vein.size(); ++i)
    vein[i] = bend.transformed(Transform::rotation(0.25 + static_cast<double>(i) * pi / 2));
  draw_feeling(pen, vein, feeling_red);
}

void draw_tears(const EffectPen& pen) {
  const Path cloud = Path()
                         .move_to({-0.7, 0})
                         .cubic_to({-1.25, 0}, {-1.2, -0.75}, {-0.6, -0.62})
                         .cubic_to({-0.45, -1.25}, {0.5, -1.25}, {0.55, -0.62})
                         .cubic_to({1.2, -0.75}, {1.25, 0}, {0.7, 0})
                         .close();
  const double fall = 0.3 * fraction(2 * pen.time);
  draw_feeling(pen,
               std::array{drop_at({-0.45, 0.5 + fall}, 0.3, 0), drop_at({0.4, 0.7 + fall}, 0.3, 0), cloud},
               feeling_blue);
}

void draw_alarm(const EffectPen& pen) {
  constexpr std::array<Point, 4> stem{{{-0.2, -1.1}, {0.55, -1}, {0.15, 0.3}, {-0.2, 0.25}}};
  draw_feeling(pen, std::array{Path::polygon(stem, 0.1), Path::ellipse({-0.12, 0.8}, {0.26, 0.26})},
               effect_gold);
}

void draw_sweat(const EffectPen& pen) {
  const Path bead = drop_at({}, 0.9, -0.3);
  draw_feeling(pen, {&bead, 1}, effect_blue);
}

void draw_ache(const EffectPen& pen) {
  constexpr std::array<Point, 7> bolt{
      {{0, -1.05}, {0.75, -1.05}, {0.25, -0.25}, {0.75, -0.25}, {-0.6, 1.1}, {-0.15, 0.12}, {-0.65, 0.12}}};
  draw_feeling(pen, std::array{Path::polygon(bolt, 0.04)}, feeling_red);
}

}  // namespace sprite::detail
