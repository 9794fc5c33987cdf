#include "motion/frame_timing.hpp"

#include <map>

namespace sprite::detail {
namespace {

/// The moment that a frame with an event shows.
struct Moment {
  double delay = 0;  ///< In frames, from the start of that frame.
  double strike = 0;
};

/// By frame. Where events share one, it shows the one that strikes hardest, or else the first.
std::map<int, Moment> event_moments(const ClipData& clip, int frames, double turns) {
  std::map<int, Moment> moments;
  // No event has a frame of its own if whole turns pass between frames.
  const int passes = !clip.loop ? 1 : turns <= frames ? static_cast<int>(turns) : 0;
  for (const Event& event : clip.events) {
    const double strike = clip.acted(event.at).strike;
    for (int pass = 0; pass < passes && event.at <= turns; ++pass) {
      const double at = pass + event.at;
      const int frame = event_frame(at, frames, clip.loop, turns);
      double delay = at / turns * frames - frame;
      if (delay < frame_nudge || (clip.loop && delay > 1)) delay = 0;
      const auto [known, is_new] = moments.try_emplace(frame, delay, strike);
      if (!is_new && strike > known->second.strike) known->second = {delay, strike};
    }
  }
  return moments;
}

/// A loop's other frames are spread evenly between those with events, so that a walk does not limp.
double delay_in_loop(const std::map<int, Moment>& moments, int frame, int frames) {
  if (moments.empty()) return 0;
  const auto next = moments.upper_bound(frame);
  const auto& [from, before] = next == moments.begin() ? *moments.rbegin() : *std::prev(next);
  const auto& [to, after] = next == moments.end() ? *moments.begin() : *next;
  const int gone = (frame - from + frames) % frames;
  const int span = (to - from + frames - 1) % frames + 1;
  return std::lerp(before.delay, after.delay, 1.0 * gone / span);
}

}  // namespace

int event_frame(double at, int frames, bool loop, double turns) {
  const int frame = frame_at(at / turns, frames, loop);
  return loop || at >= 1 || turns < 1 ? frame : std::min(frame, std::max(frames - 2, 0));
}

std::vector<double> frame_phases(const ClipData& clip, int frames, double turns) {
  const std::map<int, Moment> moments = event_moments(clip, frames, turns);
  std::vector<double> phases;
  phases.reserve(static_cast<std::size_t>(frames));
  for (int frame = 0; frame < frames; ++frame) {
    double delay = 0;
    if (clip.loop) {
      delay = delay_in_loop(moments, frame, frames);
    } else if (const auto found = moments.find(frame); found != moments.end()) {
      delay = found->second.delay;
    } else if (frame == frames - 1 && turns >= 1) {
      delay = 1;
    }
    phases.push_back(phase_at((frame + delay) * turns / frames, 1, clip.loop));
  }
  return phases;
}

}  // namespace sprite::detail
