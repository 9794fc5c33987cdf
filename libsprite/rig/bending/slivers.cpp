#include "rig/bending/slivers.hpp"

#include <cmath>

namespace sprite::detail::bending {
namespace {

/// What is further than this many of a limb's radii from its bones is no part of it that was left behind.
constexpr double limb_reach = 1.8;
/// Past this share of a limb, what lies across a gap may be a finger or a thing in the hand.
constexpr double hand_share = 0.8;
/// What is within this many units of the spine is never an arm.
constexpr double spine_radius = 1.2;

/// Whether no air lies between a cell and a point.
bool sees(const Claims& claims, Cell cell, Point to) {
  const Point from = claims.grid.centre(cell);
  const int steps = static_cast<int>(std::ceil(2 * length(to - from)));
  for (int step = 1; step < steps; ++step) {
    if (!claims.inside[claims.grid.at(mix(from, to, 1.0 * step / steps))]) return false;
  }
  return true;
}

/// Lets `owner` spread from its share over the cells that pass a test.
template <class Test>
void spread_over(Claims& claims, Owner owner, Test test) {
  std::vector<Cell> open;
  for (Cell cell = 0; cell < claims.owners.size(); ++cell) {
    if (claims.owners[cell] == owner) open.push_back(cell);
  }
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    claims.grid.around(cell, [&](Cell next, float /*distance*/) {
      if (claims.owners[next] == owner || !test(next)) return;
      claims.owners[next] = owner;
      open.push_back(next);
    });
  }
}

/// The arms of a stick figure start on its spine, and must not take that with them.
void keep_spine_whole(Claims& claims, const Anatomy& anatomy) {
  Region spine(claims.grid.size());
  for (const Seed& seed : claims.spine) spine[seed.cell] = 1;
  const Distances nearest = distances_to(claims.grid, spine);
  for (Cell cell = 0; cell < spine.size(); ++cell) {
    Owner& owner = claims.owners[cell];
    if (owner >= anatomy.members.size() || anatomy.members[owner].kind != Member::Kind::arm) continue;
    if (nearest.distance[cell] <= spine_radius * claims.grid.unit) owner = trunk_owner;
  }
}

}  // namespace

void return_slivers(Claims& claims, const Anatomy& anatomy) {
  if (claims.spine.empty()) return;
  const Grid& grid = claims.grid;
  const auto sees_spine = [&](Cell cell) {
    const auto distance = [&](const Seed& seed) {
      return length(grid.centre(seed.cell) - grid.centre(cell));
    };
    return sees(claims, cell, grid.centre(std::ranges::min(claims.spine, {}, distance).cell));
  };
  for (std::size_t i = 0; i < anatomy.members.size(); ++i) {
    const Member& limb = anatomy.members[i];
    if (limb.state != Member::State::cut || limb.kind == Member::Kind::appendage) continue;
    const auto owner = static_cast<Owner>(i);
    const Bones& bones = limb.bones;
    const double reach = limb_reach * claims.usual_radius(bones) + grid.unit;
    const auto place_of = [&](Cell cell) {
      return std::clamp(bones.place_of(grid.centre(cell)), 0.0, bones.whole());
    };
    spread_over(claims, trunk_owner, [&](Cell cell) {
      return claims.owners[cell] == owner && place_of(cell) < hand_share * bones.whole() &&
             !sees(claims, cell, bones.point(place_of(cell))) && sees_spine(cell);
    });
    spread_over(claims, owner, [&](Cell cell) {
      if (claims.owners[cell] != trunk_owner) return false;
      const Point bone = bones.point(place_of(cell));
      return length(bone - grid.centre(cell)) < reach && sees(claims, cell, bone) && !sees_spine(cell);
    });
  }
  keep_spine_whole(claims, anatomy);
}

}  // namespace sprite::detail::bending
