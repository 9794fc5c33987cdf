#pragma once

#include <vector>

#include "motion/clip_data.hpp"

// Which moment of a clip each of its frames shows, and which frame carries an event. Playback and every
// export take both from here.

namespace sprite::detail {

/// The frame that carries an event, when the clip plays `turns` times in `frames`; `at` counts in turns. It
/// is the one in which the event falls, except that the last frame of a one-shot, which may be held for ever,
/// is kept for its end.
int event_frame(double at, int frames, bool loop, double turns = 1);

/// The phase of each frame's pose, when the clip plays `turns` times in `frames`. A loop plays a whole number
/// of times.
std::vector<double> frame_phases(const ClipData& clip, int frames, double turns = 1);

}  // namespace sprite::detail
