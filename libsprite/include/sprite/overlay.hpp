#pragma once

#include <cairo.h>

#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/character.hpp>

// Shows what is otherwise invisible: joints, sockets, boxes and coordinates.

namespace sprite {

struct AnatomyStyle {
  bool joints = true;   ///< Blue dots, with a bone to each one's parent.
  bool sockets = true;  ///< Magenta diamonds, with a tick that points up.
  bool boxes = true;    ///< Green, but red for the one called "attack".
  bool labels = true;   ///< Names, in a column on either side.
};

/// Draws an anatomy whose positions are in the context's user space. Marks and names keep their size on
/// screen whatever the matrix. The context's state and path stay as they were, and it is never left in error.
SPRITE_API void draw_anatomy(cairo_t* cr, const Anatomy& anatomy, const AnatomyStyle& style = {});

struct ChartOptions {
  double scale = 6;  ///< Pixels to a design unit.
  bool anatomy = true;
  AnatomyStyle style{};
  bool grid = false;  ///< Squared paper behind the figure, numbered in design units.
};

/// A pose with its anatomy, on an image just large enough. Throws `Error` as `bake` does.
SPRITE_API Image draw_chart(const Look& look, const Pose& pose, const ChartOptions& options = {});

}  // namespace sprite
