#include "model/backdrops.hpp"

#include <cmath>
#include <numbers>

#include "model/colors.hpp"

namespace sprite::viewer {
namespace {

using colors::rgb;

// Tiles are a multiple of four points wide, and so a whole number of pixels at every density of the
// interface.
constexpr double checks_side = 128;
constexpr double cloud_period = 440;
constexpr double hills_period = 560;
constexpr double turf_period = 96;

constexpr Color sky = rgb(0xd5ecf7);
constexpr Color grass = rgb(0xa9d98b);
constexpr std::array card_tints{rgb(0xf7e3c8), rgb(0xd3e9f5), rgb(0xdcefd3), rgb(0xf6d9dd),
                                rgb(0xe1dcf6), rgb(0xf5eec6), rgb(0xd0eee6)};

void fill(cairo_t* cr, const Color& color, const Rect& rect) {
  set_source(cr, color);
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill(cr);
}

void fill(cairo_t* cr, const Color& color, std::string_view path_data) {
  set_source(cr, color);
  append_path(cr, parse_path(path_data));
  cairo_fill(cr);
}

void add_rounded(cairo_t* cr, const Rect& rect, double radius) {
  const Rect inner = rect.grown(-radius);
  const std::array<Point, 4> centres{{{inner.right(), inner.bottom()},
                                      {inner.x, inner.bottom()},
                                      {inner.x, inner.y},
                                      {inner.right(), inner.y}}};
  cairo_new_sub_path(cr);
  double angle = 0;
  for (const Point& centre : centres) {
    cairo_arc(cr, centre.x, centre.y, radius, angle, angle + std::numbers::pi / 2);
    angle += std::numbers::pi / 2;
  }
  cairo_close_path(cr);
}

void paint_checks(cairo_t* cr) {
  constexpr int squares = 8;
  constexpr double side = checks_side / squares;
  for (int row = 0; row < squares; ++row) {
    for (int column = 0; column < squares; ++column)
      fill(cr, rgb((row + column) % 2 == 0 ? 0xe6e7ec : 0xcfd1da), {column * side, row * side, side, side});
  }
}

void paint_cloud(cairo_t* cr) {
  fill(cr, rgb(0xf1f9fd), "M20 0 a15 15 0 0 1 2-30 a22 22 0 0 1 41-9 a17 17 0 0 1 27 13 a13 13 0 0 1 0 26 Z");
}

void paint_hills(cairo_t* cr) {
  fill(cr, rgb(0xc3e3e4),
       "M0 0 V-70 C60-70 80-128 150-128 S250-60 320-60 S390-100 450-100 S510-70 560-70 V0 Z");
  fill(cr, rgb(0xb9dfc4), "M0 0 V-52 C80-52 110-24 190-24 S280-66 360-66 S480-52 560-52 V0 Z");
}

void paint_turf(cairo_t* cr) {
  fill(cr, grass.toned(-0.12), "M12 14 l-2-8 4 5 2-8 2 8 4-5-2 8 Z M62 34 l-2-7 4 4 2-7 2 7 4-4-2 7 Z");
}

}  // namespace

Backdrops::Backdrops()
    : checks_("checks", paint_checks),
      cloud_("cloud", paint_cloud),
      hills_("hills", paint_hills),
      turf_("turf", paint_turf) {}

void Backdrops::paint_row(const Image& image, const Decor& tile, double period, Point start, double density) {
  const Frame frame = store_.frame(tile, 1, density);
  const int step = static_cast<int>(period * density);
  for (int x = static_cast<int>(std::fmod(start.x, step)) - step; x < image.width(); x += step)
    draw(image.context(), frame, {.x = 1.0 * x, .y = start.y, .scale = density});
}

void Backdrops::paint(Image& image, const Background& background, int ground, double travel, double density) {
  switch (background.kind) {
    case Background::Kind::plain:
      image.fill(background.color);
      break;
    case Background::Kind::checks:
      for (int y = 0; y < image.height(); y += static_cast<int>(checks_side * density))
        paint_row(image, checks_, checks_side, {0, 1.0 * y}, density);
      break;
    case Background::Kind::meadow: {
      const double horizon = std::clamp(ground - std::round(22 * density), -1e4, 1e4);
      image.fill(sky);
      paint_row(image, cloud_, cloud_period, {60 * density - travel / 16, horizon - 210 * density}, density);
      paint_row(image, hills_, hills_period, {-travel / 5, horizon}, density);
      fill(image.context(), grass,
           Rect::between(0, horizon, image.width(), std::max(horizon, 1.0 * image.height())));
      paint_row(image, turf_, turf_period, {-travel, 1.0 * ground}, density);
      break;
    }
  }
}

void Backdrops::paint_card(cairo_t* cr, const PixelRect& rect, int caption, std::size_t index,
                           double density) {
  const PixelRect size{0, 0, rect.width, rect.height};
  if (size != card_size_ || cards_.empty()) {
    card_size_ = size;
    cards_.clear();
    const Rect card{0, 0, rect.width / density, rect.height / density};
    const double stage = (rect.height - caption) / density;
    for (const Color& tint : card_tints) {
      cards_.emplace_back("card " + tint.hex(), [=](cairo_t* on) {
        add_rounded(on, card, 8);
        cairo_clip(on);
        fill(on, tint, {0, 0, card.width, stage});
        fill(on, tint.toned(-0.06), Rect::between(0, std::round(0.8 * stage), card.width, stage));
        fill(on, colors::control, Rect::between(0, stage, card.width, card.height));
      });
    }
  }
  draw(cr, store_.frame(cards_[index % cards_.size()], 1, density),
       {.x = 1.0 * rect.x, .y = 1.0 * rect.y, .scale = density});
}

}  // namespace sprite::viewer
