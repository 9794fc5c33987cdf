#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <sprite/definition.hpp>

#include "core/report.hpp"
#include "rig/body_plans.hpp"
#include "rig/measures.hpp"
#include "rig/solver/camera.hpp"

namespace sprite::detail {

/// Joints are known by their position in a list, parents first.
using JointIndex = std::size_t;
inline constexpr JointIndex no_joint = SIZE_MAX;
inline constexpr JointIndex root_joint = 0;
/// A character has these too; an accessory does not.
inline constexpr JointIndex body_joint = 1;
inline constexpr JointIndex head_joint = 2;

/// A weighted sum of channels, each measured from its value at rest.
struct Driver {
  [[nodiscard]] double operator()(const Pose& pose) const;

  std::vector<std::pair<double Pose::*, double>> weights;
};

/// A pivot in the standing figure, as one view sees it. `JointDef` explains the fields.
struct Joint {
  /// Of its hull.
  [[nodiscard]] Rect bounds() const;

  std::string name{};      ///< Folded.
  std::string spelling{};  ///< The name as it was typed.
  JointIndex parent = no_joint;
  Point at{};
  double depth = 0;  ///< Toward the viewer.
  Point tip{};
  bool tip_given = false;
  double follow = 0;
  double hang = 0;
  double scale = 1;
  bool bend = false;
  bool hard = false;
  Driver turn{}, move_x{}, move_y{}, scale_x{}, scale_y{};
  std::vector<Point> hull{};  ///< Around the outlined parts that hang on it.
};

/// An arm or a leg: two bones, from `top` through `middle` to `end`.
struct Chain {
  /// Which of a pose's targets its end follows.
  enum class Target : std::uint8_t { none, hand, foot };

  JointIndex top = no_joint;
  JointIndex middle = no_joint;
  JointIndex end = no_joint;
  bool near = true;
  double walk_phase = 0;  ///< For a leg, when in the step cycle its foot lands.
  double run_phase = 0;
  bool leading = false;  ///< A foreleg, or the leg that is drawn ahead.
  bool armed = false;    ///< Its hand is drawn with a weapon, and so turns as held things do.
  Target target = Target::none;
};

struct Skeleton {
  /// `no_joint` for an unknown name.
  [[nodiscard]] JointIndex find(std::string_view name) const;
  /// The same, but an unknown name is reported, and gives the root.
  [[nodiscard]] JointIndex find(std::string_view name, const Report& report) const;
  /// The arm or leg that starts at `top`, or null.
  [[nodiscard]] const Chain* chain_from(JointIndex top) const;
  /// The arm or leg that a joint is in or hangs on, or null.
  [[nodiscard]] const Chain* chain_under(JointIndex joint) const;
  /// The `_far` joint for a `_near` one and the reverse; the joint itself if there is no such.
  [[nodiscard]] JointIndex other_side(JointIndex joint) const;
  [[nodiscard]] bool is_accessory() const { return plan == nullptr; }

  const BodyPlan* plan = nullptr;
  Camera camera{Facing::right};
  Proportions proportions{};
  Gait gait{};
  std::vector<Joint> joints;
  std::size_t rig_joints = 1;  ///< How many of the first joints the body places itself.
  std::vector<Chain> legs;
  std::vector<Chain> arms;
  /// The near and the far free joint that reach for the hands' targets, if any do.
  std::array<JointIndex, 2> stand_in_hands{no_joint, no_joint};
  Measures measures;
};

/// The body's joints with the description's changes and additions. Faults are reported and passed over.
Skeleton build_skeleton(const CharacterDef& def, const Report& report);
Skeleton build_skeleton(const AccessoryDef& def, const Report& report);

/// Applies what `def` sets. `own` holds the character's names for its own channels.
void change_joint(Joint& joint, const JointDef& def, std::span<const std::string> own, const Report& report);

}  // namespace sprite::detail
