#include "picture/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "picture/bitmap.hpp"

namespace sprite::detail {
namespace {

int channel_at(std::uint32_t pixel, int shift) { return static_cast<int>(pixel >> shift & 0xff); }

/// The least alpha with which any colour turns one pixel into the other.
int least_alpha_between(std::uint32_t behind, std::uint32_t together) {
  constexpr int rounding = 2;
  int least = 0;
  for (const int shift : {0, 8, 16, 24}) {
    const int from = channel_at(behind, shift);
    const int to = channel_at(together, shift);
    if (to > from + (from == 0 ? 0 : rounding)) least = std::max(least, 255 * (to - from) / (255 - from));
    if (to < from - rounding) least = std::max(least, 255 * (from - to) / from);
  }
  return least;
}

std::uint32_t pixel_between(std::uint32_t behind, std::uint32_t together, int alpha) {
  auto pixel = static_cast<std::uint32_t>(alpha) << 24;
  for (const int shift : {0, 8, 16}) {
    const int through = (channel_at(behind, shift) * (255 - alpha) + 127) / 255;
    pixel |= static_cast<std::uint32_t>(std::clamp(channel_at(together, shift) - through, 0, alpha)) << shift;
  }
  return pixel;
}

}  // namespace

void paint_in_context(cairo_t* cr, const Rect& area, const LayerInContext& layer) {
  Point least;
  Point most;
  cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);
  const Rect shown = Rect::between(least.x, least.y, most.x, most.y).intersected(area);
  if (shown.empty()) return;
  cairo_matrix_t m;
  cairo_get_matrix(cr, &m);
  const double fine = 1024 / std::max(shown.width, shown.height);
  const Transform to_pixels = cairo_surface_get_type(cairo_get_group_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE
                                  ? Transform{m.xx, m.yx, m.xy, m.yy, m.x0, m.y0}
                                  : Transform::scaling(fine, fine);
  const Rect box = to_rect(pixels_touched(to_pixels.bounds(shown)));
  const auto drawn = [&](const std::function<void(cairo_t*)>& draw) {
    return Bitmap(box, 1, [&](cairo_t* on) {
      transform(on, to_pixels);
      draw(on);
    });
  };
  const Bitmap alone = drawn(layer.alone);
  const Bitmap behind = drawn(layer.behind);
  const Bitmap together = drawn(layer.together);
  constexpr int opaque = 250;
  std::vector<std::uint32_t> pixels = alone.pixels();
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const int own = channel_at(pixels[i], 24);
    if (own == 0) continue;
    const std::uint32_t from = behind.pixels()[i];
    const std::uint32_t to = together.pixels()[i];
    pixels[i] = pixel_between(from, to, layer.blends || own >= opaque ? own : least_alpha_between(from, to));
  }
  const SavedState saved(cr);
  transform(cr, to_pixels.inverse());
  Bitmap(box, alone.width(), std::move(pixels)).paint(cr, CAIRO_FILTER_GOOD);
}

}  // namespace sprite::detail
