#pragma once

#include <sprite/definition.hpp>

// How one character's way of moving changes the stock clips.

namespace sprite::detail {

/// For the walk and the run.
void apply_gait(ClipDef& clip, const Gait& gait);

/// For any stock clip.
void apply_temperament(ClipDef& clip, Temperament temperament);

}  // namespace sprite::detail
