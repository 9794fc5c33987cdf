#include "raster/blocks.hpp"

#include <array>

namespace sprite::detail {
namespace {

constexpr double least_magnified = 0.75;

double zoom_of(const Transform& to_target) { return std::sqrt(std::abs(to_target.determinant())); }

/// The columns that are magnified in one go.
constexpr int most_block_columns = 512;

/// Fills `line` with the columns of `strip`, from the row of blocks that starts at `top`.
void magnify_row(const Blit& blit, int top, const PixelRect& strip, std::uint32_t* line) {
  const FrameData& frame = *blit.frame;
  for (int x = strip.x - (strip.x - blit.bounds.x) % blit.zoom; x < strip.right(); x += blit.zoom) {
    const std::int64_t u = blit.u.at(x, top) >> Mapping::bits;
    const std::int64_t v = blit.v.at(x, top) >> Mapping::bits;
    const bool inside = u >= 0 && v >= 0 && u < frame.width && v < frame.height;
    std::fill(line + std::max(x - strip.x, 0), line + std::min(x + blit.zoom - strip.x, strip.width),
              inside ? *frame.rows().at(static_cast<int>(u), static_cast<int>(v)) : 0);
  }
}

}  // namespace

Transform with_whole_zoom(const Transform& to_target) {
  const double zoom = zoom_of(to_target);
  const double change = zoom >= least_magnified ? std::round(zoom) / zoom : 1;
  return to_target * Transform::scaling(change, change);
}

Blit place_blocks(const FrameData& frame, const Transform& to_target, Coloring coloring) {
  const double zoom = std::max(std::round(zoom_of(to_target)), 1.0);
  const Point pivot = to_target({1.0 * frame.pivot_x, 1.0 * frame.pivot_y});
  const Transform from_blocks{zoom, 0, 0, zoom, std::round(pivot.x), std::round(pivot.y)};
  const Rect covered = (from_blocks.inverse() * to_target).bounds(to_rect({0, 0, frame.width, frame.height}));
  Blit blit{.frame = &frame,
            .bounds = pixels_touched(
                from_blocks.bounds(to_rect(pixels_touched(covered.grown(-1e-6)))).grown(-0.25)),
            .kind = Blit::Kind::blocks,
            .coloring = coloring,
            .zoom = static_cast<int>(zoom)};
  // At a block's first pixel, the mappings give the source of its middle.
  const Transform to_frame = to_target.inverse();
  const Point anchor = to_frame({blit.bounds.x + zoom / 2, blit.bounds.y + zoom / 2});
  const auto mapping = [&](double per_column, double per_row, double at_anchor) {
    Mapping made{0, std::llrint(per_column * Mapping::one), std::llrint(per_row * Mapping::one)};
    made.origin = std::llrint(at_anchor * Mapping::one) - made.at(blit.bounds.x, blit.bounds.y);
    return made;
  };
  blit.u = mapping(to_frame.xx, to_frame.xy, anchor.x);
  blit.v = mapping(to_frame.yx, to_frame.yy, anchor.y);
  return blit;
}

void paint_blocks(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip) {
  const PixelRect area = clip.intersected(blit.bounds);
  std::array<std::uint32_t, most_block_columns> line{};
  for (int y = area.y - (area.y - blit.bounds.y) % blit.zoom; y < area.bottom(); y += blit.zoom) {
    for (int x = area.x; x < area.right(); x += most_block_columns) {
      const PixelRect strip = area.intersected({x, y, most_block_columns, blit.zoom});
      magnify_row(blit, y, strip, line.data());
      lay_line(line.data(), strip.width, blit.coloring, target.from(strip.x, strip.y), strip.height);
    }
  }
}

}  // namespace sprite::detail
