// The skull, its markings and the face.

#include <fmt/format.h>

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

// About 36 units wide, with the origin level with the eyes and the chin 14 below it.
// clang-format off
constexpr auto skulls = std::to_array<Layer>({
    {"round", "", "M0 -15.5 C11 -15.5 18 -8 18 1 C18 10 10 14 1 14 C-9 14 -18 10 -18 1 C-18 -8 -11 -15.5 0 -15.5 Z"},
    {"mochi", "", "M0 -15 C9 -15 15 -10 16.6 -3 C17.4 0 20 2 20 6 C20 12 10 14 1 14 C-9 14 -19.5 12 -19.5 5.5 "
                  "C-19.5 2 -17.2 0 -16.4 -3 C-14.5 -10 -9 -15 0 -15 Z"},
    {"tufted", "", "M0 -14.5 C10.5 -14.5 17.5 -9 18.4 -1 L22 3 L19 4.4 L20.4 8 L16.4 8.2 C13 12.4 8 14 1 14 "
                   "C-6 14 -12.5 12.4 -16.4 8.6 L-21.4 8.2 L-19.4 4.6 L-23 2.8 L-18.6 -1 C-17.6 -9 -10.5 -14.5 0 -14.5 Z"},
    {"wedge", "", "M0 -14.5 C10 -14.5 16 -9 17.5 -2 C19 1 21 3 23.5 4 C20 10 11 14 3 14 C-7 14 -18 11 -23.5 3.5 "
                  "C-20.5 2.5 -18.5 0.5 -17.3 -2 C-16 -9 -10 -14.5 0 -14.5 Z"},
    {"boxy", "", "M0 -14.5 C13 -14.5 17.4 -11 17.8 0 C18.2 11 13 14 0 14 C-13 14 -18 11 -17.6 0 "
                 "C-17.2 -11 -13 -14.5 0 -14.5 Z"},
    {"egg", "", "M0 -18 C10 -18 17 -8 17 2 C17 11 9 14 0.5 14 C-8 14 -16.5 11 -16.5 2 C-16.5 -8 -10 -18 0 -18 Z"},
    {"onion", "", "M0 -19.5 C3 -19.5 4 -16.5 9 -13.5 C15 -10 19 -5 19 2 C19 10.5 10 14 0.5 14 C-9 14 -18.5 10.5 -18.5 2 "
                  "C-18.5 -5 -15 -10 -9 -13.5 C-4 -16.5 -3 -19.5 0 -19.5 Z"},
    {"snouted", "", "M-1 -15.5 C9 -15.5 15.4 -10 16.8 -2 C23 -2.6 26.4 1 26.2 5.6 C26 12 16 14 4 14 "
                    "C-9 14 -17.5 10 -17.5 0.5 C-17.5 -8 -11 -15.5 -1 -15.5 Z"},
    {"fluffy", "", "M0 -15 C10 -15 16.4 -9.5 17.6 -2 C21.4 -0.6 22 4 19.2 6 C20.2 9.6 17 12 13.6 11.4 C10 13.4 6 14 1 14 "
                   "C-4 14 -9 13.4 -13 11.6 C-17 12.4 -20.4 9.6 -19.4 6 C-22.4 4 -21.6 -0.6 -17.6 -2 "
                   "C-16.4 -9.5 -10 -15 0 -15 Z"},
});

// In the space of the face: the origin is between the eyes, which are about 8 units to each side.
constexpr auto masks = std::to_array<Layer>({
    {"stripes", "", "M-6.4 -19 L-4.8 -9.4 M-0.8 -20 L-0.4 -7.8 M4.6 -19 L3.8 -9.4", {.fill = "mark", .stroke = {4, 1.2}}},
    {"stripes", "cheek", "M-26 -3 L-17 -1.4 M-26 3 L-17.6 2.8", {.fill = "mark", .stroke = {3.6, 1.2}}},
    {"blaze", "", "M-4 -30 L2 -30 C2 -8 2 1 8 4.4 C15 8 13 22 0 22 C-13 22 -15 8 -8 4.6 C-2 1.6 -3 -8 -4 -30 Z",
     {.fill = "light"}},
    {"patch", "", "M-26 -26 C-12 -28 -3 -18 -2.2 -6 C-1.8 1 -6 5 -12 4.6 C-24 4 -36 -6 -26 -26 Z", {.fill = "mark", .tone = 0.1}},
    {"cheeks", "", "M0 1 C3 5 7 4 12 3 C17 2 22 0 28 1 L24 40 L-28 40 L-32 1 C-24 -1 -17 2 -12 3.4 C-7 4.6 -3 5 0 1 Z",
     {.fill = "light"}},
    {"bandit", "", "M0 -3 C4 -9 14 -8 24 2 C16 8 6 7 0 2.6 C-6 7 -18 9 -27 2.6 C-17 -8 -5 -9 0 -3 Z", {.fill = "mark"}},
    {"heart", "", "M0 -5.6 C3 -11 13.6 -10.6 13.8 0 C14 9 8 12.6 0 12.6 C-9 12.6 -16 9 -15.6 0 C-15.2 -11 -3.6 -11.4 0 -5.6 Z",
     {.fill = "light"}},
    {"cap", "", "M0 -4 C3 -10 12 -11 24 -3 L24 -40 L-34 -40 L-32 6 C-22 6 -19 -1 -16 -5.6 C-12 -11 -3.6 -10 0 -4 Z",
     {.fill = "mark"}},
    {"brows", "", "O-7.4 -8.6 2.8 1.9 O6.4 -8.6 2.4 1.8", {.fill = "light"}},
    {"freckles", "", "O-11 -10.4 2.8 2.2 O-16.6 -5.6 1.8 1.7 O-5 -12.6 1.7 1.4", {.fill = "mark"}},
    {"jaw", "", "M-34 14 C-18 6 -10 7 0 7.6 C8 8.6 16 8 32 5 L26 40 L-30 40 Z", {.fill = "light"}},
    {"core", "", "M-2 -15 C2 -9 14 -7 14 4 C14 11 8 14 -1 14 C-10 14 -16.6 11 -16.6 3 C-16.6 -2 -14 -6 -12 -9 L-8.6 -6.6 "
                 "C-6 -9 -3 -11 -2 -15 Z", {.fill = "light"}},
    {"prickles", "", "M-14 -12 L-12.4 -9.6 M-4 -16 L-4 -13.4 M5 -13 L4 -10.6 M-14 14 L-12.6 16 M-4 16 L-4 18.6 M6 14.6 L5 17",
     {.fill = "mark", .stroke = {1.3, 1.3}}},
    {"shine", "", "M-8.6 -12.4 Q-14.4 -10.4 -16.8 -5", {.tone = 0.7, .stroke = {3.4, 1.8}}},
});

// Behind the head, in its space.
constexpr auto collars = std::to_array<Layer>({
    {"mane", "", "M0 -22 C5 -26 12 -24 13.6 -19 C20 -19.6 24.6 -14 22.6 -8.4 C27.6 -5 27.6 1.6 23.2 4.6 C24.6 10.6 20 15 14.4 14.2 "
                 "C12 18.4 5 19 1 16.6 C-4 19.4 -12 18.6 -14.6 14.4 C-21 15.6 -26 11 -24.4 5 C-29.6 1.6 -29.6 -5.6 -24.4 -8.6 "
                 "C-26.6 -15 -21 -20.6 -14.6 -19 C-12.6 -24.6 -5 -26 0 -22 Z", {.fill = "mark", .cel = 2.2}},
    {"ruff", "", "M-13 8 C-17 13 -14 17 -10 16.4 C-9.6 20 -5 20.6 -3 18.4 C-1 22 4 22 5.6 18.2 C8 20 12 18.6 11.6 15.6 "
                 "C15 15 16 11 13 8 Z", {.fill = "light", .cel = 1.2}},
    {"bell", "", "M-12 9.6 Q-4 19.6 8 13.4", {.fill = "accent", .stroke = {3.4, 3.4}, .ink = {0.9, 0.9}}},
    {"bell", "bell", "O0.6 19 2.8 2.8", {.fill = "beak", .ink = {0.8, 0.8}}},
    {"kerchief", "", "M-12.6 9 L9.6 11 Q8.6 18.6 1.4 23.4 Q-10 19.6 -12.6 9 Z", {.fill = "accent"}},
    {"kerchief", "dots", "O-5.4 16.2 1 1 O0.6 19.4 1.1 1.1 O4.6 16 1 1", {.fill = "light", .inside = true}},
    {"beads", "", "O-10 12.8 2.2 2.2 O-6 15.4 2.2 2.2 O7.4 14.6 2.2 2.2 O3.6 16.6 2.2 2.2",
     {.fill = "light", .ink = {0.8, 0.8}}},
    {"beads", "stone", "O-1 17.4 2.8 3", {.fill = "accent", .ink = {0.8, 0.8}}},
});
// clang-format on

constexpr Vec no_ink{0, 0};
constexpr Vec fine_ink{0.8, 0.8};
constexpr std::string_view when_open = R"(when = { mouth = ["open", "round"] })";
constexpr std::string_view when_shut = R"(when = { mouth = ["smile", "grit", "frown"] })";

// In the space of the face. Patches go under the eyes and the mouth; noses go over them.
// clang-format off
constexpr auto patches = std::to_array<Layer>({
    {"button", "", "O0.6 7.6 6.6 4.8", {.fill = "light"}},
    {"buck", "", "O0.6 7.6 6.6 4.8", {.fill = "light"}},
    {"snout", "", "M1 0.6 C6 0.6 9.4 5 9.4 8.6 C9.4 12.4 5 13.4 1 13.4 C-3 13.4 -7.4 12.4 -7.4 8.6 C-7.4 5 -4 0.6 1 0.6 Z",
     {.fill = "light"}},
    {"cow", "", "O1.4 9.4 11 6.2", {.fill = "blush", .tone = 0.6, .ink = {0.7, 0.7}}},
});

constexpr auto noses = std::to_array<Layer>({
    {"button", "", "M-1.6 3.4 Q0.6 2.6 2.8 3.4 Q2.4 5.4 0.6 6.2 Q-1.2 5.4 -1.6 3.4 Z",
     {.fill = "nose", .ink = no_ink}},
    {"buck", "", "O0.6 4.2 2 1.5", {.fill = "nose", .ink = no_ink}},
    {"snout", "", "M-2 3.2 Q1.2 1.8 4.4 3.2 Q4.4 6 1.2 7 Q-2 6 -2 3.2 Z", {.fill = "ink", .ink = no_ink}},
    {"snout", "shine", "O0.2 3.7 1.1 0.6", {.fill = "light", .inside = true}},
    {"cow", "", "O-2.2 6.2 1 1.1 O5 6.2 0.9 1.1", {.fill = "nose", .ink = no_ink}},
    {"pig", "", "O1 5.2 4.2 2.9", {.fill = "blush", .tone = 0.2, .ink = fine_ink}},
    {"pig", "nostrils", "O-0.4 5.2 0.8 1.2 O2.6 5.2 0.8 1.2", {.fill = "blush", .tone = -0.6, .inside = true}},
    {"tusks", "tusks", "M-5 11 Q-8.4 10 -7.6 6 Q-6.4 8.4 -3.6 8.8 Z M7 11 Q10.4 10 9.6 6 Q8.4 8.4 5.6 8.8 Z",
     {.fill = "horn", .tone = 0.6, .ink = {0.6, 0.6}}},
    {"tusks", "", "O1 5.2 3.8 2.7", {.fill = "blush", .tone = 0.2, .ink = fine_ink}},
    {"tusks", "nostrils", "O-0.3 5.2 0.8 1.2 O2.5 5.2 0.8 1.2", {.fill = "blush", .tone = -0.6, .inside = true}},
    {"nostrils", "", "O14 2.6 0.9 1 O18.2 2.2 0.8 1", {.fill = "ink", .ink = no_ink}},
    {"trunk", "", "M1 4.6 C1.4 12 5 17.4 11 16.4 C13.6 16 15 14.4 15.6 12.6", {.stroke = {6.4, 4.4}, .ink = {0.9, 1}}},
    {"trunk", "folds", "M2.6 9.4 L6 8 M5 13 L7.4 10.6", {.fill = "mark", .stroke = {0.8, 0.8}, .inside = true}},
    {"trunk", "root", "O0.8 2.4 4.2 3.4", {.ink = no_ink}},
    {"beak", "gape", "M-3 4.4 L5.6 4.4 Q5 10 1.8 11.4 Q-2 10 -3 4.4 Z",
     {.fill = "beak", .tone = -0.2, .ink = fine_ink, .extra = when_open}},
    {"beak", "throat", "O1.4 6 2.8 3.4", {.fill = "ink", .inside = true}},
    {"beak", "jaw", "M-2.6 5 L5 5 Q4 8.4 1.8 9 Q-1 8.4 -2.6 5 Z",
     {.fill = "beak", .tone = -0.2, .ink = fine_ink, .extra = when_shut}},
    {"beak", "", "M-3.4 4.2 C-2 0.6 4 0 7.2 4.6 C5.4 5.6 3.6 6.6 2.4 7 C0.4 6.4 -2 5.4 -3.4 4.2 Z",
     {.fill = "beak", .ink = fine_ink}},
    {"bill", "gape", "M-4.6 6 L9 6 C9 13.6 -3 14 -4.6 6 Z",
     {.fill = "beak", .tone = -0.2, .ink = fine_ink, .extra = when_open}},
    {"bill", "throat", "O2.4 7.4 4.8 3", {.fill = "ink", .inside = true}},
    {"bill", "jaw", "M-4.4 6.4 L9 6.4 C8 11 -2 11.4 -4.4 6.4 Z",
     {.fill = "beak", .tone = -0.2, .ink = fine_ink, .extra = when_shut}},
    {"bill", "", "M-5 6 C-3 5.4 -2.4 2.4 1 2.4 C4.4 2.4 5 4.6 10 4.6 C13 4.6 12.4 8 7 8.2 C2 8.4 -3 8.4 -5 6 Z",
     {.fill = "beak", .ink = fine_ink}},
});
// clang-format on

struct Lips {
  std::string_view muzzle;
  Vec at;
  Fixed width;
  std::string_view styles;
};

// A beak is its own mouth.
constexpr auto lips = std::to_array<Lips>({{"plain", {0.6, 5.6}, 6.4, "plain plain cat"},
                                           {"wide", {0.6, 6}, 10, "plain"},
                                           {"fangs", {0.6, 6.2}, 8.4, "fangs"},
                                           {"button", {0.6, 6.6}, 7, "cat"},
                                           {"buck", {0.6, 6.4}, 7, "teeth"},
                                           {"snout", {1.2, 7.8}, 7, "cat cat plain"},
                                           {"cow", {1.4, 8.8}, 6.6, "plain"},
                                           {"pig", {1, 9.8}, 5.2, "plain"},
                                           {"tusks", {1, 9.8}, 6.6, "plain"},
                                           {"nostrils", {7.4, 7.2}, 13, "fangs plain"},
                                           {"trunk", {-6, 8.4}, 4.4, "plain"}});

struct Gaze {
  std::string_view motif;
  std::string_view style;
  Vec grow;                    ///< Added to the radius.
  std::string_view entries{};  ///< Of the `eye` table.
  Fixed slope{};               ///< Degrees down towards the nose.
};

constexpr auto gazes = std::to_array<Gaze>({{"bead", "bead", {-0.5, -0.3}},
                                            {"earnest", "bead", {-0.6, -0.6}, ", brow = true"},
                                            {"bright", "iris", {0.1, 0.1}},
                                            {"sweet", "iris", {0.1, 0.1}, ", lashes = true"},
                                            {"startled", "round", {0.2, 0.2}},
                                            {"sleepy", "round", {0.4, 0}, ", lid = 0.4", -4},
                                            {"sly", "iris", {0.4, 0.2}, ", lid = 0.3", 10},
                                            {"fierce", "round", {0.3, 0}, ", lid = 0.3, brow = true", 12}});

std::string_view gazes_for(const Features& features) {
  if (features.one_eye) return "startled";
  // Dark eyes would be lost on a dark marking, and brows on any.
  if (is_among(features.mask, {"bandit", "patch"})) return "bright sweet startled sly";
  const bool plain_brow =
      !is_among(features.mask, {"brows", "cap", "heart", "stripes"}) && features.crown != "toadstool";
  if (is_among(features.muzzle, {"fangs", "tusks", "nostrils"}))
    return plain_brow ? "bead bright startled sly fierce fierce" : "bead bright startled sly";
  return plain_brow ? "bead bead bead earnest bright bright sweet sweet startled sleepy"
                    : "bead bead bead bright bright sweet startled";
}

void draw_eyes(Creature& creature, const Head& head) {
  const Traits& traits = creature.traits;
  const Gaze& gaze = row_named(gazes, traits.word("eyes", gazes_for(creature.features)));
  const auto draw_eye = [&](const char* id, Vec at, Vec radius, bool far) {
    const std::string turn = gaze.slope == 0 ? "" : "rotate = " + text(far ? -gaze.slope : gaze.slope);
    creature.draft.part(
        {id, "head"},
        fmt::format("eye = {{ at = {}, radius = {}, style = \"{}\"{}{} }}", text(at), text(radius),
                    gaze.style, gaze.entries, far ? ", far = true" : ""),
        {.fill = gaze.style == "iris" || gaze.slope != 0 || creature.features.one_eye ? "eyes" : "ink",
         .extra = turn});
  };
  const Place face = face_of(head);
  if (creature.features.one_eye) return draw_eye("eye_near", face({0, -3}), Vec{6.8, 6.8} * head.size, false);

  const Fixed width = traits.between("eye size", 3.3, 4);
  const Vec radius = (Vec{width, width * traits.between("eye height", 1.12, 1.3)} + gaze.grow) * head.size;
  const Fixed apart = traits.between("eye spacing", 7.4, 8.6);
  draw_eye("eye_near", face({-apart, -0.6}), radius, false);

  const Vec narrowed{radius.x * 0.88, radius.y};
  const Vec at = face({apart * 0.9, -0.6});
  const Fixed rim = Shape(head.data, head.place).edge({face.at.x, at.y - radius.y / 2}, 90).x;
  draw_eye("eye_far", {std::min(at.x, rim - narrowed.x - 1.2), at.y}, narrowed, true);
}

void draw_cheeks(Creature& creature, const Head& head) {
  const Features& features = creature.features;
  const Spot spot{.id = "cheeks", .joint = "head", .place = face_of(head), .clip = head.id()};
  if (is_among(features.muzzle, {"button", "buck"}) && features.mask != "stripes" &&
      creature.traits.chance("whiskers", 0.4)) {
    creature.draft.draw(spot, "M-12 6 L-19 4.6 M-11.6 8.2 L-18 9.2 M10.6 6 L16 4.6 M10.2 8.2 L15 9",
                        {.fill = "ink", .stroke = {0.7, 0.7}});
  } else if (features.mask != "bandit" && creature.traits.chance("blush", 0.75)) {
    std::string_view data = "O-12 6.2 2.9 1.8 O10.6 6.2 2 1.6";
    if (features.mask == "heart") data = "O-10.4 6.4 2.5 1.6 O9.4 6.4 1.9 1.5";
    if (features.muzzle == "nostrils") data = "O-12 6 3 1.8";
    creature.draft.draw(spot, data, {.fill = "blush", .extra = "opacity = 0.8"});
  }
}

}  // namespace

Head head_above(const Creature& creature, Vec chin, Fixed size) {
  const Fixed wide = creature.traits.between("head width", -0.04, 0.1);
  const Vec scale{size * (1 + wide), size * (1 - wide / 2)};
  return {.data = row_named(skulls, creature.features.head).data,
          .place = {chin - Vec{0, 14 * scale.y}, scale},
          .size = size};
}

std::string draw_head(Creature& creature, const Head& head) {
  Draft& draft = creature.draft;
  creature.head = head;
  const std::string id = head.id();
  const std::string joint = head.joint();
  draft.comment(head.is_trunk ? "The trunk, and what grows on it." : "The head, and what grows on it.");
  const std::string_view collar = creature.features.collar;
  draft.stamp({.id = std::string(collar),
               .joint = joint,
               .place = head.place,
               .hidden_by = collar == "mane" ? "" : "neck"},
              collars, collar);
  draw_crown(creature, head, Depth::behind);
  const bool shares_ink = draw_ears(creature, head, Depth::behind);
  draft.draw({id, joint, head.place}, head.data, {.cel = head.is_trunk ? 3.4 : 2.2, .merge = shares_ink});
  // A mane would swallow a scarf.
  std::string behind = collar == "mane" ? id : draft.section_start();
  if (head.is_trunk) draw_pattern(creature, {head.place({0, 13}), head.place.scale});

  const Place face = face_of(head);
  draft.stamp({.id = "mask", .joint = "head", .place = face, .clip = id}, masks, creature.features.mask);
  draw_face(creature, head);
  draw_ears(creature, head, Depth::in_front);
  draw_crown(creature, head, Depth::in_front);

  // A hat sits where the head is wide enough to fill it.
  const Shape outline(head.data, head.place);
  const Fixed brim = outline.edge(head.place.at - Vec{8 * head.size, 0}, 0).y;
  draft.socket("head", joint,
               {{head.place.at.x + head.place.slant * (head.place.at.y - brim), brim}, face.scale});
  draft.socket("face", "head", {face({-0.4, -0.6}), face.scale});
  return behind;
}

void draw_face(Creature& creature, const Head& head) {
  Draft& draft = creature.draft;
  const Place face = face_of(head);
  const std::string_view muzzle = creature.features.muzzle;
  draft.comment("The face. Eyes and mouth act out each clip.");
  if (has_motif(patches, muzzle))
    draft.stamp({.id = "muzzle", .joint = "head", .place = face, .clip = head.id()}, patches, muzzle);
  draw_cheeks(creature, head);
  // The root of a trunk is painted out in the colour of the coat, which must not touch the eyes.
  const bool nose_first = muzzle == "trunk";
  if (nose_first) draft.stamp({"nose", "head", face}, noses, muzzle);
  draw_eyes(creature, head);
  if (const auto mouth = std::ranges::find(lips, muzzle, &Lips::muzzle); mouth != lips.end()) {
    const Fixed width = mouth->width * head.size * creature.traits.between("mouth width", 0.92, 1.1);
    draft.part({"mouth", "head"},
               fmt::format("mouth = {{ at = {}, width = {}, style = \"{}\" }}", text(face(mouth->at)),
                           text(width), creature.traits.word("mouth", mouth->styles)),
               {.fill = "ink"});
  }
  if (!nose_first && has_motif(noses, muzzle)) draft.stamp({"nose", "head", face}, noses, muzzle);
}

}  // namespace sprite::detail::seeded
