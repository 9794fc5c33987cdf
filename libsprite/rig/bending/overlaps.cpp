#include "rig/bending/overlaps.hpp"

namespace sprite::detail::bending {
namespace {

/// A line of ink is at most this many units wide.
constexpr double widest_line = 1.1;
/// A trunk's own line is within this many units of its edge, though some paper is left round it.
constexpr double deepest_line = 1.5;

/// For each cell, the owned one that it goes with: itself, or else the nearest. A loose speck of ink goes
/// whole with one. There must be an owned cell.
Cells<Cell> anchors_of(const Grid& grid, const Region& inside, const Cells<Owner>& owners) {
  const Region owned = region_where(grid, [&](Cell cell) { return owners[cell] != no_owner; });
  const Region specks = region_where(grid, [&](Cell cell) { return inside[cell] && !owned[cell]; });
  Distances to_owned = distances_to(grid, owned);
  std::vector<Seed> seeds = seeds_on(specks);
  if (seeds.empty()) return std::move(to_owned.source);
  for (Seed& seed : seeds) seed = {seed.cell, to_owned.source[seed.cell], to_owned.distance[seed.cell]};
  // Crossing a speck is nearly free.
  const Distances walked =
      walk_from(grid, seeds, [&](Cell, Cell to, float step) { return specks[to] ? step / 64 : unreached; });
  Cells<Cell> anchors =
      distances_to(grid, region_where(grid, [&](Cell cell) { return owned[cell] || specks[cell]; })).source;
  for (Cell& anchor : anchors) {
    if (specks[anchor]) anchor = walked.source[anchor];
  }
  return anchors;
}

/// Whether there is ink along most of the trunk's edge.
bool is_inked(const Cutting& cutting, const Claims& claims) {
  int edge = 0;
  int ink = 0;
  for (Cell cell = 0; cell < cutting.owners.size(); ++cell) {
    if (cutting.owners[cell] != trunk_owner || cutting.head_weights[cell] == 1) continue;
    edge += claims.depths[cell] < 1 ? 1 : 0;
    ink += claims.depths[cell] < deepest_line * claims.grid.unit && claims.scan.is_dark(cell) ? 1 : 0;
  }
  return 2 * ink > edge;
}

/// For each cell of a neighbour's that is ink along a cut, the owner's nearest cell; otherwise `no_cell`.
Cells<Cell> ink_beyond(Owner owner, const Cutting& cutting, const Claims& claims) {
  const Grid& grid = claims.grid;
  const auto is_cut = [&](Cell cell) {
    const Owner own = cutting.owners[cell];
    return own == trunk_owner || (own != no_owner && cutting.freedoms[cell] >= 0.5F);
  };
  std::vector<Seed> edge;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (cutting.owners[cell] != owner || !is_cut(cell)) continue;
    bool touches = false;
    grid.around(cell, [&](Cell next, float) {
      touches = touches || (cutting.owners[next] != owner && is_cut(next));
    });
    if (touches) edge.push_back({cell, cell});
  }
  Distances line = walk_from(grid, edge, [&](Cell, Cell to, float step) {
    return cutting.owners[to] != owner && is_cut(to) && claims.scan.is_dark(to) ? step : unreached;
  });
  const double reach = std::max(widest_line * grid.unit, static_cast<double>(grid.pixel));
  // What goes on much further is a dark fill, or the neighbour's own line where the two part.
  const Region dark = region_where(grid, [&](Cell cell) { return line.distance[cell] != unreached; });
  const Region fill =
      region_where(grid, [&](Cell cell) { return dark[cell] && line.distance[cell] > 2 * reach; });
  const Distances from_fill = walk_within(grid, seeds_on(fill), dark);
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (line.distance[cell] > reach || from_fill.distance[cell] < 2 * reach) line.source[cell] = no_cell;
  }
  return std::move(line.source);
}

}  // namespace

void overlap(Cutting& cutting, const Claims& claims, std::span<const Region> margins) {
  const std::size_t cells = claims.grid.size();
  const Cells<Cell> anchors = anchors_of(claims.grid, claims.inside, cutting.owners);
  // A trunk with no line of its own has no use for its limbs'.
  const bool inked = is_inked(cutting, claims);
  Region given_up(cells);
  cutting.members.resize(margins.size());
  for (std::size_t i = 0; i < margins.size(); ++i) {
    if (margins[i].empty()) continue;
    const Cells<Cell> ink = ink_beyond(static_cast<Owner>(i), cutting, claims);
    cutting.members[i].reserve(cells);
    for (const Cell anchor : anchors) {
      const bool own = cutting.owners[anchor] == i || margins[i][anchor];
      cutting.members[i].push_back(own ? anchor : ink[anchor]);
      if (!inked && !own && ink[anchor] != no_cell && cutting.head_weights[anchor] < 1) given_up[anchor] = 1;
    }
  }
  const Cells<Cell> ink = inked ? ink_beyond(trunk_owner, cutting, claims) : Cells<Cell>(cells, no_cell);
  cutting.trunk.reserve(cells);
  for (const Cell anchor : anchors)
    cutting.trunk.push_back(cutting.owners[anchor] == trunk_owner && !given_up[anchor] ? anchor
                                                                                       : ink[anchor]);
}

}  // namespace sprite::detail::bending
