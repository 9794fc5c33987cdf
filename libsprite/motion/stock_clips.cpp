#include "motion/stock_clips.hpp"

#include <array>

#include "core/names.hpp"
#include "motion/body_clips.hpp"
#include "motion/clip_data.hpp"
#include "motion/curve_builders.hpp"

// The clips as all bodies share them. body_clips.cpp holds what each does in its own way.
//
// In a step cycle the near foot lands at phase 0 and the far foot at 0.5.

namespace sprite {
namespace detail {
namespace {

using namespace curves;
using enum Ease;

ClipDef idle() {
  return {.seconds = 2.4,
          .frames = 20,
          .loop = true,
          .curves = {{"sy", wave(1, 0.03)},
                     {"sx", wave(1, -0.022)},
                     {"head", wave(0, 0.7)},
                     {"tilt", wave(0, 0.025, 1, -0.2)},
                     {"arm_near", wave(-0.04, -0.07, 1, -0.1)},
                     {"arm_far", wave(0.04, 0.07, 1, -0.1)},
                     {"elbow", constant(0.15)},
                     {"tail", wave(0, 0.5, 1, -0.25)}},
          .eyes = {{0, Eyes::open}, {0.8, Eyes::closed}, {0.85, Eyes::open}}};
}

ClipDef walk() {
  return {.seconds = 0.62,
          .frames = 12,
          .loop = true,
          .curves = {{"stride", ramp()},
                     {"gait", constant(1)},
                     {"crouch", wave(0.02, 0.14, 2, 0.1)},
                     {"stretch", wave(1, -0.025, 2, 0.08)},
                     {"lean", wave(0.05, 0.015, 2)},
                     {"head", wave(0, 0.45, 2, -0.1)},
                     {"tilt", {.constant = -0.03, .waves = {{0.012, 2, -0.15}, {0.025, 1, 0.1}}}},
                     {"arm_near", wave(0.02, -0.8, 1, 0.21)},
                     {"arm_far", wave(0.1, 0.8, 1, 0.21)},
                     {"elbow", constant(0.28)},
                     {"tail", wave(0, 0.35, 1, -0.1)},
                     {"lag_x", constant(-0.2)}},
          .events = {{{"footstep", 0}, {"footstep", 0.5}}}};
}

/// Of each step's six frames, one lands, one gives, two push off and two fly.
ClipDef run() {
  return {.seconds = 0.36,
          .frames = 12,
          .loop = true,
          .curves = {{"stride", ramp()},
                     {"gait", constant(2)},
                     {"y", twice(keys({{0.54, 0}, {0.76, -2.4, out_quad}, {1, 0, in_quad}}))},
                     {"crouch", wave(-0.12, 0.2, 2, 0.03)},
                     {"stretch", wave(1, -0.03, 2, 0.03)},
                     {"lean", wave(0.27, 0.02, 2, -0.1)},
                     {"head", wave(0, 0.5, 2, -0.15)},
                     {"tilt", constant(-0.19)},
                     {"arm_near", wave(0.1, -1.25, 1, 0.33)},
                     {"arm_far", wave(0.3, 1.25, 1, 0.33)},
                     {"elbow", constant(0.65)},
                     {"tail", wave(0, 0.2, 1, 0.3)},
                     {"lag_x", wave(-0.75, 0.1, 2, 0.2)}},
          .mouth = {{0, Mouth::open}},
          .events = {{{"footstep", 0}, {"footstep", 0.5}}}};
}

ClipDef jump() {
  return {.seconds = 0.4,
          .frames = 8,
          .loop = false,
          .curves = {{"sy", keys({{0, 1.24}, {0.5, 1.04, out_quad}})},
                     {"sx", keys({{0, 0.82}, {0.5, 0.98, out_quad}})},
                     {"crouch", keys({{0, -0.3}, {0.5, -0.2}})},
                     {"tuck", keys({{0, 0}, {0.75, 1, out_back}})},
                     {"lean", keys({{0, 0.08}, {1, -0.06}})},
                     {"tilt", keys({{0, -0.2}, {1, -0.06}})},
                     {"arm_near", keys({{0, -0.3}, {0.7, -1.15, out_back}})},
                     {"arm_far", keys({{0, 0.9}, {0.6, 2.1, out_back}})},
                     {"elbow", constant(0.2)},
                     {"lag_y", keys({{0, 0.8}, {0.4, 0.6}, {1, 0.15}})}},
          .mouth = {{0, Mouth::open}},
          .events = {{{"jump", 0}}}};
}

ClipDef fall() {
  return {.seconds = 0.4,
          .frames = 8,
          .loop = true,
          .curves = {{"stretch", wave(1.07, 0.025, 1, 0.06)},
                     {"crouch", constant(-0.35)},
                     {"tuck", constant(-1)},
                     {"stride", ramp()},
                     {"lean", wave(-0.04, 0.025, 1, 0.25)},
                     {"tilt", constant(0.1)},
                     {"arm_near", wave(-1.95, 0.25)},
                     {"arm_far", wave(1.95, 0.25, 1, 0.15)},
                     {"tail", wave(0, 0.3, 2)},
                     {"lag_y", wave(-0.85, 0.15, 2)}},
          .eyes = {{0, Eyes::wide}},
          .mouth = {{0, Mouth::round}}};
}

ClipDef land() {
  return {
      .seconds = 0.4,
      .frames = 10,
      .loop = false,
      .curves = {{"stretch", keys({{0, 0.97}, {0.14, 0.91, out_quad}, {0.58, 1.04}, {0.82, 0.99}, {1, 1}})},
                 {"crouch", keys({{0, 0.4}, {0.17, 0.72, out_quad}, {0.58, -0.08}, {1, 0}})},
                 {"lean", keys({{0, 0.03}, {0.22, 0.16}, {0.62, -0.03}, {1, 0}})},
                 {"head", keys({{0, 0}, {0.24, 1.6}, {0.64, -0.6}, {1, 0}})},
                 {"tilt", keys({{0, 0}, {0.2, -0.08}, {0.45, 0.04}, {1, -0.02}})},
                 {"arm_near", keys({{0, -1.5}, {0.3, -0.7}, {0.68, 0.12}, {1, 0}})},
                 {"arm_far", keys({{0, 1.5}, {0.3, 0.7}, {0.68, -0.12}, {1, 0}})},
                 {"elbow", constant(0.15)},
                 {"lag_y", keys({{0, -0.4}, {0.25, 0.8}, {0.65, -0.35}, {1, 0}})},
                 {"effect_time", ramp(1.25)}},
      .eyes = {{0, Eyes::closed}, {0.35, Eyes::open}},
      .effect = {{0, Effect::dust}, {0.8, Effect::none}},
      .events = {{{"land", 0}}}};
}

ClipDef crouch() {
  return {.seconds = 0.3,
          .frames = 6,
          .loop = false,
          .curves = {{"crouch", keys({{0, 0.15}, {0.55, 1, out_quad}, {1, 0.92}})},
                     {"stretch", keys({{0, 1.02}, {0.5, 0.92, out_quad}, {1, 0.96}})},
                     {"lean", keys({{0, 0.03}, {0.8, 0.3, out_back}})},
                     {"x", keys({{0, 0}, {0.6, -3}})},
                     {"head", keys({{0, 0}, {0.62, 3.2}, {1, 2.6}})},
                     {"tilt", keys({{0, 0}, {0.8, -0.24}})},
                     {"arm_near", keys({{0, 0}, {0.7, 0.1}})},
                     {"arm_far", keys({{0, 0}, {0.7, 0.55}})},
                     {"elbow", keys({{0, 0.15}, {0.7, 0.8}})},
                     {"lag_y", keys({{0, 0}, {1, 0.5}})}},
          .eyes = {{0, Eyes::open}, {0.15, Eyes::closed}, {0.45, Eyes::open}},
          .mouth = {{0, Mouth::smile}, {0.3, Mouth::round}}};
}

ClipDef climb() {
  return {.seconds = 0.8,
          .frames = 12,
          .loop = true,
          .curves = {{"climb", constant(1)},
                     {"stride", ramp()},
                     {"gait", constant(1)},
                     {"stretch", wave(1.02, 0.025, 2, -0.2)},
                     {"crouch", wave(-0.75, 0.25, 2, 0.3)},
                     {"lean", wave(-0.1, 0.04)},
                     {"tilt", wave(-0.2, 0.04, 2)},
                     {"tail", wave(0, 0.5)},
                     {"lag_y", constant(0.5)}},
          .mouth = {{0, Mouth::grit}},
          .events = {{{"footstep", 0}, {"footstep", 0.5}}}};
}

/// Five frames wind up, one strikes, one overshoots, two hold and the rest recover.
ClipDef attack() {
  return {
      .seconds = 0.5,
      .frames = 12,
      .loop = false,
      .curves =
          {{"lean", keys({{0, -0.03},
                          {0.34, -0.22, out_quad},
                          {hit_at, 0.14, in_quad},
                          {0.52, 0.2, out_quad},
                          {0.68, 0.14},
                          {0.88, -0.02},
                          {1, 0}})},
           {"x",
            keys({{0, 0}, {0.34, -3, out_quad}, {hit_at, 4.5, in_quad}, {0.6, 5.5, out_quad}, {0.95, 0}})},
           {"crouch", keys({{0, 0.05}, {0.17, 0.3}, {0.34, -0.1}, {0.5, 0.45}, {0.68, 0.35}, {0.92, 0}})},
           {"stretch", keys({{0, 0.99}, {0.15, 0.96}, {0.34, 1.06}, {0.48, 0.96}, {0.82, 1.02}, {1, 1}})},
           // One whole turn: back, over the top and down.
           {"arm_near", keys({{0, -0.3},
                              {0.34, -2.25, out_cubic},
                              {0.38, -pi, in_quad},
                              {0.38, pi},
                              {hit_at, 1.65, linear},
                              {0.52, 1.36, out_quad},
                              {0.68, 1.42},
                              {0.92, -0.12},
                              {1, 0}})},
           {"arm_far", keys({{0, 0.1}, {0.3, 0.75, out_quad}, {0.45, -0.9}, {0.68, -0.7}, {1, 0}})},
           {"elbow", keys({{0, 0.15}, {0.3, -0.2}, {hit_at, 0}, {0.7, 0.05}, {1, 0.15}})},
           {"tilt", keys({{0, 0}, {0.34, 0.16}, {0.44, -0.2}, {0.65, -0.14}, {1, -0.02}})},
           {"strike", keys({{0.36, 0}, {0.41, 1}, {0.58, 1}, {0.8, 0}})},
           {"effect_time", keys({{hit_at, 0}, {0.72, 1, linear}})}},
      .eyes = {{0, Eyes::angry}, {0.9, Eyes::open}},
      .mouth = {{0, Mouth::grit}, {0.4, Mouth::open}, {0.72, Mouth::smile}},
      .effect = {{0.4, Effect::smear}, {0.72, Effect::none}},
      .events = {{{"hit", hit_at}}}};
}

ClipDef hurt() {
  return {.seconds = 0.5,
          .frames = 10,
          .loop = false,
          .curves = {{"flash", keys({{0, 0.8}, {0.1, 0.4, linear}, {0.2, 0, linear}})},
                     {"lean", keys({{0, -0.24}, {0.2, -0.33, out_quad}, {0.7, 0.08}, {1, 0}})},
                     {"x", keys({{0, -2.5}, {0.2, -4.5, out_quad}, {0.7, 0.6}, {1, 0}})},
                     {"stretch", keys({{0, 1.1}, {0.34, 0.93}, {0.68, 1.03}, {1, 1}})},
                     {"crouch", keys({{0, -0.1}, {0.38, 0.35}, {0.8, 0}})},
                     {"tilt", keys({{0, 0.16}, {0.28, -0.08}, {0.72, 0.08}, {1, -0.02}})},
                     {"arm_near", keys({{0, -0.7}, {0.25, -1.1}, {0.75, 0.12}, {1, 0}})},
                     {"arm_far", keys({{0, 1.2}, {0.25, 1.6}, {0.75, -0.12}, {1, 0}})},
                     {"elbow", constant(0.15)},
                     {"effect_time", ramp(1.15)}},
          .eyes = {{0, Eyes::hurt}, {0.85, Eyes::open}},
          .mouth = {{0, Mouth::grit}, {0.6, Mouth::frown}},
          .effect = {{0, Effect::stars}, {0.85, Effect::none}}};
}

/// It reels, is thrown on its back, bounces once and goes limp.
ClipDef die() {
  return {.seconds = 1,
          .frames = 16,
          .loop = false,
          .curves = {{"flash", keys({{0, 0.8}, {0.12, 0, linear}})},
                     {"topple",
                      keys({{0.17, 0}, {down_at, 1, in_sine}, {0.68, 0.93, out_quad}, {0.8, 1, in_quad}})},
                     {"y", keys({{0.17, 0},
                                 {0.37, -10, out_quad},
                                 {down_at, 0, in_quad},
                                 {0.68, -3, out_quad},
                                 {0.8, 0, in_quad}})},
                     {"stretch", keys({{0, 1.1},
                                       {0.13, 0.94},
                                       {0.28, 1.08},
                                       {0.5, 1},
                                       {0.57, 0.91},
                                       {0.68, 1.03},
                                       {0.82, 0.96},
                                       {1, 0.99}})},
                     {"crouch", keys({{0, 0}, {0.13, 0.4}, {0.26, 0}})},
                     {"lean", keys({{0, -0.25}, {0.15, 0.1}, {0.4, -0.1}, {0.6, 0}})},
                     {"tuck", keys({{0.17, 0}, {0.5, 0.8}, {0.7, 0.7}, {0.93, 0, in_quad}})},
                     {"arm_near", keys({{0, -0.8}, {0.45, 1.2}, {0.7, 0.8}, {0.92, -0.45}})},
                     {"arm_far", keys({{0, 1.2}, {0.45, 1.8}, {0.7, 1.4}, {0.97, 0.1}})},
                     {"tilt", keys({{0, 0.1}, {0.45, 0.22}, {0.62, 0}, {0.75, 0.12}, {1, 0.03}})},
                     {"lag_y", keys({{0.55, 0}, {1, 0.5}})},
                     {"effect_time", keys({{0.55, 0}, {0.92, 1, linear}})}},
          .eyes = {{0, Eyes::hurt}, {0.55, Eyes::dead}},
          .mouth = {{0, Mouth::grit}, {0.2, Mouth::round}, {0.75, Mouth::frown}},
          .effect = {{0.55, Effect::dust}, {0.92, Effect::none}},
          .events = {{{"land", down_at}}}};
}

ClipDef victory() {
  return {
      .seconds = 0.8,
      .frames = 14,
      .loop = true,
      .curves =
          {{"y", keys({{0.24, 0}, {0.54, -14, out_quad}, {0.84, 0, in_quad}})},
           {"stretch",
            keys({{0, 0.96}, {0.1, 0.93}, {0.28, 1.1}, {0.54, 1}, {0.8, 1.05}, {1, 0.96, out_sine}})},
           {"crouch",
            keys({{0, 0.45}, {0.1, 0.6, out_sine}, {0.26, -0.2}, {0.82, -0.1}, {1, 0.45, out_sine}})},
           {"tuck", keys({{0.28, 0}, {0.54, 0.9}, {0.8, 0}})},
           {"arm_near", keys({{0, -0.9},
                              {0.12, -0.5, out_sine},
                              {0.46, -2.25, out_back},
                              {0.75, -2.15},
                              {1, -0.9, in_sine}})},
           {"arm_far",
            keys({{0, 0.9}, {0.12, 0.5, out_sine}, {0.46, 2.3, out_back}, {0.75, 2.2}, {1, 0.9, in_sine}})},
           {"tilt", wave(-0.05, 0.09, 1, 0.25)},
           {"tail", wave(0, 0.7, 2)},
           {"effect_time", ramp()}},
      .eyes = {{0, Eyes::happy}},
      .mouth = {{0, Mouth::open}},
      .effect = {{0, Effect::sparkles}}};
}

ClipDef talk() {
  return {.seconds = 1.2,
          .frames = 16,
          .loop = true,
          .curves = {{"stretch", wave(1, 0.025, 3, 0.1)},
                     {"head", wave(0, 0.6, 3, 0.4)},
                     {"tilt", {.waves = {{0.08, 1, 0.4}, {0.03, 3, 0.4}}}},
                     {"lean", wave(0.03, 0.04)},
                     {"arm_far", keys({{0, 0.5}, {0.22, 1.35, out_back}, {0.4, 0.95}, {0.6, 1.5}, {1, 0.5}})},
                     {"arm_near", keys({{0, -0.1}, {0.4, 0.05}, {0.64, -0.75}, {1, -0.1}})},
                     {"elbow", wave(0.45, 0.15, 2)},
                     {"tail", wave(0, 0.4)}},
          .eyes = {{0, Eyes::open}, {0.56, Eyes::happy}, {0.75, Eyes::open}},
          .mouth = {{0, Mouth::open},
                    {0.125, Mouth::smile},
                    {0.1875, Mouth::round},
                    {0.3125, Mouth::open},
                    {0.4375, Mouth::smile},
                    {0.5625, Mouth::open},
                    {0.75, Mouth::round},
                    {0.875, Mouth::smile}}};
}

ClipDef sleep() {
  return {.seconds = 2.4,
          .frames = 16,
          .loop = true,
          .curves = {{"rest", constant(1)},
                     {"stretch", wave(0.97, 0.03)},
                     {"lean", wave(0.06, -0.03)},
                     {"head", wave(1.6, -0.6, 1, -0.1)},
                     {"tilt", wave(0.2, -0.05, 1, -0.12)},
                     {"arm_near", constant(0.35)},
                     {"arm_far", constant(0.4)},
                     {"elbow", constant(0.4)},
                     {"tail", wave(-0.5, 0.12, 1, -0.2)},
                     {"lag_y", constant(0.6)},
                     {"effect_time", ramp()}},
          .eyes = {{0, Eyes::closed}},
          .mouth = {{0, Mouth::round}, {0.45, Mouth::smile}},
          .effect = {{0, Effect::sleep}}};
}

/// In the order of `stock_clip_names`.
constexpr std::array makers{idle,  walk,   run,  jump, fall,    land, crouch,
                            climb, attack, hurt, die,  victory, talk, sleep};

}  // namespace

ClipDef stock_clip(std::string_view name, Body body) {
  ClipDef clip = changed(makers.at(index_named("stock clip", name, stock_clip_names()))(),
                         body_changes(folded(name), body));
  clip.name = folded(name);
  return clip;
}

std::string stock_source(const ClipDef& def) {
  std::string name = folded(def.like.empty() ? def.name : def.like);
  return std::ranges::count(stock_clip_names(), name) > 0 ? name : "";
}

ClipDef starting_point(const ClipDef& def, Body body, const Report& report) {
  if (const std::string source = stock_source(def); !source.empty()) return stock_clip(source, body);
  if (!def.like.empty()) report["like"].add(unknown_name("stock clip", def.like, stock_clip_names()));
  return {};
}

}  // namespace detail

const std::vector<std::string>& stock_clip_names() {
  static const std::vector<std::string> names{"idle",  "walk",   "run",  "jump", "fall",    "land", "crouch",
                                              "climb", "attack", "hurt", "die",  "victory", "talk", "sleep"};
  return names;
}

}  // namespace sprite
