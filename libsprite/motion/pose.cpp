#include <sprite/pose.hpp>

#include "core/numbers.hpp"
#include "motion/channels.hpp"

namespace sprite {

using detail::unit;

namespace {

template <class State>
std::string_view name_in(std::span<const std::string_view> names, State state) {
  const auto index = static_cast<std::size_t>(state);
  return index < names.size() ? names[index] : std::string_view();
}

}  // namespace

std::span<const PoseChannel> pose_channels() {
  static constexpr auto named = [] {
    std::array<PoseChannel, detail::channels.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] = {detail::channels[i].name, detail::channels[i].field};
    return all;
  }();
  return named;
}

std::string_view state_name(Eyes eyes) { return name_in(detail::eyes_names, eyes); }
std::string_view state_name(Mouth mouth) { return name_in(detail::mouth_names, mouth); }
std::string_view state_name(Effect effect) { return name_in(detail::effect_names, effect); }
std::string_view state_name(Hand hand) { return name_in(detail::hand_names, hand); }

Pose mix(const Pose& from, const Pose& to, double k) {
  Pose pose = k < 0.5 ? from : to;
  for (const detail::Channel& channel : detail::channels) {
    const double start = from.*channel.field;
    double end = to.*channel.field;
    if (channel.kind == detail::Channel::Kind::turns) end -= std::round(end - start);
    if (channel.kind == detail::Channel::Kind::angle)
      end -= detail::tau * std::round((end - start) / detail::tau);
    if (channel.field != &Pose::effect_time) pose.*channel.field = std::lerp(start, end, k);
  }
  return pose;
}

double fall_stretch(double speed, double full_speed, double most) {
  return 1 + most * unit(std::abs(speed) / full_speed);
}

double landing_squash(double impact, double seconds, double full_impact, double most) {
  const double k = seconds / 0.3;
  if (std::isnan(k) || k < 0 || k >= 1) return 1;
  return 1 - most * unit(std::abs(impact) / full_impact) * (1 - k) * (1 - k) * std::cos(1.5 * detail::pi * k);
}

bool blinking(double t, std::uint32_t seed) {
  constexpr double period = 3.6;
  constexpr double shut = 0.12;
  // One blink in each period, at a moment that differs from period to period.
  const double cycle = std::floor(t / period);
  if (!(std::abs(cycle) < 1e15)) return false;
  const std::uint64_t noise = detail::scrambled(static_cast<std::uint64_t>(static_cast<std::int64_t>(cycle)) +
                                                detail::scrambled(seed + 1ULL));
  const double since = t - cycle * period - (0.4 + static_cast<double>(noise % 1024) / 1024 * 2.8);
  return since >= 0 && since < shut;
}

}  // namespace sprite
