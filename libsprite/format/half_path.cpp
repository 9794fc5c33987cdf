#include "format/half_path.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace sprite::detail {
namespace {

struct HalfContour {
  std::vector<Point> points;
  std::vector<Path::Verb> segments{};
  bool closed = false;
};

std::vector<HalfContour> contours_of(const Path& path) {
  std::vector<HalfContour> contours;
  auto next = path.points().begin();
  for (const Path::Verb verb : path.verbs()) {
    if (verb == Path::Verb::move) {
      contours.push_back({{*next++}});
    } else if (verb == Path::Verb::close) {
      contours.back().closed = true;
    } else {
      contours.back().segments.push_back(verb);
      for (int i = verb == Path::Verb::cubic ? 3 : 1; i > 0; --i) contours.back().points.push_back(*next++);
    }
  }
  return contours;
}

/// It runs backward, so that it winds the same way.
HalfContour image_of(HalfContour contour) {
  std::ranges::reverse(contour.points);
  std::ranges::reverse(contour.segments);
  for (Point& point : contour.points) point.x = -point.x;
  return contour;
}

void add_contour(Path& path, const HalfContour& contour, bool starts, bool closes) {
  const Point* p = contour.points.data();
  if (starts) path.move_to(*p);
  for (const Path::Verb verb : contour.segments) {
    verb == Path::Verb::cubic ? path.cubic_to(p[1], p[2], p[3]) : path.line_to(p[1]);
    p += verb == Path::Verb::cubic ? 3 : 1;
  }
  if (closes) path.close();
}

}  // namespace

Path with_other_half(const Path& half) {
  const auto in_middle = [](Point point) { return std::abs(point.x) < 1e-6; };
  Path whole;
  for (const HalfContour& contour : contours_of(half)) {
    const bool from_middle = in_middle(contour.points.front());
    const bool to_middle = in_middle(contour.points.back());
    const bool joined = from_middle || to_middle;
    std::array halves{contour, image_of(contour)};
    if (!to_middle) std::swap(halves[0], halves[1]);
    add_contour(whole, halves[0], true, !joined && contour.closed);
    add_contour(whole, halves[1], !joined, contour.closed || (from_middle && to_middle));
  }
  return whole;
}

}  // namespace sprite::detail
