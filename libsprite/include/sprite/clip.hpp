#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/easing.hpp>
#include <sprite/pose.hpp>

namespace sprite {

enum class Body : std::uint8_t { biped, quadruped, crawler, flyer, blob };

SPRITE_API std::string_view body_name(Body body);
/// Throws `Error` for an unknown name.
SPRITE_API Body body_named(std::string_view name);

/// What a character fights with: a part of its body, or from `sword` on, a kind of thing that it holds.
enum class Weapon : std::uint8_t {
  fists,
  jaws,
  horns,
  claws,
  pincers,
  sting,
  sword,
  dagger,
  axe,
  hammer,
  spear,
  staff,
  wand,
  torch,
  bow,
  gun
};

SPRITE_API std::string_view weapon_name(Weapon weapon);

/// `amplitude * sin(2 pi (cycles * phase + shift))`.
struct Wave {
  double amplitude = 0;
  double cycles = 1;
  double shift = 0;
};

struct Keyframe {
  double at = 0;  ///< Phase, from 0 to 1.
  double value = 0;
  Easing easing{};  ///< How the curve arrives from the key before.
};

/// One channel over a clip: the sum of a constant, waves and eased keys.
struct SPRITE_API Curve {
  /// With neither a constant nor keys, waves swing about the channel's value at rest.
  std::optional<double> constant{};
  std::vector<Wave> waves{};
  std::vector<Keyframe> keys{};  ///< In order of `at`.

  [[nodiscard]] double at(double phase, double rest = 0) const;
};

/// A state that holds from phase `at` until the next step.
template <class State>
struct Step {
  double at = 0;
  State state{};
};

/// A moment that a game reacts to, such as "footstep" or "hit".
struct Event {
  std::string name{};
  double at = 0;  ///< Phase, from 0 to 1.
};

/// A new clip, or changes to a stock one. What is left unset comes from the clip it starts from.
struct ClipDef {
  /// Whom a variant is for. What is empty or unset holds for all.
  struct When {
    std::vector<Body> bodies{};
    std::vector<Weapon> weapons{};
    std::optional<bool> armed{};  ///< Whether the weapon is a held one.
    std::optional<bool> slither{};
    std::optional<bool> shield{};  ///< Whether it carries one.
  };

  std::string name{};
  std::optional<double> seconds{};  ///< 1 for a new clip.
  std::optional<int> frames{};      ///< 16 a second for a new clip.
  std::optional<bool> loop{};       ///< True for a new clip.
  /// A pure function of seconds since the start. Curves and steps replace channels of its result.
  std::function<Pose(double)> pose{};
  /// By the name of a number in `Pose`, or "stretch", which sets `sy`, and `sx` to its inverse.
  std::map<std::string, Curve> curves{};
  std::vector<Step<Eyes>> eyes{};
  std::vector<Step<Mouth>> mouth{};
  std::vector<Step<Effect>> effect{};
  std::optional<std::vector<Event>> events{};
  /// The clip to start from. Unset: the basic clip called `name`, or else the standing figure.
  std::string like{};
  std::vector<Step<Hand>> hand_near{};
  std::vector<Step<Hand>> hand_far{};
  /// Further changes, in order, each made if its `when` holds. One that has a `like` starts afresh.
  std::vector<ClipDef> variants{};
  When when{};
};

/// Where a time falls in a clip.
struct Sample {
  int frame = 0;
  double time = 0;   ///< Seconds into the clip at which that frame's pose is taken.
  double phase = 0;  ///< The time itself, unquantized, from 0 to 1.
};

/// Splits a clip into `frames` equal spans. Loops wrap, negative time included. One-shots clamp, and their
/// last frame shows the pose at `seconds`. A time that is not finite counts as the nearest end, or as 0.
SPRITE_API Sample quantize(double t, double seconds, int frames, bool loop);

namespace detail {
struct ClipData;
}

/// An animation: a pure function from time to pose. A cheap immutable handle, safe to share among threads.
class SPRITE_API Clip {
 public:
  explicit Clip(std::shared_ptr<const detail::ClipData> data) : data_(std::move(data)) {}

  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] double seconds() const;
  [[nodiscard]] int frames() const;
  [[nodiscard]] bool loops() const;

  /// The pose at the raw time `t`. Finite for every `t`.
  [[nodiscard]] Pose pose(double t) const;
  [[nodiscard]] Sample sample(double t) const;
  /// The pose of a frame, exactly as it is baked. `frame` is clamped.
  [[nodiscard]] Pose frame_pose(int frame) const;
  /// Seconds into the clip at which a frame first shows.
  [[nodiscard]] double frame_start(int frame) const;

  /// In order of time.
  [[nodiscard]] const std::vector<Event>& events() const;
  /// Units a second to move the character so that its feet do not slide; 0 for a clip that stands still.
  [[nodiscard]] double stride_speed() const;
  /// The same as a velocity on screen, for a character with this facing. A climb goes up whatever the facing.
  [[nodiscard]] Point stride_velocity(Facing facing = Facing::right) const;

  [[nodiscard]] const detail::ClipData& data() const { return *data_; }
  friend bool operator==(const Clip&, const Clip&) = default;

 private:
  std::shared_ptr<const detail::ClipData> data_;
};

/// What is left of the clip before, during a cross-fade.
struct Fade {
  std::optional<Clip> from{};
  double t = 0;       ///< In `from`.
  double weight = 0;  ///< Of `from`, from 0 to 1. It is drawn in quarters, so that blends stay cacheable.
};

enum class ClipGroup : std::uint8_t { basic, combat, platforming, life, expressions };
inline constexpr std::array clip_groups{ClipGroup::basic, ClipGroup::combat, ClipGroup::platforming,
                                        ClipGroup::life, ClipGroup::expressions};

SPRITE_API std::string_view group_name(ClipGroup group);
/// Clips that every character has, in their usual order. A sheet holds the 14 basic ones unless told
/// otherwise.
SPRITE_API const std::vector<std::string>& stock_clip_names(ClipGroup group = ClipGroup::basic);

/// A clip that belongs to no character; any look can play it. Throws `Error` for a bad description.
SPRITE_API Clip make_clip(const ClipDef& def, Body body = Body::biped);

}  // namespace sprite
