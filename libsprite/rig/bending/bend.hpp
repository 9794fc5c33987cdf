#pragma once

#include "raster/mesh.hpp"
#include "rig/parts.hpp"
#include "rig/solver/posed_joint.hpp"

namespace sprite::detail::bending {

/// Holds posed joints back to what the figure's drawing can follow: the head stays on its neck, and a limb
/// that is stuck or missing hardly leaves its place.
void restrain(const Figure& figure, Posed& posed);

/// A piece of the figure's drawing, bent to its restrained joints.
Mesh bend(const Piece& piece, const Figure& figure, const Posed& posed, const Pose& pose);

}  // namespace sprite::detail::bending
