#pragma once

#include <boost/container/small_vector.hpp>

#include "rig/character_data.hpp"
#include "rig/posed_character.hpp"

namespace sprite::detail {

/// A figure whose parts are in a draw list: the character, its head in another view, or an accessory.
struct PosedFigure {
  const Figure* figure = nullptr;
  Posed joints;
};

/// Parts that are painted together: those that share an ink line, with what is clipped to them.
struct DrawGroup {
  enum class Owner : std::uint8_t { body, painter, accessory, effect };

  Owner owner = Owner::body;
  std::size_t figure = 0;         ///< For the body and accessories: its position in `DrawList::figures`.
  JointIndex joint = root_joint;  ///< Of its first part.
  double depth = 0;               ///< Of that joint, toward the viewer.
  boost::container::small_vector<std::size_t, 6> parts{};  ///< Positions in that figure.
};

/// All that shows of a look in a pose, back to front. Nothing else decides the order of painting.
struct DrawList {
  std::vector<PosedFigure> figures;
  std::vector<DrawGroup> groups;
};

DrawList list_parts(const LookData& look, const PosedCharacter& posed);

}  // namespace sprite::detail
