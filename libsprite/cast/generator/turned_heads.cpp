// Heads from the front and from behind.

#include <fmt/format.h>

#include <array>

#include "cast/generator/turning.hpp"

namespace sprite::detail::seeded {
namespace {

// In the space of the face, from the front.
// clang-format off
constexpr auto front_noses = std::to_array<Layer>({
    {"nostrils", "", "|O-3.4 6.4 0.9 1.1"},
    {"trunk", "", "M0 4.6 C-0.6 11 -0.6 17 2.6 19 C5 20.4 7.6 19 8 16.6"},
    {"trunk", "folds", "M-1.6 9 Q0 9.8 1.4 9 M-1.4 12.2 Q0 13 1.4 12.2"},
    {"trunk", "root", "O0 2.4 4.2 3.4"},
    {"beak", "gape", "|M0 4.4 L-4.2 4.4 Q-3.4 10.4 0 11.8 Z"},
    {"beak", "throat", "O0 6.4 2.8 3.4"},
    {"beak", "jaw", "|M0 5 L-3.8 5 Q-2.8 9 0 9.6 Z"},
    {"beak", "", "|M0 1.2 Q-3.4 1.2 -4.8 4.4 Q-2 5.8 0 8 Z"},
    {"bill", "gape", "|M0 6 L-6.6 6 C-6.6 10.6 -3.4 12.6 0 12.6 Z"},
    {"bill", "throat", "O0 8 4.8 3"},
    {"bill", "jaw", "|M0 6.4 L-6.4 6.4 C-6 9.6 -3 10.8 0 10.8 Z"},
    {"bill", "", "|M0 2.4 C-3.4 2.4 -3.6 4.8 -6.8 5.2 C-9.6 5.8 -7 9 0 9 Z"},
});

constexpr std::string_view snout = "|M0 3.6 C-5 3.6 -11.6 5.4 -11.6 10 C-11.6 14.6 -6 16.2 0 16.2 Z";

constexpr auto muzzles = std::to_array<Layer>({
    {"nostrils", "", snout, {.tone = 0.3, .cel = 1.2, .ink = {0.8, 0.8}}},
    {"jaw", "", snout, {.cel = 1.2, .ink = {0.8, 0.8}}},
    {"jaw", "chin", "|M0 10.6 Q-6 10.4 -13 8 L-13 18 L0 18 Z", {.fill = "light", .inside = true}},
});

constexpr auto cheeks = std::to_array<Layer>({
    {"nostrils", "", "|O-14 5.4 2.2 1.6"},
    {"trunk", "", "|O-11.6 6 2.7 1.8"},
});

// In the space of the head. A snout is shorter on the diagonals.
constexpr auto diagonal_skulls = std::to_array<Layer>({
    {"toward", "", "M-1 -15.5 C9 -15.5 15.6 -10 16.8 -0.6 C21.4 0.4 23.6 4 23.2 8 C22.6 13.6 14 15.4 5 15 "
                   "C-9 14.4 -17.5 10 -17.5 0.5 C-17.5 -8 -11 -15.5 -1 -15.5 Z"},
    {"away", "", "M-1 -15.5 C9 -15.5 15 -10.6 16.4 -4.4 C20 -5 22 -2 21.8 2 C21.4 9 13 14 1 14 "
                 "C-10 14 -17.5 10 -17.5 0.5 C-17.5 -8 -11 -15.5 -1 -15.5 Z"},
});

// The back of the head, in its space: for the mask if that reaches round, or else for the creature's hide.
constexpr auto napes = std::to_array<Layer>({
    {"stripes", "", "|M0 -10.4 Q-4 -10.6 -8 -9 M0 -4 Q-5 -4.4 -10.6 -2.4 M0 2.4 Q-4 2.2 -7.6 3.6", {.fill = "mark", .stroke = {3.2, 1}}},
    {"cap", "", "|M0 -40 L-30 -40 L-30 4 C-18 7 -8 4 0 10 Z", {.fill = "mark"}},
    {"patch", "", "M26 -24 C14 -26 5 -16 5.6 -8 C6 -1 12 3 20 2.6 C30 2 34 -10 26 -24 Z", {.fill = "mark", .tone = 0.1}},
    {"bandit", "", "|M0 1.6 Q-10 1 -26 -4 L-26 6 Q-10 7 0 5.4 Z", {.fill = "mark"}},
    {"freckles", "", "O7 -8 2.8 2.2 O12 -3 1.8 1.7 O0.6 -10 1.7 1.4 O2.6 -2.6 2 1.8 O-5 -5.4 1.4 1.3", {.fill = "mark"}},
    {"core", "", "M1 -8 C4 -2 10 1 10 7 C10 12 5 14 0 14 C-6 14 -10 11 -10 6 C-10 3 -8.6 1 -7 -1 L-4.6 1.6 C-2 -1 0.6 -4 1 -8 Z",
     {.tone = 0.4}},
    {"prickles", "", "|M-9 -10 L-8 -7.6 M0 -13 L0 -10.4 M-5 -1 L-4.6 1.6 M-11 6 L-10 8.4 M0 8 L0 10.6 M-6.6 15 L-6.2 17.6",
     {.fill = "mark", .stroke = {1.3, 1.3}}},
    {"fur", "", "|M0 10.4 Q-2 8.6 -2.6 5.6 L-4.2 8 Q-6.6 5.6 -7 2", {.tone = -0.3, .stroke = {1.3, 0.7}}},
    {"feathers", "", "|M0 3.4 Q-2.4 3.4 -3 0 C-4 4 -8.4 3.4 -9 -1 M0 4.6 C-0.6 9 -5.4 9 -6 4.4", {.tone = -0.3, .stroke = {1.1, 1.1}}},
    {"scales", "", "O0 -8.6 2.8 2.2 O0 -1.6 3.2 2.5 O0 5.6 2.6 2", {.fill = "mark"}},
    {"carapace", "", "|M0 -6 L-5 -6 L-8 0 L-5 6 L0 6 M-8 0 L-16 -1 M-5 -6 L-8 -11 M-5 6 L-8 10", {.tone = -0.3, .stroke = {1.1, 1.1}}},
    {"creases", "", "|M0 -14 L0 1 M-4.4 -13 Q-10 -8 -10 0", {.tone = -0.2, .stroke = {2, 0.7}}},
    {"sparkles", "", "M-4 -7 Q-3.4 -1.6 1 -1 Q-3.4 -0.4 -4 5 Q-4.6 -0.4 -9 -1 Q-4.6 -1.6 -4 -7 Z O6 -5 1.4 1.4 O5 6 2 2", {.tone = 0.6}},
    {"gloss", "", "M-4.6 -11.4 Q-10.4 -9.8 -12.8 -4.4", {.tone = 0.5, .stroke = {2.8, 1.4}}},
});

constexpr auto rear_collars = std::to_array<Layer>({
    {"mane", "locks", "|M0 -14 L0 -5 M-9 -12 Q-12 -8 -12 -3 M-5 1 Q-6.6 5 -5.6 10 M-17 0 Q-17.6 4 -15.6 8",
     {.fill = "mark", .tone = -0.3, .stroke = {0.8, 1.8}, .inside = true}},
    {"ruff", "", "|M0 8 L-13 8 C-17 13 -14 17 -10 16.4 C-9.6 19.4 -5.6 20 -3.6 17.8 Q-2.4 19.8 0 19.8 Z"},
    {"bell", "", "M-10.6 11.6 Q0 18.6 10.6 11.6"},
    {"kerchief", "", "|M0 9 L-11.6 9 L-10.6 14.6 Q-6 17 -1.6 17 Q-5 18.6 -5.6 22.4 Q-1.4 22 0 18.4 Z"},
    {"beads", "", "|O-9.4 13.2 2.2 2.2 O-4.8 15 2.2 2.2 O0 15.6 2.2 2.2"},
});

// Each grows up from the origin, at the top of the head.
constexpr Style ribs{.fill = "accent", .tone = -0.3, .stroke = {1, 1}, .inside = true};

constexpr auto front_crowns = std::to_array<Layer>({
    {"mohawk", "", "|M0 -10 Q-1 -6 -2.4 -4 L-4.6 -6.4 Q-5.6 0 -3.6 5 L0 5 Z"},
    {"frill", "", "|M0 -12 Q-4 -6.4 -11.6 -9.4 Q-13.6 -2 -21.6 -2 Q-19.6 5.6 -25.6 9.6 Q-20 13.6 -21.6 19.6 L-12 22 L0 22 Z"},
    {"frill", "ribs", "|M0 6 L0 -8.6 M-5 7 L-10.4 -6.6 M-9 10 L-19 -0.2 M-11 14 L-22.4 10"},
    {"spike", "", "|M0 -10.8 Q-0.8 -10.8 -1 -9.6 L-4.4 4 L0 4 Z"},
    {"spike", "ridges", "M-4.6 -0.8 L4.6 -3 M-3.6 -4.6 L3.6 -6.6"},
    {"pincer", "", "|M0 -14.4 C-3 -14.4 -5.2 -16.6 -6 -20 C-8.6 -16 -7 -12.4 -3.4 -10.4 C-2.4 -6 -3 -1 -4.6 4 L0 4 Z"},
    {"crest", "back", "|M0 4 C-5 2 -8.6 -3 -8.6 -9.6 C-4 -8.6 -1.4 -5 0 -2 Z"},
    {"crest", "", "|M0 -15 C-4.6 -10 -5 -3 -2.6 4 L0 4 Z"},
});

constexpr auto rear_crowns = std::to_array<Layer>({
    {"mohawk", "", "|M0 -10 Q-1.6 -4 -4.4 -1 L-3 1 L-5.2 6 L-3.2 7.4 L-4.6 12.6 Q-1.6 14.6 0 19 Z"},
    {"mohawk", "spine", "M-3 1 L0 4 L3 1 M-3.2 7.4 L0 10.6 L3.2 7.4", ribs},
    {"mohawk away", "", "M6 1.6 C7 -2 5.6 -6 3 -9 C2 -5.6 1 -3.6 -0.4 -2.4 C-2 -5 -4.6 -7 -8 -7.6 C-7 -4.6 -6.6 -2 -7 0.6 "
                        "C-9 -0.6 -12 -1 -15 0.4 C-12.6 2.6 -11.6 5 -11.4 7.4 C-13.6 7.6 -15.6 9 -17 11.4 Q-11 13 -7 18 C-7 9 -2 2.6 6 1.6 Z"},
    {"frill", "", "|M0 -12 Q-4 -6.4 -11.6 -9.4 Q-13.6 -2 -21.6 -2 Q-19.6 5.6 -25.6 9.6 Q-20 13.6 -21.6 19.6 Q-10 15 0 19 Z"},
    {"frill", "ribs", "|M0 14 L0 -8.6 M-3 14 L-10.4 -6.6 M-6 14.4 L-19 -0.2 M-10 15 L-22.4 10"},
});
// clang-format on

/// Where the head's outline is in this view. A head that is ahead is pinned there.
Place place_head(const Turning& turning) {
  const Place& side = turning.creature.head.place;
  ViewDraft& view = turning.view;
  Place place{view.end_on() ? Vec{0, side.at.y} : side.at, side.scale};
  if (!turning.is_long) return place;
  place.at = view.seen(side.at);
  // It must show over an abdomen.
  if (view.from_behind() && turning.body != Body::quadruped) place.at.y = place.at.y - 2;
  // It sits deep enough in the shoulders to stay on when they rear up.
  if (turning.body == Body::quadruped && turning.features.build != "neck" && !turning.is_front())
    place.at = place.at + Vec{view.end_on() ? 0 : -1, 2};
  const Vec neck = turning.side.joint_at("head") + place.at - side.at;
  view.joint("head", {view.end_on() ? 0 : neck.x, neck.y});
  return place;
}

std::string_view nape_for(const Turning& turning) {
  const Features& features = turning.features;
  if (features.build == "crab" && features.crown != "mohawk") return "carapace";
  if (features.mask == "shine" || features.collar == "mane" || features.crown == "toadstool") return {};
  if (has_motif(rear_crowns, features.crown)) return features.mask == "cap" ? "cap" : "";
  if (has_motif(napes, features.mask)) return features.mask;
  if (is_bird(features)) return "feathers";
  if (is_among(features.kind, {"drake", "saur", "newt", "wyvern"})) return "scales";
  if (is_among(features.kind, {"sprig", "bulb", "pixie"})) return "creases";
  if (features.kind == "twinkle") return "sparkles";
  const bool furry = turning.body == Body::biped || turning.body == Body::quadruped ||
                     is_among(features.kind, {"spinner", "flitter", "cherub", "dumpling", "puff", "moth"});
  return furry ? "fur" : "gloss";
}

void turn_face(const Turning& turning, const Place& head) {
  const std::string_view muzzle = turning.features.muzzle;
  const Fixed size = turning.creature.head.size;
  ViewDraft& view = turning.view;
  const auto move = [&](const char* id, Vec by) { view.set(id, "move = " + text(by * size)); };
  if (!view.end_on()) {
    if (muzzle != "nostrils") return;
    view.stamp({"head", "head", head}, diagonal_skulls, "toward");
    view.redraw("nose", {head.at + Vec{1.2, 3} * size, {size, size}});
    move("mouth", {-1, 1.8});
    return;
  }
  const Place face{head.at, {size, size}};
  if (muzzle == "nostrils") {
    view.stamp({"muzzle", "head", face}, muzzles, turning.features.mask == "jaw" ? "jaw" : muzzle,
               {.before = "eye_near"});
  }
  if (has_motif(front_noses, muzzle)) view.replace("nose", face, front_noses, muzzle);
  if (turning.side.find("cheeks") != nullptr) view.stamp({"cheeks", "head", face}, cheeks, muzzle);
  if (muzzle == "nostrils") move("mouth", {0, 2.6});
  if (muzzle == "trunk") move("mouth", {-6.4, 0});
}

/// `head` is the place of the head in this view.
void turn_crown(const Turning& turning, const Place& head) {
  const std::string_view crown = turning.features.crown;
  ViewDraft& view = turning.view;
  if (turning.side.find("crown") == nullptr) return;
  Place place = turning.place_of("crown");
  place.at = {head.at.x, place.at.y + head.at.y - turning.creature.head.place.at.y};
  if (view.from_behind() && has_motif(rear_crowns, crown)) {
    const bool away = !view.end_on() && crown == "mohawk";
    if (!view.end_on() && !away) place.at.x = place.at.x - 2.6;
    const std::string under = nape_for(turning).empty() ? turning.creature.head.id() : "nape";
    view.replace("crown", place, rear_crowns, away ? "mohawk away" : crown, {.after = under});
    if (away) view.set("crown_spine", "remove = true");
  } else if (view.end_on() && has_motif(front_crowns, crown)) {
    view.replace("crown", place, front_crowns, crown, view.from_behind() ? under_head(turning) : Order{});
  } else if (view.end_on() && (view.from_behind() ? crown != "toadstool" : crown == "lantern")) {
    view.reorder("crown", under_head(turning));
  }
}

void turn_collar(const Turning& turning, const Place& head) {
  const std::string collar(turning.features.collar);
  ViewDraft& view = turning.view;
  if (collar.empty() || !turning.is_back()) return;
  if (collar == "mane") {
    view.stamp({collar, "head", head}, rear_collars, collar);
  } else {
    view.replace(collar, head, rear_collars, collar, under_head(turning));
  }
}

}  // namespace

Order under_head(const Turning& turning) {
  const std::string id = turning.creature.head.id();
  return {.before = turning.side.find(id)->style.merge ? "ear_far" : id};
}

std::string turn_head(const Turning& turning) {
  const Head& head = turning.creature.head;
  const Place place = place_head(turning);
  ViewDraft& view = turning.view;
  const std::string_view nape = nape_for(turning);
  if (!view.from_behind()) {
    turn_face(turning, place);
  } else if (view.end_on()) {
    turn_collar(turning, place);
    // On a trunk these are as wide as a band, but do not go round.
    if (head.is_trunk && is_among(turning.features.mask, {"cheeks", "jaw"})) view.remove("mask");
    view.stamp({.id = "nape", .joint = head.joint(), .place = place, .clip = head.id()}, napes, nape);
  } else if (turning.features.muzzle == "nostrils") {
    view.stamp({"head", "head", place}, diagonal_skulls, "away");
  } else if (nape == "gloss" && turning.body != Body::blob) {
    // The light does not turn with the head.
    view.stamp({.id = "nape", .joint = head.joint(), .place = place, .clip = head.id()}, napes, nape);
  }
  turn_crown(turning, place);
  if (has_motif(rear_crowns, turning.features.crown)) return view.last_drawn();
  return nape.empty() ? head.id() : "nape";
}

}  // namespace sprite::detail::seeded
