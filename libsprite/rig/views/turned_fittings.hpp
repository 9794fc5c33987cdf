#pragma once

#include "rig/fittings.hpp"
#include "rig/views/turned_parts.hpp"

namespace sprite::detail {

/// The side view's sockets in another view, with the changes that it describes. `side` has their slots.
std::vector<Socket> turn_sockets(const Turn& turn, const TurnedJoints& joints, const TurnedParts& parts,
                                 const ViewSource& source, std::vector<Socket> sockets,
                                 std::span<const SocketDef> changes);

std::vector<HitBox> turn_boxes(const Turn& turn, const TurnedJoints& joints, std::vector<HitBox> boxes,
                               std::span<const BoxDef> changes);

}  // namespace sprite::detail
