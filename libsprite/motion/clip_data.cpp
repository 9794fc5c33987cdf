#include "motion/clip_data.hpp"

#include <fmt/format.h>

#include <atomic>

#include <sprite/geometry.hpp>
#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "motion/frame_timing.hpp"

namespace sprite::detail {
namespace {

/// A curve that is given for the first of a pair takes the place of the stock clip's curve for the second.
constexpr auto rival_curves = std::to_array<std::pair<const char*, const char*>>({
    {"stretch", "sx"},
    {"stretch", "sy"},
    {"arm_near", "spread_near"},
    {"arm_near", "reach_near"},
    {"arm_far", "spread_far"},
    {"arm_far", "reach_far"},
});

/// A target or an aim counts in full, unless its weight has a curve too.
constexpr auto weighted_curves = std::to_array<std::pair<const char*, const char*>>({
    {"hand_near_", "reach_near"},
    {"hand_far_", "reach_far"},
    {"aim_near", "steady_near"},
    {"aim_far", "steady_far"},
});

template <class State>
void apply_steps(const std::vector<Step<State>>& steps, double phase, State& state) {
  for (const Step<State>& step : steps) {
    if (step.at <= phase + 1e-9) state = step.state;
  }
}

void apply(const ClipData::Track& track, double phase, Pose& pose) {
  constexpr Pose standing;
  if (track.field == nullptr) {
    pose.squash(std::max(track.curve.at(phase, 1), 1.0 / 64));
  } else {
    pose.*track.field = track.curve.at(phase, standing.*track.field);
  }
}

/// The pose before follow-through.
Pose driven(const ClipData& clip, double phase) {
  Pose pose = clip.base ? clip.base(phase * clip.seconds) : Pose{};
  for (const ClipData::Track& track : clip.tracks) apply(track, phase, pose);
  pose.facing = Facing::right;
  return sanitized(pose);
}

/// Roughly where a clip has the head of a figure 64 units tall: what loose parts trail behind. It reads only
/// the channels that it needs, since it is asked nine times for each pose.
Point head_offset(const ClipData& clip, double phase) {
  constexpr std::array needed{&Pose::x,    &Pose::y,      &Pose::sy,   &Pose::lean,  &Pose::tilt,
                              &Pose::head, &Pose::crouch, &Pose::rest, &Pose::topple};
  Pose pose = clip.base ? sanitized(clip.base(phase * clip.seconds)) : Pose{};
  for (const ClipData::Track& track : clip.tracks) {
    if (track.field == nullptr || std::ranges::count(needed, track.field) > 0) apply(track, phase, pose);
  }
  return {pose.x + 26 * std::sin(pose.lean) + 12 * pose.tilt - 20 * pose.topple,
          pose.y + pose.head + 6 * pose.crouch + 10 * pose.rest + 20 * pose.topple -
              40 * (std::abs(pose.sy) - 1)};
}

/// Where a weight on a damped spring is, from the head that drags it about. That needs no state: it is a
/// weighted sum over the clip's own past.
Point trailing(const ClipData& clip, double phase) {
  constexpr double delay = 0.04;
  // The impulse response at each further delay, of a spring of 4 Hz whose swing dies away in a third of a
  // second.
  constexpr std::array response{0.66, 0.52, 0.05, -0.2, -0.15, -0.01, 0.07, 0.04};
  const Point head = head_offset(clip, phase);
  Point lag;
  double earlier = phase * clip.seconds;
  for (const double weight : response) {
    earlier -= delay;
    lag = lag + (head_offset(clip, phase_at(earlier, clip.seconds, clip.loop)) - head) * weight;
  }
  // The last pose of a one-shot may be held for ever, so all must have come to rest by then.
  return lag * (clip.loop ? 1 : ease(Ease::out_sine, 4 * (1 - phase)));
}

bool check_curve(const Curve& curve, const Report& report) {
  constexpr double most = limits::coordinate;
  if (curve.waves.size() + curve.keys.size() > limits::curve_terms) {
    report.add(fmt::format("a curve can have at most {} keys and waves", limits::curve_terms));
    return false;
  }
  bool good = report.within(curve.constant.value_or(0), -most, most);
  for (const Wave& wave : curve.waves) {
    good = good && report["wave"].within(wave.amplitude, -most, most) &&
           report["cycles"].within(wave.cycles, -most, most) &&
           report["shift"].within(wave.shift, -most, most);
  }
  double previous = 0;
  for (const Keyframe& key : curve.keys) {
    if (const bool in_order = key.at >= previous && key.at <= 1; !in_order) {
      report["keys"].add(
          fmt::format("key times are fractions of the clip, rising from 0 to 1; found {:g}", key.at));
      return false;
    }
    previous = key.at;
    good = good && report["keys"].within(key.value, -most, most) &&
           report["keys"].within(key.easing(0.5), -most, most);
  }
  return good;
}

/// Steps or events, checked and in order of time.
template <class Timed>
std::vector<Timed> in_time_order(const std::vector<Timed>& items, const Report& report) {
  if (items.size() > limits::curve_terms) {
    report.add(fmt::format("a clip can have at most {} of these", limits::curve_terms));
    return {};
  }
  std::vector<Timed> ordered;
  for (const Timed& item : items) {
    if (report.within(item.at, 0, 1))
      ordered.insert(std::ranges::upper_bound(ordered, item.at, {}, &Timed::at), item);
  }
  return ordered;
}

}  // namespace

Pose ClipData::acted(double phase) const {
  Pose pose = driven(*this, phase);
  apply_steps(eyes, phase, pose.eyes);
  apply_steps(mouth, phase, pose.mouth);
  apply_steps(effect, phase, pose.effect);
  apply_steps(hand_near, phase, pose.hand_near);
  apply_steps(hand_far, phase, pose.hand_far);
  return pose;
}

Pose ClipData::pose_at(double phase) const {
  Pose pose = acted(phase);
  const Point lag = trailing(*this, phase);
  const auto eased_off = [](double units) { return 0.75 * std::tanh(units / 6); };
  pose.lag_x += eased_off(lag.x);
  pose.lag_y += eased_off(lag.y);
  return pose;
}

ClipDef changed(ClipDef base, const ClipDef& changes) {
  base.name = changes.name;
  if (changes.seconds) base.seconds = changes.seconds;
  if (changes.frames) base.frames = changes.frames;
  if (changes.loop) base.loop = changes.loop;
  if (changes.events) base.events = changes.events;
  if (changes.pose) {
    base = {.name = base.name,
            .seconds = base.seconds,
            .frames = base.frames,
            .loop = base.loop,
            .pose = changes.pose,
            .events = base.events};
  }
  for (const auto& [name, curve] : changes.curves) {
    for (const auto& [given, replaced] : rival_curves) {
      if (folded(name) == given) base.curves.erase(replaced);
    }
  }
  for (const auto& [name, curve] : changes.curves) base.curves[folded(name)] = curve;
  for (const auto& [name, curve] : changes.curves) {
    for (const auto& [given, weight] : weighted_curves) {
      if (folded(name).starts_with(given)) base.curves.try_emplace(weight, Curve{.constant = 1});
    }
  }
  if (!changes.hand_near.empty()) base.hand_near = changes.hand_near;
  if (!changes.hand_far.empty()) base.hand_far = changes.hand_far;
  if (!changes.eyes.empty()) base.eyes = changes.eyes;
  if (!changes.mouth.empty()) base.mouth = changes.mouth;
  if (!changes.effect.empty()) base.effect = changes.effect;
  return base;
}

std::shared_ptr<ClipData> prepare_clip(const ClipDef& def, const Report& report) {
  static std::atomic<std::uint64_t> next_id{1};
  auto clip = std::make_shared<ClipData>();
  clip->id = next_id++;
  clip->name = trimmed(def.name);
  clip->seconds = def.seconds.value_or(1);
  clip->loop = def.loop.value_or(true);
  bool good = report.is_name(def.name);
  if (report["seconds"].within(clip->seconds, 0.001, limits::clip_seconds)) {
    clip->frames = def.frames.value_or(std::clamp(static_cast<int>(std::lround(clip->seconds * 16)), 2, 240));
  } else {
    good = false;
  }
  good = report["frames"].within(def.frames.value_or(1), 1, limits::clip_frames) && good;

  clip->base = def.pose;
  // "stretch" sorts before "sx" and "sy", so those refine it.
  for (const auto& [name, curve] : def.curves) {
    const Channel* channel = find_channel(name);
    if (channel == nullptr && name != "stretch") {
      std::vector<std::string> known = channel_names();
      known.emplace_back("stretch");
      report[name].add(unknown_name("channel", name, known));
    } else if (check_curve(curve, report[name])) {
      clip->tracks.push_back({channel == nullptr ? nullptr : channel->field, curve});
    }
  }
  clip->eyes = in_time_order(def.eyes, report["eyes"]);
  clip->mouth = in_time_order(def.mouth, report["mouth"]);
  clip->effect = in_time_order(def.effect, report["effect"]);
  clip->hand_near = in_time_order(def.hand_near, report["hand_near"]);
  clip->hand_far = in_time_order(def.hand_far, report["hand_far"]);
  clip->events = in_time_order(def.events.value_or(std::vector<Event>{}), report["events"]);
  for (Event& event : clip->events) {
    if (report["events"].is_name(event.name)) event.name = std::string(trimmed(event.name));
  }
  return good ? clip : nullptr;
}

std::shared_ptr<ClipData> compile_clip(const ClipDef& def, const Report& report) {
  auto clip = prepare_clip(def, report);
  if (!clip) return nullptr;
  clip->phases = frame_phases(*clip, clip->frames);
  clip->poses.reserve(clip->phases.size());
  for (const double phase : clip->phases) clip->poses.emplace_back(clip->pose_at(phase));
  return clip;
}

}  // namespace sprite::detail
