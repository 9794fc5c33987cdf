#include "rig/posing.hpp"

#include <limits>

#include <sprite/error.hpp>

#include "core/numbers.hpp"
#include "rig/stepping.hpp"

namespace sprite::detail {
namespace {

PosedJoint turned(const PosedJoint& parent, double angle, Point about) {
  return {parent.matrix * Transform::rotation(angle, about), parent.angle + angle};
}

PosedJoint moved(const PosedJoint& parent, Point by) {
  return {parent.matrix * Transform::translation(by), parent.angle};
}

/// Adds what a joint does of its own accord: drivers, follow-through and scale.
PosedJoint with_own_motion(const Joint& joint, PosedJoint posed, const Pose& pose) {
  posed = moved(posed, {joint.move_x(pose), joint.move_y(pose)});
  if (joint.hang != 0) posed = turned(posed, -joint.hang * posed.angle, joint.at);
  double swing = joint.turn(pose);
  const Point along = posed.matrix.direction(joint.tip - joint.at);
  if (joint.follow != 0 && length(along) > 1e-6) {
    swing += 0.7 * joint.follow * cross(along, {pose.lag_x, pose.lag_y}) / length(along);
  }
  constexpr double rigid_share = 0.4;
  if (swing != 0) posed = turned(posed, joint.bend ? swing * rigid_share : swing, joint.at);
  posed.bend = joint.bend ? swing * (1.2 - rigid_share) : 0;
  const auto factor = [&](const Driver& driver) {
    return joint.scale * std::clamp(1 + driver(pose), 0.02, 16.0);
  };
  posed.matrix = posed.matrix * Transform::scaling(factor(joint.scale_x), factor(joint.scale_y), joint.at);
  return posed;
}

void pose_free_joints(const Skeleton& skeleton, const Pose& pose, Posed& posed) {
  for (JointIndex i = skeleton.body_joints; i < skeleton.joints.size(); ++i) {
    const Joint& joint = skeleton.joints[i];
    posed[i] =
        with_own_motion(joint, rigid_at(skeleton.joints[joint.parent], posed[joint.parent], joint.at), pose);
  }
}

void check_scales(const Posed& posed) {
  for (const PosedJoint& joint : posed) {
    const Transform& m = joint.matrix;
    if (!(std::abs(m.xx) + std::abs(m.yx) + std::abs(m.xy) + std::abs(m.yy) < 1024 &&
          std::abs(m.determinant()) > 1e-12)) {
      throw Error("the joints' scales multiply to an absurd size");
    }
  }
}

/// 0 for straight down, and a quarter turn for forward.
double swing_of(Point bone) { return std::atan2(bone.x, bone.y); }
Point bone_at(double swing, double size) { return Point{std::sin(swing), std::cos(swing)} * size; }

/// Poses the joints that the body places, in a space where the ground is y = 0 and nothing is squashed yet.
class BodyPoser {
 public:
  BodyPoser(const Skeleton& skeleton, const Pose& pose, Posed& posed)
      : skeleton_(skeleton),
        pose_(pose),
        posed_(posed),
        legs_(leg_length(skeleton)),
        long_body_(skeleton.body == Body::quadruped || skeleton.body == Body::crawler),
        // A quadruped collapses where the others fall over.
        lying_(unit(skeleton.body == Body::quadruped ? pose.rest + pose.topple : pose.rest)) {}

  void run() {
    if (skeleton_.body == Body::blob) return pose_blob();
    pose_trunk();
    for (const Chain& leg : skeleton_.legs) pose_leg(leg);
    for (const Chain& arm : skeleton_.arms) pose_arm(arm);
    overturn();
    const double hover = skeleton_.body == Body::flyer ? skeleton_.gait.hover * (1 - grounded()) : 0;
    move_all({Transform::translation({0, pose_.y - hover})});
  }

 private:
  [[nodiscard]] const Joint& joint(JointIndex index) const { return skeleton_.joints[index]; }
  void set(JointIndex index, const PosedJoint& value) {
    posed_[index] = with_own_motion(joint(index), value, pose_);
  }

  /// For a flyer: how far it has come down.
  [[nodiscard]] double grounded() const { return unit(std::max({pose_.rest, pose_.topple, pose_.crouch})); }

  /// The y of the lowest point of a joint's parts, seen through `view`.
  [[nodiscard]] double lowest(JointIndex index, const Transform& view) const {
    double y = -std::numeric_limits<double>::infinity();
    for (const Point point : joint(index).hull) y = std::max(y, view(point).y);
    return y;
  }

  /// How far a joint can come down before its parts meet the ground.
  [[nodiscard]] double clearance(JointIndex index, const Transform& view) const {
    return std::max(0.0, joint(index).hull.empty() ? -view(joint(index).at).y / 2 : -lowest(index, view));
  }

  void move_all(const PosedJoint& by) {
    for (JointIndex i = 0; i < skeleton_.body_joints; ++i) {
      posed_[i].matrix = by.matrix * posed_[i].matrix;
      posed_[i].angle += by.angle;
    }
  }

  /// A blob leans by shearing, so that its base stays on the ground.
  void pose_blob() {
    const double flat = 1 - std::clamp(0.16 * pose_.crouch + 0.18 * pose_.rest, -0.5, 0.5);
    const Transform shear{1, 0, -std::sin(pose_.lean), 1, pose_.x, pose_.y};
    set(root_joint, {shear * Transform::scaling(1 / flat, flat)});
    set(body_joint, posed_[root_joint]);
    set(head_joint,
        turned(moved(posed_[body_joint], {0, 0.6 * pose_.head}), 0.4 * pose_.tilt, joint(head_joint).at));
  }

  void pose_trunk() {
    set(root_joint, {});
    const double taller = legs_ * (1 - 1 / skeleton_.proportions.legs);
    const double lean = pose_.lean * (long_body_ ? 0.45 : 1);
    const PosedJoint standing =
        turned(moved(posed_[root_joint], {pose_.x, -taller}), lean, joint(body_joint).at);
    const double room = clearance(body_joint, standing.matrix);
    const double crouch = skeleton_.body == Body::flyer ? 0 : std::min(0.45 * legs_ * pose_.crouch, room);
    set(body_joint,
        {Transform::translation({0, std::lerp(crouch, room, lying_)}) * standing.matrix, standing.angle});

    PosedJoint head = turned(moved(posed_[body_joint], {0, pose_.head}), pose_.tilt, joint(head_joint).at);
    if (long_body_) {
      head.matrix =
          Transform::translation({0, lying_ * std::min(0.9 * clearance(head_joint, head.matrix), legs_)}) *
          head.matrix;
    }
    set(head_joint, head);
  }

  /// Where a foot goes when it bears weight.
  [[nodiscard]] Footfall on_ground(const Chain& leg) const {
    Point place = joint(leg.end).at;
    // Seen from three quarters the feet stand apart, but they step along one line.
    if (skeleton_.body == Body::biped)
      place.x = std::lerp(place.x, joint(body_joint).at.x, 0.6 * unit(pose_.gait));
    Footfall foot = step(skeleton_, leg, pose_);
    if (skeleton_.body == Body::biped && pose_.climb > 0) {
      const double reach = climbing_reach(skeleton_);
      const Point hold{0.55 * legs_, -reach * (1 + climbing_height(pose_.stride - leg.walk_phase))};
      foot = {mix(foot.offset, hold, unit(pose_.climb)), std::lerp(foot.angle, -0.35, unit(pose_.climb))};
    }
    foot.offset = foot.offset + place;
    // The squash that follows must not drag a planted foot.
    foot.offset.x /= std::lerp(pose_.sx, 1.0, unit(std::max(pose_.topple, long_body_ ? pose_.climb : 0)));
    return foot;
  }

  /// Where a foot goes when it hangs from the body. `side` is 1 for a leading leg and -1 for a trailing one.
  [[nodiscard]] Footfall in_air(const Chain& leg, double side) const {
    const double reach = length(joint(leg.end).at - joint(leg.top).at) * skeleton_.proportions.legs;
    const double up = std::max(pose_.tuck, 0.0);
    const double loose = std::max(-pose_.tuck, 0.0);
    const double paddle = loose * std::sin(tau * (pose_.stride - leg.walk_phase));
    const Point offset{side * (0.42 * up + 0.28 * loose) + 0.14 * paddle,
                       -(side > 0 ? 0.45 : 0.22) * up - 0.14 * (loose + paddle)};
    const Point hanging = mix(joint(leg.top).at, joint(leg.end).at, skeleton_.proportions.legs);
    const double toes = skeleton_.body == Body::flyer ? 0.5 : (side > 0 ? 0.1 : 0.9) * up + 0.45 * loose;
    return {posed_[body_joint].matrix(hanging + offset * reach), posed_[body_joint].angle + toes};
  }

  [[nodiscard]] Footfall lying_down(const Chain& leg, double side) const {
    const Point hip = posed_[body_joint].matrix(joint(leg.top).at);
    const double ground = joint(leg.end).at.y;
    if (skeleton_.body == Body::biped) return {{hip.x + 0.8 * legs_, ground - 1.5}, -1.1};
    if (skeleton_.body != Body::quadruped) return {{joint(leg.end).at.x, ground}};
    const double splay = std::lerp(side > 0 ? 0.7 : 0.35, side, unit(pose_.topple));
    return {{hip.x + splay * legs_, ground}};
  }

  void pose_leg(const Chain& leg) {
    const bool leading = long_body_ ? joint(leg.end).at.x > joint(body_joint).at.x : !leg.near;
    const double side = leading ? 1 : -1;
    const auto blended = [](const Footfall& a, const Footfall& b, double k) {
      return Footfall{mix(a.offset, b.offset, k), std::lerp(a.angle, b.angle, k)};
    };
    const double airborne = skeleton_.body == Body::flyer ? 1 - grounded() : unit(2 * std::abs(pose_.tuck));
    const Footfall standing = skeleton_.body == Body::flyer ? Footfall{joint(leg.end).at} : on_ground(leg);
    const Footfall foot =
        blended(blended(standing, in_air(leg, side), airborne), lying_down(leg, side), lying_);
    const Point hip = posed_[body_joint].matrix(joint(leg.top).at);
    pose_chain(leg, hip, bend_between(leg, hip, foot.offset, skeleton_.proportions.legs), foot);
  }

  void pose_arm(const Chain& arm) {
    const Point upper = joint(arm.middle).at - joint(arm.top).at;
    const Point lower = joint(arm.end).at - joint(arm.middle).at;
    const double swing = std::remainder(arm.near ? pose_.arm_near : pose_.arm_far, tau);
    // The further it swings, the less the pose it was drawn in matters, and the more it stretches.
    const double raised = unit(std::abs(swing) / 1.8);
    const double turn = swing - raised * swing_of(upper + lower) - posed_[body_joint].angle;
    const double size = skeleton_.proportions.arms * (1 + 0.35 * raised * raised);
    const double elbow_turn = pose_.elbow * pi / 2;
    const Point shoulder = posed_[body_joint].matrix(joint(arm.top).at);
    Point elbow = shoulder + bone_at(swing_of(upper) + turn - 0.35 * elbow_turn, length(upper) * size);
    const double forearm_turn = turn + 0.65 * elbow_turn;
    Footfall hand{elbow + bone_at(swing_of(lower) + forearm_turn, length(lower) * size), -forearm_turn};
    // The wrist leads a blow, so that a weapon ends up in line with the arm.
    if (arm.near) hand.angle += 1.1 * pose_.strike;

    if (const double climb = unit(pose_.climb); climb > 0) {
      const double reach = length(upper + lower) * skeleton_.proportions.arms;
      const double height = climbing_height(pose_.stride - (arm.near ? 0.5 : 0));
      const Point hold{joint(body_joint).at.x + std::abs(joint(arm.top).at.x) * (arm.near ? 0.3 : 1) + reach,
                       shoulder.y - (arm.near ? 0 : 0.25) * reach - climbing_reach(skeleton_) * height};
      hand = {mix(hand.offset, hold, climb), std::lerp(hand.angle, -1.9, climb)};
      elbow = mix(elbow, bend_between(arm, shoulder, hand.offset, 1.3 * skeleton_.proportions.arms), climb);
    }
    pose_chain(arm, shoulder, elbow, hand);
  }

  /// Two-bone IK. A limb that is asked for more than its length stretches, so its end always arrives.
  [[nodiscard]] Point bend_between(const Chain& chain, Point top, Point end, double size) const {
    const Point upper = joint(chain.middle).at - joint(chain.top).at;
    const Point lower = joint(chain.end).at - joint(chain.middle).at;
    const Point along = end - top;
    const double distance = std::max(length(along), 1e-3);
    // It also gives a little when pushed, which keeps short limbs from folding into a knot.
    const double give = size * std::lerp(1.0, std::min(distance / (size * length(upper + lower)), 1.0), 0.6);
    const double a = length(upper) * give;
    const double b = length(lower) * give;
    if (distance >= a + b) return top + along * (a / (a + b));
    const double ahead = std::clamp((a * a - b * b + distance * distance) / (2 * distance), -a, a);
    const double aside = std::sqrt(a * a - ahead * ahead) * (cross(upper, lower) >= 0 ? 1 : -1);
    return top + (along * ahead + Point{along.y, -along.x} * aside) * (1 / distance);
  }

  /// Carries the bone from `from` to `to` of the standing figure onto the one from `start` to `end`.
  static PosedJoint aimed(Point from, Point to, Point start, Point end) {
    const double before = swing_of(to - from);
    const double after = swing_of(end - start);
    const double stretch = std::clamp(length(end - start) / std::max(length(to - from), 1e-3), 0.05, 16.0);
    return {Transform::translation(start) * Transform::rotation(-after) * Transform::scaling(1, stretch) *
                Transform::rotation(before) * Transform::translation(from * -1),
            before - after};
  }

  /// The top joint aims at the end, so that a limb drawn in one piece reaches its hand or foot.
  void pose_chain(const Chain& chain, Point top, Point middle, const Footfall& end) {
    const Point end_at = joint(chain.end).at;
    set(chain.top, aimed(joint(chain.top).at, end_at, top, end.offset));
    set(chain.middle, aimed(joint(chain.middle).at, end_at, middle, end.offset));
    set(chain.end, turned(moved({}, end.offset - end_at), end.angle, end_at));
  }

  [[nodiscard]] double lowest_of_figure(const Transform& view) const {
    double y = -std::numeric_limits<double>::infinity();
    for (const JointIndex index : {root_joint, body_joint, head_joint})
      y = std::max(y, lowest(index, view * posed_[index].matrix));
    for (const Chain& leg : skeleton_.legs) {
      const Transform foot = view * posed_[leg.end].matrix;
      y = std::max({y, lowest(leg.end, foot), foot(joint(leg.end).at).y});
    }
    return y;
  }

  /// The backward rotation at which the standing figure lies lowest: a big head props the body up at a slant.
  [[nodiscard]] double lying_angle(Point centre) const {
    double best = -pi / 2;
    double least = std::numeric_limits<double>::infinity();
    for (int degrees = 100; degrees >= 60; degrees -= 2) {
      const Transform view = Transform::rotation(-degrees * pi / 180, centre);
      const double height =
          std::max({lowest(root_joint, view), lowest(body_joint, view), lowest(head_joint, view)});
      if (std::isfinite(height) && height < least) {
        least = height;
        best = -degrees * pi / 180;
      }
    }
    return best;
  }

  /// Turns the whole figure, to fall over or to go up a wall, and stands it on the ground again.
  void overturn() {
    const double topple = skeleton_.body == Body::quadruped ? 0 : pose_.topple;
    const double climb = long_body_ ? unit(pose_.climb) : 0;
    if (topple == 0 && climb == 0) return;
    const Point centre =
        long_body_ ? joint(body_joint).at : mix(joint(body_joint).at, joint(head_joint).at, 0.7);
    const double angle = topple * (long_body_ ? -pi : lying_angle(centre)) - climb * pi / 2;
    const Transform view = Transform::rotation(angle, centre);
    const double sunk = lowest_of_figure(view) * unit(8 * std::abs(topple));
    // A climber's feet must not move it, so it is lifted by its trunk alone.
    const double hanging =
        climb * std::max({0.0, lowest(root_joint, view), lowest(body_joint, view) + 0.5 * legs_});
    move_all({Transform::translation({0, -sunk - hanging}) * view, angle});
  }

  const Skeleton& skeleton_;
  const Pose& pose_;
  Posed& posed_;
  double legs_;
  bool long_body_;
  double lying_;
};

}  // namespace

PosedJoint rigid_at(const Joint& joint, const PosedJoint& posed, Point point) {
  if (posed.bend == 0) return posed;
  const double along = length(point - joint.at) / std::max(length(joint.tip - joint.at), 1.0);
  return turned(posed, posed.bend * std::min(along, 1.25), joint.at);
}

Point carried(const Joint& joint, const PosedJoint& posed, Point point) {
  return posed.bend == 0 ? posed.matrix(point) : rigid_at(joint, posed, point).matrix(point);
}

Posed pose_character(const Skeleton& skeleton, const Pose& pose) {
  Posed posed(skeleton.joints.size());
  BodyPoser(skeleton, pose, posed).run();
  pose_free_joints(skeleton, pose, posed);
  const double size = skeleton.proportions.size;
  for (PosedJoint& joint : posed)
    joint.matrix = Transform::scaling(size * pose.sx, size * pose.sy) * joint.matrix;
  check_scales(posed);
  return posed;
}

Posed pose_accessory(const Skeleton& skeleton, const Pose& pose, const PosedJoint& root) {
  Posed posed(skeleton.joints.size());
  posed[root_joint] = with_own_motion(skeleton.joints[root_joint], root, pose);
  pose_free_joints(skeleton, pose, posed);
  check_scales(posed);
  return posed;
}

}  // namespace sprite::detail
