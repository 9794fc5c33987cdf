#pragma once

#include "rig/views/edits.hpp"
#include "rig/views/turned_joints.hpp"

namespace sprite::detail {

/// A view's parts, in the order of painting, and the id of each; many have none.
struct TurnedParts {
  std::vector<Part> parts;
  std::vector<std::string> ids;
};

/// The parts of a view: those that are drawn for it, and the rest derived.
TurnedParts turn_parts(const Turn& turn, const TurnedJoints& joints, const ViewSource& source, Facing view);

/// Says how a part of the side view, or one like it in another, moves as its joint turns.
void set_relief(Part& part, const Figure& side, const Forms& forms, std::size_t side_part);

}  // namespace sprite::detail
