#include "rig/bending/bend.hpp"

#include <boost/container/small_vector.hpp>
#include <cmath>

#include "core/numbers.hpp"
#include "rig/bending/binding.hpp"
#include "rig/views/solids.hpp"

// All bending is done on the trunk as it is drawn, and the trunk's own motion comes last. A joint turns each
// point by a share of its angle, and not toward a blend of places, so a bend keeps its width at any angle.

namespace sprite::detail::bending {
namespace {

/// The trunk sways within this share of a stuck limb's length from its end, by at most this share of that.
constexpr double sway_reach = 0.8;
constexpr double most_sway = 0.2;
/// The hand of an arm that is not drawn moves what it holds by at most this many units.
constexpr double unseen_reach = 6;
/// A hip or a shoulder slides over the trunk by at most this many of its radii.
constexpr double most_slide = 0.8;
/// How much more abruptly the inside of a bend turns than the outside.
constexpr double crease_sharpness = 3;
/// An ankle or a wrist turns by at most this, and the end of a stump by that.
constexpr double most_end_turn = 1.5;
constexpr double most_stump_turn = 0.5;
/// A backward foot turns round for this much gait, or when its toes go up or down by this much.
constexpr double least_gait = 0.05;
constexpr double least_toes = 0.3;
/// A shoulder turns by way of hanging, unless the other way round is shorter by twice this.
constexpr double hanging_bias = 0.4;

/// The share of `amount` that keeps it within `limit`, and takes little from a small one.
double share_within(double amount, double limit) {
  return amount > 1e-9 && limit > 0 ? limit * std::tanh(amount / limit) / amount : 1;
}

double rotation_in(const Transform& map) { return std::atan2(map.yx - map.xy, map.xx + map.yy); }

double sway_radius(const Member& member) {
  return std::max(sway_reach * member.bones.whole(), 3 * member.radii[0]);
}

void restrain_head(const Figure& figure, Posed& posed) {
  const Skeleton& skeleton = figure.skeleton;
  const Transform& trunk = posed[body_joint].matrix;
  const Transform own = trunk.inverse() * posed[head_joint].matrix;
  const Point neck = skeleton.joints[head_joint].at;
  const Point shift = own(neck) - neck;
  const double angle = rotation_in(own);
  const double pull = length(shift) + std::abs(angle) * figure.binding->neck_radius;
  const double undone = skeleton.measures.has_head ? 1 - share_within(pull, figure.binding->neck_slack) : 1;
  const Transform back = trunk * Transform::translation(shift * -undone) *
                         Transform::rotation(-undone * angle, neck + shift) * trunk.inverse();
  for (JointIndex i = 0; i < posed.size(); ++i) {
    if (ancestry_of(skeleton, i).base == head_joint) posed[i] = followed_by(posed[i], back, -undone * angle);
  }
}

void restrain_end(const Figure& figure, const Member& member, Posed& posed) {
  const JointIndex end = member.joints[2];
  const Transform& trunk = posed[body_joint].matrix;
  const Point at = figure.skeleton.joints[end].at;
  const Point shift = trunk.inverse()(posed[end].matrix(at)) - at;
  const double limit = member.state == Member::State::stuck ? most_sway * sway_radius(member)
                                                            : unseen_reach * figure.binding->unit;
  const Point back = trunk.direction(shift) * (share_within(length(shift), limit) - 1);
  posed[end] = followed_by(posed[end], Transform::translation(back));
}

/// A turn that each point takes a share of. Outside the bend the shares are even, and the limb curves. Inside
/// they are pushed apart, so that the two halves keep their width and overlap in a crease.
class Hinge {
 public:
  Hinge() = default;
  /// The crease is where a point's share is `crease`.
  Hinge(double angle, Point pivot, double crease = 0.5)
      : angle_(angle), pivot_(pivot), crease_(crease), whole_(Transform::rotation(angle, pivot)) {}

  /// `side` is as in `Weights`.
  [[nodiscard]] Point operator()(Point point, double share, double side) const {
    if (share == 0 || angle_ == 0) return point;
    if (share == 1) return whole_(point);
    const double creased = unit(crease_ + crease_sharpness * (share - crease_));
    return Transform::rotation(std::lerp(share, creased, unit(side * angle_)) * angle_, pivot_)(point);
  }

 private:
  double angle_ = 0;
  Point pivot_;
  double crease_ = 0;
  Transform whole_;
};

/// What takes a member from as it is drawn to a pose.
struct Flexion {
  [[nodiscard]] Point operator()(Point point, const Weights& weights) const {
    const bool round = weights.turns_round && mirror;
    const double side = round ? -weights.side : weights.side;
    point = round ? mirrored_end((*mirror)(point), weights.turns[2], side)
                  : hinges[2](point, weights.turns[2], side);
    point = hinges[1](point + stretches[1] * weights.stretches[1], weights.turns[1], side);
    point = hinges[0](point + stretches[0] * weights.stretches[0], weights.turns[0], side);
    return point + slide * weights.turns[0];
  }

  std::array<Hinge, 3> hinges{};
  std::array<Point, 2> stretches{};
  Point slide{};
  std::optional<Transform> mirror{};  ///< Turns the foot round.
  Hinge mirrored_end{};
};

Flexion flex_appendage(const Member& member, const Posed& posed) {
  const PosedJoint& joint = posed[member.joints[0]];
  const Transform own = posed[member.on_head ? head_joint : body_joint].matrix.inverse() * joint.matrix;
  const Point root = member.bones.at[0];
  const Point shift = own(root) - root;
  return {.hinges = {Hinge(rotation_in(own), root), Hinge(joint.bend, root)},
          .slide = shift * share_within(length(shift), most_slide * member.radii[0])};
}

Flexion flex_limb(const Member& member, const Skeleton& skeleton, const Posed& posed, const Pose& pose) {
  const Transform to_trunk = posed[body_joint].matrix.inverse();
  const Bones& drawn = member.bones;
  Bones now;
  for (std::size_t i = 0; i < 3; ++i)
    now.at[i] = to_trunk(posed[member.joints[i]].matrix(skeleton.joints[member.joints[i]].at));
  const Point wanted = now.at[0] - drawn.at[0];
  const Point slide = wanted * share_within(length(wanted), most_slide * member.radii[0]);
  now.at[0] = drawn.at[0] + slide;
  now.at[1] = now.at[1] + (slide - wanted) * 0.5;

  const Point upper = drawn.direction(0);
  const Point lower = drawn.direction(drawn.whole());
  const double bias = std::clamp(turn_between(upper, {0, 1}), -hanging_bias, hanging_bias);
  const double top = bias + std::remainder(turn_between(upper, now.at[1] - now.at[0]) - bias, tau);
  const double middle = std::remainder(turn_between(lower, now.at[2] - now.at[1]) - top, tau);
  const PosedJoint& last = posed[member.joints[2]];
  const double most = !member.plain_end                  ? most_end_turn
                      : member.kind == Member::Kind::leg ? most_stump_turn
                                                         : 0;
  const double end = rotation_in(to_trunk * last.matrix) - top - middle;
  const auto limited = [&](double angle) { return std::clamp(std::remainder(angle, tau), -most, most); };
  Flexion flexion{{Hinge(top, drawn.at[0], 0), Hinge(middle, drawn.at[1]),
                   Hinge(limited(end + member.end_turn), drawn.at[2])},
                  {upper * (now.upper() - drawn.upper()), lower * (now.lower() - drawn.lower())},
                  slide};
  if (member.swivel && skeleton.camera.profile > 0 &&
      (pose.gait > least_gait || std::abs(last.angle) > least_toes)) {
    const double slant = turn_between({0, 1}, lower);
    const Point at = *member.swivel;
    flexion.mirror = Transform::rotation(2 * slant, at) * Transform::scaling(-1, 1, at);
    flexion.mirrored_end = Hinge(limited(end - member.end_turn - 2 * slant), drawn.at[2]);
  }
  return flexion;
}

/// How a stuck limb moves what is round its end.
struct Sway {
  Point centre;
  double radius;
  Point shift;
};

}  // namespace

void restrain(const Figure& figure, Posed& posed) {
  restrain_head(figure, posed);
  const Camera& camera = figure.skeleton.camera;
  for (const Member& member : figure.binding->members) {
    if (member.kind != Member::Kind::appendage && !member.moves()) restrain_end(figure, member, posed);
    // Face on, both arms are before the trunk. One that is a layer may have a cut end behind that.
    if (member.kind != Member::Kind::arm || member.state == Member::State::layered || camera.profile != 0 ||
        camera.approach < 0)
      continue;
    for (const JointIndex index : member.joints) {
      if (posed[index].tier == Tier::in_place) posed[index].tier = Tier::swung_ahead;
    }
  }
}

Mesh bend(const Piece& piece, const Figure& figure, const Posed& posed, const Pose& pose) {
  const Transform& trunk = posed[body_joint].matrix;
  const Transform head = trunk.inverse() * posed[head_joint].matrix;
  boost::container::small_vector<Sway, 6> sways;
  for (const Member& member : figure.binding->members) {
    if (member.state != Member::State::stuck || member.kind == Member::Kind::appendage) continue;
    const Point end = member.bones.at[2];
    sways.push_back({end, sway_radius(member), trunk.inverse()(posed[member.joints[2]].matrix(end)) - end});
  }
  Flexion flexion;
  if (piece.member != no_member) {
    const Member& member = figure.binding->members[piece.member];
    flexion = member.kind == Member::Kind::appendage ? flex_appendage(member, posed)
                                                     : flex_limb(member, figure.skeleton, posed, pose);
  }

  Mesh mesh{piece.flat, piece.flat->corners, figure.skeleton.proportions.size};
  for (std::size_t i = 0; i < mesh.corners.size(); ++i) {
    const Weights& weights = piece.weights[i];
    const Point drawn = mesh.corners[i];
    Point point = flexion(drawn, weights);
    for (const Sway& sway : sways) {
      const double share = eased(1 - length(drawn - sway.centre) / sway.radius);
      point = point + sway.shift * (share * (1 - weights.turns[0]) * (1 - weights.head));
    }
    mesh.corners[i] = trunk(mix(point, head(point), weights.head));
  }
  return mesh;
}

}  // namespace sprite::detail::bending
