#include <array>

#include "cast/generator/creature.hpp"
#include "cast/generator/legs.hpp"

namespace sprite::detail::seeded {
namespace {

// Trunks and what grows on them reach 10 units each way from the origin.
// clang-format off
constexpr auto trunks = std::to_array<std::string_view>({
    "M0 -9.6 C6 -10.4 10 -7 10 0 C10 7 6.6 10 0 10 C-6.6 10 -10 7 -10 0 C-10 -7 -6.6 -10.4 0 -9.6 Z",
    "M0 -8.6 C5 -12 10.4 -8 10.2 0 C10 8 6 11 1 9.4 C-5 8 -10 9 -10 0 C-10 -8 -5 -8.6 0 -8.6 Z",
    "M-2 -11 C4 -11 10 -6 10 1 C10 8 6 10 0 10 C-6 10 -10.2 8 -10.2 0 C-10.2 -6 -7.4 -11 -2 -11 Z",
});

constexpr auto ridges = std::to_array<Layer>({
    {"spikes", "", "M-9 -2 L-10.6 -11 L-6.6 -8.6 L-5.6 -15.4 L-2.4 -9.6 L0.2 -15.6 L2.6 -9 L4 -4 Z", {.fill = "accent"}},
    {"plates", "", "M-8 -2 C-13 -7 -11 -14 -7 -9.6 C-8.6 -19 -2.6 -19.6 -2.4 -11 C-1.6 -20 4.6 -18 3 -6 Z",
     {.fill = "accent", .cel = 1.2}},
});

constexpr auto covers = std::to_array<Layer>({
    {"shell", "", "M-11 3 C-12 -9 -7 -16 -1 -16 C5 -16 9 -9 8.6 3 C3 6 -6 6 -11 3 Z", {.fill = "accent", .cel = 2.2}},
    {"shell", "plates", "M-11 -6 L-6.4 -4 L-4 -10 L1.6 -10 L4 -4 L9 -6 M-6.4 -4 L-5 3 M4 -4 L2.6 3 M-4 -10 L-5.6 -15 "
                        "M1.6 -10 L3 -15", {.fill = "accent", .tone = -0.3, .stroke = {0.8, 0.8}, .inside = true}},
    {"shell", "rim", "M-10.8 3 Q-1 6.6 8.4 3", {.fill = "light", .stroke = {2.4, 2.4}, .ink = {1, 1}}},
    {"quills", "", "M7 -6 L5 -16 L2.4 -12.4 L-0.6 -18.6 L-2.6 -13 L-7 -17 L-7.2 -10.6 L-12 -12 L-10.4 -5.6 L-14.4 -3.6 "
                   "L-10.8 0 L-12.6 4.6 L-7.6 3.4 C-2 5 4 2 7 -6 Z", {.fill = "mark", .cel = 1.8}},
    {"wool", "", "M8 -8 C7 -14 2 -14.6 0.6 -11.6 C-1 -15.6 -6 -15 -6.6 -10.6 C-10.6 -12 -13 -6 -10.8 -2.6 C-13.4 1 -11.6 7.6 -8 6.6 "
                 "C-7.4 11.6 -2.6 12 -1.4 8.6 C0 12 4.6 11.6 5.2 7.6 C9 9.6 12 4 10.6 0 Z", {.fill = "light", .cel = 2.4}},
});

// The ankle is at the origin, 3 above the ground.
constexpr std::string_view paw = "M-3 -0.6 C-3 -3 1.6 -3.2 3 -2 C5.8 -1 5.8 2 3.6 2 L-1.2 2 C-2.6 2 -3 1 -3 -0.6 Z";
constexpr std::string_view hoof = "M-2.8 -1.8 L2.8 -1.8 L3.6 1.2 Q3.6 2 2.8 2 L-2.4 2 Q-3.2 2 -3.2 1.2 Z";
// clang-format on

void draw_legs(Creature& creature, const Place& trunk, bool near) {
  const Traits& traits = creature.traits;
  const bool hoofed = creature.features.kind == "grazer" || creature.features.kind == "rooter";
  const Fixed width = traits.between("leg width", 4.8, 5.6) + (trunk.scale.y - 1) * 3;
  for (const bool front : {false, true}) {
    const Vec hip = trunk({front ? 4.2 : -6.4, 3.4}) + Vec{near ? 0 : 4.2, 0};
    draw_leg(creature.draft, {.name = std::string(front ? "front" : "back") + (near ? "_near" : "_far"),
                              .hip = hip,
                              .foot = {hip.x + (front ? 0 : -1) + (near ? 0 : 1.6), -3},
                              .bend = front ? 0.05 : -0.1,
                              .widths = {width + (front ? 2 : 4), width},
                              .fill = "coat",
                              .foot_data = hoofed ? hoof : paw,
                              .foot_scale = {width / 5.4, 1},
                              .foot_fill = hoofed ? "mark" : traits.word("paws", "light light mark coat"),
                              .merge = near && front});
  }
}

}  // namespace

void draw_quadruped(Creature& creature) {
  const Traits& traits = creature.traits;
  Draft& draft = creature.draft;
  const std::string_view build = creature.features.build;
  const Vec scale{traits.between("trunk length", 1.45, 1.95), traits.between("girth", 0.85, 1.2)};
  const Place trunk{{-3, -traits.between("leg length", 6.5, 12) - 10 * scale.y}, scale};
  const Vec shoulders = trunk({7, -2});
  const Vec chin = shoulders + (build == "neck" ? Vec{4, -12} : Vec{3, traits.between("head height", -2, 3)});
  draft.joint("body", trunk.at);
  draft.joint("head", chin + Vec{-2, -4});

  draw_raised_wings(creature, trunk({-0.6, -7}), 0.85);
  draw_tail(creature, {trunk({-8.6, -3}), {0.95, 0.95}, 14});
  draft.comment("Legs and trunk.");
  if (has_motif(ridges, build)) draft.stamp({"ridge", "body", trunk}, ridges, build);
  draw_legs(creature, trunk, false);
  draw_legs(creature, trunk, true);
  if (build == "neck") {
    draft.joint("shoulders", shoulders + Vec{-2, 0}, "parent = \"body\"");
    draft.part({"neck", "shoulders"}, R"(limb = { joints = ["shoulders", "head"], width = [13, 10] })",
               {.merge = true});
  }
  draft.draw({"trunk", "body", trunk}, traits.item("trunk", trunks), {.merge = true});
  draft.draw({.id = "chest", .joint = "body", .place = trunk, .clip = "trunk"}, "O9.4 0.6 3.6 7",
             {.fill = "light"});
  if (has_motif(covers, build)) {
    draft.stamp({"cover", "body", trunk}, covers, build);
  } else {
    draw_pattern(creature, trunk);
  }

  const Head head = head_above(creature, chin, traits.between("head size", 0.84, 1.02));
  const std::string behind_head = draw_head(creature, head);
  draft.socket("neck", "head", {chin + Vec{-2, 0.4}, {0.9, 0.9}, 12}, behind_head);
  draft.socket("back", "body", {trunk({0, -8}), {0.9, 0.9}, 60}, behind_head);
}

}  // namespace sprite::detail::seeded
