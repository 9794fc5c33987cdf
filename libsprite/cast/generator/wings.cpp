#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

// The near wing, spread to the left of its root at the origin.
// clang-format off
constexpr auto wings = std::to_array<Layer>({
    {"feather", "", "M3 -3 C-4 -10 -14 -13 -23 -12.6 C-25.6 -12 -24 -6.6 -19.6 -5.2 C-23 -3 -20 1.4 -14.6 0.8 "
                    "C-16 4 -11.6 6.4 -7.6 4.6 C-6 7 -1 6.6 3 4 Z", {.fill = "mark"}},
    {"feather", "coverts", "M4 -6 L-14 -14 C-17 -9 -14.6 -6 -12 -5.6 C-13 -2.4 -10 -0.6 -7 -1.4 C-6 2 -1 2.6 4 1 Z",
     {.inside = true}},
    {"bat", "", "M3 -2 C-2 -6 -6 -12 -9.6 -14.6 C-17 -13.6 -23.6 -7 -25.6 1 C-22 -1.6 -18 -1 -16.4 3.4 C-13.6 0.4 -9.6 1 -8 5.4 "
                "C-5 2.6 -1 3 3 5 Z", {.fill = "accent"}},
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
});
// clang-format on

void draw_wing(Creature& creature, const std::string& name, const Place& place, std::string_view motion) {
  creature.draft.joint(name, place.at, motion);
  creature.draft.stamp({name, name, place, name == "wing_far" ? far_tone : 0}, wings,
                       creature.features.wings);
}

}  // namespace

void draw_wings(Creature& creature, Vec near, Vec far, Fixed size) {
  if (creature.features.wings.empty()) return;
  size = size * creature.traits.between("wing size", 0.92, 1.15);
  creature.draft.comment("The wings.");
  draw_wing(creature, "wing_far", {far, {size * -0.9, size}}, "follow = 0.2");
  draw_wing(creature, "wing_near", {near, {size, size}}, "follow = 0.2");
}

void draw_raised_wings(Creature& creature, Vec root, Fixed size) {
  if (creature.features.wings.empty()) return;
  size = size * creature.traits.between("wing size", 0.92, 1.15);
  constexpr std::string_view motion = "follow = 0.5, turn = { tail = 0.2 }";
  creature.draft.comment("The wings.");
  draw_wing(creature, "wing_far", {root + Vec{2, 0}, {size, size}, 58}, motion);
  draw_wing(creature, "wing_near", {root, {size, size}, 26}, motion);
}

}  // namespace sprite::detail::seeded
