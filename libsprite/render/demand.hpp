#pragma once

#include <functional>

#include <sprite/plan.hpp>

#include "render/frame_key.hpp"
#include "render/ladder.hpp"

namespace sprite::detail {

/// Visits every frame that drawing the item can ask for, some more than once: at each density the clips, then
/// their fades, then the shadow. Throws `Error` for a number out of range.
void each_request(const PlanItem& item, Ladder& ladder, const std::function<void(const Request&)>& visit);

}  // namespace sprite::detail
