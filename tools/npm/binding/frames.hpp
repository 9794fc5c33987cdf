#pragma once

#include <optional>

#include <sprite/renderer.hpp>

// The one frame cache that all drawing shares.

namespace sprite::js {

/// The renderer, set to bake within `budget`, and at `density` alone or else on the user's ladder.
Renderer& renderer_for(std::optional<double> budget = {}, std::optional<double> density = {});

/// The frame with the placement's tint and flash in its pixels. The latest such copies are kept.
Frame recolored(const Frame& frame, const Placement& placement);
void forget_recolored();

}  // namespace sprite::js
