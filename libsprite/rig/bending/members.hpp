#pragma once

#include <array>
#include <optional>

#include "rig/bending/grid.hpp"
#include "rig/skeleton.hpp"

namespace sprite::detail::bending {

/// `a` at length 1, or straight down if it has none.
inline Point direction_of(Point a) { return length(a) > 1e-9 ? a * (1 / length(a)) : Point{0, 1}; }
/// `a` turned a quarter, clockwise.
constexpr Point square_to(Point a) { return {-a.y, a.x}; }
/// The clockwise turn from one direction to another.
inline double turn_between(Point from, Point to) { return std::atan2(cross(from, to), dot(from, to)); }

/// The line through a limb's three joints. A place on it is a distance from the first, and may be past an
/// end.
struct Bones {
  [[nodiscard]] double upper() const { return length(at[1] - at[0]); }
  [[nodiscard]] double lower() const { return length(at[2] - at[1]); }
  [[nodiscard]] double whole() const { return upper() + lower(); }
  [[nodiscard]] Point direction(double place) const {
    return direction_of(place < upper() ? at[1] - at[0] : at[2] - at[1]);
  }
  [[nodiscard]] Point point(double place) const { return at[1] + direction(place) * (place - upper()); }
  /// The place that a point is beside. It changes smoothly, even inside a bend.
  [[nodiscard]] double place_of(Point point) const;

  std::array<Point, 3> at{};
};

/// What moves on a drawing's trunk: an arm, a leg, or an appendage such as a tail.
struct Member {
  enum class Kind : std::uint8_t { arm, leg, appendage };
  enum class State : std::uint8_t {
    missing,  ///< It is not drawn.
    stuck,    ///< It cannot be told from the trunk, which only sways with it.
    cut,      ///< It is cut out of the picture, and grows from the trunk.
    layered,  ///< It has a layer of its own.
  };

  [[nodiscard]] bool moves() const { return state >= State::cut; }

  Kind kind = Kind::appendage;
  State state = State::missing;
  bool near = true;
  bool on_head = false;
  std::array<JointIndex, 3> joints{};  ///< An appendage has one, three times.
  Bones bones{};                       ///< As it is drawn. An appendage's go to its tip.
  std::array<double, 3> radii{};       ///< Half its width at each joint.
  double end_turn = 0;                 ///< Of the hand or foot, from as it is drawn to standing.
  bool plain_end = true;               ///< Its end does not turn at its joint: a bare hand, or a stump.
  std::optional<Point> swivel{};       ///< For a foot that points backward, where on the shin it turns round.
};

/// Where a drawing's joints are, on its grid.
struct Anatomy {
  std::optional<Point> hips{};
  std::optional<Point> neck{};
  bool head_layered = false;
  bool long_body = false;  ///< See `BodyPlan`.
  std::vector<Member> members{};
  std::vector<JointIndex> layer_joints{};  ///< For each layer; `body_joint` if it is to be cut up.
};

/// Reports what is wrong with a drawing. Returns whether it can be bent.
bool check_drawing(const DrawingDef& drawing, const Skeleton& skeleton, const Report& report);

/// The drawing must have passed that check.
Anatomy anatomy_of(const DrawingDef& drawing, const Skeleton& skeleton, const Grid& grid);

}  // namespace sprite::detail::bending
