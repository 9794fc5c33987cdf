#pragma once

#include <optional>
#include <span>

#include "tracing/limbs.hpp"

// Telling an arm from the sword, the gun or the staff that it holds.

namespace sprite::detail {

/// Whether two branches end in a thin upright pole beside the figure, and part near its middle.
bool is_staff(const Silhouette& shape, const Midline& one, const Midline& other);

/// An arm as far as its hand, or nothing if all that sticks out is what it holds. `other` is the other arm,
/// and `branches` are all that stick out of the figure.
std::optional<Protrusion> without_held_thing(const Silhouette& shape, Protrusion arm,
                                             const std::optional<Protrusion>& other,
                                             std::span<const Midline> branches);

}  // namespace sprite::detail
