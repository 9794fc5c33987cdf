// The trunks of bipeds, flyers and blobs, from the front and from behind.

#include <array>

#include "cast/generator/turning.hpp"

namespace sprite::detail::seeded {
namespace {

// The backs of clothes, on a trunk that reaches 10 units each way from the origin.
// clang-format off
constexpr auto rear_outfits = std::to_array<Layer>({
    {"dungarees", "", "|M0 -4.4 L-3.4 -11 L-6.4 -11 L-2 -2.4 L-4 1.6 Q-8 3.2 -13 2.4 L-13 12 L0 12 Z"},
    {"waistcoat", "", "|M0 -12 L-13 -12 L-13 4 Q-6 5.6 -1.4 5.4 L0 3.4 Z"},
    {"waistcoat", "strap", "M-3.6 0.6 L3.6 0.6", {.fill = "accent", .tone = -0.4, .stroke = {1.6, 1.6}}},
    {"tunic", "", "|M0 -12 L-13 -12 L-13 6 Q-6 7.6 0 7.6 Z"},
    {"tunic", "belt", "M-13 1.2 Q0 3.6 13 1.2"},
    {"sash", "", "M-9 -9 Q-3 2 11 6"},
    {"smock", "", "|M0 -12 L-14 -12 L-14 12 L0 12 Z"},
    {"smock", "hem", "M-13 5 Q0 9.4 13 5"},
    {"smock", "bow", "|M0 -2.6 L-4 -4.8 Q-5 -2.4 -4 0 L0 -2 Z", {.fill = "light", .ink = {0.5, 0.5}}},
});

// What a bare back shows, in the same space.
constexpr auto spines = std::to_array<Layer>({
    {"stripes", "", "|M0 -5.4 Q-3 -5.6 -6 -4.4 M0 -1 Q-4 -1.2 -7.4 0.4", {.fill = "mark", .stroke = {2.4, 0.8}}},
    {"spots", "", "O-3.6 -3 2.4 2.2 O3.6 -0.6 1.9 1.8 O-5 3 1.4 1.4", {.fill = "mark"}},
    {"dapples", "", "|O-2.4 -4 1.2 1.2 O-5 -0.6 1.1 1.1 O0 -0.6 1 1", {.fill = "light"}},
    {"saddle", "", "|M0 -12 L-6 -12 C-8 -3 -4 2 0 4 Z", {.fill = "mark"}},
});

constexpr auto rear_backs = std::to_array<Layer>({
    {"shell", "", "|M0 -11.4 C-8 -11.4 -11.6 -6 -11.6 -1 C-11.6 5 -7 9 0 9 Z"},
    {"shell", "plates", "|M0 -5.6 L-3 -5.6 L-5 -1.4 L-3 2.8 L0 2.8 M-5 -1.4 L-12 -1.4 M-3 2.8 L-6 8 M-3 -5.6 L-6 -11",
     {.fill = "mark", .tone = -0.3, .stroke = {0.8, 0.8}, .inside = true}},
    {"quills", "", "|M0 -11 L-11.6 -12 L-9.6 -7.6 L-13.6 -5 L-10 -2.4 L-13 2 L-8.4 2.6 L-9 7.6 L-4 6 L0 10.6 Z"},
    {"quills", "tips", "|M-2 1 L0 4.4 M-6.6 -4.6 L-4.6 -1 L-2.6 -4.6",
     {.fill = "mark", .tone = -0.3, .stroke = {0.8, 0.8}, .inside = true}},
});

// Trunks that are their own heads and have a tail end. The origin is level with the eyes.
constexpr auto turned_lumps = std::to_array<Layer>({
    {"fish", "", "|M0 -15 C-11 -15 -18.6 -7 -18.6 2 C-18.6 11 -10 16 0 16 Z"},
    {"sheet", "", "|M0 -16 C-11 -16 -18 -9 -18 1 C-18 9 -19 15 -21 20 C-22 25 -14 25 -11 20.6 C-9 25.2 -2.6 25.2 0 20.6 Z"},
    {"slug", "", "|M0 -16 C-11 -16 -17.4 -9 -17.4 0 C-17.4 7 -16 11 -19 16 C-22 22 -17 24 -9 24 L0 24 Z"},
    {"slug behind", "", "|M0 -16 C-11 -16 -17.4 -9 -17.4 0 C-17.4 7 -16 11 -19 16 C-22 22 -15 24 -9 25.4 Q-3 27 0 31 Z"},
    {"slug away", "", "M0 -16 C11 -16 17.4 -9 17.4 0 C17.4 7 16 10 18 15 C20 21 14 23 6 24.6 L-18 28 C-25 29 -30 26 -31 20 "
                      "C-27 21 -25 19 -22 15 C-19 11 -17.4 7 -17.4 0 C-17.4 -9 -11 -16 0 -16 Z"},
});

constexpr auto markings = std::to_array<Layer>({
    {"fish", "", "|M-10 -6 Q-13.6 -3 -10 -0.4 M-9 0.6 Q-12.6 3.6 -9 6.2 M-14 -2 Q-17.6 1 -14 3.6"},
    {"slug", "", "|M0 15 Q-10 15 -24 18 L-24 28 L0 28 Z"},
    {"slug behind", "", "|M0 27 Q-5 21 -24 16 L-24 34 L0 34 Z"},
    {"slug behind", "spots", "O-5 5 3 2.6 O5.6 9 2.6 2.2 O-1.6 14 2.2 1.9 O1.4 20.4 1.5 1.3"},
    {"slug away", "", "M-34 21 C-22 27 -4 21 22 15 L22 34 L-34 34 Z"},
    {"slug away", "spots", "O-8 5 3 2.6 O1 9.6 2.6 2.2 O-12 13.6 2.2 1.9 O-20 19.4 1.5 1.3"},
});
// clang-format on

void turn_biped(const Turning& turning) {
  ViewDraft& view = turning.view;
  const std::string_view build = turning.features.build;
  const std::string_view outfit = turning.side.find("front")->motif;
  Place place = turning.place_of("trunk");
  if (turning.is_back()) {
    if (has_motif(rear_outfits, outfit)) view.replace("front", place, rear_outfits, outfit);
    if (is_among(outfit, {"belly", "bib", "plated"})) {
      view.remove("pattern");
      view.stamp({.id = "spine", .joint = "body", .place = place, .clip = "trunk"}, spines,
                 turning.features.pattern);
    }
  }
  if (!has_motif(rear_backs, build) || (!view.end_on() && !view.from_behind())) return;
  if (!view.end_on()) place.at.x = place.at.x - 4.6 * place.scale.x;
  if (!view.from_behind()) place.scale.x = place.scale.x * 1.2;
  view.replace("back", place, rear_backs, build, view.from_behind() ? under_head(turning) : Order{});
}

/// A blob leans forward or back, which does not show end on.
void turn_lump(const Turning& turning) {
  ViewDraft& view = turning.view;
  const Place& side = turning.creature.head.place;
  const std::string build(turning.features.build);
  const bool slug = build == "slug";
  if (!view.end_on() && !(slug && view.from_behind())) return;
  Place place{{view.end_on() ? 0 : side.at.x, side.at.y}, side.scale};
  const std::string motif = !slug || !view.from_behind() ? build
                            : view.end_on()              ? "slug behind"
                                                         : "slug away";
  if (has_motif(turned_lumps, motif)) {
    view.replace("trunk", place, turned_lumps, motif);
  } else if (turning.body == Body::blob) {
    if (view.from_behind()) place.scale.x = -place.scale.x;
    view.redraw("trunk", place);
  }
  if (slug || (build == "fish" && view.from_behind())) view.replace("pattern", place, markings, motif);
  // These go all round.
  if (view.from_behind() && is_among(turning.features.pattern, {"bubbles", "cracks"}))
    view.redraw("pattern", {place({0, 13}), {-side.scale.x, side.scale.y}});
}

}  // namespace

void turn_upright_trunk(const Turning& turning) {
  if (turning.body == Body::biped) {
    turn_biped(turning);
  } else if (turning.creature.head.is_trunk) {
    turn_lump(turning);
  }
}

}  // namespace sprite::detail::seeded
