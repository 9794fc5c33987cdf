#pragma once

#include "pixel/cells.hpp"

// A figure that is all trunk breathes by squashing. Drawn anew at each size, its face and markings would
// crawl, so a slight squash repeats or drops a plain row or column instead, as an artist's would.

namespace sprite::detail {

/// Takes a slight squash out of a pose and returns it. For any other pose or figure it returns no change.
Point take_breath(Pose& pose, const Skeleton& skeleton);

/// Painted cells, squashed about their feet by whole rows and columns.
Cells breathed(Cells cells, Point squash, const Swatches& swatches);

}  // namespace sprite::detail
