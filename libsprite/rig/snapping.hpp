#pragma once

#include "rig/solver/posed_joint.hpp"

// Posing for pixel art. `grid` is its pixels to a design unit.

namespace sprite::detail {

/// Moves posed joints by whole pixels only, and turns and stretches them only by steps that show. So what
/// hangs on a joint meets the grid in the same way from one frame to the next, and keeps its pixels.
void snap_character(const Skeleton& skeleton, Posed& joints, double grid);

/// The same for an accessory on a `holder` that is snapped already.
void snap_worn(const Skeleton& skeleton, Posed& joints, const Transform& holder, double grid);

/// The same for one that is held by its `grip`. It takes the nearest slope that steps evenly.
void snap_held(const Skeleton& skeleton, Posed& joints, Point grip, double grid);

/// `from`, moved by whole pixels so that `point` is as near as can be to where `to` has it.
Transform shifted_on_grid(const Transform& from, const Transform& to, Point point, double grid);

/// The nearest whole number. Halves go away from zero whatever rounding errors they carry.
inline double whole(double value) { return std::round(value + std::copysign(1e-6, value)); }

}  // namespace sprite::detail
