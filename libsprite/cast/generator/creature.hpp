#pragma once

#include <string_view>

#include "cast/generator/draft.hpp"
#include "cast/generator/kinds.hpp"
#include "cast/generator/traits.hpp"

namespace sprite::detail::seeded {

/// A character being drawn.
struct Creature {
  Traits traits;
  Features features;
  Draft draft{};
};

/// What carries the face: a head, or a trunk that is its own head.
struct Head {
  std::string_view data;  ///< Its outline.
  Place place;            ///< Of the outline, whose origin is level with the eyes.
  Fixed size;             ///< Of the features; 1 on a head 36 units wide.
  bool is_trunk = false;

  [[nodiscard]] std::string id() const { return is_trunk ? "trunk" : "head"; }
  [[nodiscard]] std::string joint() const { return is_trunk ? "body" : "head"; }
  /// The point of the outline this many degrees clockwise from the top.
  [[nodiscard]] Vec on_edge(Fixed degrees) const { return Shape(data, place).edge(place.at, degrees); }
};

/// The space of the face, whose origin is between the eyes. It is turned a little to the right.
inline Place face_of(const Head& head) { return {head.place({3.8, 0}), {head.size, head.size}}; }

// Each of these draws a whole figure.
void draw_biped(Creature& creature);
void draw_quadruped(Creature& creature);
void draw_crawler(Creature& creature);
void draw_flyer(Creature& creature);
void draw_blob(Creature& creature);

/// A head of the creature's own shape, whose chin is at `chin`.
Head head_above(const Creature& creature, Vec chin, Fixed size);
/// Draws the head with all that is on it, and fits the `head` and `face` sockets. Returns the id of its
/// rearmost part.
std::string draw_head(Creature& creature, const Head& head);

/// Ears, horns and crests go behind the head, but for those that hang over it.
enum class Depth : std::uint8_t { behind, in_front };
/// Returns whether the head shares an ink line with what was drawn.
bool draw_ears(Creature& creature, const Head& head, Depth depth);
void draw_crown(Creature& creature, const Head& head, Depth depth);
void draw_face(Creature& creature, const Head& head);

/// `root` is inside the trunk.
void draw_tail(Creature& creature, const Place& root);
/// Spread to both sides of a flyer or an upright body.
void draw_wings(Creature& creature, Vec near, Vec far, Fixed size);
/// Raised over a long body.
void draw_raised_wings(Creature& creature, Vec root, Fixed size);
/// Marks the part `trunk`. In the space of `place` it reaches 10 units each way from the origin.
void draw_pattern(Creature& creature, const Place& place);

}  // namespace sprite::detail::seeded
