#include "rig/moves/manner.hpp"

#include <algorithm>
#include <array>

namespace sprite::detail {
namespace {

/// What a temperament does.
struct Bearing {
  double time = 1;     ///< Multiplies the length of a clip; of one that travels, by its square root.
  double bounce = 1;   ///< Multiplies how far the trunk sinks and squashes.
  double gesture = 1;  ///< Multiplies how far it twists, and swings its arms as it steps.
  double lean = 0;     ///< These are added to the pose.
  double crouch = 0;
  double head = 0;
  double elbow = 0;
  double spread = 0;
  double tremble = 0;  ///< Of the head, in radians.
  /// What it shows in place of each state of the eyes, and of the mouth.
  std::array<Eyes, 7> eyes{Eyes::open, Eyes::closed, Eyes::happy, Eyes::angry,
                           Eyes::hurt, Eyes::dead,   Eyes::wide};
  std::array<Mouth, 5> mouths{Mouth::smile, Mouth::open, Mouth::grit, Mouth::frown, Mouth::round};

  Bearing showing(Eyes instead, Eyes of) && {
    eyes[static_cast<std::size_t>(of)] = instead;
    return *this;
  }
  Bearing showing(Mouth instead, Mouth of) && {
    mouths[static_cast<std::size_t>(of)] = instead;
    return *this;
  }
};

Bearing bearing_of(Temperament temperament) {
  switch (temperament) {
    case Temperament::heavy:
      return Bearing{.time = 1.25, .bounce = 1.3, .gesture = 0.85, .lean = 0.04, .crouch = 0.1, .spread = 0.1}
          .showing(Mouth::grit, Mouth::open);
    case Temperament::nimble:
      return Bearing{
          .time = 0.82, .bounce = 1.15, .gesture = 1.1, .lean = 0.03, .crouch = -0.06, .elbow = 0.2}
          .showing(Mouth::smile, Mouth::frown);
    case Temperament::sneaky:
      return Bearing{.time = 0.92, .bounce = 0.7, .gesture = 0.7, .lean = 0.16, .crouch = 0.25, .elbow = 0.45}
          .showing(Eyes::angry, Eyes::open);
    case Temperament::menacing:
      return Bearing{.time = 1.12,
                     .bounce = 0.85,
                     .lean = 0.09,
                     .crouch = 0.06,
                     .head = 1.2,
                     .elbow = 0.15,
                     .spread = 0.16}
          .showing(Eyes::angry, Eyes::open)
          .showing(Eyes::angry, Eyes::happy)
          .showing(Mouth::frown, Mouth::smile);
    case Temperament::frail:
      return Bearing{.time = 1.3,
                     .bounce = 0.7,
                     .gesture = 0.7,
                     .lean = 0.12,
                     .crouch = 0.12,
                     .head = 0.8,
                     .tremble = 0.015}
          .showing(Eyes::wide, Eyes::angry)
          .showing(Mouth::round, Mouth::open);
    default:
      return {};
  }
}

/// A stoop is made up for by this share of it in the head, which looks ahead.
constexpr double head_lift = -0.5;
constexpr double trembles_a_second = 3;
/// A limp dips the hips and rocks the trunk once in a cycle, as the bad leg takes the weight.
constexpr Wave limp_dip{0.26, 1, -0.45};
constexpr Wave limp_rock{0.09, 1, -0.5};

/// Scales how far a curve strays from `rest`.
void amplify(ClipDef& clip, std::initializer_list<const char*> channels, double by, double rest = 0) {
  for (const char* name : channels) {
    const auto found = clip.curves.find(name);
    if (found == clip.curves.end()) continue;
    for (Wave& wave : found->second.waves) wave.amplitude *= by;
    for (Keyframe& key : found->second.keys) key.value = std::lerp(rest, key.value, by);
  }
}

void offset(ClipDef& clip, const char* channel, double by) {
  if (by == 0) return;
  Curve& curve = clip.curves[channel];
  curve.constant = curve.constant.value_or(0) + by;
}

/// Whether it moves a channel at all.
bool uses(const ClipDef& clip, const char* channel) {
  const auto found = clip.curves.find(channel);
  return found != clip.curves.end() && (found->second.constant.value_or(0) != 0 ||
                                        !found->second.keys.empty() || !found->second.waves.empty());
}

template <class State, class Table>
void swap_states(std::vector<Step<State>>& steps, const Table& table) {
  if (steps.empty() || steps.front().at > 0) steps.insert(steps.begin(), Step<State>{});
  for (Step<State>& step : steps) {
    if (const auto index = static_cast<std::size_t>(step.state); index < table.size())
      step.state = table[index];
  }
}

}  // namespace

void apply_gait(ClipDef& clip, const Gait& gait) {
  clip.seconds = clip.seconds.value_or(1) / gait.pace;
  amplify(clip, {"crouch", "y", "head"}, gait.bounce);
  amplify(clip, {"stretch"}, gait.bounce, 1);
  amplify(clip, {"x"}, gait.stride);
  amplify(clip, {"arm_near", "arm_far", "twist"}, gait.swing);
  offset(clip, "lean", gait.lean);
  offset(clip, "crouch", gait.crouch);
  offset(clip, "tilt", head_lift * gait.lean);
  if (!gait.limp) return;
  clip.curves["crouch"].waves.push_back(limp_dip);
  clip.curves["lean"].waves.push_back(limp_rock);
  offset(clip, "crouch", limp_dip.amplitude / 2);
}

void apply_temperament(ClipDef& clip, Temperament temperament) {
  if (temperament == Temperament::plain) return;
  const Bearing bearing = bearing_of(temperament);
  const bool travels = uses(clip, "gait");
  clip.seconds = clip.seconds.value_or(1) * (travels ? std::sqrt(bearing.time) : bearing.time);
  amplify(clip, {"crouch", "head"}, bearing.bounce);
  amplify(clip, {"stretch"}, std::sqrt(bearing.bounce), 1);
  if (travels) amplify(clip, {"arm_near", "arm_far", "twist"}, bearing.gesture);
  swap_states(clip.eyes, bearing.eyes);
  swap_states(clip.mouth, bearing.mouths);
  // It has no bearing to keep while it lies, rolls or hangs on.
  if (std::ranges::any_of(std::array{"topple", "rest", "roll", "rock", "climb"},
                          [&](const char* name) { return uses(clip, name); }))
    return;
  offset(clip, "lean", bearing.lean);
  offset(clip, "tilt", head_lift * bearing.lean);
  offset(clip, "head", bearing.head);
  offset(clip, "elbow", bearing.elbow);
  offset(clip, "spread_near", bearing.spread);
  offset(clip, "spread_far", bearing.spread);
  if (!uses(clip, "flap")) offset(clip, "crouch", bearing.crouch);  // A flyer would land.
  if (bearing.tremble != 0)
    clip.curves["tilt"].waves.push_back(
        {bearing.tremble, std::max(std::round(trembles_a_second * *clip.seconds), 1.0)});
}

}  // namespace sprite::detail
