#include "motion/layering.hpp"

#include <sprite/limits.hpp>

#include "motion/clip_data.hpp"

namespace sprite::detail {
namespace {

/// A one-shot that overruns a whole number of cycles by less than this share of one is hurried to fit.
constexpr double overrun = 0.25;
/// The share of each clip's lean that is kept.
constexpr double lean_share = 0.7;

/// What carries the figure about, and so belongs to the legs. `y` is theirs too, since a flyer's is its
/// flight.
constexpr std::array channels_of_legs{&Pose::sx,
                                      &Pose::sy,
                                      &Pose::x,
                                      &Pose::y,
                                      &Pose::crouch,
                                      &Pose::stride,
                                      &Pose::gait,
                                      &Pose::tuck,
                                      &Pose::climb,
                                      &Pose::tail,
                                      &Pose::flap,
                                      &Pose::lag_x,
                                      &Pose::lag_y,
                                      &Pose::rest,
                                      &Pose::topple,
                                      &Pose::spin,
                                      &Pose::roll,
                                      &Pose::rock,
                                      &Pose::curl,
                                      &Pose::toes_near,
                                      &Pose::toes_far,
                                      &Pose::away,
                                      &Pose::wriggle,
                                      &Pose::foot_near_forward,
                                      &Pose::foot_near_up,
                                      &Pose::foot_near_out,
                                      &Pose::foot_far_forward,
                                      &Pose::foot_far_up,
                                      &Pose::foot_far_out};

/// How one of the two clips plays within the whole.
struct Layer {
  /// Its phase at a phase of the whole.
  [[nodiscard]] double phase(double whole) const {
    return clip.loops() ? fraction(whole * turns) : std::min(whole * turns, 1.0);
  }

  Clip clip;
  double turns;  ///< How many times it plays; a one-shot plays once, and holds for the rest.
};

Layer layer_of(const Clip& clip, double seconds) {
  const double turns = seconds / clip.seconds();
  return {clip, std::max(clip.loops() ? std::round(turns) : turns, 1.0)};
}

void add_events(std::vector<Event>& events, const Layer& layer, bool of_legs) {
  const int passes =
      layer.clip.loops() ? static_cast<int>(std::min<double>(layer.turns, limits::curve_terms)) : 1;
  for (int pass = 0; pass < passes; ++pass) {
    for (const Event& event : layer.clip.events()) {
      // The feet and the wings are not the upper clip's to report.
      if (!of_legs && (event.name == "footstep" || event.name == "flap")) continue;
      if (events.size() < limits::curve_terms)
        events.push_back({event.name, (pass + event.at) / layer.turns});
    }
  }
}

}  // namespace

ClipDef layered(const Clip& legs, const Clip& upper) {
  const double cycles = upper.seconds() / legs.seconds();
  const double whole_cycles = std::max(upper.loops() ? std::round(cycles) : std::ceil(cycles - overrun), 1.0);
  const double seconds =
      std::min(legs.seconds() * (legs.loops() ? whole_cycles : std::max(upper.loops() ? 1 : cycles, 1.0)),
               limits::clip_seconds);
  const Layer below = layer_of(legs, seconds);
  const Layer above = layer_of(upper, seconds);

  // Whole frames of the legs, unless they are so few that the upper body would jerk.
  const double own = legs.frames() * below.turns;
  const double frames = own * std::max(std::round(upper.frames() * above.turns / own), 1.0);
  ClipDef clip{.name = legs.name() + "+" + upper.name(),
               .seconds = seconds,
               .frames = static_cast<int>(std::min<double>(std::round(frames), limits::clip_frames)),
               .loop = legs.loops(),
               .events = std::vector<Event>{}};
  add_events(*clip.events, below, true);
  add_events(*clip.events, above, false);
  clip.pose = [below, above, seconds](double t) {
    const Pose lower = below.clip.data().acted(below.phase(t / seconds));
    Pose pose = above.clip.data().acted(above.phase(t / seconds));
    for (const auto channel : channels_of_legs) pose.*channel = lower.*channel;
    // A lean that is a tumble must come all the way round.
    pose.lean = std::abs(lower.lean) > pi / 2 ? lower.lean
                                              : lean_share * (lower.lean + std::remainder(pose.lean, tau));
    pose.tilt += lean_share * lower.tilt;
    return pose;
  };
  return clip;
}

}  // namespace sprite::detail
