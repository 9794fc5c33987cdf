#include "art.hpp"

#include <array>

#include <sprite/cairo.hpp>

namespace game::art {
namespace {

using sprite::Decor;
using sprite::Path;
using sprite::Point;

struct Shape {
  Path path;
  const char* color;
};
using Shapes = std::vector<Shape>;

Path svg(const char* data) { return sprite::parse_path(data); }
Path disc(double x, double y, double radius) { return Path::ellipse({x, y}, {radius, radius}); }
Path oval(double x, double y, double across, double down) { return Path::ellipse({x, y}, {across, down}); }
Path box(double x, double y, double width, double height, double corner) {
  return Path::box({x, y, width, height}, corner);
}

/// Evenly spread numbers from 0 to 1, in no visible order.
double scatter(int index) { return std::fmod(index * 0.618034 + index * index * 0.1137, 1.0); }

/// A band from `top` down to a row of round lobes.
Path scallops(double left, double width, double top, double bottom, double lobe) {
  const int count = std::max(1, static_cast<int>(width / lobe));
  Path path;
  path.move_to({left, top + 6}).quad_to({left, top}, {left + 8, top}).line_to({left + width - 8, top});
  path.quad_to({left + width, top}, {left + width, top + 6}).line_to({left + width, bottom});
  for (int i = count - 1; i >= 0; --i) {
    path.arc_to({lobe * 0.58, lobe * 0.46}, 0, false, true, {left + i * width / count, bottom});
  }
  return path.close();
}

void fill(cairo_t* cr, const Shapes& shapes) {
  for (const auto& [path, color] : shapes) {
    sprite::append_path(cr, path);
    sprite::set_source(cr, sprite::color(color));
    cairo_fill(cr);
  }
}

/// The shapes, back to front. What is near has an outline, as the characters do.
Decor decor(const char* name, const Shapes& shapes, const char* ink = nullptr) {
  const auto outline = ink == nullptr ? sprite::Outline{} : sprite::Outline{2, sprite::color(ink)};
  return {name, [shapes](cairo_t* cr) { fill(cr, shapes); }, outline};
}

/// Round clumps of leaves or cloud, each lit from the upper right.
void add_clumps(Shapes& shapes, std::initializer_list<std::array<double, 3>> clumps, const char* shade,
                const char* light) {
  for (const auto& [x, y, radius] : clumps) shapes.push_back({disc(x, y, radius), shade});
  for (const auto& [x, y, radius] : clumps) {
    shapes.push_back({disc(x + radius * 0.07, y - radius * 0.14, radius * 0.84), light});
  }
}

/// From the top down.
sprite::Picture gradient(Point size, const std::vector<std::pair<double, const char*>>& stops) {
  const auto paint = [size, stops](cairo_t* cr) {
    const sprite::CairoPtr<cairo_pattern_t> fade(cairo_pattern_create_linear(0, 0, 0, size.y));
    for (const auto& [share, name] : stops) {
      const sprite::Color stop = sprite::color(name);
      cairo_pattern_add_color_stop_rgb(fade.get(), share, stop.r, stop.g, stop.b);
    }
    cairo_set_source(cr, fade.get());
    cairo_paint(cr);
  };
  return {{0, 0, size.x, size.y}, paint};
}

}  // namespace

sprite::Picture sky(Point size) {
  return gradient(size, {{0, "#5cb8f5"}, {0.45, "#b0e6fa"}, {0.76, "#fff5d9"}});
}

sprite::Picture depths(Point size) { return gradient(size, {{0, "#379fe0"}, {1, "#2563b4"}}); }

Decor sun() {
  return decor("sun",
               {{disc(0, 0, 74), "#fffbe022"}, {disc(0, 0, 52), "#fffbe04c"}, {disc(0, 0, 34), "#fff6c2"}});
}

Decor cloud() {
  Shapes shapes{{box(-62, -20, 128, 22, 11), "#dff1fd"}};
  add_clumps(shapes, {{-32, -19, 19}, {-2, -28, 28}, {31, -18, 19}}, "#dff1fd", "#ffffff");
  shapes.push_back({box(-58, -19, 121, 15, 8), "#ffffff"});
  return decor("cloud", shapes);
}

Decor mountains() {
  return decor(
      "mountains",
      {{svg("M-60 0 L130 -208 Q150 -228 170 -208 L262 -116 L330 -168 Q346 -180 362 -166 L560 0Z"), "#a9cdea"},
       {svg("M-60 0 L130 -208 Q140 -218 150 -218 L132 -150 L160 -96 L120 0Z"), "#9bc0e4"},
       {svg("M96 -171 L130 -208 Q150 -228 170 -208 L208 -170 L182 -176 L164 -156 L140 -178 L118 -160Z"),
        "#f1f8ff"}});
}

Decor hills() {
  Shapes shapes{{svg("M-120 0 C0 -20 60 -178 210 -178 C340 -178 400 -60 540 0Z"), "#a4dbb0"}};
  for (const Point& at : {Point{150, -160}, {178, -170}, {290, -152}}) {
    shapes.push_back({oval(at.x, at.y - 14, 10, 22), "#86cba2"});
  }
  shapes.push_back({svg("M180 0 C320 -30 380 -146 510 -146 C640 -146 700 -40 840 0Z"), "#8bd09a"});
  for (const Point& at : {Point{452, -130}, {560, -134}, {586, -122}}) {
    shapes.push_back({box(at.x - 2, at.y - 12, 4, 16, 1), "#66b286"});
    shapes.push_back({disc(at.x, at.y - 22, 15), "#6fc08c"});
  }
  shapes.push_back({svg("M-140 0 V-70 C-20 -130 100 -124 220 -88 C420 -50 600 -130 760 -80 V0Z"), "#79c68a"});
  return decor("hills", shapes);
}

Decor water() {
  Shapes shapes;
  for (const auto& [top, color] : {std::pair{0.0, "#e9fbff"}, {4.0, "#4cc0ee"}, {22.0, "#379fe0"}}) {
    Path waves;
    waves.move_to({0, 60}).line_to({0, top});
    for (int x = 0; x < 384; x += 32) waves.quad_to({x + 16.0, top + 11}, {x + 32.0, top});
    shapes.push_back({waves.line_to({384, 60}).close(), color});
  }
  return decor("water", shapes);
}

Decor earth(Point size) {
  Shapes shapes{{box(0, 4, size.x, size.y + 20, 6), "#c98a55"}};
  for (int band = 1; band * 56 < size.y; ++band) {
    shapes.push_back({box(0, band * 56.0, size.x, size.y + 20 - band * 56, 0), "#7a3f2a1e"});
  }
  for (int i = 0; i < size.x * size.y / 3400; ++i) {
    const Point at{14 + scatter(i) * (size.x - 28), 38 + scatter(3 * i + 40) * (size.y - 40)};
    const double radius = 3.5 + i % 3 * 2;
    shapes.push_back({oval(at.x, at.y + 1.5, radius, radius * 0.7), "#7a3f2a55"});
    shapes.push_back({oval(at.x, at.y, radius, radius * 0.66), i % 2 == 0 ? "#e3b07c" : "#b9794c"});
  }
  shapes.push_back({scallops(0, size.x, 4, 20, 22), "#a2643d"});
  shapes.push_back({scallops(-4, size.x + 8, -3, 13, 22), "#5cb847"});
  shapes.push_back({box(-1, -2, size.x + 2, 8, 4), "#8fdc55"});
  return decor("earth", shapes, "#3d2b2b");
}

Decor plank(double width) {
  Shapes shapes{{box(0, 0, width, 15, 6), "#b9763f"}, {box(1, 0, width - 2, 9, 5), "#eebb72"}};
  for (int x = 48; x < width; x += 48) shapes.push_back({box(x - 1, 0, 2, 15, 0), "#8a5230"});
  for (int x = 0; x < width; x += 48) {
    for (const int inset : {8, 40}) shapes.push_back({disc(x + inset, 5, 1.5), "#8a5230"});
  }
  return decor("plank", shapes, "#3d2b2b");
}

Decor mushroom() {
  return decor("mushroom",
               {{svg("M-9 -20 H9 L12 -3 Q12 0 8 0 H-8 Q-12 0 -12 -3Z"), "#fbeed5"},
                {box(-10, -18, 20, 7, 0), "#e0c8a4"},
                {svg("M-31 -19 C-31 -46 31 -46 31 -19 C31 -10 -31 -10 -31 -19Z"), "#cf3b50"},
                {svg("M-29 -23 C-25 -44.5 29 -44.5 30 -22 C20 -15 -20 -16 -29 -23Z"), "#fb5a5f"},
                {oval(-16, -27, 5.5, 4), "#fff6e6"},
                {oval(2, -33, 7, 3.8), "#fff6e6"},
                {oval(18, -25, 5, 4), "#fff6e6"}},
               "#3d2b2b");
}

Decor tree() {
  Shapes shapes{{svg("M-17 0 Q-8 -10 -8 -90 H9 Q9 -10 18 0Z"), "#a06c48"},
                {svg("M-17 0 Q-8 -10 -8 -90 H9 V-62 Q0 -62 -2 -52 Q-2 -12 -7 0Z"), "#85553b"}};
  add_clumps(shapes, {{-36, -100, 30}, {38, -102, 29}, {0, -96, 30}, {-17, -136, 32}, {19, -138, 30}},
             "#3f9f5b", "#5cbd62");
  for (const Point& at : {Point{-34, -104}, {-8, -142}, {10, -106}, {40, -112}, {26, -148}}) {
    shapes.push_back({disc(at.x, at.y, 4.5), "#ffd3df"});
  }
  return decor("tree", shapes, "#2c6246");
}

Decor bush() {
  Shapes shapes;
  add_clumps(shapes, {{-25, -8, 17}, {26, -7, 16}, {0, -16, 23}}, "#3f9f5b", "#5cbd62");
  for (const Point& at : {Point{-22, -13}, {4, -26}, {24, -11}})
    shapes.push_back({disc(at.x, at.y, 2.8), "#fff1a8"});
  return decor("bush", shapes, "#2c6246");
}

Decor flowers() {
  Shapes shapes{
      {svg("M-22 0 L-25 -12 L-18 -5 L-16 -16 L-12 0Z M14 0 L19 -14 L20 -5 L27 -10 L23 0Z"), "#4aa84a"}};
  for (const auto& [at, petals] : {std::pair{Point{-6, -24}, "#ffffff"}, {Point{8, -16}, "#ff8fb1"}}) {
    shapes.push_back({box(at.x - 1, at.y, 2, -at.y, 0), "#3c9446"});
    shapes.push_back({Path::star(at, 5, 10, 3.5, 4), petals});
    shapes.push_back({disc(at.x, at.y, 2.6), "#ffc93c"});
  }
  return decor("flowers", shapes);
}

Decor bakery() {
  Shapes shapes{{box(46, -200, 22, 50, 3), "#b5654d"},
                {box(-90, -130, 180, 130, 2), "#fdeccf"},
                {box(-90, -130, 180, 14, 0), "#e6cba6"},
                {svg("M-106 -126 L-74 -180 H74 L106 -126Z"), "#d9594c"},
                {svg("M-94 -146 H94 L96 -143 H-96Z M-84 -163 H84 L86 -160 H-86Z"), "#b5443f"},
                {svg("M-76 0 V-66 A24 24 0 0 1 -28 -66 V0Z"), "#4c9fb8"},
                {disc(-52, -64, 11), "#d4f1fb"},
                {disc(-35, -36, 3), "#ffc93c"},
                {box(-12, -92, 90, 58, 4), "#6b4436"},
                {box(-17, -37, 100, 8, 3), "#b9763f"}};
  for (const double x : {6, 33, 60}) shapes.push_back({oval(x, -44, 11.5, 7), "#f0b45c"});
  for (int stripe = 0; stripe < 6; ++stripe) {
    shapes.push_back({box(-18 + stripe * 17, -104, 17, 30, 7), stripe % 2 == 0 ? "#fb5a5f" : "#ffffff"});
  }
  return decor("bakery", shapes, "#3d2b2b");
}

Decor fish() {
  return decor("fish",
               {{svg("M-6 0 L-16 -8 Q-13 0 -16 8Z M-3 -7 Q1 -14 7 -8Z"), "#ff9a2e"},
                {oval(3, 0, 12.5, 8.5), "#ffb52e"},
                {oval(3.5, -1.6, 11, 6.4), "#ffdb4d"},
                {svg("M3 -1 Q-3 -3 -3 1 Q-2 5 3 2Z"), "#ff9a2e"},
                {disc(9.5, -1.6, 1.8), "#5a3320"}},
               "#5a3320");
}

Decor plate(const sprite::Rect& rect, const char* color) {
  const double corner = std::min(rect.height / 2, 22.0);
  return decor("plate",
               {{Path::box(rect.moved(0, 4), corner), color},
                {Path::box(rect.moved(0, 4), corner), "#7a3f2a44"},
                {Path::box(rect, corner), color}},
               "#3d2b2b");
}

Decor portrait(const sprite::Look& look) {
  const auto paint = [look](cairo_t* cr) {
    fill(cr, {{disc(0, 0, 29), "#ffffff"}, {disc(0, 0, 25.5), "#5cc3e8"}});
    sprite::append_path(cr, disc(0, 0, 25.5));
    cairo_clip(cr);
    cairo_translate(cr, -2, 46);
    look.paint(cr, {});
  };
  return {"portrait", paint, {2, sprite::color("#3d2b2b")}};
}

}  // namespace game::art
