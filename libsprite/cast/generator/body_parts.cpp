// What the bodies share: legs, tails, wings and markings.

#include <fmt/format.h>

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

// For an ankle of this width at the origin. The sole is low enough to hide the round end of the leg.
constexpr Fixed ankle_width = 5;
constexpr Fixed sole = 2.6;
constexpr Style toes{.fill = "ink", .stroke = {0.7, 0.7}, .inside = true};

// clang-format off
constexpr auto feet = std::to_array<Layer>({
    {"paw", "", "M-2.8 0 C-2.8 -2.4 1.4 -2.6 2.8 -1.4 C5.4 -0.4 5.4 2.6 3.2 2.6 L-1 2.6 C-2.2 2.6 -2.8 1.6 -2.8 0 Z"},
    {"paw", "toes", "M0.6 1.2 L0.8 3 M2.6 1 L2.9 3", toes},
    {"boot", "", "M-2.9 0 C-2.9 -2.8 1 -2.6 2.8 -1.8 C6.6 -1 7 2.6 4.2 2.6 L-1 2.6 C-2.4 2.6 -2.9 1.6 -2.9 0 Z"},
    {"long", "", "M-2.9 -0.2 C-2.9 -2.8 1 -2.4 3.4 -2.2 C8.6 -2 9 2.6 5.6 2.6 L-1 2.6 C-2.4 2.6 -2.9 1.6 -2.9 -0.2 Z"},
    {"long", "toes", "M3 1 L3.3 3 M5.2 0.8 L5.6 3", toes},
    {"stump", "", "M-3 -1.8 C-2 -3.2 2.2 -3.2 3 -1.8 C5.2 -0.4 5.4 2.6 3.8 2.6 L-2.2 2.6 C-3.6 2.6 -3.6 0.2 -3 -1.8 Z"},
    {"hoof", "", "M-2.7 -1 L2.7 -1 L3.5 1.8 Q3.5 2.6 2.7 2.6 L-2.3 2.6 Q-3.1 2.6 -3.1 1.8 Z"},
});
// clang-format on

constexpr Vec inked{1, 1};

// Each leaves the trunk at the origin, to the left. What is right of the origin is buried.
// clang-format off
constexpr auto tails = std::to_array<Layer>({
    {"whip", "", "M3 0 C-7 2 -14 -1 -14 -9 C-14 -13 -15 -16 -18 -17.6", {.stroke = {4.2, 5.4}, .ink = inked}},
    {"whip", "tip", "O-18.6 -18 5.4 5.4", {.fill = "light", .inside = true}},
    {"ringed", "", "M3 0 C-7 2 -15 -2 -16.6 -13", {.stroke = {5, 10}, .ink = inked}},
    {"ringed", "rings", "M-5 -5 L-7 5 M-8 -8 L-17 -1 M-10 -14 L-23 -12", {.fill = "mark", .stroke = {3.2, 3.2}, .inside = true}},
    {"tufted", "", "M3 0 C-7 2 -13 -1 -14 -9", {.stroke = {3.4, 2.8}, .ink = inked}},
    {"tufted", "tip", "M-13.6 -6.6 C-20 -7 -20.6 -14 -16 -19.4 C-15 -16 -9.6 -15 -9.6 -10.6 C-9.6 -8.4 -11.4 -6.6 -13.6 -6.6 Z",
     {.fill = "mark"}},
    {"cord", "", "M3 0 C-8 3 -16 0 -15 -7 C-14.4 -12 -17 -15.6 -21 -14", {.fill = "mark", .stroke = {3.6, 2.6}, .ink = inked}},
    {"brush", "", "M3 2 C-9 6 -21 1 -21.6 -10 C-21.8 -15 -22.6 -18 -25 -21 C-14 -22 -7.6 -15 -6 -8 C-5 -4.6 -2 -3 3 -3 Z",
     {.cel = 1.8}},
    {"brush", "tip", "M-26 -8 L-19 -9.6 L-18.6 -13.4 L-14.4 -12.6 L-14 -16.4 L-8 -17 L-14 -28 L-30 -24 Z",
     {.fill = "light", .inside = true}},
    {"plume", "", "M3 3 C-10 5 -18 -2 -16 -12 C-21 -10 -26 -13.6 -24.6 -20 C-22.6 -28 -9 -29 -5 -19 C-2.6 -13 -5 -6 3 -3 Z",
     {.fill = "mark", .cel = 1.8}},
    {"plume", "swirl", "M-5 0 C-14 -5 -7 -16 -13 -21 C-16 -23 -20 -21.6 -20 -18",
     {.fill = "light", .stroke = {1.6, 3.4}, .inside = true}},
    {"puff", "", "M1 -4 C-1 -8 -6 -8 -7 -4.6 C-11 -4 -11.4 1 -8 2.4 C-7.6 6.4 -2 7 0 3.6 L3 0 Z", {.fill = "light", .cel = 1.2}},
    {"stub", "", "M3 3 C-4 4 -9.6 -1 -9.4 -8 C-5 -7.6 -1 -5 3 -3 Z", {.fill = "mark"}},
    {"curl", "", "M3 0 C-5 2 -13 0 -13 -6 C-13 -11.6 -5.6 -12 -5.6 -7.4",
     {.stroke = {3.8, 2.4}, .ink = {0.9, 0.9}}},
    {"paddle", "", "M3 2 C-4 3 -8 5 -14 3 C-21 0.6 -23 -7 -18.6 -9.6 C-13 -12 -7 -4 3 -3 Z", {.fill = "mark"}},
    {"paddle", "scales", "M-19 -8 L-10 2 M-13 -8 L-6 1 M-19 -1 L-13 -8 M-14 2 L-8 -5",
     {.fill = "mark", .tone = -0.3, .stroke = {0.8, 0.8}, .inside = true}},
    {"lizard", "spines", "M-3 -3 L-5.4 -9 L-9 -4 L-12.4 -10.4 L-15 -5.4 L-13 -1 Z", {.fill = "accent"}},
    {"lizard", "", "M4 5 C-9 7 -20 2 -23 -10.6 C-23.2 -12 -22 -12.4 -21 -11.4 C-15 -4.6 -7 -3 4 -6 Z", {.cel = 2}},
    {"club", "", "M4 0 C-5 2 -12 0 -16 -6", {.stroke = {9, 3.6}, .ink = inked}},
    {"club", "knob", "M-17 -15.6 L-14.4 -12.4 L-10.6 -12 L-11.6 -8 L-10.6 -4.4 L-14.6 -3.6 L-17.6 -0.8 L-20 -4 L-24 -4.6 "
                     "L-22.8 -8.4 L-23.8 -12.2 L-19.8 -12.6 Z", {.fill = "accent", .cel = 1.4}},
    {"spade", "", "M3 0 C-7 3 -15 0 -16 -9", {.stroke = {4.4, 2.4}, .ink = inked}},
    {"spade", "tip", "M-16 -8.6 C-18 -6.4 -21.6 -7 -21.4 -9.6 C-21 -12.6 -18.4 -15.6 -16.4 -18 C-14 -15.6 -11 -12.8 -10.8 -10 "
                     "C-10.6 -7.2 -14 -6.4 -16 -8.6 Z", {.fill = "accent"}},
    {"fish", "fin", "M-9 -3 C-10 -9 -11 -14 -15 -17 C-17.4 -13 -17 -9.6 -16 -7.4 C-19 -7.6 -22.6 -6.4 -24.6 -3 C-20 0 -14 0.6 -9 -3 Z",
     {.fill = "accent"}},
    {"fish", "", "M4 0 C-3 2 -9 0 -12.6 -4.4", {.stroke = {9.6, 4}, .ink = inked}},
    {"leaf", "", "M3 1.4 L-3 1 C-12 4 -19 -3 -19 -13 C-10 -14 -3 -9 -3 -1.6 L3 -1.4 Z", {.fill = "leaf"}},
    {"leaf", "vein", "M0 0 Q-9 -2 -15 -9.6", {.fill = "leaf", .tone = -0.3, .stroke = {1.3, 0.6}, .inside = true}},
    {"fan", "", "M4 2 C-3 6 -10 7 -13.4 4.4 C-14.4 2.6 -13 1.4 -11.6 0.8 C-16 -0.4 -16.4 -4.6 -11 -4.6 C-13.6 -8.6 -11 -11 -7.6 -9 "
                "C-4 -7 0 -4 4 -2 Z", {.fill = "accent"}},
    {"streamers", "lower", "M4 0 C-2 8 -10 13 -18 11.4 C-15 4 -6 0 4 -2 Z", {.fill = "accent"}},
    {"streamers", "", "M4 2 C-6 6 -17 5 -22.6 -1.4 C-14 -5 -5 -3 4 -3 Z", {.fill = "mark"}},
    {"barb", "", "M3 -4 L-9 3.6 Q-9.6 4.6 -8.4 4.6 L4 3.6 Z", {.fill = "mark"}},
    {"sting", "barb", "M-3 -28 C2 -31 7 -28 8 -22.6 C5.4 -24.6 2 -24.6 -1 -22.6 Z", {.fill = "horn"}},
    {"sting", "", "M4 0 C-10 0 -15 -9 -12.6 -17 C-11.4 -21 -8 -24 -4 -25", {.fill = "accent", .stroke = {8.6, 6}, .ink = inked}},
    {"sting", "rings", "M-4 -7 L-9 3 M-7 -10 L-18 -8 M-7 -16 L-17 -21",
     {.fill = "accent", .tone = -0.3, .stroke = {1.2, 1.2}, .inside = true}},
});
// clang-format on

// The near wing, spread to the left of its root at the origin.
// clang-format off
constexpr auto wings = std::to_array<Layer>({
    {"feather", "", "M3 -3 C-4 -10 -14 -13 -23 -12.6 C-25.6 -12 -24 -6.6 -19.6 -5.2 C-23 -3 -20 1.4 -14.6 0.8 "
                    "C-16 4 -11.6 6.4 -7.6 4.6 C-5 8 7 5 3 -3 Z", {.fill = "mark"}},
    {"feather", "coverts", "M8 -6 L-14 -14 C-17 -9 -14.6 -6 -12 -5.6 C-13 -2.4 -10 -0.6 -7 -1.4 C-6 2 -1 9 8 6 Z",
     {.inside = true}},
    {"bat", "", "M3 -2 C-2 -6 -6 -12 -9.6 -14.6 C-17 -13.6 -23.6 -7 -25.6 1 C-22 -1.6 -18 -1 -16.4 3.4 C-13.6 0.4 -9.6 1 -8 5.4 "
                "C-5 2.6 -1 3 2 3.6 Q6 2 3 -2 Z", {.fill = "accent"}},
    {"bat", "fingers", "M-9.6 -13 Q-15 -6 -16.4 3 M-9.6 -13 Q-9.4 -4 -8 5",
     {.fill = "accent", .tone = -0.3, .stroke = {1.3, 0.8}, .inside = true}},
    {"bat", "arm", "M3 -2 C-2 -6 -6 -12 -9.6 -14.6 C-17 -13.6 -23.6 -7 -25.6 1",
     {.fill = "mark", .stroke = {6, 3}, .inside = true}},
    {"butterfly", "lower", "M3 0 C-6 -2 -17 1 -16.6 8 C-16 14 -5 14 3 3 Z", {.fill = "accent", .tone = 0.4}},
    {"butterfly", "", "M3 0 C-2 -11 -13 -18.6 -21 -15.6 C-26 -13 -23.6 -2 -16 1 C-10 3 -3 2.6 3 2 Z", {.fill = "accent"}},
    {"butterfly", "spots", "O-16 -8.4 3.8 3.8 O-8.4 -3.4 1.8 1.8", {.fill = "light", .inside = true}},
    {"bee", "lower", "M3 0 C-4 -2 -15 -1 -15 4 C-15 9 -4 7 3 2 Z", {.fill = "light", .tone = -0.1}},
    {"bee", "", "M3 0 C-2 -9 -14 -16 -20 -11.6 C-25 -6 -14 2 3 2 Z", {.fill = "light"}},
    {"bee", "vein", "M0 0 Q-8 -3.6 -15.6 -8.4", {.fill = "light", .tone = -0.2, .stroke = {1.3, 0.7}, .inside = true}},
    {"swift", "", "M3 -3 C-3 -12 -14 -18 -27 -17.6 C-26 -13 -23 -10 -19.6 -8.6 L-22 -6 C-19 -3.4 -16 -2.6 -13 -2.6 L-14 0.6 "
                  "C-9 4 -3 5 3 4 Z"},
    {"swift", "band", "M-11 -19 Q-13 -9 -6 6 L-30 6 L-30 -20 Z", {.fill = "light", .inside = true}},
    {"swift", "tips", "M-14.4 -20 Q-16 -9 -9.4 6 L-30 6 L-30 -20 Z", {.fill = "mark", .inside = true}},
    {"fin", "", "M3 -2 C-2 -9 -11 -13 -18 -11.6 Q-19 -7.6 -16 -5.4 Q-17.6 -1.4 -13.4 0.6 Q-13.4 5 -8 5 Q-2 5.6 3 3 Z", {.fill = "accent"}},
    {"fin", "ribs", "M0 -0.6 L-13.4 -5 M0 1 L-11 0.6", {.fill = "accent", .tone = 0.5, .stroke = {0.8, 1.8}, .inside = true}},
    {"flipper", "", "M4 -3 C-3 -4 -10 1 -10.4 5.6 C-10 9 -3 7.6 4 4 Z"},
    {"claw", "arm", "M3 1 Q-6 1 -8.6 -6", {.fill = "mark", .stroke = {4.4, 4}, .ink = {1, 1}}},
    {"claw", "", "M-8 -3.6 C-17 -3 -20 -14 -12.6 -21 C-12.6 -17 -11.4 -14 -9.4 -12.4 C-7.6 -14 -6.6 -16.4 -6.6 -19 "
                 "C-0.6 -14.6 -1.4 -4.6 -8 -3.6 Z", {.fill = "accent", .cel = 1.6}},
});
// clang-format on

}  // namespace

void draw_leg(Draft& draft, const Leg& leg) {
  const Fixed size = leg.widths.y / ankle_width;
  const Vec ankle{leg.hip.x + leg.ahead, -1 - sole * size};
  const Vec along = ankle - leg.hip;
  const Fixed tone = leg.name.ends_with("far") ? far_tone : 0;
  const std::string top = "leg_" + leg.name;
  const std::string end = "foot_" + leg.name;
  draft.joint(top, leg.hip);
  draft.joint("knee_" + leg.name, leg.hip + along * 0.5 + Vec{along.y, -along.x} * leg.bend);
  draft.joint(end, ankle);
  draft.limb({.id = top, .joint = top, .tone = tone}, leg.widths,
             {.fill = leg.fill, .ink = leg.over_trunk ? fading_ink : usual_ink});
  if (leg.foot == "point") {
    draft.draw({.id = end, .joint = end, .place = {ankle}, .tone = tone, .clip = top}, "O0 0 4.6 4.6",
               {.fill = leg.foot_fill});
    return;
  }
  draft.stamp({.id = end, .joint = end, .place = {ankle, {size, size}}, .tone = tone, .merge = true}, feet,
              leg.foot, leg.foot_fill);
}

void draw_tail(Creature& creature, const Place& root) {
  if (creature.features.tail.empty()) return;
  Place place = root;
  place.scale = root.scale * creature.traits.between("tail size", 0.92, 1.18);
  place.degrees = root.degrees + creature.traits.between("tail lift", -8, 6);
  // It keeps clear of the wings.
  if (!creature.features.wings.empty() &&
      !is_among(creature.features.tail, {"fan", "streamers", "barb", "fish"}))
    place.degrees = place.degrees - 26;
  creature.draft.joint("tail", root.at, "follow = 0.8, bend = true, hang = 0.3");
  creature.draft.comment("The tail.");
  creature.draft.stamp({"tail", "tail", place}, tails, creature.features.tail);
}

void draw_wing(Creature& creature, bool near, Place place, Fixed lift) {
  const std::string_view motif = creature.features.wings;
  if (motif.empty()) return;
  const bool is_limb = is_among(motif, {"claw", "fin", "flipper"});
  const std::string name = near ? "wing_near" : "wing_far";
  place.scale = place.scale * creature.traits.between("wing size", 0.92, 1.15);
  // Only flyers flap, so the others' wings stir with the tail. All fold away at rest.
  const bool stiff = is_among(motif, {"bee", "butterfly"});
  const Fixed beat = motif == "butterfly" ? Fixed(0.3) : Fixed(0.5);
  creature.draft.joint(
      name, place.at,
      fmt::format("follow = 0.3, bend = {}, turn = {{ flap = {}, tail = {} }}{}", !stiff, text(-beat * lift),
                  text(Fixed(0.1) * lift), is_limb ? "" : ", scale_x = { rest = -0.3, topple = -0.4 }"));
  creature.draft.comment(fmt::format("The {} {}.", near ? "near" : "far", is_limb ? motif : "wing"));
  creature.draft.stamp({name, name, place, near ? 0 : far_tone}, wings, motif);
}

// clang-format off
constexpr auto patterns = std::to_array<Layer>({
    {"stripes", "", "M-8.6 -11 Q-6 -7 -6.4 -1.6 M-3.4 -13 Q-1.2 -7 -2 -0.6 M1.6 -13 Q3.4 -8 2.6 -2.6",
     {.fill = "mark", .stroke = {3, 0.7}}},
    {"spots", "", "O-6.2 -3.4 2.4 2.9 O-0.6 -7.6 2.2 2.6 O-0.4 0.6 1.5 1.9 O4.6 -3.4 1.6 2", {.fill = "mark"}},
    {"dapples", "", "O-6.4 -3.4 1.2 1.5 O-3 -6.4 1.3 1.6 O-2.6 -1.4 1 1.3 O1 -4.6 1.1 1.4", {.fill = "light"}},
    {"saddle", "", "M-12 -2 C-8 2 -5 -2 -2 0 C2 2 6 -2 5 -13 L-12 -13 Z", {.fill = "mark"}},
    {"bands", "", "M-5.6 -12 Q-8.4 0 -5.6 12 M0.4 -12 Q-2.4 0 0.4 12", {.fill = "mark", .stroke = {3.2, 3.2}}},
    {"hoops", "", "M-22 -5 Q0 3 22 -5 M-22 1 Q0 9 22 1", {.fill = "mark", .stroke = {3, 3}}},
    {"speckles", "", "M-1 0.6 L0.4 2 L1.8 0.6 M4.4 0.6 L5.8 2 L7.2 0.6", {.fill = "mark", .stroke = {0.8, 0.8}}},
    {"dots", "", "O-7.6 -0.6 2 2.1 O-0.6 -6.6 2.2 2.2 O-2 0.6 1.7 1.8 O4.2 -2.6 1.6 1.7", {.fill = "ink", .extra = "opacity = 0.7"}},
    {"scales", "", "M-17 -19 Q-20.6 -16 -17 -13.4 M-16 -12.6 Q-19.6 -9.6 -16 -7 M-21 -15 Q-24.6 -12 -21 -9.6",
     {.fill = "mark", .stroke = {1.2, 1.2}}},
    {"bubbles", "", "O-14 -3.6 2.2 2.2 O-9.4 -0.8 1.2 1.2 O-15.6 -8.6 1.1 1.1", {.tone = 0.5}},
    {"hem", "", "M-32 -2 Q-24 -5 -18 -1.4 Q-12 2.4 -6 -0.2 Q0 -2 6 0.6 Q12 2.6 18 -1.4 Q24 -4 32 -2 L32 16 L-32 16 Z",
     {.fill = "mark", .tone = 0.2}},
    {"down", "", "M-4 2 L-2.4 3.6 L-0.8 2 M2.4 3 L4 4.6 L5.6 3 M8.6 2 L10 3.6 L11.4 2", {.fill = "mark", .stroke = {1, 1}}},
    {"mantle", "", "M-40 6.6 C-26 10 -8 7 -2 4 C4 1 12 -2 22 0 L22 14 L-40 14 Z", {.fill = "light"}},
    {"mantle", "spots", "O-14 -3 3 2.6 O-22 1.6 2.4 2 O-29 4 1.6 1.3 O-13 3 1.5 1.3", {.fill = "mark"}},
    {"cracks", "facet", "M-26 -20 L-12 -21 L-4 -26 L14 -25 L12 -36 L-20 -36 Z", {.tone = 0.4}},
    {"cracks", "", "M-25 -8 L-17 -6.6 L-14.6 -2 L-10 -1 M-17 -6.6 L-15 -10.6 M14 6 L13 1.6 L16.6 -1.6",
     {.fill = "mark", .stroke = {1.3, 1}}},
    {"rays", "", "M5 -9 Q-5 -5 -7 6 M7 -5 Q-0.6 -2 -1.6 7", {.fill = "light", .stroke = {1, 2}}},
});
// clang-format on

void draw_wings(Creature& creature, Vec near, Vec far, Fixed size) {
  const Fixed raised = creature.traits.between("wing lift", -6, 8);
  draw_wing(creature, false, {far, {size * -0.9, size}, -raised}, -1);
  draw_wing(creature, true, {near, {size, size}, raised}, 1);
}

void draw_raised_wing(Creature& creature, Vec root, Fixed size, Depth depth) {
  const bool near = depth == Depth::in_front;
  draw_wing(creature, near, {near ? root : root + Vec{1, -2}, {size, size}, near ? 22 : 50}, 0.8);
}

void draw_pattern(Creature& creature, const Place& place) {
  creature.draft.stamp({.id = "pattern", .joint = "body", .place = place, .clip = "trunk"}, patterns,
                       creature.features.pattern);
}

}  // namespace sprite::detail::seeded
