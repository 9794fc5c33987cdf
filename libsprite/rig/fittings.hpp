#pragma once

#include <string>
#include <vector>

#include "rig/parts.hpp"
#include "rig/solver/posing.hpp"

namespace sprite::detail {

struct Socket {
  /// From the space of what is worn here to the posed figure.
  [[nodiscard]] PosedJoint posed(const Skeleton& skeleton, const Posed& joints) const;
  [[nodiscard]] bool is_hand() const { return name == "hand_near" || name == "hand_far"; }
  [[nodiscard]] const std::string& shown_name() const { return spelling.empty() ? name : spelling; }

  std::string name;  ///< Folded.
  JointIndex joint = root_joint;
  Point at{};
  double angle = 0;
  Point scale{1, 1};
  std::size_t before = no_part;
  double depth = 0;
  /// What is worn here all goes at `before`, even its parts that are `behind`: the trunk would hide those.
  bool takes_all = false;
  std::string spelling{};  ///< The name as it was typed, if it was.
};

struct HitBox {
  /// Where the rectangle comes from: the description, or the figure as it is posed.
  enum class Source : std::uint8_t { described, body, blow };

  [[nodiscard]] Rect posed(const Skeleton& skeleton, const Posed& joints) const;

  std::string name;
  Source source = Source::described;
  bool strike = false;
  JointIndex joint = root_joint;
  Rect rect{};
};

/// The posed trunk, head and feet, without tail, ears, arms or wings. Empty if there are no such parts.
Rect body_bounds(const Skeleton& skeleton, const Posed& joints);

/// The x from which a blow reaches out: the front of the `body_bounds`, or of legs that are splayed beyond
/// it.
double leading_edge(const Skeleton& skeleton, const Rect& body);

/// The area that a blow covers in a camera's view, given the one that it covers from the side, and its width
/// from side to side. Up and down the screen it lies toward what is hit, and no longer round the striker.
Rect blow_ahead(const Camera& camera, const Rect& from_side, double width);

/// The described sockets and boxes, and usual ones guessed from the parts for names that are not described.
std::vector<Socket> build_sockets(const Figure& figure, const std::vector<SocketDef>& defs,
                                  const Report& report);
std::vector<HitBox> build_boxes(const Figure& figure, const std::vector<BoxDef>& defs, const Report& report);

/// Apply descriptions, adding what is new. A socket's `before` is left to the caller.
void change_sockets(std::vector<Socket>& sockets, const Skeleton& skeleton, std::span<const SocketDef> defs,
                    const Report& report);
void change_boxes(std::vector<HitBox>& boxes, const Skeleton& skeleton, std::span<const BoxDef> defs,
                  const Report& report);

/// Null if there is none of that name.
const Socket* find_socket(const std::vector<Socket>& sockets, std::string_view name);

}  // namespace sprite::detail
