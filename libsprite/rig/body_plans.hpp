#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <sprite/definition.hpp>

// All that sets one kind of body apart from another. The solver reads it, and never asks which body it has.

namespace sprite::detail {

struct ChainPlan {
  std::string top{};
  std::string middle{};
  std::string end{};
  Point top_at{};
  Point end_at{};
  double bulge = 0;  ///< How far the middle lies ahead of the straight line, as a share of its length.
  double walk_phase = 0;
  double run_phase = 0;
};

/// One way of stepping. Lengths are in legs.
struct StepStyle {
  double reach = 0;  ///< How far ahead of its place the foot lands, and how far behind it leaves.
  double duty = 1;   ///< The share of the cycle that it spends on the ground.
  /// The way from there to the next landing, at even times: x is in reaches, and y is the height.
  std::array<Point, 7> swing{};
  std::array<double, 7> toes{};  ///< How far they point down, at those times.
};

/// Design units to a cycle, for a body that does not get about by its steps.
struct Glide {
  double walk = 0;
  double run = 0;
  std::optional<double> climb{};  ///< Unset: as `walk`.
};

/// Where a foot lies when its owner is down: ahead of the hip by a sum of steps and legs (see `Measures`).
struct Sprawl {
  double steps = 0;
  double legs = 0;
  double toes = 0;  ///< How far they point down.
};

/// The same for a leading and for a trailing leg.
struct Sprawls {
  Sprawl leading{};
  Sprawl trailing{};
};

enum class Climb : std::uint8_t {
  upright,   ///< It stays as it is, and the clip does the rest.
  by_hand,   ///< Hand over hand.
  on_wall,   ///< It turns onto the wall and walks up.
  if_squat,  ///< As `on_wall` if it is wider than it is tall.
};

/// What holds things, on a body with no arms.
enum class Holder : std::uint8_t { trunk, mouth, foot };

/// Joints are placed for a figure about 64 units tall, seen from the side.
struct BodyPlan {
  Point hip{};
  Point neck{};
  std::vector<ChainPlan> legs{};
  std::vector<ChainPlan> arms{};
  std::vector<JointDef> appendages{};  ///< Tail, ears and wings: ordinary joints that every body comes with.
  /// The near and the far joint that reach for the hands' targets, on a body that has no arms.
  std::array<std::string, 2> stand_in_hands{};
  /// The least distance of hips, knees and feet from the middle, in half widths of the trunk.
  std::array<double, 3> splay{};

  bool stands_open = false;  ///< It is drawn with its feet apart, and brings them into line to step.
  bool long_body = false;    ///< Its legs are one behind another, so it pitches and rears instead of leaning.
  bool flies = false;
  bool one_piece = false;  ///< It has no hips: see `Measures::one_piece`.
  bool wears_behind =
      false;  ///< What is worn behind it still shows. Otherwise that lies on top of the trunk.

  StepStyle walk{};
  StepStyle run{};
  std::optional<Glide> glide{};
  Climb climb = Climb::upright;
  double scrabble = 0;  ///< Radians that tucked legs swing by turns, if they are too splayed to fold.

  double sits = 0;  ///< How far the hips go down at rest, in legs, if the trunk is already on the ground.
  /// It falls over backward by an angle in this range, in degrees: the one at which it lies lowest.
  std::array<int, 2> fall{};
  bool collapses = false;            ///< It falls by dropping on its belly. Its head may be on a long neck.
  std::optional<Sprawls> resting{};  ///< Unset: the feet stay where they stand.
  std::optional<Sprawls> collapsed{};
  std::optional<Sprawls> fallen_over{};  ///< Across the screen, once it is on its back.

  Weapon weapon = Weapon::fists;
  Holder holder = Holder::trunk;
};

const BodyPlan& plan_of(Body body);

}  // namespace sprite::detail
