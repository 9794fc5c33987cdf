#include "cast/generator/creature.hpp"
#include "cast/generator/legs.hpp"

namespace sprite::detail::seeded {
namespace {

// Trunks that are their own heads: the origin is level with the eyes, and the base is 19 below it.
constexpr std::string_view ball =
    "M0 -15.5 C11 -15.5 18.6 -8 18.6 2 C18.6 12 11 19 0 19 C-11 19 -18.6 12 -18.6 2 C-18.6 -8 -11 -15.5 0 "
    "-15.5 Z";
constexpr std::string_view egg =
    "M0 -15 C12 -15 18 -10 18 -1 C18 11 10 19 0 19 C-10 19 -17.6 11 -17.6 -1 C-17.6 -10 -12 -15 0 -15 Z";

/// It reaches 10 units each way from the origin.
constexpr std::string_view breast =
    "M-5 -10 L6 -10 C9 -7 10.6 -3 10 1.6 C9 7.6 4 10 -1 10 C-7 10 -11 7 -11 2 C-11 -3 -8 -7 -5 -10 Z";

constexpr Fixed base = -6;  ///< The y of the trunk's underside.

void draw_legs(Creature& creature) {
  const std::string_view muzzle = creature.features.muzzle;
  const bool bird = muzzle == "beak" || muzzle == "bill";
  creature.draft.comment("Legs and trunk.");
  for (const int side : {1, -1}) {
    draw_leg(creature.draft,
             {.name = side > 0 ? "far" : "near",
              .hip = {4.4 * side, base - 3.6},
              .foot = {4.4 * side, -2.6},
              .bend = -0.1,
              .widths = bird ? Vec{3, 2.4} : Vec{5.4, 4},
              .fill = bird ? "beak" : "coat",
              .foot_data =
                  "M-2.2 0 C-2.2 -2.2 1 -1.8 2.6 -1.4 C5.2 -0.8 5 1.6 3.2 1.6 L-0.8 1.6 Q-2.2 1.6 -2.2 0 Z",
              .foot_fill = bird ? "beak" : "mark"});
  }
}

void draw_all_head(Creature& creature) {
  const Fixed size = creature.traits.between("head size", 0.9, 1.05);
  const Vec scale{size * creature.traits.between("girth", 0.98, 1.12),
                  size * creature.traits.between("trunk height", 0.96, 1.16)};
  const Place place{{0, base - 19 * scale.y}, scale};
  creature.draft.joint("body", place({0, 4}));
  creature.draft.joint("head", place({3, 3}));
  draw_tail(creature, {place({-12, 12}), {0.85, 0.85}, -16});
  draw_wings(creature, place({-15, 4}), place({15, 4}), 0.95);
  draw_legs(creature);
  draw_head(creature, {creature.features.build == "ball" ? ball : egg, place, size, true});
  creature.draft.socket("neck", "body", {place({0, 14}), {1.3 * scale.x, 0.9}}, "eye_near");
  creature.draft.socket("back", "body", {place({-13, 3}), {0.9, 0.9}}, "trunk");
}

void draw_perched(Creature& creature) {
  Draft& draft = creature.draft;
  const Vec scale{creature.traits.between("girth", 0.95, 1.3),
                  creature.traits.between("trunk height", 0.85, 1.1)};
  const Place trunk{{0, base - 10 * scale.y}, scale};
  const Vec neck = trunk({1.6, -7});
  draft.joint("body", trunk({0, -2}));
  draft.joint("head", neck);
  draw_tail(creature, {trunk({-8.4, 4}), {0.9, 0.9}, -12});
  draw_wings(creature, trunk({-7.6, -2.6}), trunk({7.6, -2.6}), 1.1);
  draw_legs(creature);
  draft.draw({"trunk", "body", trunk}, breast, {.cel = 2.2});
  if (creature.features.pattern == "bands") {
    draw_pattern(creature, {trunk({0, -1}), scale, -90});
  } else {
    draft.draw({.id = "belly", .joint = "body", .place = trunk, .clip = "trunk"}, "O3 1.6 6.4 7.4",
               {.fill = "light"});
    draw_pattern(creature, {trunk({0, -4}), scale});
  }
  const Head head =
      head_above(creature, neck + Vec{0.6, 2}, creature.traits.between("head size", 0.82, 0.98));
  const std::string behind_head = draw_head(creature, head);
  draft.socket("neck", "body", {neck + Vec{-1, 2.4}, {scale.x * 0.9, 0.9}}, behind_head);
  draft.socket("back", "body", {trunk({-6, -3}), {0.85, 0.85}}, behind_head);
}

}  // namespace

void draw_flyer(Creature& creature) {
  creature.features.build == "perched" ? draw_perched(creature) : draw_all_head(creature);
}

}  // namespace sprite::detail::seeded
