#include "rig/bending/cutting.hpp"

#include <cmath>

#include "raster/polygon.hpp"
#include "rig/bending/exits.hpp"
#include "rig/bending/overlaps.hpp"
#include "rig/bending/slivers.hpp"

namespace sprite::detail::bending {
namespace {

// Lengths near the top of a limb are in its radii there.

/// A leg and an arm turn about a point this far inside the body.
constexpr double hip_inset = 0.6;
constexpr double shoulder_inset = 0;
/// The bend starts this far before that point, takes in what is this far to either side, and is this long.
constexpr double bend_lead = 0.7;
constexpr double bend_width = 1.35;
constexpr double bend_length = 1.6;
/// But it spans this many units, for the mesh to follow, and no more than this share of a short limb.
constexpr double shortest_bend = 2.5;
constexpr double longest_bend_share = 0.6;
/// What is further than this from the lower bone goes with the hand or the foot.
constexpr double held_from = 1.6;
/// A limb of which less shows than this, or than this many units, is stuck.
constexpr double least_free_radii = 0.9;
constexpr double least_free_units = 2.2;
/// The neck gives over this share of its half width, within these many units.
constexpr double neck_give = 0.7;
constexpr double shortest_neck = 2.5;
constexpr double longest_neck = 8;

/// One member's cells before they are weighed.
struct Cutout {
  double exit = 0;  ///< Up to this place it joins what it touches, and from here on it is cut from that.
  double bend = 1;  ///< The length of the bend at its top.
};

/// The part of some bones from a place on, long enough to move by.
Bones shortened(const Bones& bones, double start, const Exit& exit, double shortest) {
  const double end = std::max({bones.whole(), std::lerp(start, exit.tip, 0.5), start + shortest});
  const Point first = bones.point(start) + exit.offset;
  const Point last = bones.point(end);
  const double share = (bones.upper() - start) / (end - start);
  return {{first, share > 0.3 && share < 0.75 ? bones.at[1] : bones.point((start + end) / 2), last}};
}

class Cutter {
 public:
  Cutter(const Grid& grid, const Scan& scan, Anatomy& anatomy)
      : grid_(grid), anatomy_(anatomy), claims_(grid, scan, anatomy), cutouts_(anatomy.members.size()) {
    return_slivers(claims_, anatomy);
    result_.owners = claims_.owners;
    result_.places = result_.freedoms = result_.head_weights = Cells<float>(grid.size());
  }

  Cutting cut() {
    for_each_cut([&](Owner owner, Member& member) {
      member.kind == Member::Kind::appendage ? cut_appendage(owner, member) : cut_limb(owner, member);
    });
    if (grid_.pixel > 1) keep_pixels_whole();
    // The corner is empty. It stands for a trunk that no bone has found.
    if (std::ranges::count(result_.owners, no_owner) == std::ssize(result_.owners))
      result_.owners[0] = trunk_owner;
    weigh_head();
    std::vector<Region> margins(cutouts_.size());
    for_each_cut([&](Owner owner, const Member& member) { margins[owner] = weigh_top(owner, member); });
    overlap(result_, claims_, margins);
    return std::move(result_);
  }

 private:
  template <class Visit>
  void for_each_cut(Visit visit) {
    for (std::size_t i = 0; i < anatomy_.members.size(); ++i) {
      if (anatomy_.members[i].state == Member::State::cut) visit(static_cast<Owner>(i), anatomy_.members[i]);
    }
  }

  [[nodiscard]] Region share_of(Owner owner) const {
    return region_where(grid_, [&](Cell cell) { return result_.owners[cell] == owner; });
  }

  void leave_stuck(Owner owner, Member& member) {
    member.state = Member::State::stuck;
    std::ranges::replace(result_.owners, owner, member.on_head ? head_owner : trunk_owner);
  }

  void cut_limb(Owner owner, Member& member) {
    const Exit exit = find_exit(claims_, anatomy_, owner);
    const Bones given = member.bones;
    member.radii.fill(exit.radius);
    if (exit.tip - exit.place < std::max(least_free_radii * exit.radius, least_free_units * grid_.unit))
      return leave_stuck(owner, member);

    const double inset = member.kind == Member::Kind::leg ? hip_inset : shoulder_inset;
    const double pivot = std::max(exit.place - inset * exit.radius, 0.0);
    const double start = pivot - bend_lead * exit.radius;
    member.bones = shortened(given, pivot, exit, least_free_units * grid_.unit);
    const Bones& bones = member.bones;
    member.radii[1] = radius_near(claims_, owner, bones, bones.upper());
    member.radii[2] = member.radii[1];
    for (const double share : {0.5, 0.8})
      member.radii[2] = std::min(member.radii[2],
                                 radius_near(claims_, owner, bones, bones.upper() + share * bones.lower()));
    cutouts_[owner] = {exit.place - pivot,
                       std::min(std::max(bend_length * exit.radius, shortest_bend * grid_.unit),
                                longest_bend_share * (exit.tip - start))};

    const Region share = share_of(owner);
    const int first = static_cast<int>(std::floor(start - pivot)) - 1;
    const Distances to_share = distances_to(grid_, share);
    std::vector<Seed> seeds;
    for (int place = first; place <= bones.whole() + 1; ++place) {
      const Point point = bones.point(place);
      const Cell cell = place > 0 ? cell_beside(grid_, to_share, point) : grid_.at(point);
      if (share[cell]) seeds.push_back({cell, static_cast<std::size_t>(place - first)});
    }
    const Distances walked = walk_within(grid_, seeds, share);
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      if (!share[cell]) continue;
      const double place =
          place_beside(bones, grid_.centre(cell), first + static_cast<double>(walked.source[cell]),
                       walked.distance[cell], exit.radius);
      const bool in_bend = place > start - pivot && walked.distance[cell] < bend_width * exit.radius + 1;
      const bool kept = walked.source[cell] != no_cell && (place > cutouts_[owner].exit || in_bend);
      // What sticks far out from the forearm is held in the hand.
      const double held =
          place > bones.upper() ? std::max(walked.distance[cell] - held_from * exit.radius, 0.0) : 0;
      result_.places[cell] = static_cast<float>(place + 2 * held);
      if (!kept) result_.owners[cell] = walked.source[cell] == no_cell ? no_owner : trunk_owner;
    }
  }

  /// A walk on a grid favours eight directions. Close to the bones, the place straight across is truer.
  static double place_beside(const Bones& bones, Point point, double walked_to, double distance,
                             double radius) {
    const double slack = 0.5 * std::min(distance, 1.0 * radius) * (1 - eased(distance / radius - 1.5));
    return std::clamp(bones.place_of(point), walked_to - slack - 0.5, walked_to + slack + 0.5);
  }

  /// An appendage is what is reached from the spine by way of its joint.
  void cut_appendage(Owner owner, Member& member) {
    if (from_spine_.empty()) from_spine_ = walk_within(grid_, claims_.spine, claims_.inside).distance;
    const Cell root = distances_to(grid_, claims_.inside).source[grid_.at(member.bones.at[0])];
    if (root == no_cell) return leave_stuck(owner, member);
    const std::array seeds{Seed{root}};
    const Cells<float> from_root = walk_within(grid_, seeds, claims_.inside).distance;
    const double radius = std::clamp<double>(claims_.depths[root], 1, 4 * grid_.unit);
    const auto is_beyond = [&](Cell cell) {
      if (from_spine_[root] == unreached) return from_root[cell] != unreached;
      return from_spine_[cell] - from_spine_[root] > std::max(from_root[cell] - 2 * radius, 0.0) / 2;
    };
    Cell tip = root;
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      Owner& own = result_.owners[cell];
      const bool open = own == owner || (own == head_owner && member.on_head);
      if (open && from_root[cell] != unreached && is_beyond(cell)) {
        own = owner;
        result_.places[cell] = from_root[cell];
        if (from_root[cell] > from_root[tip]) tip = cell;
      } else if (own == owner) {
        own = member.on_head ? head_owner : trunk_owner;
      }
    }
    if (from_root[tip] < least_free_units * grid_.unit) return leave_stuck(owner, member);
    member.radii.fill(radius);
    member.bones.at[2] = grid_.centre(tip);
    member.bones.at[1] = mix(member.bones.at[0], member.bones.at[2], 0.5);
    cutouts_[owner] = {3 * radius, std::max(bend_length * radius, from_root[tip] / 4.0)};
  }

  /// Gives each pixel of pixel art the owner of its middle.
  void keep_pixels_whole() {
    const auto side = static_cast<double>(grid_.pixel);
    const auto middle = [&](double place) { return (std::floor(place / side) + 0.5) * side; };
    const Cells<Owner> before = result_.owners;
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      const Cell chosen = grid_.at({middle(grid_.centre(cell).x), middle(grid_.centre(cell).y)});
      if (before[cell] == before[chosen]) continue;
      result_.owners[cell] = before[chosen];
      result_.places[cell] = result_.places[chosen];
    }
  }

  /// The head is rigid, and the trunk gives where it joins.
  void weigh_head() {
    const Region head = share_of(head_owner);
    std::ranges::replace(result_.owners, head_owner, trunk_owner);
    const Distances walked = walk_within(grid_, seeds_on(head), share_of(trunk_owner));
    Polygon junction;
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      if (walked.distance[cell] == 1) junction.points.push_back(grid_.centre(cell));
    }
    const Rect bounds = junction.bounds();
    result_.neck_radius = std::hypot(bounds.width, bounds.height) / 2;
    result_.neck_length =
        std::clamp(neck_give * result_.neck_radius, shortest_neck * grid_.unit, longest_neck * grid_.unit);
    for (Cell cell = 0; cell < grid_.size(); ++cell)
      result_.head_weights[cell] = 1 - eased(walked.distance[cell] / result_.neck_length);
  }

  /// Whether a cell is of a member, and so near its top that it joins what it touches.
  [[nodiscard]] bool is_top(Cell cell) const {
    const Owner owner = result_.owners[cell];
    return owner < cutouts_.size() && result_.places[cell] <= cutouts_[owner].exit + 1;
  }

  /// A member is held where it joins the trunk, and is free a bend's length from there. Returns the
  /// cells of the trunk round the seam.
  Region weigh_top(Owner owner, const Member& member) {
    const Region share = share_of(owner);
    std::vector<Seed> junction;
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      if (!share[cell] || !is_top(cell)) continue;
      grid_.around(cell, [&](Cell next, float /*distance*/) {
        if (result_.owners[next] == trunk_owner || (!share[next] && is_top(next)))
          junction.push_back({next, next});
      });
    }
    const Distances walked = walk_within(grid_, junction, share);
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      if (!share[cell]) continue;
      result_.freedoms[cell] = eased((walked.distance[cell] - 1) / cutouts_[owner].bend);
      if (walked.source[cell] != no_cell)
        result_.head_weights[cell] = result_.head_weights[walked.source[cell]] * (1 - result_.freedoms[cell]);
    }
    const Distances back = walk_within(grid_, junction, share_of(trunk_owner));
    const double margin = mesh_step(grid_, member) + grid_.unit / 2;
    return region_where(grid_, [&](Cell cell) { return back.distance[cell] < margin; });
  }

  const Grid& grid_;
  Anatomy& anatomy_;
  Claims claims_;
  std::vector<Cutout> cutouts_;
  Cells<float> from_spine_;  ///< Found when the first appendage needs it.
  Cutting result_;
};

}  // namespace

Cutting cut_up(const Grid& grid, const Scan& scan, Anatomy& anatomy) {
  return Cutter(grid, scan, anatomy).cut();
}

double mesh_step(const Grid& grid, const Member& member) {
  return std::clamp(0.45 * member.radii[0], 1.2 * grid.unit, 2.2 * grid.unit);
}

}  // namespace sprite::detail::bending
