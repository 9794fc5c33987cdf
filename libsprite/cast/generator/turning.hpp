// The four views that are not the side. The library derives them; a seed's file draws what that gets wrong.
// `up_right` starts from `up`, but for limbs, tails and what is on a long trunk.

#pragma once

#include "cast/generator/creature.hpp"
#include "cast/generator/view_draft.hpp"

namespace sprite::detail::seeded {

/// A creature in one of its views.
struct Turning {
  const Creature& creature;
  const Features& features;
  const Draft& side;
  ViewDraft& view;
  Body body;
  bool is_long;  ///< Its head is ahead of its trunk, not on it.

  [[nodiscard]] bool is_front() const { return view.end_on() && !view.from_behind(); }
  [[nodiscard]] bool is_back() const { return view.end_on() && view.from_behind(); }
  [[nodiscard]] const Place& place_of(std::string_view id) const { return side.find(id)->spot.place; }
};

/// Just behind the head and the ears that share its ink.
Order under_head(const Turning& turning);
/// Returns the id of the part that is on top of all others of the head, from behind.
std::string turn_head(const Turning& turning);

void turn_tail(const Turning& turning);
void turn_wings(const Turning& turning);

void turn_quadruped(const Turning& turning);
/// For a crawler or a flyer with its head ahead. From behind, the trunk covers the part `top_of_head`.
void turn_abdomen(const Turning& turning, const std::string& top_of_head);
void turn_crawler_legs(const Turning& turning);
void turn_upright_trunk(const Turning& turning);

}  // namespace sprite::detail::seeded
