#include "rig/stepping.hpp"

#include <sprite/easing.hpp>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

constexpr double holding_share = 0.6;

/// The shape of a step.
struct Stride {
  double run;    ///< From 0, walking, to 1.
  double reach;  ///< How far the foot goes ahead of and behind its place.
  double lift;
  double duty;  ///< The share of the cycle that it spends on the ground.
};

Stride stride_of(const Skeleton& skeleton, const Pose& pose) {
  const double run = unit(pose.gait - 1);
  const double size = unit(pose.gait) * leg_length(skeleton);
  const bool crawler = skeleton.body == Body::crawler;
  return {.run = run,
          .reach =
              size * skeleton.gait.stride * (crawler ? std::lerp(0.3, 0.42, run) : std::lerp(0.56, 0.7, run)),
          .lift = size * skeleton.gait.lift * (crawler ? 0.26 : std::lerp(0.34, 0.6, run)),
          .duty = crawler ? 0.5 : std::lerp(0.55, 0.34, run)};
}

}  // namespace

double leg_length(const Skeleton& skeleton) {
  if (skeleton.legs.empty() || skeleton.body == Body::flyer) return 16;
  double sum = 0;
  for (const Chain& leg : skeleton.legs)
    sum += length(skeleton.joints[leg.end].at - skeleton.joints[leg.top].at);
  return sum / static_cast<double>(skeleton.legs.size()) * skeleton.proportions.legs;
}

Footfall step(const Skeleton& skeleton, const Chain& leg, const Pose& pose) {
  const Stride stride = stride_of(skeleton, pose);
  const double phase = fraction(pose.stride - std::lerp(leg.walk_phase, leg.run_phase, stride.run) + 1e-9);
  if (phase < stride.duty) return {{stride.reach * (1 - 2 * phase / stride.duty), 0}};

  // The foot kicks back as it leaves the ground, swings through, and reaches past its landing place.
  const double k = (phase - stride.duty) / (1 - stride.duty);
  const double x = 2 * ease(Ease::in_out_sine, k) - 1 - (0.1 + 0.3 * stride.run) * std::sin(tau * k);
  const double height = std::sin(pi * k) * (1 + 0.35 * std::cos(pi * k));
  const double toes = std::sin(pi * k) * (0.25 + 1.3 * std::cos(pi * k)) * (0.7 + 0.6 * stride.run);
  return {{stride.reach * x, -stride.lift * height}, toes * unit(pose.gait)};
}

double climbing_height(double phase) {
  const double k = fraction(phase);
  if (k < holding_share) return 1 - 2 * k / holding_share;
  return 2 * ease(Ease::in_out_sine, (k - holding_share) / (1 - holding_share)) - 1;
}

double climbing_reach(const Skeleton& skeleton) { return 0.36 * leg_length(skeleton); }

double cycle_distance(const Skeleton& skeleton, const Pose& pose) {
  const Stride stride = stride_of(skeleton, pose);
  const bool ladder = skeleton.body == Body::biped && pose.climb > 0.5;
  return (ladder ? 2 * climbing_reach(skeleton) / holding_share : 2 * stride.reach / stride.duty) *
         skeleton.proportions.size;
}

}  // namespace sprite::detail
