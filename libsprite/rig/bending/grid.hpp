#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <queue>
#include <span>
#include <vector>

#include <sprite/definition.hpp>

// A drawing is measured on a coarse grid, on which it faces right. Lengths here are in its cells.

namespace sprite::detail::bending {

/// A position in a grid, row by row.
using Cell = std::size_t;
inline constexpr Cell no_cell = SIZE_MAX;
inline constexpr float unreached = std::numeric_limits<float>::infinity();

/// One value for each cell.
template <class Value>
using Cells = std::vector<Value>;
using Region = Cells<std::uint8_t>;

/// A drawing at its usual size is this many design units tall.
inline constexpr double usual_height = 64;

struct Grid {
  /// Covers the drawing's layers, with empty cells all round.
  explicit Grid(const DrawingDef& drawing);

  [[nodiscard]] std::size_t size() const { return width * height; }
  [[nodiscard]] Point centre(Cell cell) const {
    const std::size_t row = cell / width;
    return {static_cast<double>(cell % width) + 0.5, static_cast<double>(row) + 0.5};
  }
  /// The cell at a point, or the nearest.
  [[nodiscard]] Cell at(Point point) const;

  /// Calls `visit(neighbour, distance)` for each of the cells round one.
  template <class Visit>
  void around(Cell cell, Visit visit) const {
    constexpr float diagonal = 1.41421356F;
    const std::size_t x = cell % width;
    const auto row = [&](Cell middle, float straight, float slanted) {
      if (x > 0) visit(middle - 1, slanted);
      if (middle != cell) visit(middle, straight);
      if (x + 1 < width) visit(middle + 1, slanted);
    };
    if (cell >= width) row(cell - width, 1, diagonal);
    row(cell, 0, 1);
    if (cell + width < size()) row(cell + width, 1, diagonal);
  }

  std::size_t width = 0;
  std::size_t height = 0;
  Transform from_drawing;
  double unit = 1;        ///< The cells to a design unit, at the usual size.
  std::size_t pixel = 0;  ///< The cells to a pixel of pixel art, whose grid starts at the origin.
};

/// What some layers look like on a grid.
struct Scan {
  /// Throws `Error` if a picture's painter fails.
  Scan(const Grid& grid, std::span<const Picture* const> pictures);

  /// How much two cells differ in colour, from 0 to 1.
  [[nodiscard]] float contrast(Cell a, Cell b) const;
  /// Whether a cell could be on a line of ink.
  [[nodiscard]] bool is_dark(Cell cell) const;
  [[nodiscard]] std::uint32_t alpha(Cell cell) const { return colors[cell] >> 24; }

  Cells<std::uint32_t> colors;  ///< Premultiplied.
  Region inside;                ///< The silhouette.
};

/// For each cell, how far it is from the nearest of some others, and which that is.
struct Distances {
  Cells<float> distance;
  Cells<std::size_t> source;
};

/// As the crow flies, to the cells of a region. The source is the cell.
Distances distances_to(const Grid& grid, const Region& region);

/// How far each cell of a region is from its edge.
Cells<float> depths_in(const Grid& grid, const Region& region);

struct Seed {
  Cell cell = 0;
  std::size_t source = 0;
  float distance = 0;
};

/// By the shortest walk from the seeds. `cost(from, to, length)` is that of one step, or `unreached`.
template <class Cost>
Distances walk_from(const Grid& grid, std::span<const Seed> seeds, Cost cost) {
  Distances result{Cells<float>(grid.size(), unreached), Cells<std::size_t>(grid.size(), no_cell)};
  using Entry = std::pair<float, std::uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto offer = [&](Cell cell, float distance, std::size_t source) {
    if (!(distance < result.distance[cell])) return;
    result.distance[cell] = distance;
    result.source[cell] = source;
    open.emplace(distance, static_cast<std::uint32_t>(cell));
  };
  for (const Seed& seed : seeds) offer(seed.cell, seed.distance, seed.source);
  while (!open.empty()) {
    const Entry entry = open.top();
    open.pop();
    const Cell cell = entry.second;
    if (entry.first > result.distance[cell]) continue;
    grid.around(cell, [&](Cell next, float step) {
      if (entry.first < result.distance[next])
        offer(next, entry.first + cost(cell, next, step), result.source[cell]);
    });
  }
  return result;
}

/// The same for a walk that stays within a region.
Distances walk_within(const Grid& grid, std::span<const Seed> seeds, const Region& region);

/// The cells for which `test` holds.
template <class Test>
Region region_where(const Grid& grid, Test test) {
  Region region(grid.size());
  for (Cell cell = 0; cell < region.size(); ++cell) region[cell] = test(cell) ? 1 : 0;
  return region;
}

/// A seed on each cell of a region, which is its own source.
std::vector<Seed> seeds_on(const Region& region);

/// The convex hull of a region.
std::vector<Point> hull_of(const Grid& grid, const Region& region);

/// Rises smoothly from 0 at `k` = 0 to 1 at 1.
inline float eased(double k) {
  const double t = k > 0 ? std::min(k, 1.0) : 0;
  return static_cast<float>(t * t * (3 - 2 * t));
}

}  // namespace sprite::detail::bending
