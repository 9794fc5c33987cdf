#include "rig/bending/pieces.hpp"

#include <cmath>
#include <numeric>

#include "core/numbers.hpp"
#include "raster/polygon.hpp"
#include "raster/surfaces.hpp"
#include "rig/bending/cutting.hpp"
#include "rig/bending/lattice.hpp"

namespace sprite::detail::bending {
namespace {

/// An elbow or a knee curves over this many of its radii either way, within these shares of its shorter bone.
constexpr double curve_radii = 1.2;
constexpr double least_curve = 0.3;
constexpr double most_curve = 0.8;
/// A wrist or an ankle curves over this many radii before its joint, and at most this share of its bone.
constexpr double end_curve_radii = 1.5;
constexpr double most_end_curve = 0.5;
/// The side of the squares of the trunk's mesh, in units.
constexpr double trunk_step = 2.5;
/// How far a head that is a layer of its own may move on the trunk, in units.
constexpr double loose_neck = 5;

/// The weights at a place along a member, but for the turn at its top.
Weights weights_at(const Member& member, double place, float freedom) {
  const Bones& bones = member.bones;
  if (member.kind == Member::Kind::appendage)
    return {.turns = {freedom, freedom * static_cast<float>(unit(place / bones.whole()))}};
  const double shorter = std::min(bones.upper(), bones.lower());
  const double curve = std::clamp(curve_radii * member.radii[1], least_curve * shorter, most_curve * shorter);
  const double end_curve = std::min(end_curve_radii * member.radii[2], most_end_curve * bones.lower());
  return {.turns = {freedom, freedom * eased(0.5 + (place - bones.upper()) / (2 * curve)),
                    freedom * eased(1 + (place - bones.whole() + 1) / end_curve)},
          .stretches = {freedom * static_cast<float>(unit(place / bones.upper())),
                        freedom * static_cast<float>(unit((place - bones.upper()) / bones.lower()))}};
}

float side_of(const Member& member, Point point) {
  const double place = member.bones.place_of(point);
  const double across = cross(member.bones.direction(place), point - member.bones.point(place));
  return static_cast<float>(std::clamp(2 * across / member.radii[0], -1.0, 1.0));
}

/// The order in which the members of a flat picture are painted. The trunk's is 0.
int rank_of(const Member& member, bool long_body) {
  if (member.kind == Member::Kind::appendage) return -4;
  if (member.kind == Member::Kind::leg) return !member.near ? -2 : long_body ? 1 : -1;
  return member.near ? 1 : -3;
}

class Dismantler {
 public:
  Dismantler(const DrawingDef& drawing, const Grid& grid, Anatomy& anatomy)
      : drawing_(drawing), grid_(grid), anatomy_(anatomy), members_(anatomy.members) {
    result_.trunk = result_.head = Region(grid.size());
    result_.members.resize(members_.size(), result_.trunk);
    result_.ends.resize(members_.size());
  }

  Patterns take_apart() {
    const Scan whole = scan_of([](JointIndex joint) { return joint == body_joint; });
    if (!anatomy_.hips) anatomy_.hips = guessed_hips(whole);
    cutting_ = cut_up(grid_, whole, anatomy_);
    result_.neck_radius = cutting_.neck_radius;
    result_.neck_length = anatomy_.head_layered ? loose_neck * grid_.unit : cutting_.neck_length;
    for (Member& member : members_) {
      if (member.state == Member::State::layered) measure_layered(member);
    }
    for (std::size_t layer = 0; layer < drawing_.layers.size(); ++layer) {
      const std::array picture{&drawing_.layers[layer].picture};
      const Scan scan = drawing_.layers.size() == 1 && anatomy_.layer_joints[0] == body_joint
                            ? whole
                            : Scan(grid_, picture);
      anatomy_.layer_joints[layer] == body_joint ? add_cut(layer, scan) : add_named(layer, scan);
    }
    return std::move(result_);
  }

 private:
  /// The layers whose joints pass a test.
  template <class Test>
  [[nodiscard]] Scan scan_of(Test test) const {
    std::vector<const Picture*> pictures;
    for (std::size_t i = 0; i < drawing_.layers.size(); ++i) {
      if (test(anatomy_.layer_joints[i])) pictures.push_back(&drawing_.layers[i].picture);
    }
    return {grid_, pictures};
  }

  /// Between two hips, or else in the thick of the figure.
  [[nodiscard]] Point guessed_hips(const Scan& whole) const {
    const auto is_leg = [](const Member& member) { return member.kind == Member::Kind::leg; };
    if (std::ranges::count_if(members_, is_leg) == 2 && members_[0].moves() && members_[1].moves())
      return mix(members_[0].bones.at[0], members_[1].bones.at[0], 0.5);
    const Cells<float> depths = depths_in(grid_, whole.inside);
    return grid_.centre(static_cast<Cell>(std::ranges::max_element(depths) - depths.begin()));
  }

  void measure_layered(Member& member) const {
    const Scan scan = scan_of([&](JointIndex joint) { return std::ranges::count(member.joints, joint) > 0; });
    Bones& bones = member.bones;
    if (member.kind == Member::Kind::appendage) {
      bones.at[2] = bones.at[0] + Point{0, 1};
      for (const Point point : hull_of(grid_, scan.inside)) {
        if (length(point - bones.at[0]) > length(bones.at[2] - bones.at[0])) bones.at[2] = point;
      }
      bones.at[1] = mix(bones.at[0], bones.at[2], 0.5);
    }
    const Cells<float> depths = depths_in(grid_, scan.inside);
    const auto radius = [&](double place) {
      return std::max<double>(depths[grid_.at(bones.point(place))], 1);
    };
    member.radii = {radius(bones.upper() / 2), radius(bones.upper()),
                    radius(bones.upper() + bones.lower() / 2)};
  }

  /// Cuts a layer into the trunk's piece and the members'.
  void add_cut(std::size_t layer, const Scan& scan) {
    std::vector<std::pair<int, std::size_t>> order{{0, no_member}};
    for (std::size_t i = 0; i < members_.size(); ++i) {
      if (members_[i].state == Member::State::cut)
        order.emplace_back(rank_of(members_[i], anatomy_.long_body), i);
    }
    std::ranges::sort(order);
    const std::size_t first = result_.list.size();
    for (const auto& entry : order) {
      const std::size_t member = entry.second;
      const Owner owner = member == no_member ? trunk_owner : static_cast<Owner>(member);
      const Cells<Cell>& shown = member == no_member ? cutting_.trunk : cutting_.members[member];
      const Region mask = region_where(grid_, [&](Cell cell) { return shown[cell] != no_cell; });
      add({layer, member}, scan, &mask, [&](Cell cell, Point /*corner*/) {
        const Cell anchor = shown[cell];
        Weights weights;
        if (member != no_member && cutting_.owners[anchor] == owner)
          weights = weights_at(members_[member], cutting_.places[anchor], cutting_.freedoms[anchor]);
        weights.head = member != no_member && members_[member].on_head ? 1 : cutting_.head_weights[anchor];
        return weights;
      });
    }
    tuck_roots_under(first);
  }

  /// The root of a limb is mostly trunk, and must not cover what is held or worn between the two.
  void tuck_roots_under(std::size_t first) {
    std::vector<Pattern> roots;
    for (Pattern& pattern : std::span(result_.list).subspan(first)) {
      if (pattern.member == no_member) continue;
      const Member& member = members_[pattern.member];
      if (member.kind == Member::Kind::arm || rank_of(member, anatomy_.long_body) > 0)
        roots.push_back(split_root(pattern));
    }
    std::erase_if(roots, [](const Pattern& root) { return root.triangles.empty(); });
    result_.list.insert(result_.list.begin() + static_cast<std::ptrdiff_t>(first), roots.begin(),
                        roots.end());
  }

  /// A layer with a joint of its own is not held by the trunk.
  void add_named(std::size_t layer, const Scan& scan) {
    const JointIndex joint = anatomy_.layer_joints[layer];
    const auto found = std::ranges::find_if(members_, [&](const Member& one) {
      return one.moves() && std::ranges::count(one.joints, joint) > 0;
    });
    if (found == members_.end()) {
      return add({layer}, scan, nullptr,
                 [&](Cell, Point) { return Weights{.head = joint == head_joint ? 1.0F : 0}; });
    }
    const Member& member = *found;
    const bool is_end = member.kind != Member::Kind::appendage && joint == member.joints[2];
    add({layer, static_cast<std::size_t>(found - members_.begin())}, scan, nullptr, [&](Cell, Point corner) {
      const double place = member.kind == Member::Kind::appendage ? length(corner - member.bones.at[0])
                                                                  : member.bones.place_of(corner);
      Weights weights = weights_at(member, is_end ? unreached : place, 1);
      weights.head = member.on_head ? 1 : 0;
      return weights;
    });
  }

  /// `weigh(cell, point)` gives the weights at a point, whose nearest ink is in that cell.
  template <class Weigh>
  void add(Pattern pattern, const Scan& scan, const Region* mask, Weigh weigh) {
    const auto shows = [&](Cell cell) { return mask == nullptr || (*mask)[cell]; };
    const Region ink = region_where(grid_, [&](Cell cell) { return scan.alpha(cell) > 0 && shows(cell); });
    const Region solid = region_where(grid_, [&](Cell cell) { return scan.inside[cell] && shows(cell); });
    const Distances nearest = distances_to(grid_, std::ranges::count(solid, 1) > 0 ? solid : ink);
    if (nearest.source.front() == no_cell) return;

    const bool of_trunk = pattern.member == no_member;
    lay_lattice(pattern, grid_, ink,
                of_trunk ? trunk_step * grid_.unit : mesh_step(grid_, members_[pattern.member]));
    for (const Point corner : pattern.corners) {
      Weights& weights = pattern.weights.emplace_back(weigh(nearest.source[grid_.at(corner)], corner));
      if (!of_trunk) weights.side = side_of(members_[pattern.member], corner);
    }
    order_triangles(pattern);
    pattern.hull = hull_of(grid_, solid);
    if (mask != nullptr) pattern.mask = mask_within(grid_, *mask, pattern.area);

    Region end(grid_.size());
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      if (!solid[cell]) continue;
      const Weights weights = weigh(cell, grid_.centre(cell));
      if (of_trunk) (weights.head == 1 ? result_.head : result_.trunk)[cell] = 1;
      if (!of_trunk) result_.members[pattern.member][cell] = 1;
      end[cell] = weights.turns[2] > 0.9F ? 1 : 0;
    }
    if (!of_trunk) {
      std::vector<Point>& hull = result_.ends[pattern.member];
      std::ranges::copy(hull_of(grid_, end), std::back_inserter(hull));
      hull = convex_hull(std::move(hull));
    }
    result_.list.push_back(std::move(pattern));
  }

  const DrawingDef& drawing_;
  const Grid& grid_;
  Anatomy& anatomy_;
  std::vector<Member>& members_;
  Cutting cutting_;
  Patterns result_;
};

/// Paints a layer through a mask, in the units of a grid.
struct MaskedLayer {
  void operator()(cairo_t* cr) const {
    transform(cr, to_design);
    if (!mask.empty()) cairo_push_group(cr);
    {
      const SavedState saved(cr);
      transform(cr, from_drawing);
      paint(cr);
    }
    if (mask.empty()) return;
    cairo_pop_group_to_source(cr);
    const int height = static_cast<int>(area.height);
    const auto surface = surface_over(Rows<const std::uint8_t>{mask.data(), std::ssize(mask) / height},
                                      static_cast<int>(area.width), height);
    const CairoPtr<cairo_pattern_t> pattern(cairo_pattern_create_for_surface(surface.get()));
    cairo_pattern_set_filter(pattern.get(), hard ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_pattern_set_extend(pattern.get(), CAIRO_EXTEND_PAD);
    cairo_translate(cr, area.x, area.y);
    cairo_mask(cr, pattern.get());
  }

  std::function<void(cairo_t*)> paint;
  Transform from_drawing;
  Transform to_design;
  Rect area;
  Region mask;
  bool hard;
};

}  // namespace

Patterns take_apart(const DrawingDef& drawing, const Grid& grid, Anatomy& anatomy) {
  return Dismantler(drawing, grid, anatomy).take_apart();
}

Piece piece_of(Pattern pattern, const DrawingDef& drawing, const Grid& grid, const Transform& to_design) {
  const std::size_t mask_bytes = pattern.mask.size();
  MaskedLayer painter{drawing.layers[pattern.layer].picture.paint,
                      grid.from_drawing,
                      to_design,
                      pattern.area,
                      std::move(pattern.mask),
                      grid.pixel > 0};
  auto texture = std::make_shared<const Texture>(to_design.bounds(pattern.area), std::move(painter),
                                                 static_cast<double>(grid.pixel) * to_design.yy);
  for (Point& corner : pattern.corners) corner = to_design(corner);
  return {std::make_shared<const Triangulation>(
              Triangulation{std::move(texture), std::move(pattern.corners), std::move(pattern.triangles)}),
          std::move(pattern.weights), pattern.member, drawing.layers[pattern.layer].picture, mask_bytes};
}

}  // namespace sprite::detail::bending
