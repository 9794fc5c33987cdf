#pragma once

#include "rig/wardrobe/rigging.hpp"

// One piece as each view sees it. A piece that is drawn from the front is turned here. One that is drawn from
// the side is left for `rig/views` to derive, as a character is.

namespace sprite::detail {

/// A part of a piece in one view. One with a `mirror` has become two.
struct SeenPart {
  PartEdit edit;
  Facing drawn_in = Facing::right;  ///< Where this is not the view, its shape there is to be derived.
  bool stated = true;               ///< The view has something to say of it.
  std::string side{};               ///< "_near" or "_far" for one of a pair, which its id then ends in.
};

/// Every part of the piece must have an id of its own.
std::vector<SeenPart> parts_seen(const PieceDef& piece, const Rigging& rigging, Facing view);

/// What the piece says of its joints in a view. Those that the body places need no `Rigging::places`.
std::vector<JointDef> joints_seen(const PieceDef& piece, const Rigging& rigging, Facing view, bool free);

std::vector<SocketDef> sockets_seen(const PieceDef& piece, Facing view);

/// Lays what `change` sets over the joint or socket of its name, or adds it.
void lay_over(std::vector<JointDef>& joints, const JointDef& change);
void lay_over(std::vector<SocketDef>& sockets, const SocketDef& change);

}  // namespace sprite::detail
