#include "rig/bending/feet.hpp"

#include "raster/polygon.hpp"

namespace sprite::detail::bending {
namespace {

/// A foot points backward if it goes this many times as far behind the line of its shin as ahead of it.
constexpr double backward_ratio = 1.25;
/// It turns round at the thinnest of the shin, between these shares of that.
constexpr double highest_swivel = 0.3;
constexpr double lowest_swivel = 0.75;

/// The middle of the shin where it is thinnest.
std::optional<Point> swivel_of(const Grid& grid, const Region& ink, const Bones& bones) {
  const Point side = square_to(bones.direction(bones.whole()));
  const auto extent = [&](Point from, Point way) {
    double gone = 0;
    while (gone < bones.whole() && ink[grid.at(from + way * gone)]) gone += 0.25;
    return gone;
  };
  std::optional<Point> best;
  double thinnest = bones.whole();
  for (int place = static_cast<int>(highest_swivel * bones.lower()); place < lowest_swivel * bones.lower();
       ++place) {
    const Point point = bones.point(bones.upper() + place);
    const double one = extent(point, side);
    const double other = extent(point, side * -1);
    if (one == 0 || one + other >= thinnest) continue;
    thinnest = one + other;
    best = point + side * ((one - other) / 2);
  }
  return best;
}

/// The triangles on the cut are in both halves, so that no crack opens.
void split_at(Pattern& pattern, const Bones& bones, Point swivel, double overlap) {
  const Point down = bones.direction(bones.whole());
  const auto past = [&](std::uint32_t corner) {
    const float along = pattern.weights[corner].stretches[1];
    if (along == 0 || pattern.weights[corner].turns[2] == 1)
      return along == 0 ? -bones.whole() : bones.whole();
    return dot(pattern.corners[corner] - swivel, down);
  };
  std::vector<Triangle> foot;
  std::erase_if(pattern.triangles, [&](const Triangle& triangle) {
    const auto [least, most] = std::minmax({past(triangle[0]), past(triangle[1]), past(triangle[2])});
    if (most > -overlap) foot.push_back(triangle);
    return least > overlap;
  });
  std::vector<std::uint32_t> copies(pattern.corners.size());
  for (Triangle& triangle : foot) {
    for (std::uint32_t& corner : triangle) {
      if (copies[corner] == 0) {
        copies[corner] = static_cast<std::uint32_t>(pattern.corners.size());
        pattern.corners.push_back(pattern.corners[corner]);
        pattern.weights.push_back(pattern.weights[corner]);
        pattern.weights.back().turns_round = true;
      }
      corner = copies[corner];
    }
  }
  pattern.triangles.insert(pattern.triangles.end(), foot.begin(), foot.end());
}

}  // namespace

void free_backward_feet(const Grid& grid, Patterns& patterns, Standing& standing, Anatomy& anatomy) {
  for (std::size_t i = 0; i < anatomy.members.size(); ++i) {
    Member& leg = anatomy.members[i];
    if (leg.kind != Member::Kind::leg || !leg.moves() || leg.plain_end) continue;
    const Point ankle = standing.members[i].at[2];
    const Rect foot = Polygon{standing.ends[i], {}}.bounds();
    const std::optional<Point> swivel = swivel_of(grid, patterns.members[i], leg.bones);
    if (!swivel || foot.empty()) continue;
    const double shin = ankle.x + cross(*swivel - leg.bones.at[2], leg.bones.direction(leg.bones.whole()));
    if (shin - foot.x < backward_ratio * (foot.right() - shin)) continue;
    leg.swivel = swivel;
    for (Point& point : standing.ends[i]) point.x = 2 * shin - point.x;
    for (Pattern& pattern : patterns.list) {
      if (pattern.member == i) split_at(pattern, leg.bones, *swivel, grid.unit / 4);
    }
  }
}

}  // namespace sprite::detail::bending
