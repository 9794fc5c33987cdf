#include "rig/solver/stepping.hpp"

#include <sprite/easing.hpp>

#include "rig/solver/spline.hpp"

namespace sprite::detail {
namespace {

/// The share of a climbing cycle for which a hand or foot holds on.
constexpr double holding_share = 0.6;
/// How far above the middle of its cycle it takes hold, in steps.
constexpr double climbing_reach = 0.44;
/// How far it comes off the wall on its way up, in those reaches.
constexpr double climbing_clearance = 0.7;
/// How steeply a foot leaves and meets the ground, in lifts to a swing.
constexpr double takeoff_slope = 1.8;

/// A body's step at some gait, between its walk and its run.
class Stride {
 public:
  Stride(const Skeleton& skeleton, const Pose& pose)
      : slow_(skeleton.plan->walk),
        fast_(skeleton.plan->run),
        haste_(unit(pose.gait - 1)),
        size_(unit(pose.gait)),
        reach_(size_ * skeleton.measures.step * skeleton.gait.stride *
               std::lerp(slow_.reach, fast_.reach, haste_)),
        lift_(size_ * skeleton.measures.step * skeleton.gait.lift),
        duty_(std::lerp(slow_.duty, fast_.duty, haste_)) {}

  [[nodiscard]] double distance() const { return 2 * reach_ / duty_; }

  [[nodiscard]] Footfall foot(const Chain& leg, double stride) const {
    // A frame at the very moment of landing must find the foot down, though its phase was rounded.
    constexpr double slack = 1.0 / 4096;
    const double phase = fraction(stride - std::lerp(leg.walk_phase, leg.run_phase, haste_) + slack) - slack;
    if (phase < duty_) return {{reach_ - distance() * phase, 0}};

    // The foot leaves and meets the ground at the ground's own speed, so it does not scuff.
    const double k = (phase - duty_) / (1 - duty_);
    const double ground_speed = -2 * (1 - duty_) / duty_;
    const auto place = [&](const StepStyle& style) {
      return spline<Point>(style.swing, k, {ground_speed, takeoff_slope}, {ground_speed, -takeoff_slope});
    };
    const auto toes = [&](const StepStyle& style) { return spline<double>(style.toes, k, 0, 0); };
    const Point at = mix(place(slow_), place(fast_), haste_);
    return {{reach_ * at.x, -lift_ * at.y}, size_ * std::lerp(toes(slow_), toes(fast_), haste_)};
  }

 private:
  const StepStyle& slow_;
  const StepStyle& fast_;
  double haste_;  ///< From 0, walking, to 1.
  double size_;
  double reach_;
  double lift_;
  double duty_;
};

double unscaled_distance(const Skeleton& skeleton, const Pose& pose) {
  const BodyPlan& plan = *skeleton.plan;
  if (climbs(pose) && plan.climb == Climb::by_hand)
    return 2 * climbing_reach * skeleton.measures.step / holding_share;
  if (!plan.glide) return Stride(skeleton, pose).distance();
  if (climbs(pose) && plan.glide->climb) return *plan.glide->climb;
  return unit(pose.gait) * skeleton.gait.stride *
         std::lerp(plan.glide->walk, plan.glide->run, unit(pose.gait - 1));
}

}  // namespace

Footfall step(const Skeleton& skeleton, const Chain& leg, const Pose& pose) {
  return Stride(skeleton, pose).foot(leg, pose.stride);
}

Vec3 climbing_hold(const Skeleton& skeleton, double phase) {
  const double reach = climbing_reach * skeleton.measures.step;
  const double held = fraction(phase);
  if (held < holding_share) return {0, reach * (2 * held / holding_share - 1)};
  const double k = (held - holding_share) / (1 - holding_share);
  return Vec3{-climbing_clearance * std::sin(pi * k), 1 - 2 * ease(Ease::in_out_sine, k)} * reach;
}

double cycle_distance(const Skeleton& skeleton, const Pose& pose) {
  return unscaled_distance(skeleton, pose) * skeleton.proportions.size;
}

}  // namespace sprite::detail
