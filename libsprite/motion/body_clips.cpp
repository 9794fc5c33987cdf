#include "motion/body_clips.hpp"

#include "motion/clip_data.hpp"
#include "motion/curve_builders.hpp"

namespace sprite::detail {
namespace {

using namespace curves;
using enum Ease;

/// Draws `back`, is `ahead` as the blow lands, goes a little further, and returns.
Curve lunge(double back, double ahead) {
  return keys({{0, 0.1 * back},
               {0.34, back, out_quad},
               {hit_at, ahead, in_quad},
               {0.54, 1.15 * ahead, out_quad},
               {0.88, 0.08 * back},
               {1, 0}});
}

/// Arms that go out to the sides, in place of the swing that stands for that on a body with none.
ClipDef spreading(const Curve& near, const Curve& far) {
  return {
      .curves = {
          {"arm_near", constant(0)}, {"arm_far", constant(0)}, {"spread_near", near}, {"spread_far", far}}};
}

/// From nothing just before the blow, to `value` as it lands, and back as the figure recovers.
Curve during_blow(double value) { return keys({{0.36, 0}, {0.41, value}, {0.62, value}, {0.86, 0}}); }

/// Only a biped has arms to spread and a chest to twist.
ClipDef biped(std::string_view name) {
  if (name == "idle") return spreading(wave(0.04, 0.07, 1, -0.1), wave(0.04, 0.07, 1, -0.1));
  // Each arm goes a little out from the side as it swings back, so that it shows.
  const auto striding = [](double twist, double shift) {
    return ClipDef{.curves = {{"twist", wave(0.3 * twist, -twist, 1, shift)},
                              {"spread_near", wave(0.12, 0.08, 1, shift)},
                              {"spread_far", wave(0.17, -0.17, 1, shift)}}};
  };
  if (name == "walk") return striding(0.12, 0.21);
  if (name == "run") return striding(0.2, 0.33);
  if (name == "jump")
    return spreading(keys({{0, 0.3}, {0.7, 1.15, out_back}}), keys({{0, 0.9}, {0.6, 2.1, out_back}}));
  if (name == "fall") return spreading(wave(1.95, -0.25), wave(1.95, 0.25, 1, 0.15));
  if (name == "land") {
    const Curve lowering = keys({{0, 1.5}, {0.3, 0.7}, {0.68, -0.12}, {1, 0}});
    return spreading(lowering, lowering);
  }
  if (name == "hurt") {
    return spreading(keys({{0, 0.7}, {0.25, 1.1}, {0.75, -0.12}, {1, 0}}),
                     keys({{0, 1.2}, {0.25, 1.6}, {0.75, -0.12}, {1, 0}}));
  }
  if (name == "victory") {
    const Curve cheer =
        keys({{0, 0.9}, {0.12, 0.5, out_sine}, {0.46, 2.2, out_back}, {0.75, 2.15}, {1, 0.9, in_sine}});
    ClipDef clip = spreading(cheer, cheer);
    for (const std::string side : {"near", "far"}) {
      clip.curves["reach_" + side] = keys({{0.22, 0}, {0.44, 1, out_quad}, {0.74, 1}, {0.95, 0}});
      clip.curves["hand_" + side + "_up"] = constant(0.66);
      clip.curves["hand_" + side + "_out"] = constant(1.2);
    }
    return clip;
  }
  if (name == "climb") return {.curves = {{"twist", wave(0.2, 0.15)}}};
  if (name != "attack") return {};
  // The chest winds back and comes round, the far foot steps in, and the wrist whips the blow through.
  return {
      .curves = {
          {"twist", keys({{0, 0},
                          {0.34, -0.3, out_quad},
                          {hit_at, 0.58, in_quad},
                          {0.54, 0.68, out_quad},
                          {0.68, 0.55},
                          {0.94, 0}})},
          {"reach_near", during_blow(1)},
          {"hand_near_forward", constant(1)},
          {"hand_near_up", keys({{hit_at, -0.22}, {0.52, -0.5, out_quad}, {0.7, -0.42}})},
          {"wrist_near", keys({{0.36, 0}, {hit_at, 0.55}, {0.52, 0.8, out_quad}, {0.64, 0.72}, {0.88, 0}})},
          {"arm_far", keys({{0, 0.1}, {0.3, 0.75, out_quad}, {0.45, 0.9}, {0.68, 0.8}, {1, 0}})},
          {"foot_far_forward", during_blow(0.6)},
          {"foot_far_up", keys({{0.34, 0}, {0.38, 0.25}, {0.41, 0}, {0.62, 0}, {0.74, 0.25}, {0.86, 0}})}}};
}

/// What quadrupeds and crawlers share: a long body pitches where a biped leans.
ClipDef long_body(std::string_view name) {
  if (name == "jump")
    return {.curves = {{"lean", keys({{0, -0.55}, {1, -0.35}})}, {"tilt", keys({{0, 0.1}, {1, 0.04}})}}};
  if (name == "fall") return {.curves = {{"lean", wave(0.3, 0.04, 1, 0.25)}, {"tilt", constant(-0.05)}}};
  if (name == "crouch") {
    // Chest down and haunches up, ready to spring.
    return {.curves = {{"crouch", keys({{0, 0.1}, {0.55, 0.75, out_quad}, {1, 0.68}})},
                       {"tilt", keys({{0, 0}, {0.8, -0.14}})},
                       {"tail", keys({{0, 0}, {1, 0.6}})}}};
  }
  if (name == "climb") {
    return {.curves = {{"crouch", wave(0.1, 0.08, 2)},
                       {"stretch", wave(1, 0.025, 2)},
                       {"lean", wave(0, 0.06)},
                       {"tilt", wave(0.68, 0.04, 2)},
                       {"lag_x", constant(0.15)}}};
  }
  if (name == "attack") {
    return {.curves = {{"lean", lunge(-0.75, 0.18)},
                       {"x", lunge(-5, 7.5)},
                       {"crouch", keys({{0, 0.05}, {0.15, 0.25}, {0.34, 0}, {0.5, 0.3}, {0.92, 0}})},
                       {"tilt", lunge(0.14, -0.08)},
                       {"reach_near", during_blow(1)},
                       {"hand_near_forward", constant(0.85)},
                       {"hand_near_up", keys({{hit_at, -0.3}, {0.54, -0.7, out_quad}})}}};
  }
  if (name == "victory") {
    return {.curves = {{"lean", keys({{0, 0.14}, {0.1, 0.1}, {0.38, -0.75}, {0.8, 0.1}, {1, 0.14}})}}};
  }
  if (name == "sleep") return {.curves = {{"lean", constant(0)}, {"tilt", wave(0.1, -0.03, 1, -0.12)}}};
  return {};
}

ClipDef quadruped(std::string_view name) {
  if (name == "walk") {
    return {.curves = {{"crouch", wave(0.02, 0.06, 2, 0.08)}, {"lean", wave(0, 0.05, 2, 0.4)}},
            .events = {{{"footstep", 0}, {"footstep", 1.0 / 3}, {"footstep", 0.5}, {"footstep", 5.0 / 6}}}};
  }
  if (name == "run") {
    // A gallop: the hind legs land at 0 and drive a long leap; the forelegs land at 0.5, and it gathers.
    return {.curves = {{"y", keys({{1.0 / 3, 0},
                                   {0.42, -1.6, out_quad},
                                   {0.5, 0, in_quad},
                                   {5.0 / 6, 0},
                                   {0.92, -1.4, out_quad},
                                   {1, 0, in_quad}})},
                       {"crouch", {.constant = -0.08, .waves = {{0.12, 2, -0.03}, {0.14, 1, 0.4}}}},
                       {"lean", wave(0, -0.36, 1, 0.06)},
                       {"stretch", wave(0.98, -0.055, 1, -0.16)},
                       {"head", wave(1, 0.8, 1, -0.45)},
                       {"tilt", wave(0.02, 0.11, 1, 0)}}};
  }
  if (name == "die") {
    // It rears, and drops flat with its legs flung out.
    return {.curves = {{"topple", keys({{0.38, 0}, {down_at, 1, in_quad}})},
                       {"lean", keys({{0, -0.3}, {0.13, 0.05}, {0.34, -0.8}, {down_at, 0, in_quad}})},
                       {"tilt", keys({{0, 0.1}, {0.36, -0.15}, {0.58, 0.16}, {0.7, 0}, {1, 0.2}})}}};
  }
  return long_body(name);
}

ClipDef crawler(std::string_view name) {
  if (name == "walk") {
    return {.seconds = 0.4,
            .curves = {{"crouch", wave(-0.1, 0.06, 2)}, {"lean", wave(0, 0.05)}, {"tail", wave(0, 0.3)}}};
  }
  if (name == "run") {
    return {.seconds = 0.24,
            .frames = 8,
            .curves = {{"y", constant(0)},
                       {"crouch", wave(-0.15, 0.08, 2)},
                       {"lean", wave(0.14, 0.05)},
                       {"stretch", wave(0.95, 0.025, 2, 0.06)},
                       {"tilt", constant(-0.04)}}};
  }
  if (name == "jump") {
    return changed(long_body(name), {.curves = {{"tuck", keys({{0, 0}, {0.3, 1, out_quad}})},
                                                {"stride", keys({{0.12, 0}, {1, 1.25}})}}});
  }
  if (name == "climb")
    return changed(long_body(name), {.seconds = 0.5, .curves = {{"tilt", wave(0.15, 0.04, 2)}}});
  if (name == "die") {
    // On its back, the legs kick and then curl.
    return {.curves = {{"tuck", keys({{0.17, 0}, {0.3, -1}, {0.8, -1}, {1, -0.55}})},
                       {"stride", keys({{0.2, 0}, {1, 2.6, out_sine}})},
                       {"tilt", keys({{0, 0.1}, {0.45, 0.2}, {0.62, 0.1}, {1, 0.25}})}}};
  }
  return long_body(name);
}

/// Beats the wings, faster down than up, and rises on each downstroke. The first begins at phase 0.
ClipDef flapping(int beats, double bob) {
  ClipDef clip{.curves = {{"flap", {.waves = {{1, 1.0 * beats, -0.2}, {0.14, 2.0 * beats, -0.4}}}},
                          {"y", wave(0, -bob, beats, -0.35)},
                          {"crouch", constant(0)}},
               .events = std::vector<Event>{}};
  for (int beat = 0; beat < beats; ++beat) clip.events->push_back({"flap", 1.0 * beat / beats});
  return clip;
}

/// Flight with the body pitched forward and the head held level.
ClipDef flight(int beats, double bob, double pitch) {
  ClipDef clip = flapping(beats, bob);
  clip.curves["lean"] = wave(pitch, 0.04, beats, 0.3);
  clip.curves["tilt"] = wave(-0.55 * pitch, 0.02, 1);
  clip.curves["stretch"] = wave(1, 0.03, beats, -0.25);
  clip.curves["head"] = wave(0, 0.4, beats, -0.45);
  return clip;
}

ClipDef flyer(std::string_view name) {
  const auto wings = [](const Curve& flap) {
    return ClipDef{.curves = {{"flap", flap}, {"crouch", constant(0)}}};
  };
  if (name == "idle") return flapping(4, 1.2);
  if (name == "walk") return flight(2, 1.6, 0.24);
  if (name == "run") return flight(1, 2.2, 0.5);
  if (name == "climb") return flight(2, 2.4, -0.5);
  if (name == "jump") return wings(keys({{0, -1}, {0.4, 1.25, out_quad}, {1, 0.5}}));
  if (name == "fall") return wings(wave(-0.85, 0.2, 2, 0.1));
  if (name == "land") {
    // It touches down, and is off again.
    return {.curves = {{"flap", keys({{0, -1}, {0.25, -0.2}, {0.4, -0.9}, {0.7, 1}, {1, -0.6}})},
                       {"crouch", keys({{0, 1}, {0.4, 1}, {1, 0}})}}};
  }
  if (name == "crouch") {
    return {.curves = {{"flap", keys({{0, 0}, {0.3, -0.9}, {1, 0.8}})},
                       {"crouch", keys({{0, 0.15}, {0.5, 1, in_sine}})},
                       {"stretch", keys({{0, 1.02}, {0.35, 1.04}, {0.62, 0.89}, {1, 0.94}})},
                       {"lean", keys({{0, 0}, {0.35, -0.15}, {1, 0.15}})},
                       {"head", keys({{0.3, 0}, {1, 1.5}})},
                       {"tilt", keys({{0, 0}, {0.8, -0.1}})}}};
  }
  if (name == "attack") {
    return changed(wings(keys({{0, 0}, {0.32, -1.2}, {0.45, 1.1}, {0.6, 0.9}, {0.8, -0.8}, {1, 0}})),
                   {.curves = {{"x", lunge(-7, 10)}, {"y", lunge(-7, 2.5)}, {"lean", lunge(-0.35, 0.55)}}});
  }
  if (name == "hurt") return wings(wave(0, -1, 2, 0.1));
  if (name == "die") {
    return {
        .curves = {
            {"flap", keys({{0, 0}, {0.15, -1}, {0.3, 0.6}, {0.45, -0.5}, {0.58, 0.9}, {0.7, 0.5}, {1, 1.1}})},
            {"y", keys({{0.1, 0},
                        {0.3, -6, out_quad},
                        {down_at, 0, in_quad},
                        {0.68, -3, out_quad},
                        {0.8, 0, in_quad}})},
            {"topple", keys({{0.2, 0}, {down_at, 1, in_quad}})},
            {"crouch", constant(0)}}};
  }
  if (name == "victory") {
    return changed(wings(wave(0, 1, 2, -0.3)),
                   {.curves = {{"y", wave(-6, 6, 1, 0.2)}, {"lean", wave(-0.1, 0.2, 1, 0.35)}}});
  }
  if (name == "talk") return flapping(3, 1);
  return {.curves = {{"flap", wave(0.7, 0.04)}}};
}

/// A blob lands at phase 0, gathers itself and springs. While it is down it stays put on the passing ground.
ClipDef hopping(const Hop& hop) {
  const double drift = hop.distance * hop.contact / 2;
  const double top = (1 + hop.contact) / 2;
  return {.curves = {{"x", keys({{0, drift}, {hop.contact, -drift, linear}, {1, drift, linear}})},
                     {"y", keys({{hop.contact, 0}, {top, -hop.height, out_quad}, {1, 0, in_quad}})},
                     {"stretch", keys({{0, 1},
                                       {0.4 * hop.contact, 1 - hop.squash, out_quad},
                                       {hop.contact + 0.03, 1 + hop.squash},
                                       {top + 0.02, 0.98},
                                       {0.93, 1 + hop.squash / 2},
                                       {1, 1, in_sine}})},
                     {"lean", keys({{0, -hop.lean / 2}, {hop.contact + 0.04, hop.lean}, {1, -hop.lean / 2}})},
                     {"crouch", constant(0)},
                     {"head", wave(0, 0.8, 1, 0.05)},
                     {"tilt", constant(0)}},
          .events = {{{"footstep", 0}}}};
}

/// A blob has nothing but its shape to act with, so it squashes further than the others.
ClipDef blob(std::string_view name) {
  if (name == "walk") return hopping(walking_hop);
  if (name == "run") return hopping(running_hop);
  if (name == "jump") {
    return {.curves = {{"lean", keys({{0, 0.1}, {0.5, 0.3}, {1, 0.2}})},
                       {"head", keys({{0, -1}, {0.5, -5}, {1, -4}})},
                       {"tilt", constant(-0.35)}}};
  }
  if (name == "fall") {
    return {.curves = {{"stretch", wave(1.13, 0.04, 1, 0.06)},
                       {"lean", wave(-0.14, 0.06, 1, 0.25)},
                       {"head", constant(1.5)}}};
  }
  if (name == "land") {
    return {
        .curves = {{"stretch", keys({{0, 0.88}, {0.14, 0.78, out_quad}, {0.52, 1.12}, {0.78, 0.96}, {1, 1}})},
                   {"crouch", constant(0)},
                   {"lean", constant(0)}}};
  }
  if (name == "crouch") {
    return {.curves = {{"stretch", keys({{0, 1.04}, {0.45, 0.79, out_quad}, {0.75, 0.87}, {1, 0.84}})},
                       {"crouch", keys({{0, 0}, {0.5, 0.3}})},
                       {"lean", keys({{0, 0}, {0.7, 0.08}})},
                       {"x", constant(0)},
                       {"tilt", constant(0)}}};
  }
  if (name == "climb") {
    // It reaches up while its base holds on, then draws the base after it.
    return {
        .curves = {{"stretch", wave(1.02, -0.16, 1, 0.25)},
                   {"y", keys({{0, -inching_distance / 2}, {0.5, 0, linear}, {1, -inching_distance / 2}})},
                   {"crouch", constant(0)},
                   {"lean", wave(0.16, -0.16, 1, 0.25)},
                   {"head", wave(-1, 1.5, 1, 0.3)}},
        .events = {{{"footstep", 0}}}};
  }
  if (name == "attack") {
    return {
        .curves = {
            {"x", lunge(-5, 9)},
            {"lean", lunge(-0.3, 0.32)},
            {"y", keys({{0.34, 0}, {0.46, -4, out_quad}, {0.62, 0, in_quad}})},
            {"crouch", constant(0)},
            {"stretch",
             keys({{0, 0.98}, {0.25, 0.8}, {0.36, 0.84}, {0.43, 1.1}, {0.66, 0.86}, {0.84, 1.06}, {1, 1}})}}};
  }
  if (name == "die") {
    // It shudders, rears and melts.
    return {.curves = {{"stretch", keys({{0, 1.15},
                                         {0.13, 0.82},
                                         {0.36, 1.3},
                                         {down_at, 0.6, in_quad},
                                         {0.7, 0.76},
                                         {0.84, 0.63},
                                         {1, 0.66}})},
                       {"y", constant(0)},
                       {"tilt", constant(0)}}};
  }
  if (name == "victory") {
    return {.curves = {
                {"stretch",
                 keys({{0, 0.86}, {0.1, 0.8}, {0.28, 1.22}, {0.54, 0.98}, {0.8, 1.12}, {1, 0.86, out_sine}})},
                {"crouch", constant(0)},
                {"lean", wave(0, 0.1, 1, 0.1)}}};
  }
  if (name == "talk") return {.curves = {{"stretch", wave(1, 0.05, 3, 0.1)}, {"lean", wave(0.02, 0.07)}}};
  if (name == "sleep") return {.curves = {{"stretch", wave(0.92, 0.04)}}};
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
      return biped(name);
  }
}

}  // namespace sprite::detail
