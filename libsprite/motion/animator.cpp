#include <sprite/animator.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "motion/frame_timing.hpp"

namespace sprite {
namespace {

double usable(double amount) { return std::isfinite(amount) && amount > 0 ? amount : 0; }

}  // namespace

Animator::Animator(Clip clip, std::uint32_t seed) : clip_(std::move(clip)), seed_(seed) {}

void Animator::play(const Clip& clip, const PlayOptions& options) {
  if (clip == clip_ && !options.restart) return;
  start(clip, options.fade);
  queue_.clear();
}

void Animator::queue(const Clip& clip, const PlayOptions& options) { queue_.push_back({clip, options.fade}); }

void Animator::change_clips(const std::function<Clip(const Clip&)>& to) {
  clip_ = to(clip_);
  if (fade_.from) fade_.from = to(*fade_.from);
  for (Queued& queued : queue_) queued.clip = to(queued.clip);
}

void Animator::set_speed(double speed) { speed_ = usable(speed); }

void Animator::match_ground_speed(std::optional<double> units_per_second) {
  ground_speed_ = units_per_second;
  speed_is_on_screen_ = false;
}

void Animator::set_velocity(Point velocity, int directions) {
  const Facing toward = facing_toward(velocity, facing_, directions);
  if (!clip_.data().climbs) facing_ = toward;
  ground_speed_ = length(velocity);
  speed_is_on_screen_ = true;
}

double Animator::speed() const {
  if (!ground_speed_ || clip_.stride_speed() == 0) return speed_;
  const double stride = speed_is_on_screen_ ? length(clip_.stride_velocity(facing_)) : clip_.stride_speed();
  return usable(std::abs(*ground_speed_ / stride));
}

void Animator::start(const Clip& clip, double fade) {
  // The old clip holds still as it fades, which keeps the number of blended frames small.
  fade_seconds_ = usable(fade);
  Fade fading = fade_seconds_ > 0 ? Fade{clip_, time(), 1} : Fade{};
  clip_ = clip;  // It may be the one in `fade_`.
  fade_ = std::move(fading);
  phase_ = 0;
  ended_ = false;
}

double Animator::play_through(double seconds) {
  const double rate = speed() / clip_.seconds();
  const double from = phase_;
  const double to = from + seconds * rate;
  const bool reaches_end = to >= 1;
  // Spans are half open and share their ends exactly, so no event falls between two or in both.
  for (const Event& event : clip_.events()) {
    const int frame = detail::event_frame(event.at, clip_.frames(), clip_.loops());
    // An event comes with its frame, as it does in a sheet; one at the very end waits for the end.
    const bool at_end = (1 - event.at) * clip_.frames() <= detail::frame_nudge;
    const double due = at_end ? 1 : 1.0 * frame / clip_.frames();
    if (ended_ || due < from || (due >= to && !reaches_end)) continue;
    fired_.push_back(event);
    // What is left of the clip before would weaken the blow, and take its box away.
    if (fade_.from && clip_.frame_pose(frame).strike >= 0.5) fade_ = {};
  }
  phase_ = std::min(to, 1.0);
  const double left = reaches_end && rate > 0 ? std::max(seconds - (1 - from) / rate, 0.0) : 0;
  if (fade_.from) {
    fade_.weight -= (ended_ || (reaches_end && !clip_.loops() && queue_.empty()) ? seconds : seconds - left) /
                    fade_seconds_;
    if (fade_.weight <= 0) fade_ = {};
  }
  if (!reaches_end) return 0;

  if (!queue_.empty()) {
    start(queue_.front().clip, queue_.front().fade);
    queue_.erase(queue_.begin());
  } else if (clip_.loops()) {
    phase_ = 0;
  } else {
    ended_ = true;
    return 0;
  }
  return left;
}

std::span<const Event> Animator::advance(double seconds) {
  constexpr int most_loops = 1024;
  fired_.clear();
  seconds = usable(seconds);
  clock_ += seconds;
  for (int pass = 0; seconds > 0 && pass < most_loops; ++pass) seconds = play_through(seconds);
  return fired_;
}

}  // namespace sprite
