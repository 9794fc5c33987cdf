#pragma once

#include "rig/views/turnaround.hpp"

// A character's drawing as joints, parts and sockets. The drawn pose is only how the picture is bound to
// them.

namespace sprite::detail::bending {

/// The figure and the sockets of a description that has a drawing. Faults are reported and passed over.
/// `ink` and `colors` are as for `build_figure`.
View build_drawn_view(const CharacterDef& def, double ink, const ColorTable& colors, const Report& report);

/// A drawing cannot be turned. In another view it looks the same, and moves as it faces.
View faced(View view, Facing facing, double ink);

}  // namespace sprite::detail::bending
