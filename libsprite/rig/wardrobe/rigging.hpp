#pragma once

#include <array>
#include <string>
#include <vector>

#include "rig/views/solids.hpp"

namespace sprite::detail {

inline constexpr std::array five_views{Facing::right, Facing::down, Facing::down_right, Facing::up,
                                       Facing::up_right};
/// What is on the head is drawn as if the neck were here, and the head were a ball of this radius about that
/// point, whatever the mannequin and the view.
inline constexpr Point standard_neck{0, -36};
inline constexpr Point standard_head{0, -48};
inline constexpr double standard_head_radius = 14;

constexpr bool is_from_behind(Facing view) { return view == Facing::up || view == Facing::up_right; }
constexpr bool is_end_on(Facing view) { return view == Facing::up || view == Facing::down; }

/// The joints of a mannequin in its pieces, before any warp.
struct Rigging {
  /// The root, the hips, the neck or the joint of a limb that a joint is, or hangs on.
  [[nodiscard]] JointIndex base_of(const std::string& joint) const {
    const JointIndex index = skeleton.find(joint);
    return index == no_joint ? root_joint : ancestry_of(skeleton, index).base;
  }
  [[nodiscard]] bool is_foot(JointIndex joint) const {
    return std::ranges::count(skeleton.legs, joint, &Chain::end) > 0;
  }
  [[nodiscard]] Point at(Facing view, JointIndex base) const {
    return places[static_cast<std::size_t>(view)][base];
  }

  Skeleton skeleton;
  std::array<std::vector<Point>, 8> places{};  ///< By view, for the joints that the body places.
  double girth = 9;
};

}  // namespace sprite::detail
