#include "rig/body_plans.hpp"

namespace sprite::detail {
namespace {

/// `which` is "near", "front_far" or the like.
ChainPlan leg(const std::string& which, Point hip, Point foot, double bulge, double walk_phase,
              double run_phase) {
  return {"leg_" + which, "knee_" + which, "foot_" + which, hip, foot, bulge, walk_phase, run_phase};
}

ChainPlan arm(const std::string& which, Point shoulder, Point hand) {
  return {"arm_" + which, "elbow_" + which, "hand_" + which, shoulder, hand, -0.06};
}

std::vector<JointDef> appendages(Point tail, Point crown, Point shoulders) {
  return {
      {.name = "tail",
       .at = tail,
       .parent = "body",
       .follow = 0.8,
       .bend = true,
       .hang = 0.8,
       .turn = Drive{{"tail", 0.35}}},
      {.name = "ear_near", .at = crown - Point{9, 0}, .parent = "head", .follow = 0.45},
      {.name = "ear_far", .at = crown + Point{9, 0}, .parent = "head", .follow = 0.45},
      // Wings are drawn spread: the near one to the left and the far one to the right.
      {.name = "wing_near",
       .at = shoulders - Point{6, 0},
       .parent = "body",
       .bend = true,
       .turn = Drive{{"flap", -0.8}}},
      {.name = "wing_far",
       .at = shoulders + Point{6, 0},
       .parent = "body",
       .bend = true,
       .turn = Drive{{"flap", 0.8}}},
  };
}

constexpr StepStyle walking{
    0.6,
    0.55,
    {{{-1, 0}, {-1.12, 0.15}, {-0.72, 0.29}, {0, 0.31}, {0.72, 0.25}, {1.12, 0.14}, {1, 0}}},
    {0, 0.7, 0.7, 0.25, -0.25, -0.5, 0}};
/// Four legs share the length of the body, so each takes a shorter step.
constexpr StepStyle padding{0.45, walking.duty, walking.swing, walking.toes};
/// The heel kicks up behind, the knee drives through, and the foot reaches out before it paws back.
constexpr StepStyle running{
    0.62,
    0.27,
    {{{-1, 0}, {-1.75, 0.38}, {-1.5, 0.66}, {-0.25, 0.42}, {1.15, 0.48}, {1.7, 0.32}, {1, 0}}},
    {0, 1.35, 1.75, 0.85, -0.35, -0.8, 0}};
constexpr StepStyle galloping{
    0.52,
    0.25,
    {{{-1, 0}, {-1.75, 0.3}, {-1.5, 0.46}, {-0.2, 0.42}, {1.2, 0.46}, {1.75, 0.3}, {1, 0}}},
    {0, 1.4, 1.8, 1.1, -0.1, -0.6, 0}};
constexpr std::array<Point, 7> skitter{
    {{-1, 0}, {-1.1, 0.16}, {-0.7, 0.3}, {0, 0.36}, {0.7, 0.3}, {1.1, 0.16}, {1, 0}}};
constexpr StepStyle creeping{0.34, 0.5, skitter, {}};
constexpr StepStyle scuttling{0.46, 0.42, skitter, {}};

BodyPlan biped_plan() {
  return {
      .hip = {0, -15},
      .neck = {0, -31},
      .legs = {leg("near", {-4, -14}, {-5, -3}, 0.08, 0, 0), leg("far", {4, -14}, {5, -3}, 0.08, 0.5, 0.5)},
      .arms = {arm("near", {-7, -27}, {-11, -16}), arm("far", {7, -27}, {11, -16})},
      .appendages = appendages({-8, -15}, {1, -54}, {0, -26}),
      .stands_open = true,
      .wears_behind = true,
      .walk = walking,
      .run = running,
      .climb = Climb::by_hand,
      .sits = 0.5,
      .fall = {64, 100},
      .resting = Sprawls{{.steps = 0.8, .toes = -1.15}, {.steps = 0.8, .toes = -1.15}},
      .fallen_over = Sprawls{{.steps = 1, .toes = -1.5}, {.steps = 0.85, .toes = -1.25}}};
}

/// A walk sets down one foot at a time; a gallop lands the hind pair, then the fore pair.
BodyPlan quadruped_plan() {
  return {.hip = {0, -20},
          .neck = {13, -27},
          .legs = {leg("back_near", {-13, -17}, {-14, -3}, -0.1, 0, 0),
                   leg("back_far", {-8, -17}, {-8, -3}, -0.1, 0.5, 1.0 / 12),
                   leg("front_near", {8, -17}, {8, -3}, 0.05, 1.0 / 3, 0.5),
                   leg("front_far", {13, -17}, {14, -3}, 0.05, 5.0 / 6, 7.0 / 12)},
          .appendages = appendages({-18, -24}, {18, -46}, {0, -26}),
          .stand_in_hands = {"leg_front_near", "leg_front_far"},
          .splay = {0.55, 0.58, 0.58},
          .long_body = true,
          .walk = padding,
          .run = galloping,
          .climb = Climb::on_wall,
          .collapses = true,
          // Asleep, its paws are drawn in; collapsed, they are flung out, the hind ones sole up.
          .resting = Sprawls{{.legs = 0.6}, {.legs = 0.35}},
          .collapsed = Sprawls{{.legs = 1.05}, {.legs = -1.05, .toes = 2.4}},
          .weapon = Weapon::jaws,
          .holder = Holder::mouth};
}

/// Two tripods take turns.
BodyPlan crawler_plan() {
  return {.hip = {0, -16},
          .neck = {14, -18},
          .legs = {leg("back_near", {-12, -12}, {-21, -1}, -0.25, 0, 0),
                   leg("back_far", {-8, -12}, {-14, -1}, -0.25, 0.5, 0.5),
                   leg("middle_near", {-3, -11}, {-6, -1}, -0.2, 0.5, 0.5),
                   leg("middle_far", {1, -11}, {3, -1}, 0.2, 0, 0),
                   leg("front_near", {6, -12}, {12, -1}, 0.25, 0, 0),
                   leg("front_far", {10, -12}, {20, -1}, 0.25, 0.5, 0.5)},
          .appendages = appendages({-20, -16}, {20, -32}, {0, -24}),
          .stand_in_hands = {"leg_front_near", "leg_front_far"},
          .splay = {0.55, 1.25, 1.45},
          .long_body = true,
          .walk = creeping,
          .run = scuttling,
          .climb = Climb::on_wall,
          .scrabble = 0.42,
          .fall = {180, 180},
          .weapon = Weapon::jaws,
          .holder = Holder::mouth};
}

/// It may be longer than it is tall, so in a fall it rolls on until its feet are up.
BodyPlan flyer_plan() {
  return {
      .hip = {0, -20},
      .neck = {2, -28},
      .legs = {leg("near", {-4, -9}, {-4, -1.5}, -0.1, 0, 0), leg("far", {4, -9}, {4, -1.5}, -0.1, 0.5, 0.5)},
      .appendages = appendages({-12, -14}, {2, -42}, {0, -24}),
      .stand_in_hands = {"wing_near", "wing_far"},
      .flies = true,
      .glide = Glide{34, 62},
      .fall = {110, 170},
      .weapon = Weapon::claws,
      .holder = Holder::foot};
}

BodyPlan blob_plan() {
  return {.hip = {0, 0},
          .neck = {0, -16},
          .appendages = appendages({-16, -8}, {0, -30}, {0, -18}),
          .stand_in_hands = {"wing_near", "wing_far"},
          .one_piece = true,
          .wears_behind = true,
          // The stock clips hold it still on the passing ground at these distances.
          .glide = Glide{28, 48, 14},
          .climb = Climb::if_squat};
}

}  // namespace

const BodyPlan& plan_of(Body body) {
  static const std::array plans{biped_plan(), quadruped_plan(), crawler_plan(), flyer_plan(), blob_plan()};
  return plans[std::min(static_cast<std::size_t>(body), plans.size() - 1)];
}

}  // namespace sprite::detail
