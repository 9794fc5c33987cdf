#pragma once

#include <span>

#include "tracing/upright.hpp"

// Signs of the way that a figure faces. Each is above 0 for the right and below 0 for the left, and 1
// is about enough to decide by.

namespace sprite::detail {

/// Toes and bent knees point ahead. Seen from the front they turn out, and cancel.
double facing_by_legs(const Silhouette& shape, std::span<const Protrusion> legs);

/// An animal's paws point ahead.
double facing_by_paws(const Silhouette& shape, std::span<const Protrusion> legs);

/// The face and its features lie ahead of the hair.
double facing_by_head(const UprightFigure& figure);

}  // namespace sprite::detail
