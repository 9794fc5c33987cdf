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

}  // namespace

BodyPlan plan_of(Body body) {
  switch (body) {
    case Body::biped:
      return {.hip = {0, -15},
              .neck = {0, -31},
              .legs = {leg("near", {-4, -14}, {-5, -3}, 0.08, 0, 0),
                       leg("far", {4, -14}, {5, -3}, 0.08, 0.5, 0.5)},
              .arms = {arm("near", {-7, -27}, {-11, -16}), arm("far", {7, -27}, {11, -16})},
              .appendages = appendages({-8, -15}, {1, -54}, {0, -26})};
    case Body::quadruped:
      // A walk sets down one foot at a time; a gallop lands the hind pair, then the fore pair.
      return {.hip = {0, -20},
              .neck = {13, -27},
              .legs = {leg("back_near", {-13, -17}, {-14, -3}, -0.1, 0, 0),
                       leg("back_far", {-8, -17}, {-8, -3}, -0.1, 0.5, 1.0 / 12),
                       leg("front_near", {8, -17}, {8, -3}, 0.05, 1.0 / 3, 0.5),
                       leg("front_far", {13, -17}, {14, -3}, 0.05, 5.0 / 6, 7.0 / 12)},
              .appendages = appendages({-18, -24}, {18, -46}, {0, -26})};
    case Body::crawler:
      // Two tripods take turns.
      return {.hip = {0, -16},
              .neck = {14, -18},
              .legs = {leg("back_near", {-12, -12}, {-21, -1}, -0.25, 0, 0),
                       leg("back_far", {-8, -12}, {-14, -1}, -0.25, 0.5, 0.5),
                       leg("middle_near", {-3, -11}, {-6, -1}, -0.2, 0.5, 0.5),
                       leg("middle_far", {1, -11}, {3, -1}, 0.2, 0, 0),
                       leg("front_near", {6, -12}, {12, -1}, 0.25, 0, 0),
                       leg("front_far", {10, -12}, {20, -1}, 0.25, 0.5, 0.5)},
              .appendages = appendages({-20, -16}, {20, -32}, {0, -24})};
    case Body::flyer:
      return {.hip = {0, -20},
              .neck = {2, -28},
              .legs = {leg("near", {-4, -9}, {-4, -1.5}, -0.1, 0, 0),
                       leg("far", {4, -9}, {4, -1.5}, -0.1, 0.5, 0.5)},
              .appendages = appendages({-12, -14}, {2, -42}, {0, -24})};
    default:
      return {.hip = {0, 0}, .neck = {0, -16}, .appendages = appendages({-16, -8}, {0, -30}, {0, -18})};
  }
}

}  // namespace sprite::detail
