#include "model/curves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sprite::viewer {
namespace {

constexpr Pose at_rest;
constexpr double negligible = 1e-3;

}  // namespace

std::vector<ChannelCurve> curves_of(const Clip& clip) {
  constexpr int samples = 160;
  // Stops just short of the end, where a loop has begun again.
  const double step = clip.seconds() * (1 - 1e-9) / (samples - 1);
  std::vector<Pose> poses(samples);
  for (int i = 0; i < samples; ++i) poses[i] = clip.pose(i * step);

  std::vector<ChannelCurve> curves;
  for (const PoseChannel& channel : pose_channels()) {
    ChannelCurve curve{channel, {}, at_rest.*channel.field, at_rest.*channel.field};
    for (const Pose& pose : poses) {
      const double value = curve.values.emplace_back(pose.*channel.field);
      curve.low = std::min(curve.low, value);
      curve.high = std::max(curve.high, value);
    }
    if (curve.high - curve.low > negligible) curves.push_back(std::move(curve));
  }
  return curves;
}

std::string describe(const Pose& pose) {
  std::vector<std::string> words;
  for (const PoseChannel& channel : pose_channels()) {
    if (std::abs(pose.*channel.field - at_rest.*channel.field) > negligible)
      words.push_back(fmt::format("{} {:.3g}", channel.name, pose.*channel.field));
  }
  if (pose.eyes != at_rest.eyes) words.push_back(fmt::format("eyes {}", state_name(pose.eyes)));
  if (pose.mouth != at_rest.mouth) words.push_back(fmt::format("mouth {}", state_name(pose.mouth)));
  if (pose.effect != at_rest.effect) words.push_back(fmt::format("effect {}", state_name(pose.effect)));
  return words.empty() ? "at rest" : fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace sprite::viewer
