#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <sprite/definition.hpp>

#include "core/report.hpp"
#include "rig/limb_cut.hpp"
#include "rig/skeleton.hpp"

namespace sprite::detail {

namespace bending {
struct Binding;
struct Piece;
}  // namespace bending

inline constexpr std::size_t no_part = SIZE_MAX;

inline Point centre_of(const Rect& rect) { return {rect.x + rect.width / 2, rect.y + rect.height / 2}; }

/// What a stock eye or mouth was described with, for drawing it anew as pixel art.
struct Feature {
  StockEye eye;
  StockMouth mouth;
  std::string fill;
};

/// One bit for each of the states, or all bits if there are none.
template <class State>
unsigned bits_of(const std::vector<State>& states) {
  unsigned bits = states.empty() ? ~0U : 0;
  for (const State state : states) bits |= 1U << (static_cast<unsigned>(state) & 31);
  return bits;
}

/// One validated shape. Faces and mirrored pairs have become several of these.
struct Part {
  enum class Face : std::uint8_t { none, near_eye, far_eye, mouth };

  [[nodiscard]] bool shows_in(const Pose& pose) const {
    return (eyes >> static_cast<unsigned>(pose.eyes) & mouths >> static_cast<unsigned>(pose.mouth) & 1U) != 0;
  }

  JointIndex joint = root_joint;
  Path path;
  std::vector<JointIndex> limb;  ///< If not empty, `path` is the curve through these joints.
  std::optional<LimbCut> cut;    ///< If set, `path` is instead the outline of this stretch of that curve.
  bool drapes = false;
  std::optional<LimbCut> lining;  ///< For what drapes: see `lining_of`.
  std::shared_ptr<const Picture> picture;
  Transform picture_space;
  std::shared_ptr<const bending::Piece> piece;  ///< Of a drawing. It replaces the path and the paint.
  Rect bounds;                                  ///< In the standing figure.
  bool simple = false;                          ///< See `is_simple`.
  Taper stroke;
  Taper ink;

  std::string fill;
  std::optional<Gradient> gradient;
  std::string ink_color;
  double tone = 0;
  double opacity = 1;
  Shade shade = Shade::flat;
  double depth = 0;

  std::string id;
  std::size_t clip = no_part;
  bool merge = false;
  bool outline = true;
  bool behind = false;
  unsigned eyes = ~0U;  ///< One bit for each state in which it shows.
  unsigned mouths = ~0U;
  unsigned hands = ~0U;
  std::string hidden_by;
  std::string under;

  std::size_t source = 0;                  ///< The position of its description.
  bool twin = false;                       ///< It is that description's mirror image.
  Face face = Face::none;                  ///< The stock feature that it is a piece of.
  Rect anchor;                             ///< The place of that feature; for any other part, its bounds.
  std::shared_ptr<const Feature> feature;  ///< Set with `face`.
  double area = 0;
  double relief = 0;               ///< How far it stands off its joint's axis, and so slides as that turns.
  JointIndex shoulder = no_joint;  ///< The shoulder that it sits on and goes with.
};

/// What a character or an accessory is made of.
struct Figure {
  /// The first part called `id`; `no_part` after reporting that there is none.
  [[nodiscard]] std::size_t find_part(const std::string& id, const Report& report) const;

  Skeleton skeleton;
  std::vector<Part> parts;
  std::shared_ptr<const bending::Binding> binding{};  ///< Null unless it has a drawing.
};

/// Validates parts and hangs them on the skeleton, whose hulls, tips and measures they complete.
/// `ink` is the usual width of their ink lines, and `colors` holds the palette's entries.
Figure build_figure(Skeleton skeleton, const std::vector<PartDef>& defs, double ink, const ColorTable& colors,
                    const Report& report);

/// The shapes of descriptions that have been validated, with eyes at this `gaze`. Those that are clipped to a
/// part that is not there are left out.
std::vector<Part> shape_parts(const Skeleton& skeleton, const std::vector<PartDef>& defs, double ink,
                              double gaze);

/// Sets `bounds`, `simple` and `area` from the path, and returns the points of the area's edge.
std::vector<Point> measure_part(Part& part);

/// Measures the parts, wraps each joint's in a hull, and takes the furthest point as its tip.
void wrap_joints(Figure& figure);

/// The same curve in pieces of about this length, so that moving its control points bends it smoothly.
Path subdivided(const Path& path, double longest);

}  // namespace sprite::detail
