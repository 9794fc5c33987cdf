#include "raster/blocks.hpp"

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

constexpr double least_magnified = 0.75;

double zoom_of(const Transform& to_target) { return std::sqrt(std::abs(to_target.determinant())); }

/// Each channel times `share` / 255.
std::uint32_t dimmed(std::uint32_t pixel, std::uint32_t share) {
  const auto pairs = [&](std::uint32_t two) {
    const std::uint32_t product = (two & 0xff00ff) * share + 0x800080;
    return (product + (product >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
  };
  return pairs(pixel) | pairs(pixel >> 8) << 8;
}

void lay_block(std::uint32_t pixel, Rows<std::uint32_t> target, const PixelRect& block) {
  for (int y = block.y; y < block.bottom(); ++y) {
    const std::span row(target.at(block.x, y), static_cast<std::size_t>(block.width));
    if (pixel >> 24 == 255) {
      std::ranges::fill(row, pixel);
    } else {
      for (std::uint32_t& under : row) under = pixel + dimmed(under, 255 - (pixel >> 24));
    }
  }
}

}  // namespace

Transform with_whole_zoom(const Transform& to_target) {
  const double zoom = zoom_of(to_target);
  const double change = zoom >= least_magnified ? std::round(zoom) / zoom : 1;
  return to_target * Transform::scaling(change, change);
}

Blit place_blocks(const FrameData& frame, const Transform& to_target, double alpha) {
  const double zoom = std::max(std::round(zoom_of(to_target)), 1.0);
  const Point pivot = to_target({1.0 * frame.pivot_x, 1.0 * frame.pivot_y});
  const Transform from_blocks{zoom, 0, 0, zoom, std::round(pivot.x), std::round(pivot.y)};
  const Rect covered = (from_blocks.inverse() * to_target).bounds(to_rect({0, 0, frame.width, frame.height}));
  Blit blit{.frame = &frame,
            .bounds = pixels_touched(
                from_blocks.bounds(to_rect(pixels_touched(covered.grown(-1e-6)))).grown(-0.25)),
            .kind = Blit::Kind::blocks,
            .alpha = static_cast<std::uint8_t>(to_byte(alpha)),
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
  const FrameData& frame = *blit.frame;
  for (int y = area.y - (area.y - blit.bounds.y) % blit.zoom; y < area.bottom(); y += blit.zoom) {
    for (int x = area.x - (area.x - blit.bounds.x) % blit.zoom; x < area.right(); x += blit.zoom) {
      const std::int64_t u = blit.u.at(x, y) >> Mapping::bits;
      const std::int64_t v = blit.v.at(x, y) >> Mapping::bits;
      if (u < 0 || v < 0 || u >= frame.width || v >= frame.height) continue;
      const std::uint32_t pixel = *frame.rows().at(static_cast<int>(u), static_cast<int>(v));
      if (pixel != 0)
        lay_block(blit.alpha == 255 ? pixel : dimmed(pixel, blit.alpha), target,
                  area.intersected({x, y, blit.zoom, blit.zoom}));
    }
  }
}

}  // namespace sprite::detail
