#pragma once

#include <map>
#include <memory>
#include <utility>

#include "rig/views/seats.hpp"
#include "rig/views/turned_parts.hpp"

namespace sprite::detail {

/// In the back diagonal, what is on the back of a solid is this share of its radius to the left.
inline constexpr double back_offset = 0.3;

/// Moves a part's shape, and its gradient or its picture with it.
void reshape(Part& part, const Transform& map);

/// The work of `turn_parts`. Indices are positions among the view's parts, but `side` is among the side's.
class PartTurner {
 public:
  PartTurner(const Turn& turn, const TurnedJoints& joints, const ViewSource& source, Facing view);

  TurnedParts turn();

 private:
  // Which part is which, and where it comes in the order of painting: turned_parts.cpp.
  [[nodiscard]] const PartOrigin& origin_of(std::size_t index) const;
  /// The part of the side view that one of this view stands for; `no_part` if the view adds it.
  [[nodiscard]] std::size_t counterpart(std::size_t base, bool twin) const;
  [[nodiscard]] std::size_t counterpart(std::size_t index) const;
  /// Whether one of the side's descriptions is of something that looks much the same from either back view.
  [[nodiscard]] bool is_round(std::size_t base) const;
  [[nodiscard]] bool on_head(JointIndex joint) const;
  /// Gives a part its shape and its seat.
  void place(std::size_t index);
  /// Level with the near one, a far limb or ear is as light, and is painted as late.
  void level_with_near(std::size_t index, std::size_t side);
  /// Sets `behind`, unless the view's description has changed it.
  void layer_worn(std::size_t index);

  // The shapes of parts that the view does not draw: derived_shapes.cpp.
  void derive_on_joint(Part& part, const Turned* turned) const;
  void derive_on_solid(Part& part, std::size_t side, const Cluster& cluster, const Turned& turned) const;
  void halve(Part& part, bool head) const;
  /// Brings a part that was drawn for the neighbouring view to this one.
  void shift_borrowed(Part& part);
  /// Applies an edit's `move` and `scale` to a part and to what is derived and clipped to it.
  void adjust(std::size_t index);

  // Parts that the side view has none for: added_parts.cpp.
  /// Adds what the side view has no part for.
  void complete(std::size_t index);
  [[nodiscard]] std::size_t copy_of(std::size_t index) const;
  void add_mirror_image(std::size_t index, bool head, std::size_t clip);
  /// Puts the near one's mirror image in place of a far ear or horn, unless the view has a say in either.
  void mirror_near_one(const Cluster& far, std::size_t count);
  /// A tail's cut end was behind the trunk. In front of it, a patch of the trunk makes it grow from there.
  void add_root(std::size_t index, std::size_t side);
  /// Hair or a helm leaves the face open. From behind, it fills its head as far down as it goes.
  void add_cover(std::size_t index);

  const Turn& turn_;
  const Forms& forms_;
  const std::vector<Part>& side_;
  const TurnedJoints& joints_;
  const ViewSource& source_;
  Facing view_;
  std::vector<std::size_t> groups_;
  std::map<std::pair<std::size_t, bool>, std::size_t> side_index_;  ///< By description, and whether mirrored.
  std::vector<Turned> turned_;                                      ///< For each cluster.
  EditedParts edited_;
  std::vector<Part> parts_;
  std::vector<Seat> seats_;
  std::map<std::size_t, std::size_t> copies_;  ///< The mirror images that have been added.
  std::unique_ptr<TurnedJoints> lender_;       ///< The neighbouring view's joints, once they are needed.
};

}  // namespace sprite::detail
