#pragma once

#include "rig/views/forms.hpp"

namespace sprite::detail {

/// How an accessory is carried round, by its socket.
enum class Wearing : std::uint8_t {
  not_worn,
  around,   ///< On the head or the neck: it turns as they do.
  on_face,  ///< It stays as it is, and goes behind the head.
  on_back,  ///< It comes to the middle, and in front from behind.
  carried,  ///< It stays as it is.
};

Wearing wearing_on(const std::string& socket);

/// What becomes of a cluster in one view.
struct Turned {
  Transform map{};   ///< From the side view to this one.
  double depth = 0;  ///< Toward the viewer.
  /// Where it is painted: those with the same keep the order of the file.
  std::pair<double, double> layer{};
  bool hidden = false;
  bool slides = false;   ///< Its points go by `Turn::slid`, instead of by `map`.
  bool halved = false;   ///< Its near half is then mirrored, in place of the far one.
  bool doubled = false;  ///< A mirror image is added on the far side.
  bool covers = false;   ///< It is open at the face, and closed over the back of its solid.
};

/// The turn of a figure from its side view to another: the geometry, without the parts.
class Turn {
 public:
  Turn(const Figure& of_side, const Forms& with_forms, Facing view, Wearing how_worn);

  [[nodiscard]] Turned of(const Cluster& cluster) const;
  /// For the part that draws a solid.
  [[nodiscard]] Transform of_solid(bool head) const;
  /// Where a point on the front of a solid goes.
  [[nodiscard]] Point slid(bool head, Point point) const;
  /// Where a point of the middle plane goes, that is ahead of a solid's axis or behind it.
  [[nodiscard]] Point foreshortened(bool head, Point point) const;
  [[nodiscard]] double depth_of(bool head, Point point) const;
  /// The x of a solid's axis in this view.
  [[nodiscard]] double axis(bool head) const { return of_solid(head)({forms.solid(head).axis, 0}).x; }

  const Figure& side;
  const Forms& forms;
  Camera camera;
  Wearing wearing;
  bool end_on;  ///< The figure faces the viewer or faces away.
  bool from_behind;

 private:
  [[nodiscard]] Turned of_round(const Cluster& cluster) const;
  [[nodiscard]] Turned of_mark(const Cluster& cluster) const;
  [[nodiscard]] Turned of_mark_on_barrel(const Cluster& cluster) const;
  [[nodiscard]] Turned of_side(const Cluster& cluster) const;
  [[nodiscard]] Turned of_fin(const Cluster& cluster) const;
  [[nodiscard]] Turned of_worn() const;
  [[nodiscard]] Transform small_mark(const Cluster& cluster) const;
};

/// The share of a long body's length that shows as depth. Less than all keeps it compact when seen end on.
inline constexpr double depth_share = 0.7;
/// How far apart a pair is on a round solid in the back diagonal, for its distance end on.
inline constexpr double diagonal_spread = 0.86;

}  // namespace sprite::detail
