#pragma once

#include <span>

#include "raster/drawing.hpp"

namespace sprite::detail {

/// The ramp of these stops. Its table is slow to fill, so each thread remembers the last few hundred.
std::shared_ptr<const Ramp> shared_ramp(std::span<const Ramp::Stop> sorted);

}  // namespace sprite::detail
