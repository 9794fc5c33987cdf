#include "raster/blit.hpp"

#include "raster/blocks.hpp"

namespace sprite::detail {
namespace {

/// Rounding errors are kept small by measuring from a pixel within the blit.
Mapping fixed(double per_column, double per_row, double at_anchor, int anchor_x, int anchor_y) {
  const auto to_fixed = [](double value) { return std::llrint(value * Mapping::one); };
  Mapping mapping{0, to_fixed(per_column), to_fixed(per_row)};
  mapping.origin = to_fixed(at_anchor) - mapping.at(anchor_x, anchor_y);
  return mapping;
}

bool near(double value, double wanted) { return std::abs(value - wanted) < 1e-6; }

}  // namespace

Blit place(const FrameData& frame, const Transform& to_target, Coloring coloring) {
  Blit blit{.frame = &frame, .mirrored = to_target.xx < 0, .coloring = coloring};
  const bool upright = near(to_target.xy, 0) && near(to_target.yx, 0);
  const double left = std::floor(to_target.x0 + 0.5);
  const double top = std::floor(to_target.y0 + 0.5);
  if (upright && near(std::abs(to_target.xx), 1) && near(to_target.yy, 1) && near(to_target.x0, left) &&
      near(to_target.y0, top)) {
    blit.bounds = {static_cast<int>(left) - (blit.mirrored ? frame.width : 0), static_cast<int>(top),
                   frame.width, frame.height};
    return blit;
  }
  if (frame.pixel_art) return place_blocks(frame, to_target, coloring);

  blit.kind = upright && std::abs(to_target.xx) >= 0.5 ? Blit::Kind::upright : Blit::Kind::general;
  blit.bounds =
      pixels_touched(to_target.bounds(Rect{0, 0, 1.0 * frame.width, 1.0 * frame.height}.grown(0.5)));
  const int x = std::max(blit.bounds.x, 0);
  const int y = std::max(blit.bounds.y, 0);
  const Transform to_frame = to_target.inverse();
  const Point anchor = to_frame({x + 0.5, y + 0.5}) - Point{0.5, 0.5};
  blit.u = fixed(to_frame.xx, upright ? 0 : to_frame.xy, anchor.x, x, y);
  blit.v = fixed(upright ? 0 : to_frame.yx, to_frame.yy, anchor.y, x, y);
  if (upright) blit.inverse_step = 1 / static_cast<double>(blit.u.per_column);
  return blit;
}

}  // namespace sprite::detail
