#include <array>

#include "cast/generator/creature.hpp"
#include "cast/generator/legs.hpp"

namespace sprite::detail::seeded {
namespace {

constexpr Style shell{.fill = "accent", .cel = 2.8};
constexpr Style groove{.fill = "accent", .tone = -0.4, .stroke = {1.2, 1.2}, .inside = true};
constexpr Style gloss{.fill = "accent", .tone = 0.6, .stroke = {2.6, 1.3}, .inside = true};

// The origin is over the middle of the hips, and the head is to the right.
// clang-format off
constexpr auto trunks = std::to_array<Layer>({
    {"dome", "", "M-22 0 C-23 -14 -13 -24 -2 -24 C9 -24 16 -15 16 -2 C8 3 -14 4 -22 0 Z", shell},
    {"dome", "gloss", "M-6 -20.4 Q-13 -19 -16.6 -12", gloss},
    {"drop", "", "M-29 -5 C-22 -16 -12 -20 -3 -19 C7 -18 13 -12 13 -6 C13 1 4 3 -6 3 C-15 3 -23 0 -29 -5 Z", {.cel = 2.8}},
    {"ball", "", "M-9 -28 C1 -28 9 -21 9 -12 C9 -3 1 2 -8 2 C-18 2 -25 -4 -25 -13 C-25 -22 -18 -28 -9 -28 Z", {.cel = 3.2}},
    {"low", "", "M-20 -5 C-20 -12 -10 -15 -2 -15 C8 -15 14 -11 14 -5 C14 1 6 3 -3 3 C-12 3 -20 1 -20 -5 Z", {.cel = 2.4}},
    {"segments", "end", "O-20 -6 7.4 7.4", {.cel = 2}},
    {"segments", "middle", "O-10.6 -9.4 9.4 10.6", {.fill = "mark", .cel = 2.2}},
    {"segments", "middle_spot", "O-13.4 -13.6 2.6 2.6", {.fill = "light", .inside = true}},
    {"segments", "", "O1.6 -8 10 10.4", {.cel = 2.2}},
    {"segments", "spot", "O-2.4 -12 2.6 2.6", {.fill = "accent", .inside = true}},
    {"spiral", "", "M-6 -30 C4 -30 12 -22 12 -12 C12 -4 7 2 -5 2 C-16 2 -23 -4 -23 -14 C-23 -23 -16 -30 -6 -30 Z", shell},
    {"spiral", "groove", "M6 1 C10 -12 4 -23 -6 -23 C-13 -23 -17 -18 -16.6 -13 C-16 -7 -11 -5 -7 -5.6 C-2 -6.6 -0.6 -11 -2 -14 "
                         "C-3.6 -17.6 -9.6 -17 -9.4 -12.6", groove},
    {"spiral", "gloss", "M-8 -26.6 Q-15 -25.4 -18.6 -19.4", gloss},
    {"cone", "", "M-20 -32 C-16 -34 -11 -32 -9 -28 C-3 -29 2 -26 3.6 -21.6 C11 -20 14 -12 12 -5 C9 2 -4 4 -13 1 "
                 "C-19 -1.6 -21 -7 -19.4 -11.6 C-23 -15 -23.4 -20 -20.6 -23.6 C-22.6 -26 -22.6 -30 -20 -32 Z", shell},
    {"cone", "grooves", "M-20.6 -23.6 Q-13 -23 -9 -28 M-19.4 -11.6 Q-5 -11 3.6 -21.6", groove},
    {"cone", "spots", "O-13 -17.6 2 2 O-6 -21 1.7 1.7 O-12 -5.6 2.2 2.2 O-3.6 -7.6 2 2", {.fill = "light", .inside = true}},
});
// clang-format on

void draw_legs(Creature& creature, const Place& trunk, bool near) {
  const Fixed width = creature.traits.between("leg width", 3, 4);
  const Fixed splay = creature.traits.between("leg splay", 3, 6.5);
  int place = -1;
  for (const char* name : {"back", "middle", "front"}) {
    const Vec hip = trunk({Fixed(place * 9.5) - 3 + (near ? 0 : 3.6), -1});
    draw_leg(creature.draft,
             {.name = std::string(name) + (near ? "_near" : "_far"),
              .hip = hip,
              .foot = {hip.x + splay * place + (near ? -0.6 : 2), -2.6},
              .bend = place > 0 ? 0.18 : -0.18,
              .widths = {width + 0.6, width - 0.4},
              .fill = "mark",
              .foot_data = "M-2 0 C-2 -2.6 3.4 -2.6 3.4 0.4 Q3.4 1.6 2 1.6 L-0.6 1.6 Q-2 1.6 -2 0 Z",
              .foot_fill = near ? "coat" : "mark"});
    ++place;
  }
}

}  // namespace

void draw_crawler(Creature& creature) {
  const Traits& traits = creature.traits;
  Draft& draft = creature.draft;
  const Vec scale{traits.between("trunk length", 0.95, 1.2), traits.between("girth", 0.9, 1.2)};
  const Place trunk{{-4, -traits.between("leg length", 9.5, 13.5)}, scale};
  const Vec chin = trunk({17, 0}) + Vec{0, traits.between("head height", -3, 2)};
  draft.joint("body", trunk({0, -5}));
  draft.joint("head", chin + Vec{-6, -7});

  draw_raised_wings(creature, trunk({0, -15}), 0.9);
  draw_tail(creature, {trunk({creature.features.build == "segments" ? -24 : -17, -6})});
  draft.comment("Legs and trunk.");
  draw_legs(creature, trunk, false);
  draw_legs(creature, trunk, true);
  draft.stamp({"trunk", "body", trunk}, trunks, creature.features.build);
  draw_pattern(creature, {trunk({-5, -7}), scale * 1.55});

  const Head head = head_above(creature, chin, traits.between("head size", 0.76, 0.92));
  const std::string behind_head = draw_head(creature, head);
  draft.socket("neck", "head", {chin + Vec{-2, -0.6}, {0.9, 0.8}, 14}, behind_head);
  draft.socket("back", "body", {trunk({-2, -16}), {0.9, 0.9}, 60}, behind_head);
}

}  // namespace sprite::detail::seeded
