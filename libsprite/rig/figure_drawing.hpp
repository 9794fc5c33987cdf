#pragma once

#include "raster/drawing.hpp"
#include "rig/character_data.hpp"
#include "rig/posed_character.hpp"

namespace sprite::detail {

/// The shapes of a look in a sanitized pose. A user's painter runs here, once, as for `density`.
/// Throws `Error` if it fails.
Drawing draw_figure(const LookData& look, const Pose& pose, double density);

/// Where a shape of a drawing comes from.
struct ShapeSource {
  enum class Kind : std::uint8_t { ink, part, painter, effect };

  Kind kind = Kind::ink;
  int group = 0;               ///< Its place in the draw list.
  const Part* part = nullptr;  ///< This and the rest are only for a part.
  const Figure* figure = nullptr;
  Transform carrier{};  ///< From the standing figure to the posed one.
};

/// As `draw_figure`, but before `posed.mirror`. `sources`, unless it is null, gets one entry for each shape.
Drawing draw_posed(const LookData& look, const PosedCharacter& posed, double density,
                   std::vector<ShapeSource>* sources);

/// Whitens a drawing but for its ink, so that a flashing figure keeps its lines and its face. Returns the
/// flash that is left for the finished pixels: the last step to pure white, or all of it if there are
/// pictures.
double flash_fills(Drawing& drawing, const Color& ink, double flash);

/// The ground shadow of a look, in solid ink, centred on the origin. A portrait has none.
Drawing draw_shadow(const LookData& look, Facing facing);

}  // namespace sprite::detail
