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
    {"lop", "", "M4 3 C2 -6 -8 -6 -13 4 C-16 10 -17.6 20 -12.6 21.6 C-6 23 -3 12 4 3 Z"},
    {"lop", "lining", "M-4 3 C-9 2 -14 15 -11.4 17.6 C-8 18 -5 10 -4 3 Z", lining},
    {"floppy", "", "M4 -0.6 C0 -5 -7 -2 -9.6 6 C-11.6 12 -10 17.4 -6 17 C-0.6 16.4 2 7 4 -0.6 Z", {.fill = "mark"}},
    {"folded", "", "M-6 5 L-6 -3 C-5 -8 1 -9.6 4 -6.6 C6 -4 6.6 0 6 5 Z"},
    {"folded", "flap", "M3 -7.4 C-2 -11 -9 -7 -11.6 1.6 C-6 3 0 -1 3 -7.4 Z", {.fill = "mark", .merge = true}},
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
    {"plumes", "", "M1 4 C3 -5 1 -15 -7 -18.6 C-9.6 -12 -7.6 -4 -1.6 -1.6 L-1.4 4 Z", {.fill = "light"}},
    {"plumes", "rib", "M0 3 Q-0.4 -8 -5 -14.6", {.fill = "mark", .stroke = {1.8, 0.8}, .inside = true}},
});
// clang-format on

struct Seat {
  std::string_view motif;
  Fixed around;  ///< Degrees round the head from its top.
  Fixed lean;    ///< Degrees outward from upright.
  std::string_view motion;
  bool merge = true;   ///< It is of a piece with the head.
  bool hangs = false;  ///< The near one covers the head.
};

constexpr std::string_view stiff = "follow = 0.3, bend = false";
constexpr std::string_view supple = "follow = 0.7, bend = true";

constexpr auto seats = std::to_array<Seat>({
    {"pointed", 41, 27, stiff},
    {"tall", 41, 26, stiff},
    {"round", 46, 40, stiff},
    {"saucer", 52, 46, stiff},
    {"long", 29, 13, supple},
    {"lop", 52, 4, supple},
    {"floppy", 55, 6, supple, false, true},
    {"folded", 44, 22, stiff},
    {"leaf", 70, 76, stiff},
    {"elf", 86, 82, stiff},
    {"fin", 80, 76, stiff, false},
    {"gills", 72, 68, stiff, false},
    {"fan", 66, 4, stiff, false},
    {"tufts", 44, 30, stiff},
    {"feelers", 26, 14, supple, false},
    {"curled", 24, 10, supple, false},
    {"plumes", 24, 12, supple, false},
});

}  // namespace

bool draw_ears(Creature& creature, const Head& head, Depth depth) {
  const auto* seat = std::ranges::find(seats, creature.features.ears, &Seat::motif);
  if (seat == seats.end()) return false;
  const Fixed size = head.size * creature.traits.between("ear size", 0.92, 1.2);
  const Fixed lean = seat->lean + creature.traits.between("ear lean", -6, 8);
  for (const int side : {1, -1}) {
    const bool near = side < 0;
    if ((near && seat->hangs) != (depth == Depth::in_front)) continue;
    const std::string name = near ? "ear_near" : "ear_far";
    const Vec root = head.on_edge(seat->around * side) - heading(seat->around * side) * 0.6;
    creature.draft.joint(name, root, fmt::format("parent = \"{}\", {}", head.joint(), seat->motion));
    const Place place{root, {near ? size : size * -0.92, size}, lean * side};
    creature.draft.stamp({.id = name, .joint = name, .place = place, .merge = near && seat->merge}, ears,
                         seat->motif);
  }
  return seat->merge;
}

}  // namespace sprite::detail::seeded
