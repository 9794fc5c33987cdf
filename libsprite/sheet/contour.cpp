#include "sheet/contour.hpp"

#include <array>
#include <cmath>
#include <compare>
#include <map>
#include <span>
#include <utility>
#include <vector>

// Marching squares, and then Douglas and Peucker's simplification.

namespace sprite::detail {
namespace {

constexpr double half_covered = 127.5;

/// The line from a pixel's centre to that of the pixel to its right, or below it.
struct Crossing {
  int y;
  int x;
  bool down;

  friend auto operator<=>(const Crossing&, const Crossing&) = default;
};

double coverage_in(const MaskPlane& mask, int x, int y) {
  return x >= 0 && y >= 0 && x < mask.width() && y < mask.height() ? *mask.rows().at(x, y) : 0;
}

Point place_of(const MaskPlane& mask, const Crossing& crossing) {
  const auto [y, x, down] = crossing;
  const double here = coverage_in(mask, x, y);
  const double share = (half_covered - here) / (coverage_in(mask, down ? x : x + 1, down ? y + 1 : y) - here);
  return {x + 0.5 + (down ? 0 : share), y + 0.5 + (down ? share : 0)};
}

/// Where the edge goes from each crossing, with the ink always on the same side.
std::map<Crossing, Crossing> steps_of(const MaskPlane& mask) {
  std::map<Crossing, Crossing> steps;
  const auto inked = [&](int x, int y) { return coverage_in(mask, x, y) > half_covered; };
  for (int y = -1; y < mask.height(); ++y) {
    for (int x = -1; x < mask.width(); ++x) {
      // Clockwise. Each side follows the corner of the same number.
      const std::array corners{inked(x, y), inked(x + 1, y), inked(x + 1, y + 1), inked(x, y + 1)};
      const std::array<Crossing, 4> sides{{{y, x, false}, {y, x + 1, true}, {y + 1, x, false}, {y, x, true}}};
      for (std::size_t from = 0; from < 4; ++from) {
        if (!corners[from] || corners[(from + 1) % 4]) continue;
        std::size_t to = from + 1;
        while (!corners[(to + 1) % 4]) ++to;
        steps.emplace(sides[from], sides[to % 4]);
      }
    }
  }
  return steps;
}

/// Appends the points of `line` that matter, but for its last.
void append_simplified(std::span<const Point> line, double tolerance, std::vector<Point>& out) {
  std::vector<std::span<const Point>> pending{line};
  while (!pending.empty()) {
    const std::span<const Point> part = pending.back();
    pending.pop_back();
    const Point chord = part.back() - part.front();
    const double span = length(chord);
    std::pair<double, std::size_t> farthest{tolerance, 0};
    for (std::size_t i = 1; i + 1 < part.size(); ++i) {
      const Point to = part[i] - part.front();
      const double away = span > 0 ? std::abs(chord.x * to.y - chord.y * to.x) / span : length(to);
      if (away > farthest.first) farthest = {away, i};
    }
    if (farthest.second == 0) {
      out.push_back(part.front());
    } else {
      pending.push_back(part.subspan(farthest.second));
      pending.push_back(part.first(farthest.second + 1));
    }
  }
}

}  // namespace

Polygon contours_of(const MaskPlane& mask, double tolerance) {
  Polygon polygon;
  std::map<Crossing, Crossing> steps = steps_of(mask);
  while (!steps.empty()) {
    std::vector<Point> ring;
    for (auto step = steps.extract(steps.begin()); step; step = steps.extract(step.mapped()))
      ring.push_back(place_of(mask, step.key()));
    ring.push_back(ring.front());
    const std::size_t begin = polygon.points.size();
    append_simplified(ring, tolerance, polygon.points);
    polygon.contours.push_back({begin, polygon.points.size(), true});
  }
  return polygon;
}

}  // namespace sprite::detail
