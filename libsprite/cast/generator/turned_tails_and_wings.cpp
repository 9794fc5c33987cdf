// Tails and wings from the front and from behind.

#include <fmt/format.h>

#include <array>

#include "cast/generator/turning.hpp"

namespace sprite::detail::seeded {
namespace {

// From behind, a tail's root is in sight. These are the side's outlines, with the cut end made round.
// clang-format off
constexpr auto rooted_tails = std::to_array<Layer>({
    {"brush", "", "M0 2.8 C-10 5.6 -21 0.6 -21.6 -10 C-21.8 -15 -22.6 -18 -25 -21 C-14 -22 -7.6 -15 -6 -8 Q-5 -4.4 -0.6 -3.4 "
                  "C3.4 -2.6 3.6 2 0 2.8 Z"},
    {"plume", "", "M0 3.4 C-11 4 -18 -2.6 -16 -12 C-21 -10 -26 -13.6 -24.6 -20 C-22.6 -28 -9 -29 -5 -19 C-2.6 -13 -4.6 -7 0.6 -3.6 "
                  "C4 -1.6 3.6 3.2 0 3.4 Z"},
    {"puff", "", "M1 -4 C-1 -8 -6 -8 -7 -4.6 C-11 -4 -11.4 1 -8 2.4 C-7.6 6.4 -2 7 0 3.6 C4 3.4 4.6 -3 1 -4 Z"},
    {"stub", "", "M0 3 C-5.6 2.6 -9.6 -2 -9.4 -8 C-5.6 -7.6 -2 -5.6 1 -3.4 C4 -1 3 3.2 0 3 Z"},
    {"paddle", "", "M0 2.4 C-5 3.4 -9 4.6 -14 3 C-21 0.6 -23 -7 -18.6 -9.6 C-13 -12 -8 -4.6 0 -3.2 C3.4 -2.6 3.4 1.8 0 2.4 Z"},
    {"lizard", "", "M0 5.4 C-11 6 -20 1 -23 -10.6 C-23.2 -12 -22 -12.4 -21 -11.4 C-15 -4.6 -8 -3.6 -1 -5 C6 -6 6.6 5 0 5.4 Z"},
    {"leaf", "", "M1 1.4 L-3 1 C-12 4 -19 -3 -19 -13 C-10 -14 -3 -9 -3 -1.6 L1 -1.4 Q3 0 1 1.4 Z"},
    {"fan", "", "M1.6 3 C-4 6 -10 7 -13.4 4.4 C-14.4 2.6 -13 1.4 -11.6 0.8 C-16 -0.4 -16.4 -4.6 -11 -4.6 C-13.6 -8.6 -11 -11 -7.6 -9 "
                "C-4.6 -7.4 -1.6 -5 1.6 -3 Q4.6 0 1.6 3 Z"},
    {"streamers", "lower", "M2 2 C-3 9 -10 13 -18 11.4 C-15 4 -7 0.6 0 -1.6 Z"},
    {"streamers", "", "M1.6 2.8 C-7 5.6 -17 4.6 -22.6 -1.4 C-14 -5 -6 -3.2 1 -3 C4.4 -2.6 4.6 1.8 1.6 2.8 Z"},
    {"barb", "", "M0 -3 L-9 3.6 Q-9.6 4.6 -8.4 4.6 L1 3.6 C5 2.6 4 -4.6 0 -3 Z"},
});

// Those that point straight at the viewer, about their roots.
constexpr auto end_on_tails = std::to_array<Layer>({
    {"puff", "", "|M0 -6 Q-2.6 -7 -4 -4 C-7.6 -3.6 -7.8 1 -5.2 2.2 C-5.4 5.6 -2 7 0 5.4 Z"},
    {"stub", "", "M0 3 C-5 3 -5 -4 1 -9.6 C4 -5 5.6 3 0 3 Z"},
    {"paddle", "", "|M0 -3 C-3 -3 -3 0 -4.6 2.6 C-8 8 -6 13 0 13 Z"},
    {"paddle", "scales", "|M-4 2 L6 10 M-6.6 6 L2 13"},
    {"fan", "", "|M0 -11 C-2.4 -11 -3.4 -8.6 -3.2 -6.6 C-7 -11 -10.6 -7 -7 -3.2 C-11.6 -3.6 -11 2 -4 3 Q-2 4 0 4 Z"},
    {"fan", "quills", "|M0 1.6 L0 -6 M-1.6 2 L-5 -3.6", {.fill = "accent", .tone = -0.3, .stroke = {0.7, 1.1}, .inside = true}},
    {"streamers", "lower", "|M0 -2 C-5 -1 -9 6 -9 13 C-4 11.6 -1.6 8 0 5 Z"},
    {"streamers", "", "|M0 -3.4 C-5 -3.4 -4.6 7 0 14 Z"},
    {"barb", "", "|M0 -3 C-3 -3 -4 -0.6 -3 1.4 L0 7.6 Z"},
    {"fish", "fin", "|M0 -14 Q-6 -7 -2.6 0 Q-5 6 0 12 Z"},
    {"fish", "", "M0 -1 L0 1", {.stroke = {5.4, 5.4}}},
    {"sting", "", "M0 0 C-1.6 -9 -1.6 -17 0 -25"},
    {"sting", "rings", "M-6 -5 Q-1 -2 5 -5 M-6 -12 Q-1 -9 5 -12 M-6 -19 Q-1 -16 5 -19"},
    {"sting", "barb", "M-3 -25 C-3.6 -30 -1 -33 2.6 -34.6 C2 -31 3.6 -28 3 -25 Z"},
});
// clang-format on

/// Half the width of the trunk, about where a tail grows.
Fixed flank_of(const Turning& turning) {
  if (turning.is_long) return 12;
  return -turning.side.joint_at("tail").x;
}

}  // namespace

void turn_tail(const Turning& turning) {
  const std::string_view tail = turning.features.tail;
  if (tail.empty()) return;
  ViewDraft& view = turning.view;
  Place place = turning.place_of("tail");
  const bool is_fish = turning.features.build == "fish";
  const bool points_back = has_motif(end_on_tails, tail) && (tail != "fish" || is_fish);
  if (!view.from_behind()) {
    // A long tail is carried to one side, where it shows.
    if (view.end_on() && !points_back)
      view.joint("tail", {flank_of(turning) * -0.8, turning.is_long ? place.at.y - 1 : place.at.y});
    if (view.end_on() && (is_fish || tail == "streamers")) view.remove("tail");
    return;
  }

  if (turning.is_long) {
    place.at = view.seen(place.at) + (view.end_on() ? Vec{0, -2} : Vec{-0.6, -0.6});
  } else {
    place.at.x = view.end_on() ? 0 : place.at.x * (is_fish ? 1 : 0.6);
  }
  view.joint("tail", place.at);
  if (view.end_on() && points_back) {
    view.replace("tail", {place.at, place.scale}, end_on_tails, tail);
    return;
  }
  place.scale.x = place.scale.x * (view.end_on() ? -0.95 : 0.9);
  // End on it swings out low, clear of the head.
  if (view.end_on()) place.degrees = turning.is_long ? 22 - place.degrees / 3 : -place.degrees;
  view.redraw("tail", place, rooted_tails, tail);
  if (tail == "fan" && !turning.is_long) view.set("tail_quills", "remove = true");

  // It grows out of a bare coat, and through anything else.
  const Style& style = turning.side.find("tail")->style;
  const bool bare = turning.side.find("front") == nullptr ||
                    is_among(turning.side.find("front")->motif, {"belly", "bib", "plated"});
  if (style.stroke.x > 0 && style.fill == "coat" && bare && turning.body != Body::crawler &&
      turning.features.build != "shell")
    view.set("tail", view.end_on() ? "ink = [0.4, 1.2]" : "ink = [0, 1.3]");
}

void turn_wings(const Turning& turning) {
  const std::string_view wings = turning.features.wings;
  ViewDraft& view = turning.view;
  if (wings.empty() || !view.end_on()) return;
  if (turning.is_long) {
    // They spread from the flanks, or the head would hide them.
    const Vec root = turning.side.joint_at("wing_near") + Vec{0, view.from_behind()            ? 2
                                                                 : turning.body == Body::flyer ? -2
                                                                                               : 3};
    const Fixed out = view.from_behind() ? 7 : 11;
    view.joint("wing_near", view.seen(root, out));
    view.joint("wing_far", view.seen(root, -out));
  } else if (wings == "fin") {
    // The side shows only one of a fish's two.
    Place place = turning.place_of("wing_near");
    const Fixed side = view.from_behind() ? 1 : -1;
    place.at = {16.4 * turning.creature.head.size * side, place.at.y - 3};
    place.scale.x = place.scale.x * -side;
    place.degrees = 14 * side;
    for (const int way : {1, -1}) {
      view.joint(way > 0 ? "wing_near" : "wing_far", {place.at.x * way, place.at.y},
                 fmt::format("follow = 0.3, turn = {{ flap = {} }}", text(side * way * 0.7)));
    }
    view.redraw("wing_near", place);
    view.reorder("wing_near", {.before = "trunk"});
    view.set("wing_near", "mirror = true");
    view.set("wing_near_ribs", "mirror = true");
  } else if (view.from_behind() &&
             (!turning.creature.head.is_trunk || is_among(wings, {"claw", "flipper"}))) {
    view.reorder("wing_far", under_head(turning));
    view.reorder("wing_near", under_head(turning));
    if (turning.body != Body::biped) return;
    for (const char* id : {"arm_far", "hand_far", "arm_near", "hand_near"})
      view.reorder(id, {.before = "wing_far"});
  }
}

}  // namespace sprite::detail::seeded
