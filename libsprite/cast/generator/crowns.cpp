#include <fmt/format.h>

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

constexpr Style horn{.fill = "horn", .cel = 1.2};
constexpr Style ridges{.fill = "horn", .tone = -0.3, .stroke = {0.9, 0.9}, .inside = true};
constexpr Style vein{.fill = "leaf", .tone = -0.3, .stroke = {1.1, 0.6}, .inside = true};

// Each grows up from the origin. Of a pair, the near one is drawn.
// clang-format off
constexpr auto crowns = std::to_array<Layer>({
    {"nubs", "", "M-3.6 4 C-4 -2 -2.6 -6 -0.6 -7.4 C2 -6 3.8 -2 3.6 4 Z", horn},
    {"bull", "", "M-1 4 C-9 2 -11.6 -7 -5.6 -14 C-5.4 -8 -2 -5 4 -3 L4 3 Z", horn},
    {"swept", "", "M-3.6 4 C-3.6 -3 -5 -8 -8 -13.4 C-0.6 -11.4 4 -5 4 4 Z", horn},
    {"swept", "ridges", "M-5 -2 L4 -4.4 M-6 -6 L1 -9", ridges},
    {"ram", "", "M5 3 C4 -7 -6 -9.6 -11.6 -3.6 C-16 1.6 -13 10 -6.6 10 C-3.6 10 -2 8 -2.4 6 C-6 7 -8.4 4.4 -7 1.8 "
                "C-5.6 -0.4 -2.6 0.6 -1 4.6 Z", horn},
    {"ram", "ridges", "M-3 2 L-1 -8 M-6 1.6 L-10 -6 M-7 3 L-15 3", ridges},
    {"antlers", "", "M0 3 C0 -5 -3 -10 -8 -14 M-1.2 -5 Q2.6 -8 2.4 -12.6 M-3.6 -9 Q-7 -7 -10.4 -7.6",
     {.fill = "horn", .stroke = {3.4, 2.4}, .ink = {0.9, 0.9}}},
    {"spike", "", "M-2 4 L2.6 -13 C3 -14.4 4.2 -14.4 4.4 -13 L6 4 Z", horn},
    {"spike", "ridges", "M-2 -1.4 L7 -4 M0 -6 L7 -8.4", ridges},
    {"pincer", "", "M-2 4 C1 -2 1 -7 -1 -10 C-4 -11 -5.6 -14 -5 -17 C-3 -14.6 0 -14 2.4 -14.6 C4.4 -15.6 6 -17.6 6.4 -20 "
                   "C8.6 -17 8 -13.4 5.6 -11 C8 -6 8.4 -1 7 4 Z", {.fill = "accent", .cel = 1.4}},
    {"tuft", "", "M-6.4 3 C-6 0 -7.4 -2.4 -9.6 -3.6 C-6.6 -4.8 -4 -4 -2.4 -2.6 C-2.4 -4.6 -3.2 -6.6 -4.4 -8 "
                 "C0.4 -8 3 -5 3.6 -2.6 C4.4 -3.8 5.6 -4.6 7.2 -4.8 C7.6 -2 7 1 6 3 Z", {.fill = "mark"}},
    {"curl", "", "M-5 4 C-4 -2 -3 -5 -6 -7.6 C-7.6 -9.4 -6 -11.4 -3 -11 C3 -10 6 -3 5.6 4 Z", {.fill = "mark"}},
    {"comb", "", "M-7 4 C-13 -1 -10 -7.6 -5.4 -4.6 C-6.6 -12 1.4 -12.6 1.8 -5.8 C5 -10.4 11.4 -6 6 4 Z",
     {.fill = "accent", .cel = 1.2}},
    {"crest", "back", "M0 4 C-7 2 -14 -1 -16 -7 C-9 -8.6 -2 -4 2 2 Z", {.fill = "accent", .tone = -0.2}},
    {"crest", "", "M-1 4 C-6 -2 -10 -8 -8.6 -14.6 C-1 -12.6 4.6 -5 4 4 Z", {.fill = "accent"}},
    {"mohawk", "", "M9 6 L7.6 -5.4 L2.6 -1.6 L-1.4 -9.4 L-5.4 -1 L-12.4 -5.6 L-12.4 3 L-20 2 L-16 11 Z",
     {.fill = "accent"}},
    {"frill", "", "M-17 18 C-25 16 -27 9 -22.6 5.6 C-25 -1 -19.6 -6 -14.4 -4.6 C-13 -11 -4.6 -12.4 -1.4 -8 "
                  "C3 -12 10.6 -10 11.4 -4 C17 -4.6 21 1 18 6 L10 16 Z", {.fill = "accent", .cel = 1.6}},
    {"frill", "spots", "O-20.6 10 1.8 1.8 O-17.4 0.6 2 2 O-7.6 -5 2 2 O5 -4.8 2 2",
     {.fill = "accent", .tone = 0.6, .inside = true}},
    {"flame", "", "M-5 4 C-10 -1 -8.6 -6 -6.6 -9 C-5.6 -7 -4.6 -6.4 -3.6 -6.2 C-4.6 -11 -2 -15 2.4 -17 "
                  "C1.4 -12 8.4 -9 8 -2.6 C7.8 0.6 6.4 2.6 5 4 Z", {.fill = "accent"}},
    {"flame", "core", "M-3 3 C-5.6 -2 -1 -4 0.6 -8.6 C3 -5 6 -2 3 3 Z", {.fill = "accent", .tone = 0.6, .inside = true}},
    {"lantern", "", "M0 3 C-1 -10 6 -15.6 11.4 -11", {.fill = "mark", .stroke = {2.4, 1.6}, .ink = {0.6, 0.6}}},
    {"lantern", "lamp", "O12.6 -8.4 3.8 3.8", {.fill = "accent"}},
    {"lantern", "glow", "O11.8 -9.2 1.8 1.8", {.fill = "accent", .tone = 0.8, .inside = true}},
    {"sprout", "", "M-1.4 4 L-1.2 -4 C-7 -2.6 -12 -5.6 -12.6 -11 C-7 -13 -2 -10.6 0 -7 C1.6 -13 8 -16 14 -14 "
                   "C13.4 -7 8 -3.4 1.4 -4.4 L1.6 4 Z", {.fill = "leaf"}},
    {"sprout", "veins", "M0 -4.6 Q3 -9.4 10 -11.8 M0 -4.6 Q-3 -8 -9 -9.4", vein},
    {"leaves", "", "M-2 4 C-9 2 -15 -3 -15 -10 C-8 -10 -3 -5 0 0 C3 -5 8 -10 14.6 -9 C14 -2.6 8 2 2 4 Z",
     {.fill = "leaf", .tone = -0.2}},
    {"leaves", "middle", "M-2 4 C-7.6 -4 -6 -13 0.6 -18.6 C6 -12 7 -4 2 4 Z", {.fill = "leaf"}},
    {"leaves", "vein", "M0 3 Q-0.6 -5 0.4 -13", vein},
    {"flower", "", "M0 3 Q-1 -3 1 -8", {.fill = "leaf", .stroke = {2.4, 2.4}, .ink = {0.8, 0.8}}},
    {"flower", "petals", "O1.4 -16.4 3.6 3.6 O6.2 -13 3.6 3.6 O4.4 -7.4 3.6 3.6 O-1.6 -7.4 3.6 3.6 O-3.4 -13 3.6 3.6",
     {.fill = "accent"}},
    {"flower", "heart", "O1.4 -11.4 2.7 2.7", {.fill = "light", .ink = {0, 0}}},
    {"toadstool", "", "M-1 -12 C12 -12 21.6 -4 23.6 4 C24.6 9 16 7 1 7 C-14 7 -25.6 11.4 -24.6 5.4 C-23 -4 -13 -12 -1 -12 Z",
     {.fill = "accent", .cel = 2.2}},
    {"toadstool", "spots", "O-11 -4.6 4.6 3.6 O4 -8 3.8 2.8 O14.6 -0.4 3.6 3 O-20.6 3.6 2.6 2.4 O0 1.4 2.4 1.9",
     {.fill = "light", .inside = true}},
});
// clang-format on

/// Those not listed are single and stiff.
struct Habit {
  std::string_view motif;
  Fixed around{};  ///< For a pair: degrees round the head from its top.
  bool sways = false;
  bool fitted = false;  ///< It wraps the head, so it cannot vary in size.
};

constexpr auto habits = std::to_array<Habit>({{"nubs", 24},
                                              {"bull", 36},
                                              {"swept", 24},
                                              {"ram", 38},
                                              {"antlers", 20},
                                              {.motif = "curl", .sways = true},
                                              {.motif = "crest", .sways = true},
                                              {.motif = "flame", .sways = true},
                                              {.motif = "lantern", .sways = true},
                                              {.motif = "sprout", .sways = true},
                                              {.motif = "leaves", .sways = true},
                                              {.motif = "flower", .sways = true},
                                              {.motif = "mohawk", .fitted = true},
                                              {.motif = "frill", .fitted = true},
                                              {.motif = "toadstool", .fitted = true}});

}  // namespace

void draw_crown(Creature& creature, const Head& head, Depth depth) {
  const std::string_view motif = creature.features.crown;
  if (motif.empty() || (motif == "toadstool") != (depth == Depth::in_front)) return;
  const auto* listed = std::ranges::find(habits, motif, &Habit::motif);
  const Habit habit = listed == habits.end() ? Habit{motif} : *listed;
  const Fixed size = head.size * creature.traits.between("crown size", 0.95, 1.25);
  Spot spot{.id = "crown", .joint = head.joint(), .under_hats = true};

  if (habit.around > 0) {
    for (const int side : {1, -1}) {
      spot.id = side < 0 ? "horn_near" : "horn_far";
      spot.place = {head.on_edge(habit.around * side + 2), {size * -side, size}, habit.around * side / 2};
      creature.draft.stamp(spot, crowns, motif);
    }
    return;
  }
  spot.place = {head.on_edge(0), habit.fitted ? Vec{head.place.scale.x, head.size} : Vec{size, size}};
  if (habit.sways) {
    spot.joint = "crown";
    creature.draft.joint("crown", spot.place.at,
                         fmt::format("parent = \"{}\", follow = 0.7, bend = true", head.joint()));
  }
  creature.draft.stamp(spot, crowns, motif);
}

}  // namespace sprite::detail::seeded
