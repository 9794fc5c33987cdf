#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <sprite/definition.hpp>

#include "core/report.hpp"
#include "rig/skeleton.hpp"

namespace sprite::detail {

inline constexpr std::size_t no_part = SIZE_MAX;

/// One validated shape. Faces and mirrored pairs have become several of these.
struct Part {
  [[nodiscard]] bool shows_in(const Pose& pose) const {
    return (eyes >> static_cast<unsigned>(pose.eyes) & mouths >> static_cast<unsigned>(pose.mouth) & 1U) != 0;
  }

  JointIndex joint = root_joint;
  Path path;
  std::vector<JointIndex> limb;  ///< If not empty, `path` is the curve through these joints.
  std::shared_ptr<const Picture> picture;
  Transform picture_space;
  Rect bounds;          ///< In the standing figure.
  bool simple = false;  ///< See `is_simple`.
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
  std::string hidden_by;
};

/// What a character or an accessory is made of.
struct Figure {
  /// The first part called `id`; `no_part` after reporting that there is none.
  [[nodiscard]] std::size_t find_part(const std::string& id, const Report& report) const;

  Skeleton skeleton;
  std::vector<Part> parts;
};

/// Validates parts and hangs them on the skeleton, whose hulls and tips they complete.
/// `ink` is the usual width of their ink lines, and `colors` holds the palette's entries.
Figure build_figure(Skeleton skeleton, const std::vector<PartDef>& defs, double ink, const ColorTable& colors,
                    const Report& report);

}  // namespace sprite::detail
