#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>

#include <sprite/draw.hpp>

#include "every_simd_target.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

/// A fill that runs through many colours and alphas, inside a line of ink.
Frame inked_swatch() {
  return bake([](cairo_t* cr) {
    Random random(3);
    set_source(cr, color("#2b1e33"));
    cairo_rectangle(cr, 0, 0, 40, 4);
    cairo_fill(cr);
    for (int x = 0; x < 40; x += 4) {
      set_source(cr, {random.between(0, 1), random.between(0, 1), random.between(0, 1), x < 28 ? 1 : 0.6});
      cairo_rectangle(cr, x, 4, 4, 20);
      cairo_fill(cr);
    }
  });
}

/// The shader of the manual, on one premultiplied pixel: blue, green, red and alpha, each from 0 to 255.
std::array<double, 4> shaded(std::uint32_t pixel, const Color& tint, double flash) {
  std::array<double, 4> c{1.0 * (pixel & 255), 1.0 * (pixel >> 8 & 255), 1.0 * (pixel >> 16 & 255),
                          1.0 * (pixel >> 24)};
  const double value = std::max({c[0], c[1], c[2]});
  const double lit = std::min(std::max(4 * value - c[3], 0.0) / 255 + std::max(5 * flash - 4, 0.0), 1.0);
  const std::array goal{tint.b, tint.g, tint.r};
  for (std::size_t i = 0; i < 3; ++i)
    c[i] = std::lerp(std::lerp(c[i], goal[i] * value, tint.a), c[3], flash * lit);
  return c;
}

}  // namespace

TEST_CASE("tint and flash give what the manual's shader gives") {
  on_every_simd_target([] {
    const Frame frame = inked_swatch();
    Random random(4);
    for (int trial = 0; trial < 30; ++trial) {
      const Placement placement{.flash = trial % 3 == 0 ? 0 : random.between(0, 1),
                                .tint = {random.between(0, 1), random.between(0, 1), random.between(0, 1),
                                         trial % 3 == 1 ? 0 : random.between(0, 1)}};
      const Frame colored = tinted(frame, placement);
      double worst = 0;
      for (int i = 0; i < 80; ++i) {
        const int x = i % 40;
        const int y = i / 40 * 10;
        const std::array wanted = shaded(frame.pixel(x, y), placement.tint, placement.flash);
        for (std::size_t c = 0; c < 4; ++c)
          worst = std::max(worst, std::abs((colored.pixel(x, y) >> 8 * c & 255) - wanted[c]));
      }
      // The colour, the two strengths and each of four products are rounded to bytes.
      CHECK(worst <= 3.5);
    }
  });
}

TEST_CASE("ink stays dark under a tint and under most of a flash, and a whole flash is white") {
  const Frame frame = inked_swatch();
  const auto brightest = [](std::uint32_t pixel) {
    return std::max({pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255});
  };
  CHECK(brightest(tinted(frame, {.tint = {1, 1, 1, 1}}).pixel(5, 1)) <= 0x33);
  CHECK(tinted(frame, {.flash = 0.8}).pixel(5, 1) == 0xff2b1e33);
  CHECK(tinted(frame, {.flash = 1}).pixel(5, 1) == 0xffffffff);
  CHECK(tinted(frame, {.flash = NAN, .tint = {1, 0, 0, NAN}}).id() == frame.id());
}

TEST_CASE("a tinted draw is Cairo's painting of the tinted frame, however it is placed and on any target") {
  const Frame frame = inked_swatch();
  for (Placement placement : {Placement{.x = 20, .y = 10},
                              {.x = 70, .y = 10, .flip = true, .alpha = 0.5},
                              {.x = 10, .y = 5, .scale = 1.7},
                              {.x = 30, .y = 5, .rotation = 0.4}}) {
    placement.tint = {0.3, 0.9, 0.1, 0.5};
    placement.flash = 0.4;
    const Image theirs(100, 60);
    paint_with_cairo(theirs.context(), tinted(frame, placement), placement.transform(), placement.alpha);
    for (const cairo_operator_t way : {CAIRO_OPERATOR_OVER, CAIRO_OPERATOR_ADD}) {
      const Image ours(100, 60);
      cairo_set_operator(ours.context(), way);
      draw(ours.context(), frame, placement);
      // The kernels filter first, as a GPU does, so the two differ where colours meet.
      CHECK(compare(ours, theirs).mean < 1.5);
    }
  }
}
