#include <array>

#include "cast/generator/creature.hpp"
#include "cast/generator/legs.hpp"

namespace sprite::detail::seeded {
namespace {

// Trunks and what is worn on them reach 10 units each way from the origin.
// clang-format off
constexpr auto trunks = std::to_array<std::string_view>({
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
    {"shorts", "belly", "O2.8 0.6 5.4 6.4", {.fill = "light"}},
    {"shorts", "", "M-13 2 Q1 5.6 13 2 L13 12 L-13 12 Z", {.fill = "accent", .ink = {0.8, 0.8}}},
    {"dungarees", "", "M-13 2.6 Q-5 3.6 -3.4 1 L-4.4 -11 L-1.6 -11 L-0.8 -3.4 L5 -3.4 L5.2 -11 L7.6 -11 L7.6 1 Q9 3 13 2.4 "
                      "L13 12 L-13 12 Z", {.fill = "accent", .ink = {0.7, 0.7}}},
    {"dungarees", "buttons", "O-1.4 -1.4 1 0.95 O5.8 -1.4 0.9 0.95", {.fill = "light"}},
    {"jersey", "", "M-13 -12 L13 -12 L13 3.6 Q1 7.4 -13 3.6 Z", {.fill = "accent", .ink = {0.8, 0.8}}},
    {"jersey", "stripe", "M-13 -2.6 Q1 1.2 13 -2.6", {.fill = "light", .stroke = {2.8, 2.8}, .inside = true}},
    {"waistcoat", "belly", "O2.8 0.6 5.8 8", {.fill = "light"}},
    {"waistcoat", "", "M-13 -12 L-1.6 -12 C0.6 -5 0.4 1 -1.6 5.4 L-13 4 Z M7 -12 L13 -12 L13 4 L8.2 5 C6.2 1 6 -5 7 -12 Z",
     {.fill = "accent", .ink = {0.8, 0.8}}},
    {"smock", "", "M-14 -12 L14 -12 L14 12 L-14 12 Z", {.fill = "accent"}},
    {"smock", "hem", "M-13 5 Q0 9.4 13 5", {.fill = "light", .stroke = {1.8, 1.8}}},
    {"smock", "buttons", "O2.4 -3.4 1.1 1 O2.8 1 1.1 1", {.fill = "light"}},
});

// Seen behind the trunk.
constexpr auto backs = std::to_array<Layer>({
    {"shell", "", "M0 -11 C-12 -13 -18 -6 -17.6 1 C-17 8 -10 11 0 9 Z", {.fill = "mark", .cel = 1.6}},
    {"quills", "", "M0 -11 L-13 -12 L-11.6 -8 L-18 -6 L-14 -2.6 L-19 1 L-13.6 3 L-16 7.6 L0 8 Z", {.fill = "mark"}},
});

// The ankle is at the origin, 3.4 above the ground.
constexpr auto feet = std::to_array<std::string_view>({
    "M-3 -0.2 C-3 -3 1 -2.8 3 -2 C7 -1.2 7.3 2.4 4.5 2.4 L-1 2.4 C-2.4 2.4 -3 1.4 -3 -0.2 Z",
    "M-3 -0.4 C-3 -3 1 -2.6 3.6 -2.4 C9 -2.2 9.4 2.4 6 2.4 L-1 2.4 C-2.4 2.4 -3 1.4 -3 -0.4 Z",
    "M-3.2 -2 C-2 -3.4 2.4 -3.4 3.2 -2 C5.4 -0.6 5.6 2.4 4 2.4 L-2.4 2.4 C-3.8 2.4 -3.8 0 -3.2 -2 Z",
});
// clang-format on

class Biped {
 public:
  explicit Biped(Creature& creature)
      : creature_(creature),
        traits_(creature.traits),
        draft_(creature.draft),
        outfit_(
            traits_.word("outfit", creature.features.muzzle == "nostrils"
                                       ? "plated"
                                       : "belly belly belly bib shorts dungarees jersey waistcoat smock")),
        data_(outfit_ == "smock" ? smock : traits_.item("trunk", trunks)),
        girth_(traits_.between("girth", 0.88, 1.4)),
        hip_(-traits_.between("leg length", 11, 17)),
        limb_(3.2 + girth_ * 1.9),
        paws_(traits_.word("paws", "light light mark coat")) {
    const Fixed height = traits_.between("trunk height", 0.95, 1.2);
    trunk_ = {{0, hip_ + 4.4 - 10 * height}, {girth_, height}};
  }

  void draw() {
    const Vec neck = trunk_({0.6, -8.4});
    draft_.joint("body", {0, hip_});
    draft_.joint("head", neck);
    draw_wings(creature_, trunk_({-6, -3}), trunk_({6, -3}), 0.85);
    draw_tail(creature_, {trunk_({-7.6, 5.4})});
    draft_.comment("Limbs and trunk.");
    if (has_motif(backs, creature_.features.build))
      draft_.stamp({"back", "body", trunk_}, backs, creature_.features.build);
    draw_arm("far", 1);
    draw_own_leg("far", 1);
    draw_own_leg("near", -1);
    draft_.draw({"trunk", "body", trunk_}, data_, {.cel = 2.2, .merge = outfit_ != "smock"});
    draw_pattern(creature_, {trunk_({-2, 0}), trunk_.scale, -70});
    draft_.stamp({.id = "front", .joint = "body", .place = trunk_, .clip = "trunk"}, outfits, outfit_);

    const Head head = head_above(creature_, neck + Vec{0.4, 1.2}, traits_.between("head size", 0.92, 1.14));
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
    const Vec hand = shoulder + Vec{4.8 * side, 9.2} * traits_.between("arm length", 0.92, 1.15);
    const Fixed tone = side > 0 ? far_tone : 0;
    const std::string arm = "arm_" + which;
    const std::string end = "hand_" + which;
    draft_.joint(arm, shoulder);
    draft_.joint("elbow_" + which, (shoulder + hand) * 0.5 + Vec{-0.6, 0.3 * side});
    draft_.joint(end, hand);
    // The near arm's ink fades in, so that it grows out of the shoulder.
    draft_.limb({.id = arm, .joint = arm, .tone = tone}, {limb_ + 0.3, limb_ - 0.2},
                {.ink = side > 0 ? Vec{1, 1} : Vec{0, 1.3}});
    draft_.draw({end, end, {hand, Vec{limb_, limb_} * 0.2}, tone}, "O0 0 3.2 3.2",
                {.fill = paws_, .merge = true});
    draft_.socket(end, end, {hand}, arm);
  }

  void draw_own_leg(const std::string& which, int side) {
    const Fixed x = 4.4 * girth_ * side;
    const bool trousers = outfit_ == "shorts" || outfit_ == "dungarees";
    draw_leg(draft_, {.name = which,
                      .hip = {x, hip_ + 0.5},
                      .foot = {x + side, -3.4},
                      .bend = 0.08,
                      .widths = {limb_ + 2.6, limb_ - 0.2},
                      .fill = trousers ? "accent" : "coat",
                      .foot_data = traits_.item("feet", feet),
                      .foot_scale = {limb_ / 5.2, 1},
                      .foot_fill = paws_});
  }

  Creature& creature_;
  const Traits& traits_;
  Draft& draft_;
  std::string_view outfit_;
  std::string_view data_;
  Fixed girth_;
  Fixed hip_;
  Fixed limb_;  ///< The width of an arm.
  std::string_view paws_;
  Place trunk_;
};

}  // namespace

void draw_biped(Creature& creature) { Biped(creature).draw(); }

}  // namespace sprite::detail::seeded
