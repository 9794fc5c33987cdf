#include "rig/stepping.hpp"

#include <array>

#include <sprite/easing.hpp>

#include "motion/body_clips.hpp"
#include "rig/spline.hpp"

namespace sprite::detail {
namespace {

constexpr double holding_share = 0.6;
constexpr double climbing_reach = 0.44;

/// One way of stepping. Lengths are in legs.
struct StepStyle {
  double reach;  ///< How far ahead of its place the foot lands, and how far behind it leaves.
  double duty;   ///< The share of the cycle that it spends on the ground.
  /// The way from there to the next landing, at even times: x is in reaches, and y is the height.
  std::array<Point, 7> swing;
  std::array<double, 7> toes;  ///< How far they point down, at those times.
};

constexpr StepStyle walk{
    0.6,
    0.55,
    {{{-1, 0}, {-1.12, 0.15}, {-0.72, 0.29}, {0, 0.31}, {0.72, 0.25}, {1.12, 0.14}, {1, 0}}},
    {0, 0.7, 0.7, 0.25, -0.25, -0.5, 0}};
/// The heel kicks up behind, the knee drives through, and the foot reaches out before it paws back.
constexpr StepStyle run{
    0.62,
    0.27,
    {{{-1, 0}, {-1.75, 0.38}, {-1.5, 0.66}, {-0.25, 0.42}, {1.15, 0.48}, {1.7, 0.32}, {1, 0}}},
    {0, 1.35, 1.75, 0.85, -0.35, -0.8, 0}};
constexpr StepStyle gallop{
    0.52,
    0.25,
    {{{-1, 0}, {-1.75, 0.3}, {-1.5, 0.46}, {-0.2, 0.42}, {1.2, 0.46}, {1.75, 0.3}, {1, 0}}},
    {0, 1.4, 1.8, 1.1, -0.1, -0.6, 0}};
constexpr std::array<Point, 7> skitter{
    {{-1, 0}, {-1.1, 0.16}, {-0.7, 0.3}, {0, 0.36}, {0.7, 0.3}, {1.1, 0.16}, {1, 0}}};
constexpr StepStyle creep{0.34, 0.5, skitter, {}};
constexpr StepStyle scuttle{0.46, 0.42, skitter, {}};

/// A body's step at some gait, between its walk and its run.
class Stride {
 public:
  Stride(const Skeleton& skeleton, const Pose& pose)
      : slow_(skeleton.body == Body::crawler ? creep : walk),
        fast_(skeleton.body == Body::crawler ? scuttle : (skeleton.body == Body::biped ? run : gallop)),
        haste_(unit(pose.gait - 1)),
        size_(unit(pose.gait)),
        // Four legs share the length of the body, so each takes a shorter step.
        reach_(size_ * skeleton.measures.step * skeleton.gait.stride *
               std::lerp(slow_.reach * (skeleton.body == Body::quadruped ? 0.75 : 1), fast_.reach, haste_)),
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
      return spline<Point>(style.swing, k, {ground_speed, 1.8}, {ground_speed, -1.8});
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
  const bool climbing = pose.climb > 0.5;
  const double haste = unit(pose.gait - 1);
  const double size = unit(pose.gait) * skeleton.gait.stride;
  switch (skeleton.body) {
    case Body::blob:
      return climbing ? inching_distance
                      : size * std::lerp(walking_hop.distance, running_hop.distance, haste);
    case Body::flyer:
      return size * std::lerp(34, 62, haste);
    case Body::biped:
      if (climbing) return 2 * climbing_reach * skeleton.measures.step / holding_share;
      [[fallthrough]];
    default:
      return Stride(skeleton, pose).distance();
  }
}

}  // namespace

Footfall step(const Skeleton& skeleton, const Chain& leg, const Pose& pose) {
  return Stride(skeleton, pose).foot(leg, pose.stride);
}

Point climbing_hold(const Skeleton& skeleton, double phase) {
  const double reach = climbing_reach * skeleton.measures.step;
  const double held = fraction(phase);
  if (held < holding_share) return {0, reach * (2 * held / holding_share - 1)};
  const double k = (held - holding_share) / (1 - holding_share);
  return Point{-0.7 * std::sin(pi * k), 1 - 2 * ease(Ease::in_out_sine, k)} * reach;
}

double cycle_distance(const Skeleton& skeleton, const Pose& pose) {
  return unscaled_distance(skeleton, pose) * skeleton.proportions.size;
}

}  // namespace sprite::detail
