#include "motion/body_clips.hpp"

#include "motion/curve_builders.hpp"

namespace sprite::detail {
namespace {

using namespace curves;
using enum Ease;

/// A long body strikes by rearing and lunging.
ClipDef lunge() {
  return {
      .curves = {
          {"lean",
           keys({{0, 0}, {0.3, -0.5, out_quad}, {0.42, 0.2, in_quad}, {0.55, 0.26}, {0.85, -0.04}, {1, 0}})},
          {"x", keys({{0, 0}, {0.3, -5, out_quad}, {0.42, 8, in_quad}, {0.58, 9}, {0.9, 0}})},
          {"tilt", keys({{0, 0}, {0.3, -0.15}, {0.45, 0.12}, {0.65, 0.05}, {1, 0}})}}};
}

ClipDef quadruped(std::string_view name) {
  if (name == "walk") return {.curves = {{"crouch", wave(0.05, 0.08, 2, 0.08)}, {"lean", wave(0, 0.04, 2)}}};
  if (name == "run") {
    // A gallop has one bound to a cycle: the hind legs land at 0 and the forelegs at 0.5.
    return {.curves = {{"crouch", wave(-0.05, 0.25, 2, -0.1)},
                       {"lean", wave(0, -0.34, 1, 0.05)},
                       {"stretch", wave(0.97, -0.05, 1, -0.15)},
                       {"head", wave(1, 0.9, 1, -0.3)},
                       {"tilt", wave(0, 0.12, 1, 0)}}};
  }
  if (name == "jump") return {.curves = {{"lean", keys({{0, -0.7}, {1, -0.3}})}}};
  if (name == "fall") return {.curves = {{"lean", wave(0.3, 0.04)}, {"tilt", constant(-0.05)}}};
  if (name == "attack") return lunge();
  return {};
}

ClipDef crawler(std::string_view name) {
  if (name == "walk") {
    return {.seconds = 0.4,
            .curves = {{"crouch", wave(0.04, 0.06, 2)}, {"lean", wave(0, 0.04)}, {"tail", wave(0, 0.3)}}};
  }
  if (name == "run") {
    return {.seconds = 0.24,
            .frames = 8,
            .curves = {{"crouch", wave(0.15, 0.08, 2)},
                       {"lean", wave(0.08, 0.04)},
                       {"stretch", wave(0.95, 0.02, 2)},
                       {"tilt", constant(0)}}};
  }
  if (name == "climb") return {.seconds = 0.5};
  return quadruped(name);
}

/// Beats the wings `beats` times, rising on each downstroke.
ClipDef flapping(double beats, double bob) {
  return {.curves = {{"flap", wave(0, 1, beats)}, {"y", wave(0, -bob, beats, -0.1)}}};
}

ClipDef flyer(std::string_view name) {
  if (name == "idle") return flapping(4, 1.2);
  if (name == "walk" || name == "run" || name == "climb") {
    ClipDef clip = flapping(name == "run" ? 1 : 2, 1.8);
    clip.curves["crouch"] = constant(0);
    clip.curves["lean"] = wave(name == "walk" ? 0.2 : 0.5, 0.03, 2);
    if (name == "climb") clip.curves["lean"] = wave(-0.4, 0.05, 2);
    clip.events =
        name == "run" ? std::vector<Event>{{"flap", 0}} : std::vector<Event>{{"flap", 0}, {"flap", 0.5}};
    return clip;
  }
  if (name == "jump") return {.curves = {{"flap", keys({{0, -1}, {0.4, 1.2, out_quad}, {1, 0.7}})}}};
  if (name == "fall") return {.curves = {{"flap", wave(-0.85, 0.2, 2)}}};
  if (name == "land") return {.curves = {{"flap", keys({{0, -1}, {0.3, 1}, {0.65, -0.8}, {1, 0}})}}};
  if (name == "crouch") return {.curves = {{"flap", keys({{0, 0}, {0.3, -0.8}, {1, 0.8}})}}};
  if (name == "attack") {
    return {.curves = {{"flap", keys({{0, 0}, {0.3, -1.2}, {0.45, 1.1}, {0.75, -0.7}, {1, 0}})},
                       {"x", keys({{0, 0}, {0.3, -7, out_quad}, {0.42, 10, in_quad}, {0.58, 12}, {1, 0}})},
                       {"y", keys({{0, 0}, {0.3, -6}, {0.45, 3}, {1, 0}})},
                       {"lean", keys({{0, 0}, {0.3, -0.35}, {0.42, 0.6, in_quad}, {0.6, 0.65}, {1, 0}})},
                       {"crouch", constant(0)}}};
  }
  if (name == "hurt") return {.curves = {{"flap", wave(0, -1, 2)}, {"crouch", constant(0)}}};
  if (name == "die")
    return {.curves = {{"flap", keys({{0, 0}, {0.2, -1}, {0.4, 0.5}, {0.55, -0.6}, {0.85, 0.8}})}}};
  if (name == "victory") return {.curves = {{"flap", wave(0, 1, 2, -0.3)}, {"crouch", constant(0)}}};
  if (name == "talk") return flapping(3, 1);
  return {.curves = {{"flap", wave(0.9, 0.05)}}};
}

/// A blob travels in hops: it gathers itself, springs, and lands at phase 0.
ClipDef hop(double height, double squash, double lean) {
  return {.curves = {{"y", keys({{0.3, 0}, {0.65, -height, out_quad}, {1, 0, in_quad}})},
                     {"stretch", keys({{0, 1},
                                       {0.14, 1 - squash, out_quad},
                                       {0.4, 1 + squash},
                                       {0.66, 1},
                                       {0.9, 1 + squash / 2},
                                       {1, 1}})},
                     {"lean", keys({{0, -lean / 2}, {0.15, 0}, {0.4, lean}, {0.9, -lean / 2}})},
                     {"crouch", constant(0)},
                     {"head", wave(0, 0.8, 1, 0.05)},
                     {"tilt", constant(0)}},
          .events = {{{"footstep", 0}}}};
}

ClipDef blob(std::string_view name) {
  if (name == "walk") return hop(7, 0.17, 0.14);
  if (name == "run") return hop(11, 0.24, 0.3);
  if (name == "climb") {
    return {.curves = {{"stretch", wave(1.16, 0.2)},
                       {"lean", wave(0.06, 0.08, 1, 0.2)},
                       {"y", wave(-3, -2.5, 1, -0.25)}},
            .events = {{{"footstep", 0}}}};
  }
  if (name == "attack")
    return {.curves = {{"x", keys({{0, 0}, {0.3, -5, out_quad}, {0.42, 9, in_quad}, {0.58, 11}, {1, 0}})}}};
  if (name == "die") {
    return {.curves = {{"stretch", keys({{0, 1.15},
                                         {0.12, 0.8},
                                         {0.34, 1.3},
                                         {0.58, 0.5, in_quad},
                                         {0.7, 0.66},
                                         {0.84, 0.52},
                                         {1, 0.55}})},
                       {"y", constant(0)},
                       {"tilt", constant(0)}}};
  }
  return {};
}

}  // namespace

ClipDef body_changes(std::string_view name, Body body) {
  switch (body) {
    case Body::quadruped:
      return quadruped(name);
    case Body::crawler:
      return crawler(name);
    case Body::flyer:
      return flyer(name);
    case Body::blob:
      return blob(name);
    default:
      return {};
  }
}

}  // namespace sprite::detail
