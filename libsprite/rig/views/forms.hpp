#pragma once

#include <vector>

#include "rig/parts.hpp"

// What a figure is in the round, judged from its side view. The other views are derived from this.

namespace sprite::detail {

inline constexpr std::size_t no_cluster = SIZE_MAX;

/// A head or a trunk: a volume about an upright axis.
struct Solid {
  /// The x, at a height, of the line down the middle of its front.
  [[nodiscard]] double midline(double y) const;
  /// A position across it: -1 at the left rim and 1 at the right.
  [[nodiscard]] double across(double x) const { return (x - axis) / radius; }

  std::size_t host = no_part;  ///< The part that draws it.
  Rect box{};
  double axis = 0;
  double radius = 16;
  double girth = 16;  ///< Its radius from side to side.
  bool barrel = false;
  Point eyes{};  ///< Two points of the midline.
  Point mouth{};
};

/// What turns as one: a part of a head or a trunk with its details, or a free joint with all that it carries.
struct Cluster {
  Form form = Form::round;
  bool on_head = false;
  JointIndex branch = no_joint;  ///< The free joint, if it is one.
  std::size_t part = no_part;    ///< Its first part, if it has any.
  Rect bounds{};
  Point pivot{};
  double area = 0;
  std::size_t twin = no_cluster;  ///< The other of a pair.
  bool near = true;               ///< Of a pair, the one on the near side.
  bool over = true;               ///< It is drawn in front of its solid.
  bool face = false;              ///< It is an eye, a mouth, or a part that changes with them.
  bool highlight = false;         ///< It is a glint of the light, which does not turn.
  bool band = false;              ///< It goes all the way round.
  bool partial = false;  ///< It is the far one of a pair, and only what shows of it from the side is drawn.
  bool lone = false;     ///< It lies on the near side, and its fellow on the far side is not drawn.
};

/// The place of one part in all this.
struct PartRole {
  std::size_t cluster = no_cluster;  ///< None for what is on an arm or a leg.
  std::size_t twin = no_part;        ///< The same part on the other side.
  bool far = false;                  ///< It is on the far one of a pair of limbs or clusters.
  bool front_only = false;  ///< A detail that does not show from behind, such as the inside of an ear.
};

struct Forms {
  [[nodiscard]] const Solid& solid(bool on_head) const { return on_head ? head : trunk; }

  Solid trunk;
  Solid head;
  bool head_ahead = false;    ///< The head is in front of the trunk, not on top of it.
  bool legs_abreast = false;  ///< Its many legs are drawn as from the front, as a crab's are.
  std::vector<Cluster> clusters;
  std::vector<std::size_t> cluster_of;  ///< For each joint.
  std::vector<PartRole> roles;          ///< For each part.
};

/// `defs` are the descriptions of the figure's parts, for the forms that they state.
Forms find_forms(const Figure& side, const std::vector<PartDef>& defs);

/// Whether a part is the first shape of its description, or of that description's mirror image.
inline bool leads(const std::vector<Part>& parts, std::size_t index) {
  return index == 0 || parts[index].source != parts[index - 1].source ||
         parts[index].twin != parts[index - 1].twin;
}

}  // namespace sprite::detail
