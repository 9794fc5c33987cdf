#pragma once

#include <sprite/character.hpp>

// How large to draw things, so that they fit the screen and their frames fit the cache.

namespace sprite::viewer {

/// In design units about the feet, to within two. Throws `Error` as `bake` does.
Rect bounds_of(const Look& look, const Pose& pose);

/// The room that a look needs for any of its clips, facing either way.
Rect reach_of(const Look& look);

/// The largest density of the default ladder that is at most `scale`: frames drawn at one need no filter.
double step_below(double scale);

/// The largest scale at which frames that cover `area` square units in all, at rest, fit a cache with the
/// default limits.
double affordable_scale(double area);

/// Seconds into a clip that has been on show for `time`. A one-shot holds its last pose, then starts again.
double time_in(const Clip& clip, double time);

}  // namespace sprite::viewer
