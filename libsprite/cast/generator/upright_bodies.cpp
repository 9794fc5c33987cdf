// Bipeds, flyers and blobs.

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

// Trunks and what is worn on them reach 10 units each way from the origin.
// clang-format off
constexpr auto torsos = std::to_array<std::string_view>({
    "M-6 -10 L6.4 -10 C8.4 -6 10.4 -1 10 3.6 C9.6 8.4 5.4 10 0 10 C-5.4 10 -9.6 8.4 -10 3.6 C-10.4 -1 -8 -6 -6 -10 Z",
    "M-6 -10 L6 -10 C9.4 -7 10.6 -3 10.4 1 C10 7 6 10 0 10 C-6 10 -10 7 -10.2 1 C-10.4 -3 -9 -7 -6 -10 Z",
    "M-7 -10 L7 -10 C10.6 -8 10.4 -3 9.2 2 C8.4 7 6.4 10 0 10 C-6.4 10 -8.4 7 -9.2 2 C-10.4 -3 -10.6 -8 -7 -10 Z",
    "M-6.4 -10 L5.6 -10 C8 -6 11.6 -2 11.2 3.4 C10.8 8.4 5.4 10 0 10 C-6 10 -9.4 8 -9 3 C-8.6 -2 -8 -6 -6.4 -10 Z",
});

constexpr std::string_view smock =
    "M-5.6 -10 L6 -10 C8.6 -4 11 2 12 7.4 C9 10.6 -9 10.6 -12 7.4 C-11 2 -8.4 -4 -5.6 -10 Z";

constexpr auto outfits = std::to_array<Layer>({
    {"belly", "", "O2.8 1.8 5.8 7", {.fill = "light"}},
    {"bib", "", "M-4 -11 L9 -11 C9 -4 6 1 2.8 3.4 C-1 1 -4 -4 -4 -11 Z", {.fill = "light"}},
    {"plated", "", "O3 1.4 6 8.4", {.fill = "light"}},
    {"plated", "lines", "M-4 -2.6 Q3 -0.6 10 -2.6 M-4 1.4 Q3 3.4 10 1.4 M-4 5.2 Q3 7.2 10 5.2",
     {.fill = "light", .tone = -0.2, .stroke = {0.8, 0.8}, .inside = true}},
    {"shorts", "belly", "O2.8 -1 5.4 6.4", {.fill = "light"}},
    {"shorts", "", "M-13 0.6 Q1 3.6 13 0.6 L13 12 L-13 12 Z", {.fill = "accent", .ink = {0.8, 0.8}}},
    {"dungarees", "", "M-13 2.6 Q-5 3.6 -3.4 1 L-4.4 -11 L-1.6 -11 L-0.8 -3.4 L5 -3.4 L5.2 -11 L7.6 -11 L7.6 1 Q9 3 13 2.4 "
                      "L13 12 L-13 12 Z", {.fill = "accent", .ink = {0.7, 0.7}}},
    {"dungarees", "buttons", "O-1.4 -1.4 1 0.95 O5.8 -1.4 0.9 0.95", {.fill = "light"}},
    {"jersey", "", "M-13 -12 L13 -12 L13 3.6 Q1 7.4 -13 3.6 Z", {.fill = "accent", .ink = {0.8, 0.8}}},
    {"jersey", "stripe", "M-13 -2.6 Q1 1.2 13 -2.6", {.fill = "light", .stroke = {2.8, 2.8}, .inside = true}},
    {"waistcoat", "belly", "O2.8 0.6 5.8 8", {.fill = "light"}},
    {"waistcoat", "", "M-13 -12 L-1.6 -12 C0.6 -5 0.4 1 -1.6 5.4 L-13 4 Z M7 -12 L13 -12 L13 4 L8.2 5 C6.2 1 6 -5 7 -12 Z",
     {.fill = "accent", .ink = {0.8, 0.8}}},
    {"tunic", "", "M-13 -12 L-1 -12 L2.6 -4.4 L6 -12 L13 -12 L13 6 Q1 9 -13 6 Z", {.fill = "accent", .ink = {0.8, 0.8}}},
    {"tunic", "belt", "M-13 1.2 Q1 4 13 1.2", {.fill = "accent", .tone = -0.5, .stroke = {2.4, 2.4}}},
    {"tunic", "buckle", "M1.2 1 L4.6 1 L4.6 4.2 L1.2 4.2 Z", {.fill = "horn", .ink = {0.6, 0.6}}},
    {"sash", "belly", "O2.8 1.8 5.8 7", {.fill = "light"}},
    {"sash", "", "M9 -9 Q3 2 -11 6", {.fill = "accent", .stroke = {3.6, 3.6}, .ink = {0.7, 0.7}}},
    {"sash", "badge", "O3.4 -2 2 2", {.fill = "horn", .ink = {0.6, 0.6}}},
    {"smock", "", "M-14 -12 L14 -12 L14 12 L-14 12 Z", {.fill = "accent"}},
    {"smock", "hem", "M-13 5 Q0 9.4 13 5", {.fill = "light", .stroke = {1.8, 1.8}}},
    {"smock", "buttons", "O2.4 -3.4 1.1 1 O2.8 1 1.1 1", {.fill = "light"}},
});

// Seen behind the trunk.
constexpr auto backs = std::to_array<Layer>({
    {"shell", "", "M0 -11 C-12 -13 -18 -6 -17.6 1 C-17 8 -10 11 0 9 Z", {.fill = "mark", .cel = 1.6}},
    {"quills", "", "M0 -11 L-13 -12 L-11.6 -8 L-18 -6 L-14 -2.6 L-19 1 L-13.6 3 L-16 7.6 L0 8 Z", {.fill = "mark"}},
});

constexpr auto hands = std::to_array<Layer>({
    {"mitten", "", "M-3.1 -0.6 C-2.8 -3.8 1.6 -4 2.6 -1.8 C5 -2.2 5.6 0.8 3 1.6 C1.8 4.4 -3.6 4 -3.1 -0.6 Z"},
    {"mitten", "fingers", "M-1.3 1.8 L-1.3 4 M0.7 1.9 L0.8 4", {.fill = "ink", .stroke = {0.6, 0.6}, .inside = true}},
});
// clang-format on

struct Physique {
  Fixed girth, height, legs, head;
};

/// Ordinary (twice), stout, lanky and top-heavy.
constexpr auto physiques = std::to_array<Physique>({{1.05, 1.08, 14, 1},
                                                    {1.2, 1.05, 13, 1.04},
                                                    {1.5, 1.3, 12, 0.96},
                                                    {0.95, 1.2, 17, 0.92},
                                                    {0.95, 0.92, 11.5, 1.12}});

std::string_view outfits_for(const Features& features) {
  if (features.muzzle == "nostrils") return "plated";
  if (!features.collar.empty()) return "belly belly shorts";
  return "belly bib shorts dungarees jersey waistcoat smock tunic tunic sash";
}

class Biped {
 public:
  explicit Biped(Creature& creature)
      : creature_(creature),
        traits_(creature.traits),
        draft_(creature.draft),
        outfit_(traits_.word("outfit", outfits_for(creature.features))),
        data_(outfit_ == "smock" ? smock : traits_.item("trunk", torsos)),
        figure_(traits_.item("figure", physiques)),
        girth_(figure_.girth * traits_.between("girth", 0.92, 1.08)),
        hip_(-figure_.legs - traits_.between("leg length", -1, 1.5)),
        limb_(3.2 + girth_ * 1.9),
        paws_(traits_.word("paws", "light light mark mark coat")) {
    const Fixed height = figure_.height * traits_.between("trunk height", 0.96, 1.06);
    trunk_ = {{0, hip_ + 4.4 - 10 * height}, {girth_, height}};
  }

  void draw() {
    const Vec neck = trunk_({0.6, -8.4});
    draft_.joint("body", {0, hip_});
    draft_.joint("head", neck);
    draw_wings(creature_, trunk_({-8, -3}), trunk_({8, -3}), 0.95);
    const Fixed tail = is_among(creature_.features.tail, {"puff", "stub", "fan"}) ? 1.2 : 1;
    draw_tail(creature_, {trunk_({-8, 5.6}), {tail, tail}, -6});
    draft_.comment("Limbs and trunk.");
    if (has_motif(backs, creature_.features.build))
      draft_.stamp({"back", "body", trunk_}, backs, creature_.features.build);
    draw_arm("far", 1);
    draw_own_leg("far", 1);
    draw_own_leg("near", -1);
    draft_.draw({"trunk", "body", trunk_}, data_, {.cel = 2.2, .merge = outfit_ != "smock"});
    if (is_among(outfit_, {"belly", "bib", "plated"}) && creature_.features.pattern == "stripes")
      draw_pattern(creature_, {trunk_({-2, 0}), trunk_.scale, -70});
    draft_.stamp({.id = "front", .joint = "body", .place = trunk_, .clip = "trunk"}, outfits, outfit_);

    const Head head =
        head_above(creature_, neck + Vec{0.4, 1.2}, figure_.head * traits_.between("head size", 0.95, 1.05));
    const std::string behind_head = draw_head(creature_, head);
    draft_.comment("The near arm passes in front of everything.");
    draw_arm("near", -1);
    draft_.socket("neck", "body", {neck + Vec{-0.4, 1.8}, {(girth_ + 1) / 2, 1}}, behind_head);
    draft_.socket("back", "body", {trunk_({-6, -4.4})}, "arm_near");
  }

 private:
  void draw_arm(const std::string& which, int side) {
    const Vec level = trunk_({0, -4.4});
    const Vec shoulder = Shape(data_, trunk_).edge(level, 90 * side) - Vec{2.2 * side, 0};
    const Vec hand = shoulder + Vec{side > 0 ? 6.2 : -3.2, side > 0 ? 8.4 : 9} *
                                    (figure_.height * traits_.between("arm length", 0.9, 1.05));
    const Fixed tone = side > 0 ? far_tone : 0;
    const bool sleeved = is_among(outfit_, {"jersey", "smock", "tunic", "waistcoat"});
    const std::string arm = "arm_" + which;
    const std::string end = "hand_" + which;
    draft_.joint(arm, shoulder);
    draft_.joint("elbow_" + which, (shoulder + hand) * 0.5 + Vec{-0.6, 0.3 * side});
    draft_.joint(end, hand);

    draft_.limb({.id = arm, .joint = arm, .tone = tone}, {limb_ + 0.3, limb_ - 0.2},
                {.fill = outfit_ == "jersey" ? "accent" : "coat",
                 .ink = side > 0  ? usual_ink
                        : sleeved ? Vec{0.7, 1}
                                  : fading_ink});
    draft_.stamp(
        {.id = end, .joint = end, .place = {hand, Vec{limb_, limb_} * 0.2}, .tone = tone, .merge = true},
        hands, "mitten", paws_);
    draft_.socket(end, end, {hand}, arm);
  }

  void draw_own_leg(const std::string& which, int side) {
    const Fixed x = 4.4 * girth_ * side;
    const bool trousers = outfit_ == "shorts" || outfit_ == "dungarees";
    draw_leg(draft_, {.name = which,
                      .hip = {x, hip_ + 0.5},
                      .ahead = side,
                      .bend = 0.08,
                      .widths = {limb_ + 2.6, limb_ * 0.4 + 3},
                      .fill = trousers ? "accent" : "coat",
                      .foot = traits_.word("feet", "boot long paw"),
                      .foot_fill = is_bird(creature_.features) ? "beak" : paws_});
  }

  Creature& creature_;
  const Traits& traits_;
  Draft& draft_;
  std::string_view outfit_;
  std::string_view data_;
  Physique figure_;
  Fixed girth_;
  Fixed hip_;
  Fixed limb_;  ///< The width of an arm.
  std::string_view paws_;
  Place trunk_;
};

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

void draw_dangling_legs(Creature& creature) {
  const bool bird = is_bird(creature.features);
  creature.draft.comment("Legs and trunk.");
  for (const int side : {1, -1}) {
    draw_leg(creature.draft, {.name = side > 0 ? "far" : "near",
                              .hip = {4.4 * side, base - 3.6},
                              .ahead = 0,
                              .bend = -0.1,
                              .widths = bird ? Vec{3, 2.8} : Vec{5.4, 3.8},
                              .fill = bird ? "beak" : "coat",
                              .foot = bird ? "long" : "boot",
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
  draw_tail(creature, {place({-11, 13}), {0.9, 0.9}, -14});
  draw_wings(creature, place({-15, 4}), place({15, 4}), 0.95);
  draw_dangling_legs(creature);
  draw_head(creature, {creature.features.build == "ball" ? ball : egg, place, size, true});
  creature.draft.socket("neck", "body", {place({0, 14}), {1.3 * scale.x, 0.9}}, "eye_near");
  creature.draft.socket("back", "body", {place({-13, 3}), {0.9, 0.9}}, "trunk");
}

void draw_perched(Creature& creature) {
  Draft& draft = creature.draft;
  const Vec scale{creature.traits.between("girth", 0.95, 1.45),
                  creature.traits.between("trunk height", 0.9, 1.25)};
  const Place trunk{{0, base - 10 * scale.y}, scale};
  const Vec neck = trunk({1.6, -7});
  draft.joint("body", trunk({0, -2}));
  draft.joint("head", neck);
  draw_tail(creature, {trunk({-8.4, 4}), {0.95, 0.95}, -12});
  draw_wings(creature, trunk({-7.6, -2.6}), trunk({7.6, -2.6}), 1.1);
  draw_dangling_legs(creature);
  draft.draw({"trunk", "body", trunk}, breast, {.cel = 2.2});
  if (creature.features.pattern != "hoops") {
    draft.draw({.id = "belly", .joint = "body", .place = trunk, .clip = "trunk"}, "O3 1.6 6.4 7.4",
               {.fill = "light"});
  }
  draw_pattern(creature, {trunk({0, 0.6}), scale});
  const Head head =
      head_above(creature, neck + Vec{0.6, 2}, creature.traits.between("head size", 0.82, 0.98));
  const std::string behind_head = draw_head(creature, head);
  draft.socket("neck", "body", {neck + Vec{-1, 2.4}, {scale.x * 0.9, 0.9}}, behind_head);
  draft.socket("back", "body", {trunk({-6, -3}), {0.85, 0.85}}, behind_head);
}

/// For a flyer that is longer than it is tall.
constexpr std::string_view belly_landing = R"(
# Tipping over would stand it on its tail, so it drops on its belly.
[clip.die]
topple = 0
lean = { keys = [[0, 0], [0.2, -0.4], [0.4, 0.3], [0.6, 0]] }
rest = { keys = [[0.2, 0], [0.6, 1, "in_quad"]] }
)";

/// A fish has no legs, so its belly is what rests on the ground.
void draw_fish(Creature& creature) {
  constexpr std::string_view outline =
      "M2 -15 C13 -15 20 -7 20 2 C20 11 12 16 1 16 C-10 16 -20 10 -26 2 C-20 -8 -9 -15 2 -15 Z";
  const Fixed size = creature.traits.between("head size", 0.92, 1.08);
  const Vec scale{size, size * creature.traits.between("girth", 0.95, 1.25)};
  const Place place{{3, -1 - 16 * scale.y}, scale};
  creature.clips = belly_landing;
  creature.draft.joint("body", place({-2, 2}));
  creature.draft.joint("head", place({3, 2}));
  draw_tail(creature, {place({-13, 2.6}), {1.3, 1.3}, -20});

  draw_head(creature, {outline, place, size, true});
  draw_wing(creature, true, {place({-9, 9.6}), {0.62, 0.62}, -30}, 1.4);
  creature.draft.socket("neck", "body", {place({1, 13}), {1.2 * size, 0.8}}, "eye_near");
  creature.draft.socket("back", "body", {place({-13, -8}), {0.85, 0.85}, 40}, "trunk");
}

// Level behind the head, with the origin over the legs.
// clang-format off
constexpr auto fuselages = std::to_array<Layer>({
    {"needle", "", "M9 0 C9 -9 -6 -10 -11 -4.6 C-18 -3 -25 -5 -30 -9 C-34 -11.6 -36.6 -8 -34.4 -4.6 C-29 3 -19 4.6 -10 4.6 "
                   "C-5 10 9 9 9 0 Z", {.cel = 2}},
    {"needle", "bands", "M-13 -8 L-13 8 M-20 -8 L-22 8 M-26 -10 L-31 4", {.fill = "accent", .stroke = {3, 3}, .inside = true}},
    {"plump", "sting", "M-18 -3 L-28 3 L-17 5 Z", {.fill = "horn"}},
    {"plump", "", "M10 -2 C10 -16 -21 -16 -21 -1 C-21 12 10 12 10 -2 Z", {.cel = 2.4}},
    {"plump", "bands", "M-5 -15 Q-9 -2 -5 11 M-13 -14 Q-17 -2 -13 10", {.fill = "mark", .stroke = {4, 4}, .inside = true}},
});
// clang-format on

void draw_darter(Creature& creature) {
  const Traits& traits = creature.traits;
  Draft& draft = creature.draft;
  const Vec scale{traits.between("trunk length", 1.05, 1.25), traits.between("girth", 1.05, 1.35)};
  const Place trunk{{0, base - 7 * scale.y}, scale};
  const Vec chin = trunk({14, 3});
  creature.clips = belly_landing;
  draft.joint("body", trunk.at);
  draft.joint("head", chin + Vec{-6, -7});
  draw_raised_wing(creature, trunk({-4, -6.4}), 0.95, Depth::behind);
  draw_dangling_legs(creature);
  draft.stamp({"trunk", "body", trunk}, fuselages, creature.features.build);
  draw_raised_wing(creature, trunk({-4, -6.4}), 0.95, Depth::in_front);
  const std::string behind_head =
      draw_head(creature, head_above(creature, chin, traits.between("head size", 0.8, 0.92)));
  draft.socket("neck", "head", {chin + Vec{-2, -0.6}, {0.9, 0.8}, 14}, behind_head);
  draft.socket("back", "body", {trunk({-5, -6}), {0.8, 0.8}, 60}, behind_head);
}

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
    {"star", 23, "M0 -25 C4 -25 7 -16 10 -11.6 C16 -10.6 27 -11 27.6 -6 C28 -2 21 3 18 7 C19 13 22 21 18 22.6 C14 24 6 19.4 0 18 "
                 "C-6 19.4 -14 24 -18 22.6 C-22 21 -19 13 -18 7 C-21 3 -28 -2 -27.6 -6 C-27 -11 -16 -10.6 -10 -11.6 "
                 "C-7 -16 -4 -25 0 -25 Z"},
    {"ember", 18, "M-3 -31 C7 -28 10 -21 11 -15 C13 -16 14.6 -18 15.4 -21 C20 -14 21 -6 21 2 C21 13 12 18 0 18 C-12 18 -21 13 -21 2 "
                  "C-21 -4 -22.6 -9 -25 -13 C-21 -13 -18 -11.6 -15.6 -10 C-16 -15 -15.6 -19 -14 -23 C-12 -20 -9.6 -18.6 -7 -18 "
                  "C-3 -21 -1.6 -26 -3 -31 Z"},
    {"cactus", 24, "M0 -19 C10 -19 16 -12 16.4 -2 L16.6 2 C19 2 20 1 20 -2 L20 -6 C20 -11 27.4 -11 27.4 -6 C28 5 25 9.4 16.6 9.6 "
                   "C17 21 14 24 0 24 C-11 24 -15 22.6 -16 16 C-25 16 -28 11 -27.4 1 C-27.4 -4 -20 -4 -20 1 L-20 4.6 "
                   "C-20 7.6 -19 8.6 -16.2 8.6 L-16 -2 C-16 -12 -10 -19 0 -19 Z"},
    {"slug", 24, "M1 -16 C12 -16 18 -9 18 0 C18 7 16 10 17.6 16 C19.6 22 15 24 8 24 L-26 24 C-33 24 -37 20 -37.6 14 "
                 "C-33 16 -30 14.6 -26 12 C-21 8.6 -17 8 -16.6 0 C-16 -9 -10 -16 1 -16 Z"},
    {"boulder", 18, "M-3 -18 L9 -16.6 Q11 -16.4 12.4 -14.6 L20.6 -5 Q21.6 -3.6 21.8 -2 L23 11 Q23.2 13 21.6 14 L17 17.2 Q16 18 14 18 "
                    "L-17 18 Q-19 18 -20 16.6 L-24 11 Q-25 9.6 -24.6 8 L-20.6 -7 Q-20 -9 -18.6 -10 L-7 -17.2 Q-5.4 -18.2 -3 -18 Z"},
    {"burr", 17, "M0 -17 L5 -15 L10 -16 L12.6 -12 L18.4 -11 L18.4 -6 L23.4 -2.6 L20.6 1.6 L24 6.6 L19.6 8.6 L20.4 14 L15 14.4 "
                 "C10 17.8 -10 17.8 -15 14.4 L-21 14 L-20 8.6 L-24.6 6.6 L-21 1.6 L-24 -2.6 L-18.8 -6 L-18.8 -11 L-13 -12 "
                 "L-10 -16 L-5 -15 Z"},
});
// clang-format on

}  // namespace

void draw_biped(Creature& creature) { Biped(creature).draw(); }

void draw_flyer(Creature& creature) {
  const std::string_view build = creature.features.build;
  if (build == "fish") return draw_fish(creature);
  if (has_motif(fuselages, build)) return draw_darter(creature);
  is_among(build, {"ball", "egg"}) ? draw_all_head(creature) : draw_perched(creature);
}

void draw_blob(Creature& creature) {
  const Traits& traits = creature.traits;
  Draft& draft = creature.draft;
  const Lump& lump = row_named(lumps, creature.features.build);
  const Fixed size = traits.between("head size", 0.92, 1.2);
  const Fixed tall = traits.between("trunk height", -0.08, 0.16);
  const Vec scale{size * (1 - tall / 2), size * (1 + tall)};
  const Fixed slant = traits.between("slant", -0.1, 0.16);
  const Place place{{slant * lump.base * scale.y, -1 - lump.base * scale.y}, scale, 0, slant};
  const Head head{lump.data, place, std::min(scale.x, scale.y), true};
  draft.joint("body", {0, 0});
  draft.joint("head", place({3, 2}));

  const Shape outline(lump.data, place);
  draw_tail(creature, {outline.edge({0, -8}, -90) + Vec{2.6, 0}, {0.95, 0.95}, 8});
  const Vec shoulders = place({0, creature.features.wings == "flipper" ? 7 : 1});
  draw_wings(creature, outline.edge(shoulders, -90) + Vec{2.4, 0}, outline.edge(shoulders, 90) - Vec{2.4, 0},
             0.9);
  draw_head(creature, head);
  const Vec collar = place({0, std::min<Fixed>(13, lump.base - 4)});
  draft.socket("neck", "body", {collar, {outline.edge(collar, 90).x / 11.6, 0.9}}, "eye_near");
  draft.socket("back", "body", {place({-14, 1}), {0.9, 0.9}}, "trunk");
}

}  // namespace sprite::detail::seeded
