#include "pixel/marks.hpp"

#include "pixel/stencil.hpp"
#include "rig/effects/pen.hpp"

namespace sprite::detail {
namespace {

double area_within(const Path& path) {
  Part part;
  part.path = path;
  measure_part(part);
  return part.area;
}

/// An upright Z of at least four pixels, about as large as a box and in its place.
Stencil letter_z(const PixelRect& about) {
  const int side = std::max(std::min(about.width, about.height) - 1, 4);
  Stencil letter({about.x + (about.width - side) / 2, about.y + (about.height - side) / 2, side, side});
  const PixelRect& box = letter.box;
  for (int i = 0; i < side; ++i) {
    letter.set(box.x + i, box.y);
    letter.set(box.x + i, box.bottom() - 1);
    letter.set(box.right() - 1 - i, box.y + i);
  }
  return letter;
}

}  // namespace

void paint_marks(Cells& cells, const PixelJob& job) {
  StencilCutter cutter(job.grid);
  PixelRect last_letter;
  const bool trail = is_trail(job.pose.effect);
  for (std::size_t i = 0; i < job.sources.size(); ++i) {
    const Shape& shape = job.drawing.shapes[i];
    // What is grown is a mark's ink.
    if (job.sources[i].kind != ShapeSource::Kind::effect || shape.grow > 0) continue;
    Stencil stencil = cutter.cut(shape.path, shape.stroke, {});
    // A sliver would be all outline.
    const double reach = std::hypot(stencil.box.width, stencil.box.height);
    if (reach < 2.5 || area_within(shape.path) * job.grid * job.grid < (trail ? 0.3 : 0.6) * reach) continue;
    if (job.pose.effect == Effect::sleep) {
      stencil = letter_z(stencil.box);
      // Letters that touch cannot be read.
      if (!last_letter.empty() && !last_letter.grown(1).intersected(stencil.box).empty()) continue;
      last_letter = stencil.box;
    }
    const Coat coat = job.swatches.nearest(shape.paint.color);
    // With no outline, a trail needs a tint that shows on a pale ground. Only its core is white.
    const bool pale = shape.paint.color == effect_white || shape.paint.color == effect_blue;
    const Coat tint = trail && pale ? job.swatches.nearest(effect_blue).stepped(-1) : coat;
    stencil.for_each([&](int x, int y) {
      const bool underground = trail && y > 0 && job.pose.facing == Facing::right;
      if (underground || !cells.can_paint(x, y)) return;
      const bool core = shape.paint.color == effect_white && !cells.at(x, y).empty();
      cells.at(x, y) = {.kind = Cell::Kind::fill, .coat = core ? coat : tint};
    });
  }
}

}  // namespace sprite::detail
