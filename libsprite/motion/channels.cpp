#include "motion/channels.hpp"

#include "core/names.hpp"
#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

using Kind = Channel::Kind;

constexpr Pose at_rest;
constexpr double least_factor = 1.0 / 64;

constexpr double steps_per_unit(Kind kind) { return kind == Kind::length ? 64 : 4096; }

double in_range(double value, Kind kind) {
  const double most = 32767 / steps_per_unit(kind);
  if (kind == Kind::turns) return fraction(value);
  if (kind == Kind::angle && std::abs(value) > most) return std::remainder(value, tau);
  if (kind == Kind::factor && std::abs(value) < least_factor) return value < 0 ? -least_factor : least_factor;
  return std::clamp(value, -most, most);
}

template <class State, class Names>
State known_or_first(State state, const Names& names) {
  return static_cast<std::size_t>(state) < names.size() ? state : State{};
}

}  // namespace

const Channel* find_channel(std::string_view name, std::span<const std::string> own) {
  const std::string wanted = folded(name);
  for (std::size_t i = 0; i < std::min(own.size(), own_channels); ++i) {
    if (folded(own[i]) == wanted) return &channels[channels.size() - own_channels + i];
  }
  const auto found = std::ranges::find(channels, wanted, &Channel::name);
  return found == channels.end() ? nullptr : &*found;
}

std::vector<std::string> channel_names(std::span<const std::string> own) {
  std::vector<std::string> names;
  names.reserve(channels.size() + own.size());
  for (const Channel& channel : channels) names.emplace_back(channel.name);
  for (const std::string& name : own) names.push_back(folded(name));
  return names;
}

Pose sanitized(Pose pose) {
  for (const Channel& channel : channels) {
    double& value = pose.*channel.field;
    value = std::isfinite(value) ? in_range(value, channel.kind) : at_rest.*channel.field;
  }
  pose.eyes = known_or_first(pose.eyes, eyes_names);
  pose.mouth = known_or_first(pose.mouth, mouth_names);
  pose.effect = known_or_first(pose.effect, effect_names);
  pose.hand_near = known_or_first(pose.hand_near, hand_names);
  pose.hand_far = known_or_first(pose.hand_far, hand_names);
  if (pose.facing > Facing::up_right) pose.facing = Facing::right;
  return pose;
}

PackedPose::PackedPose(const Pose& pose) {
  const Pose sane = sanitized(pose);
  std::size_t slot = 0;
  for (const Channel& channel : channels) {
    const long steps = std::lrint(sane.*channel.field * steps_per_unit(channel.kind));
    values_[slot++] = static_cast<std::int16_t>(channel.kind == Kind::turns ? steps % 4096 : steps);
  }
  values_[slot++] = static_cast<std::int16_t>(sane.eyes);
  values_[slot++] = static_cast<std::int16_t>(sane.mouth);
  values_[slot++] = static_cast<std::int16_t>(sane.effect);
  values_[slot++] = static_cast<std::int16_t>(sane.hand_near);
  values_[slot] = static_cast<std::int16_t>(sane.hand_far);

  std::array<std::uint64_t, sizeof values_ / sizeof(std::uint64_t)> words{};
  std::memcpy(words.data(), values_.data(), sizeof words);
  for (const std::uint64_t word : words) hash_ = scrambled(hash_ ^ word);
}

Pose PackedPose::unpacked() const {
  Pose pose;
  std::size_t slot = 0;
  for (const Channel& channel : channels)
    pose.*channel.field = values_[slot++] / steps_per_unit(channel.kind);
  pose.eyes = static_cast<Eyes>(values_[slot++]);
  pose.mouth = static_cast<Mouth>(values_[slot++]);
  pose.effect = static_cast<Effect>(values_[slot++]);
  pose.hand_near = static_cast<Hand>(values_[slot++]);
  pose.hand_far = static_cast<Hand>(values_[slot]);
  return pose;
}

}  // namespace sprite::detail
