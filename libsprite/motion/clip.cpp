#include <sprite/clip.hpp>

#include "core/names.hpp"
#include "motion/clip_data.hpp"

namespace sprite {
namespace {

constexpr auto body_names =
    std::to_array<std::string_view>({"biped", "quadruped", "crawler", "flyer", "blob"});

double keyed(const std::vector<Keyframe>& keys, double phase) {
  const auto next = std::ranges::upper_bound(keys, phase, {}, &Keyframe::at);
  if (next == keys.begin()) return next->value;
  const Keyframe& last = *(next - 1);
  if (next == keys.end()) return last.value;
  return std::lerp(last.value, next->value, next->easing((phase - last.at) / (next->at - last.at)));
}

}  // namespace

std::string_view body_name(Body body) { return body_names.at(static_cast<std::size_t>(body)); }

Body body_named(std::string_view name) {
  return static_cast<Body>(detail::index_named("body", name, body_names));
}

double Curve::at(double phase, double rest) const {
  double value = keys.empty() ? constant.value_or(rest) : constant.value_or(0) + keyed(keys, phase);
  for (const Wave& wave : waves)
    value += wave.amplitude * std::sin(detail::tau * (wave.cycles * phase + wave.shift));
  return value;
}

Sample quantize(double t, double seconds, int frames, bool loop) {
  frames = std::max(frames, 1);
  const double phase = detail::phase_at(t, seconds, loop);
  const int frame = detail::frame_at(phase, frames, loop);
  return {frame, !loop && frame == frames - 1 ? seconds : seconds * frame / frames, phase};
}

const std::string& Clip::name() const { return data_->name; }
double Clip::seconds() const { return data_->seconds; }
int Clip::frames() const { return data_->frames; }
bool Clip::loops() const { return data_->loop; }
const std::vector<Event>& Clip::events() const { return data_->events; }
double Clip::stride_speed() const { return data_->stride_speed; }

Point Clip::stride_velocity(Facing facing) const {
  return (data_->climbs ? Point{0, -1} : travel_of(facing)) * stride_speed();
}

Pose Clip::pose(double t) const { return data_->pose_at(detail::phase_at(t, seconds(), loops())); }

Sample Clip::sample(double t) const {
  Sample sample = quantize(t, seconds(), frames(), loops());
  sample.time = seconds() * data_->phases[static_cast<std::size_t>(sample.frame)];
  return sample;
}

Pose Clip::frame_pose(int frame) const {
  return data_->poses[static_cast<std::size_t>(std::clamp(frame, 0, frames() - 1))].unpacked();
}

double Clip::frame_start(int frame) const { return seconds() * frame / frames(); }

}  // namespace sprite
