#pragma once

#include "rig/bending/standing.hpp"

namespace sprite::detail::bending {

/// A figure that faces the viewer has its toes out, and would walk on one foot backward. This lets such a
/// foot turn round: its pieces get corners of their own below the shin, and its hull points ahead.
void free_backward_feet(const Grid& grid, Patterns& patterns, Standing& standing, Anatomy& anatomy);

}  // namespace sprite::detail::bending
