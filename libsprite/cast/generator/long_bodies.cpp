// Quadrupeds and crawlers.

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

// Trunks and what grows on them reach 10 units each way from the origin.
// clang-format off
constexpr auto trunks = std::to_array<std::string_view>({
    "M0 -9.6 C6 -10.4 10 -7 10 0 C10 7 6.6 10 0 10 C-6.6 10 -10 7 -10 0 C-10 -7 -6.6 -10.4 0 -9.6 Z",
    "M0 -8.6 C5 -12 10.4 -8 10.2 0 C10 8 6 11 1 9.4 C-5 8 -10 9 -10 0 C-10 -8 -5 -8.6 0 -8.6 Z",
    "M-2 -11 C4 -11 10 -6 10 1 C10 8 6 10 0 10 C-6 10 -10.2 8 -10.2 0 C-10.2 -6 -7.4 -11 -2 -11 Z",
});

constexpr auto ridges = std::to_array<Layer>({
    {"spikes", "", "M-9 -2 L-10.6 -11 L-6.6 -8.6 L-5.6 -15.4 L-2.4 -9.6 L0.2 -15.6 L2.6 -9 L4 -4 Z", {.fill = "accent"}},
    {"plates", "", "M-8 -2 C-13 -7 -11 -14 -7 -9.6 C-8.6 -19 -2.6 -19.6 -2.4 -11 C-1.6 -20 4.6 -18 3 -6 Z",
     {.fill = "accent", .cel = 1.2}},
});

constexpr auto covers = std::to_array<Layer>({
    {"shell", "", "M-11 3 C-12 -9 -7 -16 -1 -16 C5 -16 9 -9 8.6 3 C3 6 -6 6 -11 3 Z", {.fill = "accent", .cel = 2.2}},
    {"shell", "plates", "M-11 -6 L-6.4 -4 L-4 -10 L1.6 -10 L4 -4 L9 -6 M-6.4 -4 L-5 3 M4 -4 L2.6 3 M-4 -10 L-5.6 -15 "
                        "M1.6 -10 L3 -15", {.fill = "accent", .tone = -0.3, .stroke = {0.8, 0.8}, .inside = true}},
    {"shell", "rim", "M-10.8 3 Q-1 6.6 8.4 3", {.fill = "light", .stroke = {2.4, 2.4}, .ink = {1, 1}}},
    {"quills", "", "M7 -6 L5 -16 L2.4 -12.4 L-0.6 -18.6 L-2.6 -13 L-7 -17 L-7.2 -10.6 L-12 -12 L-10.4 -5.6 L-14.4 -3.6 "
                   "L-10.8 0 L-12.6 4.6 L-7.6 3.4 C-2 5 4 2 7 -6 Z", {.fill = "mark", .cel = 1.8}},
    {"wool", "", "M8 -8 C7 -14 2 -14.6 0.6 -11.6 C-1 -15.6 -6 -15 -6.6 -10.6 C-10.6 -12 -13 -6 -10.8 -2.6 C-13.4 1 -11.6 7.6 -8 6.6 "
                 "C-7.4 11.6 -2.6 12 -1.4 8.6 C0 12 4.6 11.6 5.2 7.6 C9 9.6 12 4 10.6 0 Z", {.fill = "light", .cel = 2.4}},
});
// clang-format on

struct Figure {
  Fixed length, girth, legs, head;
};

/// Ordinary (twice), long and low, leggy, and round.
constexpr auto figures = std::to_array<Figure>({{1.8, 1, 8.5, 0.94},
                                                {1.65, 0.95, 7.5, 1},
                                                {2.2, 0.95, 6, 0.9},
                                                {1.7, 0.95, 12, 0.88},
                                                {2, 1.35, 6.5, 0.92}});

void draw_leg_pair(Creature& creature, const Place& trunk, bool near) {
  const Traits& traits = creature.traits;
  const bool hoofed = creature.features.kind == "grazer" || creature.features.kind == "rooter";
  const Fixed width = traits.between("leg width", 4.5, 5.1) + (trunk.scale.y - 1) * 3;
  const std::string_view paws = hoofed ? "mark" : traits.word("paws", "light light mark coat");
  for (const bool front : {false, true}) {
    const Vec hip = trunk({front ? 4.4 : -6.6, 3}) + Vec{near ? 0 : 5, 0};
    draw_leg(creature.draft, {.name = std::string(front ? "front" : "back") + (near ? "_near" : "_far"),
                              .hip = hip,
                              .ahead = (front ? 0 : -1) + (near ? 0 : 2),
                              .bend = front ? 0.05 : -0.1,
                              .widths = {width + (front ? 2.8 : 5), width},
                              .fill = "coat",
                              .foot = hoofed ? "hoof" : "paw",
                              .foot_fill = is_bird(creature.features) ? "beak" : paws,
                              .over_trunk = near});
  }
}

constexpr Style shell{.fill = "accent", .cel = 2.8};
constexpr Style groove{.fill = "accent", .tone = -0.4, .stroke = {1.2, 1.2}, .inside = true};
constexpr Style gloss{.fill = "accent", .tone = 0.6, .stroke = {2.6, 1.3}, .inside = true};

// The origin is over the middle of the hips, and the head is to the right.
// clang-format off
constexpr auto abdomens = std::to_array<Layer>({
    {"dome", "", "M-22 0 C-23 -14 -13 -24 -2 -24 C9 -24 16 -15 16 -2 C8 3 -14 4 -22 0 Z", shell},
    {"dome", "gloss", "M-7.6 -20.8 Q-14 -19 -17.4 -13", gloss},
    {"ridged", "spikes", "M-18 -3 L-27.6 -11.6 L-19 -14.6 L-19.6 -24 L-11 -20.4 L-6 -29.6 L-0.6 -21 L7 -26 L9 -14 Z",
     {.fill = "horn"}},
    {"ridged", "", "M-22 0 C-23 -13 -13 -21.6 -2 -21.6 C9 -21.6 16 -14 16 -2 C8 3 -14 4 -22 0 Z", shell},
    {"drop", "", "M-29 -5 C-22 -16 -12 -20 -3 -19 C7 -18 13 -12 13 -6 C13 1 4 3 -6 3 C-15 3 -23 0 -29 -5 Z", {.cel = 2.8}},
    {"ball", "", "M-9 -28 C1 -28 9 -21 9 -12 C9 -3 1 2 -8 2 C-18 2 -25 -4 -25 -13 C-25 -22 -18 -28 -9 -28 Z", {.cel = 3.2}},
    {"low", "", "M-20 -5 C-20 -12 -10 -15 -2 -15 C8 -15 14 -11 14 -5 C14 1 6 3 -3 3 C-12 3 -20 1 -20 -5 Z", {.cel = 2.4}},
    {"segments", "end", "O-20 -6 7.4 7.4", {.cel = 2}},
    {"segments", "middle", "O-10.6 -9.4 9.4 10.6", {.fill = "mark", .cel = 2.2}},
    {"segments", "middle_spot", "O-13.4 -13.6 2.6 2.6", {.fill = "light", .inside = true}},
    {"segments", "", "O3 -8 11 10.4", {.cel = 2.2}},
    {"segments", "spot", "O-2.4 -12 2.6 2.6", {.fill = "light", .inside = true}},
    {"spiral", "", "M-6 -30 C4 -30 12 -22 12 -12 C12 -4 7 2 -5 2 C-16 2 -23 -4 -23 -14 C-23 -23 -16 -30 -6 -30 Z", shell},
    {"spiral", "groove", "M6 1 C10 -12 4 -23 -6 -23 C-13 -23 -17 -18 -16.6 -13 C-16 -7 -11 -5 -7 -5.6 C-2 -6.6 -0.6 -11 -2 -14 "
                         "C-3.6 -17.6 -9.6 -17 -9.4 -12.6", groove},
    {"spiral", "gloss", "M-8 -26.6 Q-15 -25.4 -18.6 -19.4", gloss},
    {"waisted", "rear", "M-5 -8 C-6 -20 -17 -24 -25 -19 C-31 -15 -32 -8 -31 -3 C-22 2 -6 3 -5 -8 Z", {.fill = "mark", .cel = 2.6}},
    {"waisted", "gloss", "M-16 -17.6 Q-23 -18 -26.4 -12", {.fill = "mark", .tone = 0.5, .stroke = {2.6, 1.3}, .inside = true}},
    {"waisted", "", "O1 -5.6 10.6 7.4", {.cel = 2}},
    {"lamp", "lamp", "O-17 -11 11.6 11.4", {.fill = "accent", .tone = 0.2, .cel = 2}},
    {"lamp", "glow", "O-20 -13 6 6", {.fill = "accent", .tone = 0.8, .inside = true}},
    {"lamp", "", "M-13 -19 C0 -21 13 -14 13 -6 C13 2 -2 4 -14 0 Q-9 -9 -13 -19 Z", {.fill = "mark", .cel = 2.4}},
    {"armour", "", "M-24 0 C-26 -15 -15 -26 -3 -26 C8 -26 16 -16 16 -2 Q11 4 5 0.6 Q0 4.6 -5 1 Q-10 4.6 -14.6 1 Q-19 4 -24 0 Z", shell},
    {"armour", "plates", "M-14.6 1 Q-19 -11 -16 -23 M-5 1 Q-9 -13 -6 -27 M5 0.6 Q2 -13 4 -26", groove},
    {"armour", "studs", "O-20.4 -6 1.2 2.2 O-12 -14 1.7 2.8 O-2 -16 1.7 2.8", {.fill = "accent", .tone = 0.6, .inside = true}},
    {"foliage", "", "M14 -2 C14 -20 -2 -28 -16 -25 Q-23 -23.6 -29 -27 C-29 -8 -16 6 14 -2 Z", {.fill = "leaf", .cel = 2.6}},
    {"foliage", "veins", "M10 -4 Q-12 -8 -24 -21 M-3 -7.4 L-6 -19 M-12 -11.4 L-14.6 -20 M-5 -8 L-13 -3.6 M-14 -12.6 L-21 -11",
     {.fill = "leaf", .tone = -0.3, .stroke = {1.4, 1}, .inside = true}},
    {"toadstool", "stalk", "M-15 -18 L8 -18 C14 -8 14 2 -2 2 C-19 2 -19 -8 -15 -18 Z", {.fill = "light", .cel = 2.4}},
    {"toadstool", "", "M-26 -13 C-27 -24 -16 -33 -6 -33 C4 -33 15 -25 14 -16 C6 -11 -16 -9 -26 -13 Z", shell},
    {"toadstool", "spots", "O-17 -21 3.2 3 O-7 -27 2.6 2.2 O-7 -17.6 2 1.8 O2 -22 2.6 2.6", {.fill = "light", .inside = true}},
    {"crystals", "small", "M-12 -3 L-25 -10 L-27.6 -18 L-19.6 -17.6 L-8 -9 Z", {.fill = "accent", .tone = -0.1}},
    {"crystals", "tall", "M-11 -8 L-17 -25 L-13.6 -33 L-6.6 -28 L-1 -11 L0.6 -24 L5.6 -28 L8.6 -22 L6 -8 Z", {.fill = "accent"}},
    {"crystals", "facets", "M-13.6 -33 L-6 -8 L-12 -8 L-19 -26 Z M5.6 -28 L2.6 -9 L-1 -9 L0 -26 Z",
     {.fill = "accent", .tone = 0.6, .inside = true}},
    {"crystals", "", "M-21 -3 L-17 -11.6 L-6 -15 L8 -13 L14 -5 L9 2 L-15 2.6 Z", {.cel = 2.4}},
    {"cone", "",  "M-20 -32 C-16 -34 -11 -32 -9 -28 C-3 -29 2 -26 3.6 -21.6 C11 -20 14 -12 12 -5 C9 2 -4 4 -13 1 "
                 "C-19 -1.6 -21 -7 -19.4 -11.6 C-23 -15 -23.4 -20 -20.6 -23.6 C-22.6 -26 -22.6 -30 -20 -32 Z", shell},
    {"cone", "grooves", "M-20.6 -23.6 Q-13 -23 -9 -28 M-19.4 -11.6 Q-5 -11 3.6 -21.6", groove},
    {"cone", "spots", "O-13 -17.6 2 2 O-6 -21 1.7 1.7 O-12 -5.6 2.2 2.2 O-3.6 -7.6 2 2", {.fill = "light", .inside = true}},
});
// clang-format on

/// A trunk that is its own head: the origin is level with the eyes, and the base is 13 below it.
constexpr std::string_view carapace =
    "M0 -14 C13 -14 22 -8 23.6 1 C23 9 13 13 0 13 C-13 13 -23 9 -23.6 1 C-22 -8 -13 -14 0 -14 Z";

/// Each far leg stands close behind a near one, which keeps daylight between the pairs.
void draw_stubby_legs(Creature& creature, Vec middle, Fixed spacing) {
  const Fixed width = creature.traits.between("leg width", 3.8, 4.4);
  for (const bool near : {false, true}) {
    int place = -1;
    for (const char* name : {"back", "middle", "front"}) {
      draw_leg(creature.draft, {.name = std::string(name) + (near ? "_near" : "_far"),
                                .hip = middle + Vec{spacing * place + (near ? -1 : 2), 0},
                                .ahead = 3 * place + (near ? 0 : 0.6),
                                .bend = place > 0 ? 0.12 : -0.1,
                                .widths = {width + 1, width - 0.8},
                                .fill = near ? "coat" : "mark",
                                .foot = "stump",
                                .foot_fill = "mark"});
      ++place;
    }
  }
}

/// They fan out evenly, and neighbours step in turn.
void draw_arched_legs(Creature& creature, Vec middle, Fixed spacing, bool pointed) {
  constexpr std::array names{"back_near", "back_far", "middle_far", "middle_near", "front_far", "front_near"};
  const Fixed width = creature.traits.between("leg width", 4.2, 5.4);
  const Fixed splay = creature.traits.between("leg splay", 13, 16);
  for (const int index : {5, 0, 4, 1, 3, 2}) {
    const Fixed out = Fixed(2 * index - 5) / 5;
    draw_leg(creature.draft, {.name = names.at(index),
                              .hip = middle + Vec{spacing * out, -2 * out * out},
                              .ahead = splay * out,
                              .bend = out * 0.16 + (out > 0 ? 0.14 : -0.14),
                              .widths = pointed ? Vec{width, 1.6} : Vec{width - 1.4, 2.2},
                              .fill = pointed ? "coat" : "mark",
                              .foot = pointed ? "point" : "boot",
                              .foot_fill = "mark"});
  }
}

struct Carriage {
  std::string_view motif;
  Fixed top;  ///< Of the abdomen, where a pack goes.
  std::string_view legs;
};

constexpr auto carriages = std::to_array<Carriage>({{"dome", -23, "thin thin stubby"},
                                                    {"ridged", -21, "pointed stubby"},
                                                    {"drop", -16, "thin"},
                                                    {"ball", -26, "pointed"},
                                                    {"low", -14, "pointed"},
                                                    {"segments", -16, "stubby"},
                                                    {"spiral", -28, "pointed stubby"},
                                                    {"cone", -26, "pointed"},
                                                    {"waisted", -11, "thin pointed"},
                                                    {"lamp", -16, "thin"},
                                                    {"armour", -24, "stubby"},
                                                    {"foliage", -21, "thin"},
                                                    {"toadstool", -30, "stubby pointed"},
                                                    {"crystals", -14, "pointed"}});

void draw_crab(Creature& creature) {
  const Fixed clearance = creature.traits.between("leg length", 9.5, 13);
  const Fixed size = creature.traits.between("head size", 0.9, 1.05);
  const Vec scale{size, size * creature.traits.between("girth", 1, 1.2)};
  const Place place{{0, -clearance - 11 * scale.y}, scale};
  creature.draft.joint("body", place({0, 4}));
  creature.draft.joint("head", place({3, 2}));
  creature.draft.comment("The legs.");
  draw_arched_legs(creature, place({0, 8.6}), 13 * size, true);
  draw_wings(creature, place({-20, 1}), place({20, 1}), 0.95);
  draw_head(creature, {carapace, place, size, true});
  creature.draft.socket("neck", "body", {place({0, 11}), {1.4 * size, 0.8}}, "eye_near");
  creature.draft.socket("back", "body", {place({-13, -7}), {0.9, 0.9}, 35}, "trunk");
}

}  // namespace

void draw_quadruped(Creature& creature) {
  const Traits& traits = creature.traits;
  Draft& draft = creature.draft;
  const std::string_view build = creature.features.build;
  Figure figure = traits.item("figure", figures);
  if (build == "shell" || build == "quills") figure.legs = std::min<Fixed>(figure.legs, 6.5);
  const Vec scale{figure.length * traits.between("trunk length", 0.95, 1.06),
                  figure.girth * traits.between("girth", 0.95, 1.08)};
  const Place trunk{{-5, -figure.legs - traits.between("leg length", 0.6, 2) - 10 * scale.y}, scale};
  const Vec shoulders = trunk({7.4, -2});
  const Vec chin =
      shoulders + (build == "neck" ? Vec{5, -13} : Vec{5, traits.between("head height", -2, 2.5)});
  draft.joint("body", trunk.at);
  draft.joint("head", chin + Vec{-3, -4});

  const Vec wing_root = trunk({-2, -5.4});
  draw_tail(creature, {trunk({-8.8, -2.4}), {0.95, 0.95}, 12});
  draw_raised_wing(creature, wing_root, 0.85, Depth::behind);
  draft.comment("Legs and trunk.");
  if (has_motif(ridges, build)) draft.stamp({"ridge", "body", trunk}, ridges, build);
  draw_leg_pair(creature, trunk, false);
  if (build == "neck") {
    draft.joint("shoulders", shoulders + Vec{-2.6, 0}, "parent = \"body\"");
    draft.part({"neck", "shoulders"}, R"(limb = { joints = ["shoulders", "head"], width = [14, 11] })", {});
  }
  draft.draw({"trunk", "body", trunk}, traits.item("trunk", trunks), {.cel = 1.6, .merge = build == "neck"});
  draft.draw({.id = "chest", .joint = "body", .place = trunk, .clip = "trunk"}, "O10.2 -0.6 3.4 7.4",
             {.fill = "light"});
  if (!has_motif(covers, build)) draw_pattern(creature, trunk);
  draw_leg_pair(creature, trunk, true);
  if (has_motif(covers, build)) draft.stamp({"cover", "body", trunk}, covers, build);
  draw_raised_wing(creature, wing_root, 0.85, Depth::in_front);

  const Head head = head_above(creature, chin, figure.head * traits.between("head size", 0.95, 1.05));
  const std::string behind_head = draw_head(creature, head);
  draft.socket("neck", "head", {chin + Vec{-3, 0.4}, {0.9, 0.9}, 12}, behind_head);
  draft.socket("back", "body", {trunk({-0.6, has_motif(covers, build) ? -14 : -9}), {0.9, 0.9}, 60},
               behind_head);
}

void draw_crawler(Creature& creature) {
  const Traits& traits = creature.traits;
  Draft& draft = creature.draft;
  const std::string_view build = creature.features.build;
  if (build == "crab") return draw_crab(creature);
  const Carriage& carriage = row_named(carriages, build);
  const std::string_view legs = traits.word("legs", carriage.legs);
  const Fixed clearance = traits.between("leg length", 11.5, 15) - (legs == "stubby" ? 3.5 : 0);

  const Vec scale{traits.between("trunk length", 1, 1.25), traits.between("girth", 0.92, 1.28)};
  const Place trunk{{-5, -clearance}, scale};
  const Vec chin = trunk({18, 0}) + Vec{0, traits.between("head height", -3, 1.5)};
  draft.joint("body", trunk({0, -5}));
  draft.joint("head", chin + Vec{-6, -7});

  draw_tail(creature, {trunk({build == "segments" ? -25 : -17, -6})});
  draw_raised_wing(creature, trunk({-1, -15}), 0.9, Depth::behind);
  draft.comment("The legs.");
  if (legs == "stubby") {
    draw_stubby_legs(creature, trunk({-1.6, -2}), 11.4 * scale.x);
  } else {
    draw_arched_legs(creature, trunk({0, -2}), 11 * scale.x, legs == "pointed");
  }
  draft.comment("The trunk.");
  draft.stamp({"trunk", "body", trunk}, abdomens, build);
  draw_pattern(creature, {trunk({-5, build == "ball" ? -11 : -7}), scale * 1.55});
  draw_raised_wing(creature, trunk({-1, -15}), 0.9, Depth::in_front);

  const Head head = head_above(creature, chin, traits.between("head size", 0.78, 0.94));
  const std::string behind_head = draw_head(creature, head);
  draft.socket("neck", "head", {chin + Vec{-2, -0.6}, {0.9, 0.8}, 14}, behind_head);
  draft.socket("back", "body", {trunk({-3, carriage.top}), {0.9, 0.9}, 60}, behind_head);
}

}  // namespace sprite::detail::seeded
