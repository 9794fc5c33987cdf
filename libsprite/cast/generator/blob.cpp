#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

struct Lump {
  std::string_view motif;
  Fixed base;  ///< How far below the eyes it meets the ground.
  std::string_view data;
};

// clang-format off
constexpr auto lumps = std::to_array<Lump>({
    {"puddle", 16, "M0 -17 C12 -17 19.6 -8 20.4 5 C20.6 9 25 10 25 13.2 C25 16 19 16 14 16 L-14 16 C-19 16 -25.6 16 -25.6 13 "
                   "C-25.6 10 -20.8 9 -20.4 5 C-19.6 -8 -12 -17 0 -17 Z"},
    {"cube", 17, "M0 -16 C15 -16 18.4 -15 19 -3 C19.8 14 20 17 8 17 L-8 17 C-20 17 -19.8 14 -19 -3 C-18.4 -15 -15 -16 0 -16 Z"},
    {"drop", 15, "M0 -22 C4 -22 6 -17 12 -12 C18 -7 21 -2 21 4 C21 12.6 12 15 0 15 C-12 15 -21 12.6 -21 4 "
                 "C-21 -2 -18 -7 -12 -12 C-6 -17 -4 -22 0 -22 Z"},
    {"bun", 15, "M0 -16 C13 -16 22 -6 22 5 C22 13.6 13 15 0 15 C-13 15 -22 13.6 -22 5 C-22 -6 -13 -16 0 -16 Z"},
    {"pear", 24, "M0 -15 C10 -15 16 -9 17 -1 C17.8 5 22 9 22 15 C22 22.6 12 24 0 24 C-12 24 -22 22.6 -22 15 "
                 "C-22 9 -17.8 5 -17 -1 C-16 -9 -10 -15 0 -15 Z"},
    {"tall", 22, "M0 -17 C11 -17 16.6 -10 17 0 C17.2 6 18 10 18 14 C18 21 10 22 0 22 C-10 22 -17.6 21 -17.6 14 "
                 "C-17.6 10 -16.8 6 -16.6 0 C-16.2 -10 -11 -17 0 -17 Z"},
    {"sheet", 24, "M0 -16 C11 -16 18 -9 18 1 C18 9 19 15 19.6 20 C20 25 14.6 25 12 20.6 C10 25 4 25.2 1.6 20.6 "
                  "C-1 25.2 -7 25 -9 20.6 C-13 24.6 -21 25 -25 20 C-19 17 -18 9 -18 1 C-18 -9 -11 -16 0 -16 Z"},
    {"tentacles", 21, "M0 -19 C12 -19 19 -10 19 0 C19 5 17 9 18 12 C19 14.6 22 14 24 13 C27 17 22 21.4 17.6 21 C15 20.8 13 19 12 17 "
                      "C11.6 22.4 2.6 22.4 1.4 17 C0 22.4 -9 22.4 -10 17 C-11.6 19 -14 20.8 -17 21 C-22 21.4 -27.6 17 -24.6 13 "
                      "C-22 14 -19 14.6 -18 12 C-17 9 -19 5 -19 0 C-19 -10 -12 -19 0 -19 Z"},
    {"cloud", 17, "M0 -17 C4 -17 6 -16 7.6 -14 C14 -16 19.6 -11 18.6 -5 C24.6 -3 25 5 20.6 7.6 C22 14 16 18.4 10 16 "
                  "C6 17.4 -6 17.4 -10 16 C-16 18.4 -22.4 14 -21 7.6 C-25.4 5 -25 -3 -19 -5 C-20 -11 -14 -16 -7.6 -14 "
                  "C-6 -16 -4 -17 0 -17 Z"},
    {"burr", 17, "M0 -17 L5 -15 L10 -16 L12.6 -12 L18.4 -11 L18.4 -6 L23.4 -2.6 L20.6 1.6 L24 6.6 L19.6 8.6 L20.4 14 L15 14.4 "
                 "C10 17.8 -10 17.8 -15 14.4 L-21 14 L-20 8.6 L-24.6 6.6 L-21 1.6 L-24 -2.6 L-18.8 -6 L-18.8 -11 L-13 -12 "
                 "L-10 -16 L-5 -15 Z"},
});
// clang-format on

}  // namespace

void draw_blob(Creature& creature) {
  const Traits& traits = creature.traits;
  Draft& draft = creature.draft;
  const Lump& lump = *std::ranges::find(lumps, creature.features.build, &Lump::motif);
  const Fixed size = traits.between("head size", 0.95, 1.2);
  const Fixed tall = traits.between("trunk height", -0.06, 0.14);
  const Vec scale{size * (1 - tall / 2), size * (1 + tall)};
  const Place place{{0, -1 - lump.base * scale.y}, scale};
  const Head head{lump.data, place, std::min(scale.x, scale.y), true};
  draft.joint("body", {0, 0});
  draft.joint("head", place({3, 2}));

  const Shape outline(lump.data, place);
  draw_tail(creature, {outline.edge({0, -8}, -90) + Vec{2.6, 0}, {0.95, 0.95}, 8});
  draw_wings(creature, place({-15, 2}), place({15, 2}), 0.8);
  draw_head(creature, head);
  const Vec collar = place({0, 12.4});
  draft.socket("neck", "body", {collar, {outline.edge(collar, 90).x / 11.6, 0.9}}, "eye_near");
  draft.socket("back", "body", {place({-14, 1}), {0.9, 0.9}}, "trunk");
}

}  // namespace sprite::detail::seeded
