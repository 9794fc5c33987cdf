#pragma once

#include "pixel/stencil.hpp"

namespace sprite::detail {

/// Evens out the steps of a shape's edge, so that no short run lies between two longer ones: 3, 1, 3 becomes
/// 2, 2, 3. A symmetrical shape stays so.
void even_out_steps(Stencil& stencil);

}  // namespace sprite::detail
