#include <sprite/cairo.hpp>
#include <sprite/particles.hpp>

#include "core/numbers.hpp"

// The stock kinds of burst, sized for characters about 64 units tall.

namespace sprite {

using detail::pi;

namespace {

constexpr double up = -pi / 2;

Decor filled(const char* name, const Path& path, const Color& color, const Outline& outline = {}) {
  const auto paint = [path, color](cairo_t* cr) {
    append_path(cr, path);
    set_source(cr, color);
    cairo_fill(cr);
  };
  return {name, paint, outline};
}

}  // namespace

Burst Burst::dust(const Color& color) {
  return {.art = {filled("dust", Path::ellipse({}, {5.5, 5}), color),
                  filled("dust", Path::ellipse({}, {4, 3.8}), color.toned(-0.08))},
          .count = 9,
          .life = {0.3, 0.55},
          .speed = {-110, 110},
          .direction = {-0.15, 0.15},
          .size = {0.7, 1.25},
          .scatter = {8, 1.5},
          .gravity = -130,
          .drag = 5,
          .end_scale = 0.35,
          .growth = Ease::in_quad,
          .fade_from = 0.45};
}

Burst Burst::sparks(const Color& color) {
  const Outline rim{.width = 0.8, .color = color.toned(-0.35)};
  return {.art = {filled("spark", Path::star({}, 4, 7, 2.4, 0.6), color, rim),
                  filled("spark", Path::star({}, 4, 5, 1.8, 0.5), color.toned(0.8), rim)},
          .count = 12,
          .life = {0.3, 0.55},
          .speed = {110, 270},
          .size = {0.7, 1.2},
          .spin = {-8, 8},
          .gravity = 220,
          .drag = 5,
          .end_scale = 0.3,
          .growth = Ease::in_quad,
          .fade_from = 0.65};
}

Burst Burst::confetti(const std::vector<Color>& colors) {
  if (colors.empty()) {
    return confetti(
        {color("#ff5d73"), color("#ffc93c"), color("#3ddc97"), color("#3fa7ff"), color("#b980ff")});
  }
  Burst burst{.count = 60,
              .life = {1.6, 2.6},
              .speed = {180, 620},
              .direction = {up - 0.75, up + 0.75},
              .size = {0.8, 1.25},
              .spin = {-12, 12},
              .scatter = {6, 6},
              .gravity = 260,
              .drag = 2.6,
              .fade_from = 0.8};
  for (const Color& paper : colors) {
    burst.art.push_back(filled("confetti", Path::box({-4.5, -2, 9, 4}, 0.8), paper));
    burst.art.push_back(filled("confetti", Path::star({}, 3, 4.2, 2.1, 0.5), paper));
  }
  return burst;
}

Burst Burst::floating_text(const Label& label) {
  return {.art = {label},
          .count = 1,
          .life = {0.9},
          .speed = {130},
          .direction = {up},
          .drag = 3,
          .start_scale = 0.6,
          .growth = Ease::out_elastic,
          .fade_from = 0.65};
}

}  // namespace sprite
