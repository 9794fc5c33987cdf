#pragma once

#include <string>
#include <vector>

#include <sprite/clip.hpp>

namespace sprite::viewer {

/// One channel of a clip's pose, sampled evenly from its start to its end.
struct ChannelCurve {
  PoseChannel channel;
  std::vector<double> values;
  double low = 0;  ///< The range takes in the channel's value at rest.
  double high = 0;
};

/// The channels that the clip takes away from rest.
std::vector<ChannelCurve> curves_of(const Clip& clip);

/// What sets a pose apart from rest, such as "sy 1.04, eyes closed".
std::string describe(const Pose& pose);

}  // namespace sprite::viewer
