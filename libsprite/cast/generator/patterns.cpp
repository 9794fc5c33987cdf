#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

// clang-format off
constexpr auto patterns = std::to_array<Layer>({
    {"stripes", "", "M-8.6 -11 Q-6 -7 -6.4 -1.6 M-3.4 -13 Q-1.2 -7 -2 -0.6 M1.6 -13 Q3.4 -8 2.6 -2.6",
     {.fill = "mark", .stroke = {3, 0.7}}},
    {"spots", "", "O-6.2 -3.4 2.4 2.9 O-0.6 -7.6 2.2 2.6 O-0.4 0.6 1.5 1.9 O4.6 -3.4 1.6 2", {.fill = "mark"}},
    {"dapples", "", "O-6.4 -3.4 1.2 1.5 O-3 -6.4 1.3 1.6 O-2.6 -1.4 1 1.3 O1 -4.6 1.1 1.4", {.fill = "light"}},
    {"saddle", "", "M-12 -2 C-8 2 -5 -2 -2 0 C2 2 6 -2 5 -13 L-12 -13 Z", {.fill = "mark"}},
    {"bands", "", "M-5.6 -12 Q-8.4 0 -5.6 12 M0.4 -12 Q-2.4 0 0.4 12", {.fill = "mark", .stroke = {3.2, 3.2}}},
    {"speckles", "", "M-2 5 L-1 6.2 L0 5 M2 6.2 L3 7.4 L4 6.2 M5.4 4.6 L6.4 5.8 L7.4 4.6", {.fill = "mark", .stroke = {0.6, 0.6}}},
});
// clang-format on

}  // namespace

void draw_pattern(Creature& creature, const Place& place) {
  creature.draft.stamp({.id = "pattern", .joint = "body", .place = place, .clip = "trunk"}, patterns,
                       creature.features.pattern);
}

}  // namespace sprite::detail::seeded
