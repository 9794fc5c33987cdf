#include "pixel/pixel_bake.hpp"

#include <fmt/format.h>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "pixel/breathing.hpp"
#include "pixel/lines.hpp"
#include "pixel/marks.hpp"
#include "pixel/stencil.hpp"
#include "raster/canvas.hpp"
#include "raster/trim.hpp"
#include "rig/portrait.hpp"

namespace sprite::detail {
namespace {

constexpr double most_art_side = 2048;

void check_art_size(const Rect& bounds, double grid) {
  if (!std::isfinite(bounds.right() + bounds.bottom())) throw Error("a part's position is not finite");
  if (std::max(bounds.width, bounds.height) * grid > most_art_side ||
      length({bounds.x, bounds.y}) * grid > 1e8)
    throw Error(fmt::format("at scale {:g} the pixel art would be too large (at most {} pixels a side)", grid,
                            most_art_side));
}

Rect bounds_round(std::span<const Point> points) {
  if (points.empty()) return {};
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return Rect::between(left.x, top.y, right.x, bottom.y);
}

/// The pixels that the shapes of the effect, or all the others, can take.
PixelRect area_for(const PixelJob& job, bool effect) {
  Rect bounds;
  for (std::size_t i = 0; i < job.sources.size(); ++i) {
    const Shape& shape = job.drawing.shapes[i];
    const ShapeSource::Kind kind = job.sources[i].kind;
    if (kind == ShapeSource::Kind::ink || (kind == ShapeSource::Kind::effect) != effect) continue;
    const std::span<const Point> points = shape.path.points();
    const Rect own = shape.picture ? shape.picture_space.bounds(shape.picture->bounds)
                                   : bounds_round(points).grown(shape.stroke.widest() / 2);
    check_art_size(own, job.grid);
    if (shape.clip == Shape::none) bounds = bounds.united(own);
  }
  if (bounds.empty()) return {};
  check_art_size(effect ? bounds.united({0, 0, 1, 1}) : bounds, job.grid);
  return pixels_touched(Transform::scaling(job.grid, job.grid).bounds(bounds)).grown(effect ? 2 : 1);
}

/// A flash adds no colours. It lightens by a tone, then whitens all but the lines and the face, then those
/// too.
Coat flashed(const Cell& cell, double flash, const Swatches& swatches) {
  const Coat coat = cell.shown();
  if (flash < 0.125 || cell.kind == Cell::Kind::outline) return coat;
  if (flash < 0.375) return cell.dark() || swatches.is_dark(coat) ? coat : coat.stepped(1);
  if (flash < 0.875 && (cell.dark() || (cell.kind == Cell::Kind::kept && swatches.is_dark(coat))))
    return coat;
  return flash < 0.625 && coat.tone < base_tone ? Coat{coat.material, light_tone} : Swatches::white;
}

/// `extent` is the part of the mirrored picture that the plane covers.
PixelPlane colored(const Cells& cells, const PixelJob& job, double flash, const Transform& mirror,
                   const PixelRect& extent) {
  const PixelRect area = cells.extent();
  PixelPlane plane(extent.width, extent.height);
  for (int y = area.y; y < area.bottom(); ++y) {
    std::uint32_t* row = plane.rows().at(0, (mirror.yy < 0 ? -1 - y : y) - extent.y);
    for (int x = area.x; x < area.right(); ++x) {
      const Cell& cell = cells.at(x, y);
      if (cell.empty()) continue;
      // Only the figure's own cells have a patch.
      const Coat coat = flash > 0 && cell.patch != 0 ? flashed(cell, flash, job.swatches) : cell.shown();
      row[(mirror.xx < 0 ? -1 - x : x) - extent.x] = job.swatches[coat].pixel;
    }
  }
  return plane;
}

}  // namespace

Frame bake_pixels(const LookData& look, const Pose& pose, double frame_grid) {
  // A portrait is cut from a larger figure.
  const Transform framing = portrait_map(look, pose.facing, frame_grid);
  const double grid = frame_grid * framing.xx;
  Pose at_ease = pose;
  const Point breath = take_breath(at_ease, look.views->side().figure.skeleton);
  const PosedCharacter posed(*look.views, at_ease, holding_of(*look.views, look.weapon()), grid);
  std::vector<ShapeSource> sources;
  const Drawing drawing = draw_posed(look, posed, grid, &sources);
  const Swatches& swatches = Swatches::of(look);
  const PixelJob job{look, swatches, posed.pose, drawing, sources, grid};

  const PixelRect marked = area_for(job, true);
  Cells figure(area_for(job, false).united(marked));
  paint_parts(figure, job);
  figure = breathed(std::move(figure), breath, swatches);
  draw_lines(figure, swatches);
  if (look.outline.ring > 0) draw_ring(figure, swatches.nearest(look.outline.ring_color));
  if (!marked.empty()) {
    Cells marks(marked);
    paint_marks(marks, job);
    const bool behind = sources.front().kind == ShapeSource::Kind::effect;
    if (is_trail(posed.pose.effect)) {
      add_trail(figure, marks, behind);
    } else {
      draw_lines(marks, swatches);
      add_marks(figure, marks, behind, swatches);
    }
  }

  const int origin_x = -static_cast<int>(std::lround(framing.x0 * frame_grid));
  const int origin_y = -static_cast<int>(std::lround(framing.y0 * frame_grid));
  std::optional<PixelRect> window;
  if (look.portrait) window = window_pixels(portrait_window, frame_grid).moved(origin_x, origin_y);
  const PixelRect extent =
      pixels_touched(posed.mirror.bounds(to_rect(figure.extent()))).united(window.value_or(PixelRect{}));
  if (window) window = window->moved(-extent.x, -extent.y);
  check_art_size(to_rect(extent), 0.5);
  return trim(colored(figure, job, look.effects ? pose.flash : 0, posed.mirror, extent), origin_x - extent.x,
              origin_y - extent.y, frame_grid, true, window);
}

Frame bake_pixel_shadow(const LookData& look, Facing facing, double grid) {
  if (look.portrait) return trim(PixelPlane(1, 1), 0, 0, grid, true);
  const Rect bounds = flatten(draw_shadow(look, facing).shapes.front().path, {}, 0.25).bounds();
  check_art_size(bounds, grid);
  const auto half = [&](double size) { return std::max(static_cast<int>(std::lround(size * grid / 2)), 1); };
  const PixelRect box{0, 0, 2 * half(bounds.width), 2 * half(bounds.height)};
  const PixelPlane plane(box.width, box.height);
  const std::uint32_t ink = Swatches::of(look)[Swatches::ink].pixel;
  disc_in(box).for_each([&](int x, int y) { *plane.rows().at(x, y) = ink; });
  return trim(plane, box.width / 2, box.height / 2, grid, true);
}

Frame zoomed(const Frame& art, int zoom, double density) {
  if (zoom == 1) return art;
  const int width = art.width() * zoom;
  const int height = art.height() * zoom;
  if (std::max(width, height) > limits::frame_side || std::int64_t{width} * height > limits::frame_pixels)
    throw Error(fmt::format("at zoom {} a frame would be too large", zoom));
  const PixelPlane plane(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < art.width(); ++x)
      std::fill_n(plane.rows().at(x * zoom, y), zoom, *art.data().rows().at(x, y / zoom));
  }
  return trim(plane, art.pivot_x() * zoom, art.pivot_y() * zoom, density, true, plane.rect());
}

}  // namespace sprite::detail
