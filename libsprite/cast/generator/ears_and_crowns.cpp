// What grows on a head.

#include <fmt/format.h>

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

constexpr Style lining{.fill = "blush", .tone = 0.2, .inside = true};

// The near ear, pointing up from the origin. What is below the origin is buried in the head.
// clang-format off
constexpr auto ears = std::to_array<Layer>({
    {"pointed", "", "M-7 5 C-8 -2 -5.5 -9 -1.6 -13 C-0.6 -14 0.6 -14 1.5 -13 C5 -9 7.5 -2 7 5 Z"},
    {"pointed", "lining", "M-3.8 2 C-4 -3 -2.6 -6.6 0 -9.4 C2.6 -6.6 4 -3 3.8 2 Z", lining},
    {"tall", "", "M-7 5 C-10 -3 -6.5 -13 -1.4 -18.4 C-0.5 -19.3 0.5 -19.3 1.3 -18.4 C6 -13 9 -3 7 5 Z"},
    {"tall", "tip", "M-9 -10 Q0 -15 9 -10 L0 -26 Z", {.fill = "mark", .inside = true}},
    {"tall", "lining", "M-4 2 C-5 -3 -3 -8 0 -11.4 C3 -8 4.6 -3 4 2 Z", {.fill = "light", .inside = true}},
    {"round", "", "O0 -2.6 6.2 6.2"},
    {"round", "lining", "O0 -2.2 3.3 3.3", {.fill = "light", .inside = true}},
    {"saucer", "", "O0 -5.6 9.4 9.4"},
    {"saucer", "lining", "O0 -5 6.2 6.2", lining},
    {"long", "", "M-3 5 C-7.4 -6 -6.5 -21 0 -22 C6.5 -21 7.4 -6 3 5 Z"},
    {"long", "lining", "M-1 1 C-3.8 -6 -3.2 -16.6 0 -17.6 C3.2 -16.6 3.8 -6 1 1 Z", lining},
    {"lop", "", "M3 -1.6 C-1 -5 -7 -1 -10 7 C-12.6 14 -13 22 -8.4 22.6 C-2.6 23 -0.4 12 2.6 4 C3.6 1.6 4.6 0 3 -1.6 Z"},
    {"lop", "lining", "M-3.4 4 C-7 7 -10 18 -7.6 19 C-5 19 -3 10 -3.4 4 Z", lining},
    {"floppy", "", "M3 -1.6 C-1.6 -4.6 -7.4 -1 -10 6 C-12 12 -10.6 17.4 -6.6 17 C-1.6 16.4 0 8 2.8 3 C3.8 1.2 4.4 -0.6 3 -1.6 Z",
     {.fill = "mark"}},
    {"cupped", "", "O0 -3 6.4 6.4"},
    {"cupped", "lining", "O0 -2.6 3.6 3.6", {.fill = "light", .inside = true}},
    {"leaf", "", "M-2.5 4 C-6.8 -2 -5.4 -9 0 -13 C5.4 -9 6.8 -2 2.5 4 Z"},
    {"leaf", "lining", "M0 1 C-3.2 -2 -2.6 -6.4 0 -9 C2.6 -6.4 3.2 -2 0 1 Z", lining},
    {"elf", "", "M-5.6 5 C-7 -3 -2 -11 3.4 -15 C4.6 -15.6 5.2 -15 5 -14 C4 -8 5 -2 5 5 Z"},
    {"elf", "lining", "M-2.6 2 C-3.4 -2 -1 -7 2 -9.6 C1.4 -6 2 -2 2 2 Z", {.fill = "mark", .inside = true}},
    {"fin", "", "M-4 4 L-8.4 -6.6 Q-4.6 -5.4 -1.6 -11.4 Q1.6 -8 7.4 -12.6 Q7.6 -3 4 4 Z", {.fill = "accent"}},
    {"fin", "ribs", "M-1 3 L-1.4 -7 M1.6 3 L4.8 -7.6", {.fill = "accent", .tone = -0.3, .stroke = {1.2, 0.7}, .inside = true}},
    {"gills", "", "M-1 4 C-7 2 -13 -3 -11.4 -7 C-8.6 -9 -4.6 -5 -3 -2 C-5 -7 -4 -12.6 -0.4 -12.6 C3.4 -12.4 4 -7 2.8 -2.6 "
                  "C5 -6.6 9.6 -10.6 12 -7.6 C13.6 -4 8 2 2 5 Z", {.fill = "accent"}},
    {"gills", "ribs", "M-3 2 L-8.6 -4.6 M0 1 L-0.4 -9 M3 1.4 L9 -5.4",
     {.fill = "accent", .tone = 0.5, .stroke = {1.4, 1}, .inside = true}},
    {"fan", "", "M5 -2 C0 -11 -14 -10 -14.6 1 C-15 10 -9 18 -3 16 C1 14 4 8 5 -2 Z"},
    {"fan", "lining", "M3 0 C-1 -7 -11 -6 -11.2 1.6 C-11.4 8 -7 13.6 -3 12.4 Z", lining},
    {"tufts", "", "M-6 5 C-7 0 -7 -4 -6.4 -7 L-3.4 -4.6 L-2.4 -11.4 C3 -8 6 -2 7 5 Z", {.fill = "mark"}},
    {"feelers", "", "M0 3 Q1 -7 -3 -11.6", {.fill = "mark", .stroke = {2, 1.6}, .ink = {0.6, 0.6}}},
    {"feelers", "bulb", "O-3.6 -12.8 3.3 3.3", {.fill = "accent"}},
    {"curled", "", "M0 3 C1.6 -6 0 -14 -5.4 -15 C-10.4 -15.6 -11.4 -9.6 -7.4 -9",
     {.fill = "mark", .stroke = {2, 3}, .ink = {0.6, 0.6}}},
    {"plumes", "", "M1.2 4 L1.2 -2 Q5.6 -4 5.4 -8.4 L2.6 -7.6 Q5.4 -11.6 3.4 -15 L0.6 -12.6 Q0.6 -18 -6.6 -20 Q-9.6 -15 -6.6 -11.4 "
                   "L-10 -11.4 Q-9.6 -7 -5 -5.8 L-7.4 -4.6 Q-5 -1.6 -1.4 -2 L-1.2 4 Z", {.fill = "accent", .tone = 0.4}},
    {"plumes", "rib", "M0 3 Q0 -8 -4.6 -15.6", {.fill = "mark", .stroke = {2.6, 0.8}, .inside = true}},
});
// clang-format on

struct Seat {
  std::string_view motif;
  Fixed around;  ///< Degrees round the head from its top.
  Fixed lean;    ///< Degrees outward from upright.
  Fixed follow;
  bool merge = true;   ///< It is of a piece with the head.
  bool hangs = false;  ///< The near one covers the head.
};

constexpr Fixed stiff = 0.3;
constexpr Fixed supple = 0.7;

constexpr auto seats = std::to_array<Seat>({
    {"pointed", 41, 27, stiff},
    {"tall", 43, 28, stiff},
    {"round", 46, 40, stiff},
    {"saucer", 52, 46, stiff},
    {"long", 29, 13, supple},
    {"lop", 55, 6, supple, false, true},
    {"floppy", 55, 6, supple, false, true},
    {"cupped", 86, 86, stiff},
    {"leaf", 70, 76, stiff},
    {"elf", 86, 82, stiff},
    {"fin", 80, 76, stiff, false},
    {"gills", 72, 68, stiff, false},
    {"fan", 68, 4, stiff, false},
    {"tufts", 44, 30, stiff},
    {"feelers", 26, 14, supple, false},
    {"curled", 24, 10, supple, false},
    {"plumes", 26, 20, supple, false},
});

constexpr Style horn{.fill = "horn", .cel = 1.2};
constexpr Style grooves{.fill = "horn", .tone = -0.3, .stroke = {0.9, 0.9}, .inside = true};
constexpr Style vein{.fill = "leaf", .tone = -0.3, .stroke = {1.1, 0.6}, .inside = true};

// Each grows up from the origin. Of a pair, the near one is drawn.
// clang-format off
constexpr auto crowns = std::to_array<Layer>({
    {"nubs", "", "M-3.6 4 C-4 -2 -2.6 -6 -0.6 -7.4 C2 -6 3.8 -2 3.6 4 Z", horn},
    {"bull", "", "M-1 5 C-9 2.6 -11.6 -7 -5.6 -14 C-5.4 -8 -2.6 -5 1.4 -3.4 C4.4 -2 5.4 2 4.6 5 Z", horn},
    {"swept", "", "M-3.6 4 C-3.6 -3 -5 -8 -8 -13.4 C-0.6 -11.4 4 -5 4 4 Z", horn},
    {"swept", "ridges", "M-5 -2 L4 -4.4 M-6 -6 L1 -9", grooves},
    {"ram", "", "M4.6 1 C3 -7 -7 -8.6 -11.6 -2 C-15 3.4 -12 11 -6 11 C-2.6 11 -0.6 8.6 -1 6 C-4.4 8 -7.4 5.6 -6.2 3 "
                "C-5 0.6 -1.6 1 0.6 4 C2.4 5 4.8 3.4 4.6 1 Z", horn},
    {"ram", "ridges", "M-2.6 2 L-0.6 -8 M-5.6 2 L-10 -6 M-6.4 4 L-15 4.6", grooves},
    {"antlers", "", "M0 3 C0 -5 -3 -10 -8 -14 M-1.2 -5 Q2.6 -8 2.4 -12.6 M-3.6 -9 Q-7 -7 -10.4 -7.6",
     {.fill = "horn", .stroke = {3.4, 2.4}, .ink = {0.9, 0.9}}},
    {"spike", "", "M-2.4 4 L2.8 -9.6 C3.3 -11 4.5 -11 4.7 -9.6 L6.4 4 Z", horn},
    {"spike", "ridges", "M-2 -0.8 L7 -3 M0 -4.6 L7 -6.6", grooves},
    {"pincer", "", "M-2 4 C1 -2 1 -7 -1 -10 C-4 -11 -5.6 -14 -5 -17 C-3 -14.6 0 -14 2.4 -14.6 C4.4 -15.6 6 -17.6 6.4 -20 "
                   "C8.6 -17 8 -13.4 5.6 -11 C8 -6 8.4 -1 7 4 Z", {.fill = "accent", .cel = 1.4}},
    {"tuft", "", "M-6.4 3 C-6 0 -7.4 -2.4 -9.6 -3.6 C-6.6 -4.8 -4 -4 -2.4 -2.6 C-2.4 -4.6 -3.2 -6.6 -4.4 -8 "
                 "C0.4 -8 3 -5 3.6 -2.6 C4.4 -3.8 5.6 -4.6 7.2 -4.8 C7.6 -2 7 1 6 3 Z", {.fill = "mark"}},
    {"curl", "", "M0 3 C3 -4 1.6 -11 -4 -11 C-8.6 -11 -9 -5.4 -5 -5.4", {.stroke = {5.4, 2}, .ink = {1, 0.8}}},
    {"comb", "", "M-7 4 C-13 -1 -10 -7.6 -5.4 -4.6 C-6.6 -12 1.4 -12.6 1.8 -5.8 C5 -10.4 11.4 -6 6 4 Z",
     {.fill = "accent", .cel = 1.2}},
    {"crest", "back", "M0 4 C-7 2 -14 -1 -16 -7 C-9 -8.6 -2 -4 2 2 Z", {.fill = "mark"}},
    {"crest", "", "M-1 4 C-6 -2 -10 -8 -8.6 -14.6 C-1 -12.6 4.6 -5 4 4 Z", {.fill = "accent"}},
    {"mohawk", "", "M8 6 C9 0 7 -5 3 -8.4 C2.6 -5.6 1.6 -3.6 0.4 -2.4 C-1 -5.6 -4 -8 -8 -9 C-7 -6 -7 -3 -7.6 -0.4 "
                   "C-10 -2.4 -13.4 -3.4 -17 -2.6 C-14.6 0 -13.6 2.6 -13.6 5.4 C-16.4 5 -19.6 6 -22 8.4 L-14 13 Z", {.fill = "accent"}},
    {"frill", "", "M-14 22 L-25 17 Q-21.6 12.6 -27 6 Q-20.6 3.6 -21 -4.6 Q-13.6 -3 -9.6 -11 Q-3.6 -6 3.6 -11 Q6.6 -4 14.6 -4 L12 16 Z",
     {.fill = "accent", .cel = 1.6}},
    {"frill", "ribs", "M-12 14 L-24 6.8 M-9 9 L-19 -2.6 M-5 6 L-9 -8 M0 6 L3 -8",
     {.fill = "accent", .tone = 0.5, .stroke = {2.4, 1}, .inside = true}},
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
     {.fill = "leaf", .tone = -0.1}},
    {"leaves", "middle", "M-2 4 C-7.6 -4 -6 -13 0.6 -18.6 C6 -12 7 -4 2 4 Z", {.fill = "leaf"}},
    {"leaves", "vein", "M0 3 Q-0.6 -5 0.4 -13", vein},
    {"flower", "leaves", "M0 0 C2 -7 8 -10 13.6 -7.6 C12 -2 6 1.4 0 0 Z", {.fill = "leaf"}},
    {"flower", "", "O0 -5.6 3.4 3.4 O4.4 -2.4 3.4 3.4 O2.7 2.7 3.4 3.4 O-2.7 2.7 3.4 3.4 O-4.4 -2.4 3.4 3.4 O0 -1 3 3",
     {.fill = "accent"}},
    {"flower", "heart", "O0 -1 2.5 2.5", {.fill = "light", .inside = true}},
    {"toadstool", "", "M-2 -15 C7 -15 10 -7 16 -2.6 C19 -0.4 24 1 23.6 4.4 C23 7.6 18 6 14.6 5.4 C11 7.4 6 7 3 5.6 C-1 7.6 -7 7.6 -10 6.6 "
                      "C-15 9.6 -24.6 10.4 -24.8 6.4 C-25 3 -20 1.6 -17.4 -1.6 C-13 -7 -10 -15 -2 -15 Z", {.fill = "accent", .cel = 2}},
    {"toadstool", "spots", "O-5.6 -8.6 2.8 2.2 O3.6 -6 1.7 1.4 O9.6 0.4 2.6 1.9 O-14 2.4 2.4 1.8 O-3.4 0.4 1.8 1.4",
     {.fill = "accent", .tone = 0.7, .inside = true}},
});
// clang-format on

enum class Fit : std::uint8_t {
  stiff,
  pair,
  sways,
  wraps,  ///< It follows the curve of the head, so it cannot vary in size.
};

struct Habit {
  std::string_view motif;
  Fit fit = Fit::stiff;
  Fixed around{};       ///< Degrees round the head from its top.
  Fixed lean{};         ///< For a pair: degrees outward from upright.
  bool covers = false;  ///< It, or the near one, is in front of the head.
};

constexpr auto habits = std::to_array<Habit>({
    {"nubs", Fit::pair, 26, 16},
    {"bull", Fit::pair, 36, 18},
    {"swept", Fit::pair, 25, 12},
    {"ram", Fit::pair, 48, 10, true},
    {"antlers", Fit::pair, 24, 12},
    {"spike"},
    {"pincer"},
    {"tuft"},
    {"comb"},
    {"flower", Fit::stiff, -24, 0, true},
    {"curl", Fit::sways},
    {"crest", Fit::sways},
    {"flame", Fit::sways},
    {"lantern", Fit::sways},
    {"sprout", Fit::sways},
    {"leaves", Fit::sways},
    {"mohawk", Fit::wraps},
    {"frill", Fit::wraps},
    {"toadstool", Fit::wraps, 0, 0, true},
});

}  // namespace

bool draw_ears(Creature& creature, const Head& head, Depth depth) {
  if (creature.features.ears.empty()) return false;
  const Seat& seat = row_named(seats, creature.features.ears);
  const Fixed size = head.size * creature.traits.between("ear size", 0.92, 1.2);
  const Fixed lean = seat.lean + creature.traits.between("ear lean", -6, 8);
  for (const int side : {1, -1}) {
    const bool near = side < 0;
    if ((near && seat.hangs) != (depth == Depth::in_front)) continue;
    const std::string name = near ? "ear_near" : "ear_far";
    const Vec root = head.on_edge(seat.around * side) - heading(seat.around * side) * 0.6;
    creature.draft.joint(
        name, root,
        fmt::format("parent = \"{}\", follow = {}, bend = true", head.joint(), text(seat.follow)));
    const Place place{root, {near ? size : size * -0.92, size}, lean * side};
    creature.draft.stamp({.id = name, .joint = name, .place = place, .merge = near && seat.merge}, ears,
                         seat.motif);
  }
  return seat.merge;
}

void draw_crown(Creature& creature, const Head& head, Depth depth) {
  const std::string_view motif = creature.features.crown;
  if (motif.empty()) return;
  const Habit& habit = row_named(habits, motif);
  const Fixed size = head.size * creature.traits.between("crown size", 0.95, 1.25);
  Spot spot{.id = "crown", .joint = head.joint(), .hidden_by = "head"};

  if (habit.fit == Fit::pair) {
    for (const int side : {1, -1}) {
      if ((habit.covers && side < 0) != (depth == Depth::in_front)) continue;
      spot.id = side < 0 ? "horn_near" : "horn_far";
      spot.place = {head.on_edge(habit.around * side + 2), {size * -side, size}, habit.lean * side};
      creature.draft.stamp(spot, crowns, motif);
    }
    return;
  }
  if (habit.covers != (depth == Depth::in_front)) return;
  spot.place = {head.on_edge(habit.around),
                habit.fit == Fit::wraps ? Vec{head.place.scale.x, head.size} : Vec{size, size}};
  if (habit.fit == Fit::sways) {
    spot.joint = "crown";
    creature.draft.joint("crown", spot.place.at,
                         fmt::format("parent = \"{}\", follow = 0.7, bend = true", head.joint()));
  }
  creature.draft.stamp(spot, crowns, motif);
}

}  // namespace sprite::detail::seeded
