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
    {"snouted", "", "M-1 -15.5 C9 -15.5 15 -10 16.6 -2 C22 -1.6 24.6 1.6 24.4 6 C24 12 15 14 4 14 "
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
    {"patch", "", "M-26 -22 C-12 -26 -2 -16 -1.8 -5 C-1.6 3 -6 7 -12 6.6 C-22 6 -32 -6 -26 -22 Z", {.fill = "mark"}},
    {"cheeks", "", "M0 1 C3 5 7 4 12 3 C17 2 22 0 28 1 L24 40 L-28 40 L-32 1 C-24 -1 -17 2 -12 3.4 C-7 4.6 -3 5 0 1 Z",
     {.fill = "light"}},
    {"bandit", "", "M0 -3 C4 -9 14 -8 24 2 C16 8 6 7 0 2.6 C-6 7 -18 9 -27 2.6 C-17 -8 -5 -9 0 -3 Z", {.fill = "mark"}},
    {"heart", "", "M0 -5.6 C3 -11 13.6 -10.6 13.8 0 C14 9 8 12.6 0 12.6 C-9 12.6 -16 9 -15.6 0 C-15.2 -11 -3.6 -11.4 0 -5.6 Z",
     {.fill = "light"}},
    {"cap", "", "M0 -4 C3 -10 12 -11 24 -3 L24 -40 L-34 -40 L-32 6 C-22 6 -19 -1 -16 -5.6 C-12 -11 -3.6 -10 0 -4 Z",
     {.fill = "mark"}},
    {"brows", "", "O-7.4 -8.6 2.8 1.9 O6.4 -8.6 2.4 1.8", {.fill = "light"}},
    {"freckles", "", "O-11 -10.4 2.8 2.2 O-16.6 -5.6 1.8 1.7 O-5 -12.6 1.7 1.4", {.fill = "mark"}},
    {"jaw", "", "M-30 12 C-18 4 -10 6.6 0 7.2 C8 7.6 16 6.4 28 4 L24 40 L-28 40 Z", {.fill = "light"}},
    {"shine", "", "M-8.6 -12.4 Q-14.4 -10.4 -16.8 -5", {.tone = 0.7, .stroke = {3.4, 1.8}}},
});
// clang-format on

}  // namespace

Head head_above(const Creature& creature, Vec chin, Fixed size) {
  const Fixed wide = creature.traits.between("head width", -0.04, 0.1);
  const Vec scale{size * (1 + wide), size * (1 - wide / 2)};
  return {.data = std::ranges::find(skulls, creature.features.head, &Layer::motif)->data,
          .place = {chin - Vec{0, 14 * scale.y}, scale},
          .size = size};
}

std::string draw_head(Creature& creature, const Head& head) {
  Draft& draft = creature.draft;
  const std::string id = head.id();
  const std::string joint = head.joint();
  draft.comment(head.is_trunk ? "The trunk, and what grows on it." : "The head, and what grows on it.");
  draw_crown(creature, head, Depth::behind);
  const bool shares_ink = draw_ears(creature, head, Depth::behind);
  draft.draw({id, joint, head.place}, head.data, {.cel = head.is_trunk ? 3.4 : 2.2, .merge = shares_ink});
  std::string rearmost = draft.section_start();
  if (head.is_trunk) draw_pattern(creature, {head.place({-4, 0}), head.place.scale * 2});

  const Place face = face_of(head);
  draft.stamp({.id = "mask", .joint = joint, .place = face, .clip = id}, masks, creature.features.mask);
  draw_face(creature, head);
  draw_ears(creature, head, Depth::in_front);
  draw_crown(creature, head, Depth::in_front);

  // A hat sits where the head is wide enough to fill it.
  const Shape outline(head.data, head.place);
  const Fixed brim = outline.edge(head.place.at - Vec{8 * head.size, 0}, 0).y + head.size;
  draft.socket("head", joint, {{head.place.at.x, brim}, face.scale});
  draft.socket("face", "head", face);
  return rearmost;
}

}  // namespace sprite::detail::seeded
