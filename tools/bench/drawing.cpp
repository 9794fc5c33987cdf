#include <fmt/format.h>

#include <sprite/definition.hpp>
#include <sprite/renderer.hpp>

#include "bench.hpp"

namespace sprite::bench {
namespace {

/// A figure in a T pose, of round-ended strokes with ink round them.
CharacterDef drawn_doll() {
  const DrawingDef posed{.joints = {{"body", {50, 72}},
                                    {"head", {50, 33}},
                                    {"arm_near", {40, 44}},
                                    {"hand_near", {7, 44}},
                                    {"arm_far", {60, 44}},
                                    {"hand_far", {93, 44}},
                                    {"leg_near", {42, 72}},
                                    {"foot_near", {40, 112}},
                                    {"leg_far", {58, 72}},
                                    {"foot_far", {60, 112}}}};
  const auto paint = [joints = posed.joints](cairo_t* cr) {
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    const auto stroke = [&](Point from, Point to, double width) {
      for (const bool ink : {true, false}) {
        set_source(cr, ink ? Color{0.1, 0.1, 0.2} : Color{0.9, 0.6, 0.3});
        cairo_set_line_width(cr, ink ? width + 3 : width);
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
        cairo_stroke(cr);
      }
    };
    for (const std::string side : {"near", "far"}) {
      stroke(joints.at("arm_" + side), joints.at("hand_" + side), 9);
      stroke(joints.at("leg_" + side), joints.at("foot_" + side), 11);
    }
    stroke({50, 48}, {50, 64}, 30);
    stroke({50, 18}, {50, 18}, 32);
  };
  DrawingDef drawing = posed;
  drawing.layers.push_back({{{0, 0, 100, 120}, paint}});
  return {.name = "doll", .body = Body::biped, .drawing = std::move(drawing)};
}

Work bakes_of(const Look& look, double density) {
  std::vector<Pose> poses;
  for (const Clip& clip : look.clips()) poses.push_back(clip.frame_pose(clip.frames() / 2));
  return {[=] {
            for (const Pose& pose : poses) bake(look, pose, density);
          },
          static_cast<double>(poses.size())};
}

}  // namespace

void bench_drawing(Bench& bench) {
  const CharacterDef def = drawn_doll();
  const Look doll = define(def).look();
  for (const double density : {1, 2, 4}) {
    bench.compare(fmt::format("Bake of a bent drawing, density {}", density), bakes_of(doll, density),
                  "built-in", bakes_of(bench.subject().look({.outline = 2}), density), 1);
  }
  bench.bound("Cutting a drawing up", bench.time({{[&] { (void)define(def); }}})[0] / 1000, "ms", 50);
}

}  // namespace sprite::bench
