#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <sprite/api.hpp>
#include <sprite/facing.hpp>

namespace sprite {

enum class Eyes : std::uint8_t { open, closed, happy, angry, hurt, dead, wide, sad, worried };
enum class Mouth : std::uint8_t { smile, open, grit, frown, round, flat, wavy, shout };
/// A small mark drawn beside characters that ask for effects.
enum class Effect : std::uint8_t {
  none,
  sleep,
  stars,
  smear,
  dust,
  sparkles,
  streak,
  shock,
  magic,
  shot,
  dizzy,
  bubbles,
  // These tell a feeling beside a figure that has no stock eyes to show it.
  joy,
  anger,
  tears,
  alarm,
  sweat,
  ache
};
enum class Hand : std::uint8_t { fist, open, point };

/// What a character is doing at one instant. Channels hold meanings and each body maps them to its own
/// joints, so one clip fits every body and every facing. Lengths are design units; angles are radians,
/// clockwise on screen when it faces right. Its *near* side is its right-hand one.
struct Pose {
  double sx = 1;        ///< Width, scaled about the feet. Negative mirrors the figure.
  double sy = 1;        ///< Height, scaled about the feet.
  double x = 0;         ///< Shifts the hips forward; planted feet stay.
  double y = 0;         ///< Moves the whole figure down; a hop is negative.
  double lean = 0;      ///< Forward, about the hip.
  double crouch = 0;    ///< Lowers the hips: 1 is as low as the legs go.
  double stride = 0;    ///< Phase of the step cycle, in turns.
  double gait = 0;      ///< Size of the steps: 0 stands, 1 walks, 2 runs.
  double tuck = 0;      ///< Legs in the air: 1 is pulled up, -1 is spread and dangling.
  double climb = 0;     ///< At 1 the step cycle goes up a wall.
  double arm_near = 0;  ///< Swing of the arm on the viewer's side: 0 hangs, pi/2 points forward.
  double arm_far = 0;
  double elbow = 0;  ///< Bends both arms: 1 is a right angle.
  double head = 0;   ///< Moves the head down.
  double tilt = 0;   ///< Nods the head forward.
  double tail = 0;   ///< Wag, from -1 to 1.
  double flap = 0;   ///< Wings: -1 is up, 1 is down.
  double lag_x = 0;  ///< Where loose parts (ears, tails, capes) trail to, from about -1 to 1.
  double lag_y = 0;
  double rest = 0;         ///< At 1 the body sits or lies down.
  double topple = 0;       ///< At 1 the body has fallen over.
  double strike = 0;       ///< From 0.5 up, attack boxes are active.
  double flash = 0;        ///< At 1 the figure is white.
  double effect_time = 0;  ///< Progress of `effect`, from 0 to 1.
  Eyes eyes = Eyes::open;
  Mouth mouth = Mouth::smile;
  Effect effect = Effect::none;

  double twist = 0;        ///< Turns the chest: positive brings the near shoulder forward.
  double head_turn = 0;    ///< Turns the head to the near side.
  double spin = 0;         ///< Turns the whole figure to the near side, through its other views.
  double spread_near = 0;  ///< Lifts an arm out to its side: pi/2 is level.
  double spread_far = 0;
  double elbow_near = 0;  ///< Added to `elbow`, for one arm.
  double elbow_far = 0;
  double wrist_near = 0;  ///< Tips the hand and what it holds down and forward.
  double wrist_far = 0;
  double reach_near = 0;  ///< At 1 the hand is at its target, whatever the arm's swing.
  double reach_far = 0;
  /// The hands' targets, from the shoulders. At 1 a hand is an arm's length away, or clear of the head if
  /// that is further. A body with no arms reaches with its forelegs or its wings.
  double hand_near_forward = 0;
  double hand_near_up = 0;
  double hand_near_out = 0;
  double hand_far_forward = 0;
  double hand_far_up = 0;
  double hand_far_out = 0;
  /// Moves the feet, or the hind feet, from where they would be. 1 is the length of a leg.
  double foot_near_forward = 0;
  double foot_near_up = 0;
  double foot_near_out = 0;
  double foot_far_forward = 0;
  double foot_far_up = 0;
  double foot_far_out = 0;
  double roll = 0;     ///< Turns the whole figure head over heels, the way that it faces.
  double away = 0;     ///< From 0.5 up it is seen from behind, whatever its facing.
  double wriggle = 0;  ///< Sends waves down a long body, with the phase of `stride`.
  /// Where what a hand holds points, from how it was drawn: -pi/2 is a quarter turn up.
  double aim_near = 0;
  double aim_far = 0;
  double steady_near = 0;  ///< At 1 it points there, whatever the arm does.
  double steady_far = 0;
  double two_hands = 0;  ///< At 1 the free hand is on the weapon's second grip.
  double pull = 0;       ///< At 1 a bow's string is drawn.
  double drop = 0;       ///< At 1 what the hands held lies on the ground.
  double toes_near = 0;  ///< Points the toes of a foot, or a hind foot, down. Negative shows the sole ahead.
  double toes_far = 0;
  double rock = 0;  ///< Turns the whole figure clockwise on screen, in every view.
  double curl = 0;  ///< At 1 a long back is bent nose to tail, and a soft round trunk is a ball.
  /// From 0.5 up, the attack box is on the feet that kick, or on the hand and what it holds.
  double strike_foot = 0;
  double strike_hand = 0;
  /// The channels that a character names itself, in the order of `CharacterDef::channels`.
  double own_1 = 0;
  double own_2 = 0;
  double own_3 = 0;
  double own_4 = 0;
  double own_5 = 0;
  double own_6 = 0;
  double own_7 = 0;
  double own_8 = 0;

  Hand hand_near = Hand::fist;
  Hand hand_far = Hand::fist;
  /// Which way the figure is turned. Clips leave it at `right`, and a `Placement` sets it.
  Facing facing = Facing::right;

  /// Sets the height to `stretch` and the width so that the area stays the same.
  constexpr Pose& squash(double stretch) {
    sy = stretch;
    sx = 1 / stretch;
    return *this;
  }

  friend bool operator==(const Pose&, const Pose&) = default;
};

/// One number of a `Pose`, by the name that character files and `ClipDef::curves` give it.
struct PoseChannel {
  std::string_view name;
  double Pose::* field = nullptr;
};

/// Every number of a `Pose`, in the order of its fields.
SPRITE_API std::span<const PoseChannel> pose_channels();

/// As written in character files. Empty for a value that is not one of the enumerators.
SPRITE_API std::string_view state_name(Eyes eyes);
SPRITE_API std::string_view state_name(Mouth mouth);
SPRITE_API std::string_view state_name(Effect effect);
SPRITE_API std::string_view state_name(Hand hand);

/// The pose `k` of the way from `from` to `to`. The face, the effect and the facing switch half way.
SPRITE_API Pose mix(const Pose& from, const Pose& to, double k);

/// A `Placement::stretch` for a body moving up or down at `speed` units a second: 1 at rest, rising to
/// `1 + most` at `full_speed`.
SPRITE_API double fall_stretch(double speed, double full_speed = 900, double most = 0.25);

/// A `Placement::stretch` for a body that hit the ground at `impact` units a second, `seconds` ago: down to
/// `1 - most` for `full_impact`, then a small rebound, and exactly 1 from 0.3 s on.
SPRITE_API double landing_squash(double impact, double seconds, double full_impact = 900, double most = 0.35);

/// Whether an actor's eyes are shut at time `t`: for 0.12 s, every few seconds. Seeds blink out of step.
SPRITE_API bool blinking(double t, std::uint32_t seed = 0);

}  // namespace sprite
