#include "rig/bending/grid.hpp"

#include <cmath>

#include "raster/polygon.hpp"
#include "raster/recording.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail::bending {
namespace {

/// The cells along the longer side of a drawing, and at least how many empty ones are round it.
constexpr double drawn_cells = 192;
constexpr double spare_cells = 2;
/// Pixel art of up to this many pixels a side is measured on its own grid.
constexpr double most_art_pixels = 512;
/// A cell with this much alpha is in the silhouette. A thin line covers only a part of its cells.
constexpr std::uint32_t least_alpha = 40;
/// Ink is less bright than this.
constexpr double darkest_fill = 0.38;

}  // namespace

Grid::Grid(const DrawingDef& drawing) {
  Rect bounds;
  for (const DrawingLayer& layer : drawing.layers) bounds = bounds.united(layer.picture.bounds);
  const double longer = std::max(bounds.width, bounds.height);
  double scale = drawn_cells / longer;
  double spare = spare_cells;
  if (drawing.pixel > 0 && longer / drawing.pixel <= most_art_pixels) {
    const double cells = std::clamp(std::floor(scale * drawing.pixel), 1.0, drawn_cells / 8);
    pixel = static_cast<std::size_t>(cells);
    scale = cells / drawing.pixel;
    spare = cells * std::ceil(spare_cells / cells);
  }
  const Point corner{drawing.faces_left ? bounds.right() : bounds.x, bounds.y};
  from_drawing = Transform::translation({spare, spare}) *
                 Transform::scaling(drawing.faces_left ? -scale : scale, scale) *
                 Transform::translation(corner * -1);
  width = static_cast<std::size_t>(std::ceil(bounds.width * scale - 1e-6) + 2 * spare);
  height = static_cast<std::size_t>(std::ceil(bounds.height * scale - 1e-6) + 2 * spare);
  unit = std::max(bounds.height, longer / 3) * scale / usual_height;
}

Cell Grid::at(Point point) const {
  const auto within = [](double place, std::size_t count) {
    return static_cast<std::size_t>(std::min(std::max(0.0, place), static_cast<double>(count - 1)));
  };
  return within(point.y, height) * width + within(point.x, width);
}

Scan::Scan(const Grid& grid, std::span<const Picture* const> pictures) : colors(grid.size()) {
  const int width = static_cast<int>(grid.width);
  for (const Picture* picture : pictures) {
    const auto surface =
        surface_over(Rows<std::uint32_t>{colors.data(), width}, width, static_cast<int>(grid.height));
    run_painter(surface.get(), grid.from_drawing, [&](cairo_t* cr) {
      const Rect shown = picture->bounds.grown(0.5 / grid.from_drawing.yy);
      cairo_rectangle(cr, shown.x, shown.y, shown.width, shown.height);
      cairo_clip(cr);
      picture->paint(cr);
    });
  }
  inside = region_where(grid, [&](Cell cell) { return alpha(cell) >= least_alpha; });
}

float Scan::contrast(Cell a, Cell b) const {
  int most = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    most = std::max(most, std::abs(static_cast<int>(colors[a] >> shift & 255) -
                                   static_cast<int>(colors[b] >> shift & 255)));
  }
  return static_cast<float>(most) / 255;
}

bool Scan::is_dark(Cell cell) const {
  const std::uint32_t color = colors[cell];
  const std::uint32_t brightness = (3 * (color >> 16 & 255) + 6 * (color >> 8 & 255) + (color & 255)) / 10;
  return brightness < darkest_fill * alpha(cell);
}

Distances distances_to(const Grid& grid, const Region& region) {
  // Each cell takes the best of its neighbours' offsets, in one sweep down the grid and one back up.
  struct Offset {
    [[nodiscard]] int squared() const { return x * x + y * y; }
    int x, y;
  };
  constexpr int far = 10'000;
  const int width = static_cast<int>(grid.width);
  const int height = static_cast<int>(grid.height);
  Cells<Offset> offsets(grid.size());
  for (Cell cell = 0; cell < grid.size(); ++cell) offsets[cell] = region[cell] ? Offset{} : Offset{far, far};
  const auto compare = [&](Offset* own, int dx, int dy) {
    const Offset offer{own[dy * width + dx].x + dx, own[dy * width + dx].y + dy};
    if (offer.squared() < own->squared()) *own = offer;
  };
  for (const int down : {1, -1}) {
    for (int done = 0; done < height; ++done) {
      Offset* const row = offsets.data() + (down > 0 ? done : height - 1 - done) * width;
      for (int x = 0; x < width && done > 0; ++x) compare(row + x, 0, -down);
      for (int x = 1; x < width; ++x) compare(row + x, -1, 0);
      for (int x = width - 2; x >= 0; --x) compare(row + x, 1, 0);
    }
  }
  Distances result{Cells<float>(grid.size(), unreached), Cells<std::size_t>(grid.size(), no_cell)};
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    const Offset offset = offsets[cell];
    if (offset.x > far / 2) continue;
    result.distance[cell] = std::sqrt(static_cast<float>(offset.squared()));
    const int source = static_cast<int>(cell) + offset.y * width + offset.x;
    result.source[cell] = static_cast<Cell>(source);
  }
  return result;
}

Cells<float> depths_in(const Grid& grid, const Region& region) {
  Cells<float> depths =
      distances_to(grid, region_where(grid, [&](Cell cell) { return !region[cell]; })).distance;
  for (float& depth : depths) depth = std::max(depth - 0.5F, 0.0F);
  return depths;
}

Distances walk_within(const Grid& grid, std::span<const Seed> seeds, const Region& region) {
  return walk_from(grid, seeds, [&](Cell, Cell to, float step) { return region[to] ? step : unreached; });
}

std::vector<Seed> seeds_on(const Region& region) {
  std::vector<Seed> seeds;
  for (Cell cell = 0; cell < region.size(); ++cell) {
    if (region[cell]) seeds.push_back({cell, cell});
  }
  return seeds;
}

std::vector<Point> hull_of(const Grid& grid, const Region& region) {
  std::vector<Point> corners;
  for (Cell row = 0; row < grid.size(); row += grid.width) {
    Cell first = row;
    Cell end = row + grid.width;
    while (first < end && !region[first]) ++first;
    while (first < end && !region[end - 1]) --end;
    if (first == end) continue;
    for (const double y : {-0.5, 0.5})
      corners.insert(corners.end(),
                     {grid.centre(first) + Point{-0.5, y}, grid.centre(end - 1) + Point{0.5, y}});
  }
  return convex_hull(std::move(corners));
}

}  // namespace sprite::detail::bending
