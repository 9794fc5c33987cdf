#pragma once

#include <string_view>

#include "cast/generator/draft.hpp"
#include "cast/generator/kinds.hpp"
#include "cast/generator/traits.hpp"

namespace sprite::detail::seeded {

/// What carries the face: a head, or a trunk that is its own head.
struct Head {
  std::string_view data{};  ///< Its outline.
  Place place{};            ///< Of the outline, whose origin is level with the eyes.
  Fixed size{};             ///< Of the features; 1 on a head 36 units wide.
  bool is_trunk = false;

  [[nodiscard]] std::string id() const { return is_trunk ? "trunk" : "head"; }
  [[nodiscard]] std::string joint() const { return is_trunk ? "body" : "head"; }
  /// The point of the outline this many degrees clockwise from the top.
  [[nodiscard]] Vec on_edge(Fixed degrees) const { return Shape(data, place).edge(place.at, degrees); }
};

/// A character being drawn.
struct Creature {
  Traits traits;
  Features features;
  Draft draft{};
  std::string_view clips{};  ///< Tables that change stock clips.
  Head head{};               ///< Once it is drawn.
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
/// Draws the head with all that is on it, and fits the `head` and `face` sockets. Returns the id of the
/// part that a scarf goes behind.
std::string draw_head(Creature& creature, const Head& head);

/// Which side of the head or the trunk something is drawn on.
enum class Depth : std::uint8_t { behind, in_front };
/// Returns whether the head shares an ink line with what was drawn.
bool draw_ears(Creature& creature, const Head& head, Depth depth);
void draw_crown(Creature& creature, const Head& head, Depth depth);
void draw_face(Creature& creature, const Head& head);

struct Leg {
  std::string name;  ///< "near", "front_far" or the like.
  Vec hip;
  Fixed ahead;  ///< How far the foot stands in front of the hip.
  Fixed bend;   ///< How far the knee is in front of the straight line, as a share of its length.
  Vec widths;
  std::string_view fill;
  std::string_view foot;  ///< "paw", "boot", "long", "stump", "hoof", or "point" for none.
  std::string_view foot_fill;
  bool over_trunk = false;  ///< Its ink fades in, so that it grows out of the part behind it.
};

/// Writes the leg's three joints and its parts, with the sole on the ground.
void draw_leg(Draft& draft, const Leg& leg);
/// `root` is inside the trunk.
void draw_tail(Creature& creature, const Place& root);
/// `lift` scales how far it flaps, and is negative if turning clockwise lowers the wing.
void draw_wing(Creature& creature, bool near, Place place, Fixed lift);
/// Spread to both sides of a flyer or an upright body.
void draw_wings(Creature& creature, Vec near, Vec far, Fixed size);
/// One of the two that are raised over a long body.
void draw_raised_wing(Creature& creature, Vec root, Fixed size, Depth depth);
/// Marks the part `trunk`. In the space of `place` it reaches 10 units each way from the origin.
void draw_pattern(Creature& creature, const Place& place);

/// The tables of the other views, for a creature whose side is drawn. That gains only forms and hard joints.
std::string view_tables(Creature& creature, Body body);

/// The palette and two more skins, with the colours that the creature's parts use.
std::string color_tables(const Creature& creature, Body body);

}  // namespace sprite::detail::seeded
