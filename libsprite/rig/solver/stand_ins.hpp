#pragma once

#include <optional>

#include "rig/solver/grip.hpp"

// How forelegs, wings and the like do a hand's work with a weapon, on a body that has no arms.

namespace sprite::detail {

/// The foot or the tip of the limb that stands in for a hand, as it is posed. None if no such limb is drawn.
std::optional<Point> end_of_stand_in(const Skeleton& skeleton, const Posed& posed, bool near);

/// Whether a joint is, or hangs on, a limb that stands in for either hand.
bool is_on_stand_in(const Skeleton& skeleton, JointIndex joint);

/// Takes the near limb to the string of a bow that the far one holds out.
void draw_string(const Stance& stance, const Trunk& trunk, const Holding& holding, Posed& posed);

}  // namespace sprite::detail
