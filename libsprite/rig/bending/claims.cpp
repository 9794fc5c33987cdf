#include "rig/bending/claims.hpp"

#include <cmath>

namespace sprite::detail::bending {
namespace {

/// Crossing from black to white is as far as this many units, so shares end at the lines of the drawing.
constexpr double line_cost = 3;
/// Differences of colour up to this are the grain of the paper.
constexpr float grain = 0.06F;
/// A limb's top is in the trunk. It claims no more than this many of its usual radii there.
constexpr double widest_claim = 1.3;
/// A limb is clear of the trunk from this share of its length on.
constexpr double clear_share = 0.35;
/// How much the middle of a head is marked down for its edge being a cell away from the neck.
constexpr double neck_penalty = 0.3;

/// The head claims this many units more, so that the chin is never left to stretch with the neck.
constexpr double head_start = 2;

/// A line is at most this many units off its bone.
constexpr double most_wandering = 4;

/// Calls `visit` for points a cell apart or less, from one end to the other.
template <class Visit>
void along_line(Point from, Point to, Visit visit) {
  const int steps = static_cast<int>(std::ceil(length(to - from))) + 1;
  for (int step = 0; step <= steps; ++step) visit(mix(from, to, 1.0 * step / steps));
}

/// The points of a straight line, or, where that would leave the ink, of the shortest way within it.
std::vector<Point> way_through(const Grid& grid, const Region& inside, Point from, Point to) {
  std::vector<Point> way;
  along_line(from, to, [&](Point point) { way.push_back(point); });
  if (std::ranges::all_of(way, [&](Point point) { return inside[grid.at(point)] != 0; })) return way;
  const Distances to_ink = distances_to(grid, inside);
  const std::array seeds{Seed{cell_beside(grid, to_ink, from)}};
  const Cells<float> distances = walk_within(grid, seeds, inside).distance;
  Cell cell = cell_beside(grid, to_ink, to);
  if (distances[cell] == unreached) return way;
  for (way = {grid.centre(cell)}; distances[cell] > 0; way.push_back(grid.centre(cell))) {
    grid.around(cell, [&](Cell next, float /*distance*/) {
      if (distances[next] < distances[cell]) cell = next;
    });
  }
  return way;
}

/// The lines that run through the trunk.
std::vector<std::pair<Point, Point>> trunk_lines(const Anatomy& anatomy) {
  const Point hips = anatomy.hips.value_or(Point{});
  std::vector<std::pair<Point, Point>> lines{{hips, anatomy.neck.value_or(hips)}};
  for (const Member& member : anatomy.members) {
    if (member.state == Member::State::missing) continue;
    const Point top = member.bones.at[0];

    // A long body lies over its legs.
    if (member.kind == Member::Kind::leg && std::abs(top.x - hips.x) > top.y - hips.y && top.y > hips.y)
      lines.push_back({hips, {std::lerp(hips.x, top.x, 0.8), hips.y}});
  }
  return lines;
}

/// Fills the holes that the middle of the trunk or the head lies in.
Region filled_in(const Grid& grid, Region inside, const Anatomy& anatomy) {
  const Point hips = anatomy.hips.value_or(Point{});
  const Point neck = anatomy.neck.value_or(hips);
  const Point face = neck + direction_of(neck - hips) * (4 * grid.unit);
  for (const Point point : {mix(hips, neck, 0.5), face}) {
    if (inside[grid.at(point)]) continue;
    const std::array seeds{Seed{grid.at(point)}};
    const Distances hole = walk_from(
        grid, seeds, [&](Cell, Cell to, float step) { return inside[to] || step > 1 ? unreached : step; });
    if (hole.source.front() != no_cell) continue;
    for (Cell cell = 0; cell < grid.size(); ++cell) inside[cell] |= hole.source[cell] != no_cell ? 1 : 0;
  }
  return inside;
}

/// A bone claims the disc round each of its points before it has walked at all.
class Claimant {
 public:
  Claimant(const Claims& claims, const Anatomy& anatomy)
      : claims_(claims), grid_(claims.grid), anatomy_(anatomy) {}

  void add_member(const Member& member, Owner owner) {
    if (member.kind == Member::Kind::appendage) return add(member.bones.at[0], owner, grid_.unit);
    const double radius = claims_.usual_radius(member.bones);
    for (int place = 0; place <= member.bones.whole(); ++place) {
      const Point point = member.bones.point(place);
      add(point, owner, widest_claim * radius);
      if (member.kind == Member::Kind::arm && place > clear_share * member.bones.whole())
        obstacles_.emplace_back(point, radius);
    }
  }

  /// Comes after the members.
  void add_trunk() {
    if (anatomy_.neck && !anatomy_.head_layered) obstacles_.emplace_back(*anatomy_.neck, 0);
    for (const auto& [from, to] : trunk_lines(anatomy_)) {
      for (const Point point : way_through(grid_, claims_.inside, from, to))
        add(point, trunk_owner, room_at(point));
    }
    if (anatomy_.neck) return;
    // With no head of its own, the trunk goes all the way up.
    for (Point point = anatomy_.hips.value_or(Point{}); point.y > 0 && claims_.inside[grid_.at(point)];
         --point.y)
      add(point, trunk_owner, room_at(point));
  }

  void add_head(Point neck) {
    const std::size_t first = seeds.size();
    along_line(neck, middle_of_head(neck),
               [&](Point point) { add(point, head_owner, length(point - neck)); });
    for (Seed& seed : std::span(seeds).subspan(first))
      seed.distance -= static_cast<float>(head_start * grid_.unit);
  }

  std::vector<Seed> seeds;

 private:
  void add(Point point, Owner owner, double most_radius) {
    const Cell cell = grid_.at(point);
    if (claims_.inside[cell])
      seeds.push_back({cell, owner, -std::min(claims_.depths[cell], static_cast<float>(most_radius))});
  }

  [[nodiscard]] double room_at(Point point) const {
    double room = unreached;
    for (const auto& [centre, radius] : obstacles_) room = std::min(room, length(point - centre) - radius);
    return std::max(room, 0.0);
  }

  /// The centre of the largest disc that sits on the neck.
  [[nodiscard]] Point middle_of_head(Point neck) const {
    const Point up = direction_of(neck - anatomy_.hips.value_or(Point{}));
    std::pair<double, Point> best{0, neck};
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      const double depth = claims_.depths[cell];
      if (depth <= best.first) continue;
      const Point offset = grid_.centre(cell) - neck;
      const double far = length(offset);
      const double score = std::min(depth, far) - neck_penalty * std::max(far - depth, 0.0);
      if (score > best.first && dot(offset, up) > far / 3) best = {score, neck + offset};
    }
    return best.second;
  }

  const Claims& claims_;
  const Grid& grid_;
  const Anatomy& anatomy_;
  std::vector<std::pair<Point, double>> obstacles_;  ///< Discs that the trunk does not claim.
};

}  // namespace

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

Cell cell_beside(const Grid& grid, const Distances& distances, Point point) {
  const Cell cell = grid.at(point);
  return distances.distance[cell] < most_wandering * grid.unit ? distances.source[cell] : cell;
}

Claims::Claims(const Grid& of_grid, const Scan& of_scan, const Anatomy& anatomy)
    : grid(of_grid),
      scan(of_scan),
      inside(filled_in(grid, scan.inside, anatomy)),
      depths(depths_in(grid, inside)),
      owners(grid.size(), no_owner) {
  Claimant claimant(*this, anatomy);
  for (std::size_t i = 0; i < anatomy.members.size(); ++i) {
    if (anatomy.members[i].state == Member::State::cut)
      claimant.add_member(anatomy.members[i], static_cast<Owner>(i));
  }
  const std::size_t first_of_spine = claimant.seeds.size();
  claimant.add_trunk();
  if (anatomy.neck && !anatomy.head_layered) claimant.add_head(*anatomy.neck);
  for (const Seed& seed : std::span(claimant.seeds).subspan(first_of_spine)) spine.push_back({seed.cell});

  const auto line = static_cast<float>(line_cost * grid.unit);
  const Distances walked = walk_from(grid, claimant.seeds, [&](Cell from, Cell to, float step) {
    return inside[to] ? step + line * std::max(scan.contrast(from, to) - grain, 0.0F) : unreached;
  });
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (walked.source[cell] != no_cell) owners[cell] = static_cast<Owner>(walked.source[cell]);
  }
}

double Claims::extent(Owner owner, Point from, Point direction) const {
  constexpr double step = 0.5;
  const auto longest = static_cast<double>(grid.width + grid.height);
  double gone = 0;
  while (gone < longest && owner_at(from + direction * gone) == owner) gone += step;
  return std::max(gone - step / 2, 0.0);
}

double Claims::usual_radius(const Bones& bones) const {
  std::vector<double> radii;
  for (int place = static_cast<int>(clear_share * bones.whole()); place <= bones.whole(); ++place) {
    const Cell cell = grid.at(bones.point(place));
    if (inside[cell]) radii.push_back(depths[cell]);
  }
  return std::max(median_of(std::move(radii)), 1.0);
}

}  // namespace sprite::detail::bending
