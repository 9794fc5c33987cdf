#include "rig/bending/lattice.hpp"

#include <cmath>

#include "raster/polygon.hpp"

namespace sprite::detail::bending {
namespace {

/// A mesh goes this many units past its ink, for what filtering spreads there.
constexpr double blur_room = 0.6;
/// The corners of a root take less than this of their member's turn.
constexpr float root_freedom = 0.25F;
constexpr std::uint32_t unnumbered = UINT32_MAX;

void drop_unused_corners(Pattern& pattern) {
  std::vector<Point> corners;
  std::vector<Weights> weights;
  std::vector<std::uint32_t> numbers(pattern.corners.size(), unnumbered);
  for (Triangle& triangle : pattern.triangles) {
    for (std::uint32_t& corner : triangle) {
      if (numbers[corner] == unnumbered) {
        numbers[corner] = static_cast<std::uint32_t>(corners.size());
        corners.push_back(pattern.corners[corner]);
        weights.push_back(pattern.weights[corner]);
      }
      corner = numbers[corner];
    }
  }
  pattern.corners = std::move(corners);
  pattern.weights = std::move(weights);
}

}  // namespace

void lay_lattice(Pattern& pattern, const Grid& grid, const Region& ink, double step) {
  const Rect bounds = Polygon{hull_of(grid, ink), {}}.bounds();
  const auto pixel = static_cast<double>(std::max<std::size_t>(grid.pixel, 1));
  const Rect pixels =
      to_rect(pixels_touched(Transform::scaling(1 / pixel, 1 / pixel).bounds(bounds)).grown(1));
  pattern.area = {pixels.x * pixel, pixels.y * pixel, pixels.width * pixel, pixels.height * pixel};

  const double room = blur_room * grid.unit + 0.5;
  const Rect covered = bounds.grown(room);
  const auto index = [&](double offset) { return static_cast<std::size_t>(std::max(offset, 0.0) / step); };
  const std::size_t columns = index(covered.width) + 2;
  const std::size_t rows = index(covered.height) + 2;
  std::vector<bool> used(columns * rows);
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (!ink[cell]) continue;
    const Point at = grid.centre(cell) - Point{covered.x, covered.y};
    for (std::size_t y = index(at.y - room); y <= index(at.y + room); ++y) {
      for (std::size_t x = index(at.x - room); x <= index(at.x + room); ++x) used[y * columns + x] = true;
    }
  }

  std::vector<std::uint32_t> numbers(used.size(), unnumbered);
  const auto corner = [&](std::size_t place) {
    if (numbers[place] == unnumbered) {
      const std::size_t row = place / columns;
      numbers[place] = static_cast<std::uint32_t>(pattern.corners.size());
      pattern.corners.push_back({covered.x + step * static_cast<double>(place % columns),
                                 covered.y + step * static_cast<double>(row)});
    }
    return numbers[place];
  };
  for (std::size_t place = 0; place < used.size(); ++place) {
    if (!used[place]) continue;
    pattern.triangles.push_back({corner(place), corner(place + 1), corner(place + columns)});
    pattern.triangles.push_back({corner(place + 1), corner(place + columns + 1), corner(place + columns)});
  }
}

void order_triangles(Pattern& pattern) {
  std::ranges::stable_sort(pattern.triangles, {}, [&](const Triangle& triangle) {
    float sum = 0;
    for (const std::uint32_t corner : triangle) {
      const Weights& weights = pattern.weights[corner];
      sum +=
          pattern.member == no_member ? weights.head : weights.turns[0] + weights.turns[1] + weights.turns[2];
    }
    return sum;
  });
}

Pattern split_root(Pattern& pattern) {
  const auto is_held = [&](const Triangle& triangle) {
    return std::ranges::all_of(
        triangle, [&](std::uint32_t corner) { return pattern.weights[corner].turns[0] < root_freedom; });
  };
  Pattern root = pattern;
  root.is_root = true;
  std::erase_if(root.triangles, [&](const Triangle& triangle) { return !is_held(triangle); });
  std::erase_if(pattern.triangles, is_held);
  drop_unused_corners(root);
  drop_unused_corners(pattern);
  return root;
}

Region mask_within(const Grid& grid, const Region& region, const Rect& area) {
  const int width = static_cast<int>(area.width);
  const auto stride = static_cast<std::size_t>(cairo_format_stride_for_width(CAIRO_FORMAT_A8, width));
  Region mask;
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < width; ++x) mask.push_back(region[grid.at({area.x + x, area.y + y})] ? 255 : 0);
    mask.resize(mask.size() + stride - static_cast<std::size_t>(width));
  }
  return mask;
}

}  // namespace sprite::detail::bending
