#include "rig/snapping.hpp"

#include "core/numbers.hpp"
#include "rig/parts.hpp"

namespace sprite::detail {
namespace {

/// How much a joint may turn, in radians, and stretch, as a share of its size, before that is shown.
struct Leeway {
  double turn;
  double stretch;
  bool slight_slopes = true;  ///< Whether it may take a slope of 1 in 4.
};
constexpr Leeway head_leeway{0.34, 0.16};
/// A face of a few pixels does not survive a slant, so a small head turns only by quarters. It stays
/// upright until the trunk has toppled by this many radians.
constexpr Leeway small_head_leeway{1.75, 0.3};
constexpr Leeway toppled_head_leeway{pi / 4, 0.3};
constexpr double toppled_trunk = 1.1;
constexpr double small_head_pixels = 20;
constexpr Leeway trunk_leeway{0.2, 0.09};
constexpr Leeway small_trunk_leeway{0.3, 0.16};
constexpr double small_trunk_pixels = 12;
constexpr Leeway extremity_leeway{0.36, 0.25};
/// A figure that is all trunk has nothing else to breathe with.
constexpr Leeway blob_leeway{0.2, 0};
constexpr Leeway held_leeway{0, 0.25, false};
constexpr double free_stretch_leeway = 0.12;
/// A loose part swings in steps that move its tip by this many pixels.
constexpr double swing_pixels = 2.6;
/// Marks stay put on a turning head until they would slide by this many design units for each of relief.
constexpr double least_slide = 0.2;

Point on_grid(Point point, double grid) {
  return Point{whole(point.x * grid), whole(point.y * grid)} * (1 / grid);
}

/// A matrix as a scale and then a turn. Any shear is lost, and a mirror image has a negative width.
struct TurnAndScale {
  explicit TurnAndScale(const Transform& matrix) {
    const double side = matrix.determinant() < 0 ? -1 : 1;
    angle = std::atan2(side * matrix.yx - matrix.xy, side * matrix.xx + matrix.yy);
    const Transform upright = Transform::rotation(-angle) * matrix;
    scale = {upright.xx, upright.yy};
  }

  /// The matrix that takes `anchor` to `to`.
  [[nodiscard]] Transform placed(Point anchor, Point to) const {
    return Transform::translation(to) * Transform::rotation(angle) * Transform::scaling(scale.x, scale.y) *
           Transform::translation(anchor * -1);
  }

  double angle;
  Point scale;
};

/// The nearest angle at which a straight line is level or steps evenly: by 1, 2 or 4 pixels.
double even_slope(double angle, Leeway leeway) {
  if (std::abs(angle) <= leeway.turn) return 0;
  const double quarter = std::round(angle / (pi / 2)) * (pi / 2);
  const double rest = std::abs(angle - quarter);
  if (rest <= leeway.turn) return quarter;
  double best = 0;
  for (const double slope : {leeway.slight_slopes ? std::atan(0.25) : 0, std::atan(0.5), pi / 4}) {
    if (std::abs(slope - rest) < std::abs(best - rest)) best = slope;
  }
  return quarter + std::copysign(best, angle - quarter);
}

/// `scale` as it is at `rest`, or changed so that something `pixels` long grows by whole steps.
double stepped_scale(double scale, double rest, double pixels, double leeway) {
  const double change = std::abs(scale) / rest - 1;
  if (std::abs(change) > 0.5) return scale;
  const double steps = std::abs(change) < leeway ? 0 : whole(change * pixels);
  return std::copysign(rest * (1 + steps / std::max(pixels, 2.0)), scale);
}

/// A joint's art, and where it is pinned to the grid.
struct Pinned {
  Rect bounds;
  Point anchor;
  double rest_scale;
};

Transform pinned_matrix(const Transform& matrix, TurnAndScale form, const Pinned& art, double leeway,
                        double grid) {
  const double pixels = art.rest_scale * grid;
  // It widens to both sides, so by two pixels at a time.
  form.scale = {stepped_scale(form.scale.x, art.rest_scale, art.bounds.width * pixels / 2, leeway),
                stepped_scale(form.scale.y, art.rest_scale, art.bounds.height * pixels, leeway)};
  const Point anchor = on_grid(art.anchor, pixels);
  return form.placed(anchor, on_grid(matrix(anchor), grid));
}

/// `axis` is the angle, in the art, of the line that should step evenly.
void snap_rigid(PosedJoint& posed, const Pinned& art, Leeway leeway, double grid, double axis = 0) {
  TurnAndScale form(posed.matrix);
  const double angle = form.angle + (form.scale.x < 0 ? -axis : axis);
  const double turn = even_slope(angle, leeway) - angle;
  form.angle += turn;
  posed.matrix = pinned_matrix(posed.matrix, form, art, leeway.stretch, grid);
  posed.angle += turn;
}

/// A bone keeps its turn and its stretch, so that it reaches the next, unless they are too slight to show.
void snap_bone(PosedJoint& posed, const Joint& joint, double rest_scale, double grid) {
  const Point anchor = on_grid(joint.at, rest_scale * grid);
  const Point to = on_grid(posed.matrix(anchor), grid);
  const Point along = joint.tip - joint.at;
  if (length(posed.matrix.direction(along) - along * rest_scale) * grid < 0.75 && length(along) > 0)
    posed.matrix = Transform::scaling(rest_scale, rest_scale);
  posed = followed_by(posed, Transform::translation(to - posed.matrix(anchor)));
}

/// Snaps what a joint does on its parent, so that one which does next to nothing goes with that exactly.
void snap_free(PosedJoint& posed, const Joint& joint, const Transform& parent,
               const Transform& snapped_parent, double grid) {
  const Transform own = parent.inverse() * posed.matrix;
  const double pixels = grid * std::sqrt(std::abs(snapped_parent.determinant()));
  const double step =
      std::clamp(swing_pixels / std::max(length(joint.tip - joint.at) * pixels, 1.0), 0.1, 0.7);
  TurnAndScale form(own);
  form.angle = whole(form.angle / step) * step;
  posed.bend = whole(posed.bend / step) * step;
  posed.matrix = snapped_parent * pinned_matrix(own, form, {joint.bounds(), joint.at, joint.scale},
                                                free_stretch_leeway, pixels);
}

/// The angle of a long, narrow thing from its grip, and 0 for any other.
double long_axis(const Joint& joint, Point grip) {
  if (joint.hull.empty()) return 0;
  const Point way =
      std::ranges::max(joint.hull, {}, [&](Point point) { return length(point - grip); }) - grip;
  const bool narrow = std::ranges::all_of(
      joint.hull, [&](Point point) { return std::abs(cross(way, point - grip)) < 0.25 * dot(way, way); });
  return narrow ? std::atan2(way.y, way.x) : 0;
}

/// For a head or a trunk that is `pixels` across.
Leeway leeway_of(JointIndex index, double pixels, const PosedJoint& trunk) {
  if (index != head_joint) return pixels < small_trunk_pixels ? small_trunk_leeway : trunk_leeway;
  if (pixels >= small_head_pixels) return head_leeway;
  return std::abs(TurnAndScale(trunk.matrix).angle) < toppled_trunk ? small_head_leeway : toppled_head_leeway;
}

void snap_rig_joint(const Skeleton& skeleton, JointIndex index, Posed& joints, double rest_scale,
                    double grid) {
  PosedJoint& posed = joints[index];
  const Joint& joint = skeleton.joints[index];
  const Rect bounds = joint.hull.empty() ? skeleton.measures.core : joint.bounds();
  const Pinned by_middle{bounds, centre_of(bounds), rest_scale};
  const Pinned by_base{bounds, {by_middle.anchor.x, bounds.bottom()}, rest_scale};
  const Chain* chain = skeleton.chain_under(index);
  if (chain == nullptr) {
    if (!skeleton.measures.has_head) return snap_rigid(posed, by_base, blob_leeway, grid);
    const double pixels = std::sqrt(bounds.width * bounds.height) * rest_scale * grid;
    return snap_rigid(posed, by_middle, leeway_of(index, pixels, joints[body_joint]), grid);
  }
  if (index != chain->end) return snap_bone(posed, joint, rest_scale, grid);
  // What a hand holds points where it did.
  const double before = posed.angle;
  const bool stands = chain->target != Chain::Target::hand && !joint.hull.empty();
  snap_rigid(posed, stands ? by_base : Pinned{joint.bounds(), joint.at, rest_scale}, extremity_leeway, grid);
  posed.grip += (before - posed.angle) * (posed.matrix.determinant() < 0 ? -1 : 1);
}

/// What is left of a squash in a snapped joint is not for hard accessories to undo.
void settle(PosedJoint& posed) {
  const Point scale = TurnAndScale(posed.matrix).scale;
  if (std::abs(std::abs(scale.x) - scale.y) < 1e-9) posed.squash = {1, 1};
  if (length(posed.slide) < least_slide) posed.slide = {};
}

void snap_branches(const Skeleton& skeleton, Posed& joints, const Posed& exact, double grid) {
  for (JointIndex i = 1; i < joints.size(); ++i) {
    const Joint& joint = skeleton.joints[i];
    snap_free(joints[i], joint, exact[joint.parent].matrix, joints[joint.parent].matrix, grid);
  }
}

}  // namespace

void snap_character(const Skeleton& skeleton, Posed& joints, double grid) {
  const Posed exact = joints;
  std::vector<double> rest_scales;
  rest_scales.reserve(joints.size());
  for (JointIndex i = 0; i < joints.size(); ++i) {
    const Joint& joint = skeleton.joints[i];
    rest_scales.push_back(joint.scale *
                          (i == root_joint ? skeleton.proportions.size : rest_scales[joint.parent]));
    // A face with no head of its own goes with the trunk.
    const bool on_trunk =
        (i == head_joint && !skeleton.measures.has_head) || (i == body_joint && skeleton.measures.one_piece);
    if (i >= skeleton.rig_joints || on_trunk) {
      snap_free(joints[i], joint, exact[joint.parent].matrix, joints[joint.parent].matrix, grid);
    } else {
      snap_rig_joint(skeleton, i, joints, rest_scales[i], grid);
    }
    settle(joints[i]);
  }
}

void snap_worn(const Skeleton& skeleton, Posed& joints, const Transform& holder, double grid) {
  const Posed exact = joints;
  snap_free(joints[root_joint], skeleton.joints[root_joint], holder, holder, grid);
  snap_branches(skeleton, joints, exact, grid);
}

void snap_held(const Skeleton& skeleton, Posed& joints, Point grip, double grid) {
  const Posed exact = joints;
  const double scale = std::sqrt(std::abs(joints[root_joint].matrix.determinant()));
  snap_rigid(joints[root_joint], {{}, grip, scale}, held_leeway, grid,
             long_axis(skeleton.joints[root_joint], grip));
  snap_branches(skeleton, joints, exact, grid);
}

Transform shifted_on_grid(const Transform& from, const Transform& to, Point point, double grid) {
  return Transform::translation(on_grid(to(point) - from(point), grid)) * from;
}

}  // namespace sprite::detail
