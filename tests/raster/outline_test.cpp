#include <doctest/doctest.h>

#include <sprite/error.hpp>
#include <sprite/frame.hpp>

#include "every_simd_target.hpp"
#include "support/pictures.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

constexpr Color black{0, 0, 0};
constexpr std::uint32_t opaque_black = 0xff000000;

std::function<void(cairo_t*)> filled(const Path& path, const Color& color = {1, 0, 0}) {
  return [=](cairo_t* cr) {
    append_path(cr, path);
    set_source(cr, color);
    cairo_fill(cr);
  };
}

std::uint32_t at(const Frame& frame, int x, int y) {
  return frame.pixel(frame.pivot_x() + x, frame.pivot_y() + y);
}

double distance_to_edges(std::span<const Point> corners, Point p) {
  double least = 1e9;
  Point a = corners.back();
  for (const Point b : corners) {
    least =
        std::min(least, length(p - mix(a, b, std::clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0))));
    a = b;
  }
  return least;
}

/// How far, in pixels, the outline's edge strays from the exact offset of a polygon. A pixel's alpha says
/// where the edge passes it; the exact distance says where it should.
double worst_error(const Path& polygon, double width) {
  const Frame frame = bake(filled(polygon), {.outline = {width, black}});
  const Frame bare = bake(filled(polygon));
  double worst = 0;
  const PixelRect area = pixels_touched(frame.bounds()).grown(3);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const double inside = at(bare, x, y) >> 24 > 127 ? -1 : 1;
      const double beyond = inside * distance_to_edges(polygon.points(), {x + 0.5, y + 0.5}) - width;
      const std::uint32_t alpha = at(frame, x, y) >> 24;
      const double seen = 0.5 - alpha / 255.0;
      if (alpha > 0) worst = std::max(worst, beyond - seen);
      if (alpha < 255) worst = std::max(worst, seen - beyond);
    }
  }
  return worst;
}

}  // namespace

TEST_CASE("the outline is within 0.75 px of the exact offset") {
  std::vector<Point> circle;
  circle.reserve(48);
  for (int i = 0; i < 48; ++i) circle.push_back(Transform::rotation(i * 0.1309)({14.3, 0}));
  const std::vector<Path> shapes{Path::box({-10.02, -7.98, 20.5, 15.3}), Path::polygon(circle),
                                 Path::box({-12, -5, 24, 10}).transformed(Transform::rotation(0.07)),
                                 Path::box({-12, -5, 24, 10}).transformed(Transform::rotation(0.8)),
                                 Path::star({0.3, 0.2}, 5, 20, 10)};
  on_every_simd_target([&] {
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      for (const double width : {0.6, 1.0, 2.5, 4.0, 12.0, 14.5, 30.0}) {
        CAPTURE(shape);
        CAPTURE(width);
        CHECK(worst_error(shapes[shape], width) <= 0.75);
      }
    }
  });
}

TEST_CASE("an outline hundreds of pixels wide is still round") {
  const Frame frame = bake(filled(Path::box({-2, -2, 4, 4})), {.density = 2, .outline = {150, black}});
  CHECK(frame.width() == 608);
  for (const double angle : {0.1, 0.5, 0.785, 1.3}) {
    const auto alpha_at = [&](double radius) {
      return at(frame, static_cast<int>(4 + radius * std::cos(angle)),
                static_cast<int>(4 + radius * std::sin(angle))) >>
             24;
    };
    CHECK(alpha_at(298) == 255);
    CHECK(alpha_at(302) == 0);
  }
}

TEST_CASE("no seam shows between the figure and its outline") {
  const Frame frame = bake(filled(Path::ellipse({0.3, 0.4}, {20, 20})), {.outline = {3, black}});
  int see_through = 0;
  for (int y = -23; y < 23; ++y) {
    for (int x = -23; x < 23; ++x)
      see_through += std::hypot(x + 0.2, y + 0.1) < 21.8 && at(frame, x, y) >> 24 < 254 ? 1 : 0;
  }
  CHECK(see_through == 0);
}

TEST_CASE("a translucent part is outlined but not darkened, and a glow is not followed") {
  on_every_simd_target([] {
    const Frame ghost = bake(filled(Path::ellipse({}, {20, 20}), {1, 1, 1, 0.5}), {.outline = {3, black}});
    for (int x = 0; x < 19; ++x) CHECK(at(ghost, x, 0) == 0x80808080);
    CHECK(at(ghost, 21, 0) == opaque_black);

    const auto glowing = [](cairo_t* cr) {
      filled(Path::ellipse({}, {30, 30}), {1, 1, 0, 0.3})(cr);
      filled(Path::ellipse({}, {10, 10}))(cr);
    };
    const Frame lamp = bake(glowing, {.outline = {3, black}});
    CHECK(lamp.width() == 60);
    CHECK((at(lamp, 11, 0) >> 24) == 255);
    CHECK(at(lamp, 20, 0) == at(bake(glowing), 20, 0));
  });
}

TEST_CASE("a ring goes outside the outline, and does not show through a translucent one") {
  const auto square = filled(Path::box({-5, -5, 10, 10}));
  const Frame frame = bake(square, {.outline = {2, black, 3, {1, 1, 1}}});
  CHECK(frame.width() == 20);
  CHECK(at(frame, 4, 0) == 0xffff0000);
  CHECK(at(frame, 6, 0) == opaque_black);
  CHECK(at(frame, 7, 0) == 0xffffffff);
  CHECK(at(bake(square, {.outline = {2, {0, 0, 0, 0.5}, 3, {1, 1, 1}}}), 6, 0) == 0x80000000);
  CHECK(at(bake(square, {.outline = {0, black, 3, {0, 0, 1}}}), 5, 0) == 0xff0000ff);
}

TEST_CASE("add_outline gives what bake gives, and refuses what it cannot do") {
  const auto star = filled(Path::star({}, 5, 14, 7));
  const Image ours(37, 40);
  cairo_translate(ours.context(), 18, 20);
  star(ours.context());
  add_outline(ours.surface(), {2, black}, 1.5);
  const Image baked(37, 40);
  draw(baked.context(), bake(star, {.outline = {3, black}}), {.x = 18, .y = 20});
  CHECK(compare(ours, baked).largest <= 1);

  const CairoPtr<cairo_surface_t> mask(cairo_image_surface_create(CAIRO_FORMAT_A8, 4, 4));
  CHECK_THROWS_AS(add_outline(mask.get(), {2}), Error);
  CHECK_THROWS_AS(add_outline(ours.surface(), {-1}), Error);
  CHECK_THROWS_AS(add_outline(ours.surface(), {std::nan("")}), Error);
}
