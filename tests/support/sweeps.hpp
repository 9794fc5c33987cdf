#pragma once

namespace sprite::testing {

/// A sweep over all the art takes one case in this many. It is 1, except where a sanitizer or an emulator
/// makes drawing several times slower. Those builds look for faults in the code, and the art is the same in
/// all.
constexpr int sweep_step = SPRITE_SWEEP_STEP;

}  // namespace sprite::testing
