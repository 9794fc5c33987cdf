#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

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
    {"cord", "", "M3 0 C-8 3 -16 0 -15 -7 C-14.4 -12 -17 -15.6 -21 -14", {.fill = "blush", .stroke = {3.4, 2}, .ink = inked}},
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
    {"curl", "", "M3 0 C-4 1 -10 -1 -9.6 -5.6 C-9 -9.6 -4 -8.6 -5 -4.6 C-6 -1.6 -10 -0.4 -13 -2.6",
     {.stroke = {2.8, 2.2}, .ink = {0.9, 0.9}}},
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
                "C-4 -7 0 -4 4 -2 Z", {.fill = "mark"}},
    {"streamers", "lower", "M4 0 C-2 8 -10 13 -18 11.4 C-15 4 -6 0 4 -2 Z", {.fill = "accent"}},
    {"streamers", "", "M4 2 C-6 6 -17 5 -22.6 -1.4 C-14 -5 -5 -3 4 -3 Z", {.fill = "mark"}},
    {"barb", "", "M3 -3.6 L-8 1.4 L3 3.6 Z", {.fill = "horn"}},
    {"sting", "barb", "M-3 -28 C2 -31 7 -28 8 -22.6 C5.4 -24.6 2 -24.6 -1 -22.6 Z", {.fill = "horn"}},
    {"sting", "", "M4 0 C-10 0 -15 -9 -12.6 -17 C-11.4 -21 -8 -24 -4 -25", {.fill = "accent", .stroke = {8.6, 6}, .ink = inked}},
    {"sting", "rings", "M-4 -7 L-9 3 M-7 -10 L-18 -8 M-7 -16 L-17 -21",
     {.fill = "accent", .tone = -0.3, .stroke = {1.2, 1.2}, .inside = true}},
});
// clang-format on

}  // namespace

void draw_tail(Creature& creature, const Place& root) {
  if (creature.features.tail.empty()) return;
  Place place = root;
  place.scale = root.scale * creature.traits.between("tail size", 0.92, 1.18);
  place.degrees = root.degrees + creature.traits.between("tail lift", -8, 6);
  creature.draft.joint("tail", root.at);
  creature.draft.comment("The tail.");
  creature.draft.stamp({"tail", "tail", place}, tails, creature.features.tail);
}

}  // namespace sprite::detail::seeded
