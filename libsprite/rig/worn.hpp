#pragma once

#include "rig/character_data.hpp"
#include "rig/posed_character.hpp"

namespace sprite::detail {

/// An accessory on its wearer, in a pose.
struct PosedWorn {
  /// Where a point of the accessory is, if it goes with the joint that carries most of it.
  [[nodiscard]] Point place_of(Point point) const;
  /// Around all of it.
  [[nodiscard]] Rect bounds() const;

  const PosedView& wearer;
  const Socket& socket;
  const Figure& figure;
  Posed joints;
};

PosedWorn pose_worn(const Worn& worn, const PosedCharacter& posed);

/// A socket in the pose. On a body with no arms, a hand's socket turns as the pose's wrist and aim say,
/// and what is aimed is held out toward the hand's target.
PosedJoint pose_socket(const PosedCharacter& posed, std::size_t index);

/// Where shots and spells leave a look: its weapon's muzzle, or else its own `muzzle` socket, or its near
/// hand. None for a figure that has neither.
std::optional<PosedJoint> pose_muzzle(const Worn* weapon, const PosedCharacter& posed);

}  // namespace sprite::detail
