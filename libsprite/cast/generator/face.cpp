#include <fmt/format.h>

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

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
    {"cow", "", "O1.4 9.4 11 6.2", {.fill = "blush", .tone = 0.5}},
});

constexpr auto noses = std::to_array<Layer>({
    {"button", "", "M-1.6 3.4 Q0.6 2.6 2.8 3.4 Q2.4 5.4 0.6 6.2 Q-1.2 5.4 -1.6 3.4 Z",
     {.fill = "blush", .tone = -0.3, .ink = no_ink}},
    {"buck", "", "O0.6 4.2 2 1.5", {.fill = "blush", .tone = -0.3, .ink = no_ink}},
    {"snout", "", "M-2 3.2 Q1.2 1.8 4.4 3.2 Q4.4 6 1.2 7 Q-2 6 -2 3.2 Z", {.fill = "ink", .ink = no_ink}},
    {"snout", "shine", "O0.2 3.7 1.1 0.6", {.fill = "light", .inside = true}},
    {"cow", "", "O-2.2 6.2 1 1.1 O5 6.2 0.9 1.1", {.fill = "blush", .tone = -0.5, .ink = no_ink}},
    {"pig", "", "O1.2 4.8 4.8 3.3", {.fill = "blush", .tone = 0.2, .ink = fine_ink}},
    {"pig", "nostrils", "O-0.4 4.8 0.9 1.4 O3.1 4.8 0.9 1.4", {.fill = "blush", .tone = -0.6, .inside = true}},
    {"tusks", "tusks", "M-6.6 10.6 Q-9.4 8.6 -8.2 5.2 Q-6.8 7.6 -4.2 8.4 Z M8.6 10.4 Q11.2 8.4 10.2 5.2 Q8.8 7.6 6.4 8.4 Z",
     {.fill = "horn", .ink = {0.7, 0.7}}},
    {"tusks", "", "O1.2 4.8 4.4 3", {.fill = "blush", .tone = 0.2, .ink = fine_ink}},
    {"tusks", "nostrils", "O-0.3 4.8 0.9 1.3 O2.9 4.8 0.9 1.3", {.fill = "blush", .tone = -0.6, .inside = true}},
    {"nostrils", "", "O3.4 4 0.8 0.8 O6.8 4 0.8 0.8", {.fill = "ink", .ink = no_ink}},
    {"trunk", "", "M1.4 3.4 C3 10 9 13 14.6 10 C17 8.6 18 6.6 18.4 4.6", {.stroke = {6.4, 4.4}, .ink = {0, 1.5}}},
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
                                           {"wide", {0.6, 6}, 10, "plain plain fangs"},
                                           {"fangs", {0.6, 6.2}, 8.4, "fangs"},
                                           {"button", {0.6, 6.6}, 7, "cat"},
                                           {"buck", {0.6, 6.4}, 7, "teeth"},
                                           {"snout", {1.2, 7.8}, 7, "cat cat plain"},
                                           {"cow", {1.4, 8.8}, 6.6, "plain"},
                                           {"pig", {1.2, 9.8}, 5.4, "plain"},
                                           {"tusks", {1.2, 9.6}, 6.6, "plain"},
                                           {"nostrils", {4, 7.2}, 12, "fangs plain"},
                                           {"trunk", {-4, 8.2}, 4.6, "plain"}});

void draw_eyes(Creature& creature, const Head& head) {
  const Traits& traits = creature.traits;
  const std::string_view mask = creature.features.mask;
  // Dark eyes would be lost on a dark marking.
  const bool on_dark = mask == "bandit" || mask == "patch";
  const std::string_view style = traits.word("eyes", on_dark ? "round" : "bead bead iris iris round");
  const Fixed width = traits.between("eye size", 3.3, 4) + (style == "bead"    ? -0.5
                                                            : style == "round" ? 0.3
                                                                               : 0);
  const Fixed height = width * traits.between("eye height", 1.12, 1.3) + (style == "bead" ? 0.3 : 0);
  const Fixed apart = traits.between("eye spacing", 7.4, 8.6);
  const std::string_view mood =
      traits.word("mood", style == "bead" ? "- - - brow lashes" : "- - - - brow lashes lid");
  const std::string extra = mood.empty()    ? ""
                            : mood == "lid" ? ", lid = 0.3"
                                            : fmt::format(", {} = true", mood);

  const Place face = face_of(head);
  for (const bool far : {false, true}) {
    const Vec radius = Vec{far ? width * 0.88 : width, height} * head.size;
    Vec at = face({far ? apart * 0.9 : -apart, -0.6});
    if (far) {
      const Fixed rim = Shape(head.data, head.place).edge({face.at.x, at.y - radius.y / 2}, 90).x;
      at.x = std::min(at.x, rim - radius.x - 1.2);
    }
    creature.draft.part({far ? "eye_far" : "eye_near", "head"},
                        fmt::format("eye = {{ at = {}, radius = {}, style = \"{}\"{}{} }}", text(at),
                                    text(radius), style, extra, far ? ", far = true" : ""),
                        {.fill = style == "bead" ? "ink" : "eyes"});
  }
}

}  // namespace

void draw_face(Creature& creature, const Head& head) {
  Draft& draft = creature.draft;
  const Place face = face_of(head);
  const std::string_view muzzle = creature.features.muzzle;
  draft.comment("The face. Eyes and mouth act out each clip.");
  if (has_motif(patches, muzzle))
    draft.stamp({.id = "muzzle", .joint = "head", .place = face, .clip = head.id()}, patches, muzzle);
  if (creature.traits.chance("blush", 0.75)) {
    draft.draw({.id = "cheeks", .joint = "head", .place = face, .clip = head.id()},
               muzzle == "nostrils" ? "O-12 6 3 1.8" : "O-12.4 6 3 1.8 O12 6 2.2 1.7",
               {.fill = "blush", .extra = "opacity = 0.8"});
  }
  draw_eyes(creature, head);
  if (const auto* mouth = std::ranges::find(lips, muzzle, &Lips::muzzle); mouth != lips.end()) {
    const Fixed width = mouth->width * head.size * creature.traits.between("mouth width", 0.92, 1.1);
    draft.part({"mouth", "head"},
               fmt::format("mouth = {{ at = {}, width = {}, style = \"{}\" }}", text(face(mouth->at)),
                           text(width), creature.traits.word("mouth", mouth->styles)),
               {.fill = "ink"});
  }
  if (has_motif(noses, muzzle)) draft.stamp({"nose", "head", face}, noses, muzzle);
}

}  // namespace sprite::detail::seeded
