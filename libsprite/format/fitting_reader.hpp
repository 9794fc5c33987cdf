#pragma once

#include <vector>

#include "format/field.hpp"

namespace sprite::detail {

ColorTable read_colors(const Field& field);
Gait read_gait(const Field& field);

/// Each reads a table whose keys are names.
std::vector<JointDef> read_joints(const Field& field);
std::vector<SocketDef> read_sockets(const Field& field);
std::vector<BoxDef> read_boxes(const Field& field);

}  // namespace sprite::detail
