#include "rig/limb_posing.hpp"

#include "rig/spline.hpp"
#include "rig/stepping.hpp"

namespace sprite::detail {
namespace {

/// 0 for straight down, and a quarter turn for forward.
double swing_of(Point bone) { return std::atan2(bone.x, bone.y); }
Point bone_at(double swing, double size) { return Point{std::sin(swing), std::cos(swing)} * size; }

Footfall mix(const Footfall& a, const Footfall& b, double k) {
  return {mix(a.at, b.at, k), std::lerp(a.angle, b.angle, k)};
}

/// Carries the bone from `from` to `to` of the standing figure onto the one from `start` to `end`.
PosedJoint aimed(Point from, Point to, Point start, Point end) {
  const double before = swing_of(to - from);
  const double after = swing_of(end - start);
  const double stretch = std::clamp(length(end - start) / std::max(length(to - from), 1e-3), 0.05, 16.0);
  return {Transform::translation(start) * Transform::rotation(-after) * Transform::scaling(1, stretch) *
              Transform::rotation(before) * Transform::translation(from * -1),
          before - after};
}

class LimbPoser {
 public:
  LimbPoser(const Stance& stance, const PosedJoint& whole, Posed& posed)
      : stance_(stance),
        pose_(stance.pose),
        measures_(stance.measures),
        proportions_(stance.skeleton.proportions),
        whole_(whole),
        body_(posed[body_joint]),
        posed_(posed) {}

  void pose_leg(const Chain& leg) {
    const bool leading = stance_.long_body ? at(leg.end).x > at(body_joint).x : !leg.near;
    const double side = leading ? 1 : -1;
    const Point socket = in_line(at(leg.top), 0.6);
    const Point upright_hip = body_.matrix(socket);
    const double rearing = stance_.long_body && leading ? unit(-3 * pose_.lean - 1) : 0;
    const double airborne =
        stance_.is(Body::flyer) ? stance_.flying : std::max(unit(2 * std::abs(pose_.tuck)), rearing);
    Footfall foot = mix(on_ground(leg, leading), in_air(leg, side, rearing), airborne);
    foot = with_whole(mix(foot, lying_down(leg, upright_hip, side), stance_.lying));

    const Point hip = whole_.matrix(upright_hip);
    if (stance_.is(Body::biped)) {
      const double limp = unit(3 * pose_.topple - 2) * (1 - unit(std::abs(pose_.tuck)));
      const Point heel{hip.x + (leg.near ? 0.85 : 1) * measures_.step, at(leg.end).y - stance_.height};
      foot = mix(foot, {heel, leg.near ? -1.25 : -1.5}, limp);
    }
    foot = above_ground(leg, foot);
    const double size =
        proportions_.legs * std::lerp(1, measures_.step / measures_.leg, 0.7 * unit(pose_.gait));
    pose_chain(leg, hip, bend_between(leg, hip, foot.at, size), foot);
  }

  void pose_arm(const Chain& arm) {
    const Point upper = at(arm.middle) - at(arm.top);
    const Point lower = at(arm.end) - at(arm.middle);
    const double swing = std::remainder(arm.near ? pose_.arm_near : pose_.arm_far, tau);
    const double blow = arm.near ? unit(pose_.strike) : 0;
    // The further it swings, the less the pose it was drawn in matters.
    const double raised = unit(std::abs(swing) / 2);
    const double turn =
        swing - std::max(raised, 0.7 * unit(pose_.gait)) * swing_of(upper + lower) - body_.angle;
    const double stretch = std::lerp(1, stretch_past_head(arm, arm.near ? -1 : 1), raised * raised) +
                           0.1 * std::clamp(pose_.gait, 0.0, 2.0);
    const double size = proportions_.arms * std::lerp(stretch, 1.1 * stretch_past_head(arm, 1), blow);
    const double elbow_turn = pose_.elbow * pi / 2;
    const double forearm_turn = turn + 0.65 * elbow_turn;
    const Point shoulder = body_.matrix(twisted_shoulder(arm, swing));
    Point elbow = shoulder + bone_at(swing_of(upper) + turn - 0.35 * elbow_turn, length(upper) * size);
    Footfall hand{elbow + bone_at(swing_of(lower) + forearm_turn, length(lower) * size), -forearm_turn};
    if (stance_.climbing > 0) {
      hand = mix(hand, handhold(arm), stance_.climbing);
      elbow =
          sprite::mix(elbow, bend_between(arm, shoulder, hand.at, 1.5 * proportions_.arms), stance_.climbing);
    }

    hand = with_whole(hand);
    const double held = held_angle(arm, swing);
    // A hand that is drawn with its weapon turns as one with it.
    if (length(stance_.joint(arm.end).tip - at(arm.end)) > 0.9 * length(upper + lower)) hand.angle = held;
    const Footfall resting = above_ground(arm, hand);
    pose_chain(arm, whole_.matrix(shoulder), whole_.matrix(elbow) + (resting.at - hand.at) * 0.6, resting);
    PosedJoint& fist = posed_[arm.end];
    fist.grip = held - resting.angle;
    fist.matrix = fist.matrix * Transform::scaling(1 + 0.2 * blow, 1 + 0.2 * blow, at(arm.end));
  }

 private:
  [[nodiscard]] Point at(JointIndex index) const { return stance_.joint(index).at; }

  [[nodiscard]] Footfall with_whole(const Footfall& end) const {
    return {whole_.matrix(end.at), end.angle + whole_.angle};
  }

  /// A biped stands in three-quarter view with its legs apart, and turns side on to step along one line.
  [[nodiscard]] Point in_line(Point point, double share) const {
    if (stance_.is(Body::biped)) point.x = std::lerp(point.x, at(body_joint).x, share * unit(pose_.gait));
    return point;
  }

  /// The x of the wall that a biped climbs, within reach and clear of its face.
  [[nodiscard]] double wall() const {
    const Chain& far = stance_.skeleton.arms.back();
    return at(far.top).x + std::min(stretch_past_head(far, 1), 1.25) * arm_length(far);
  }

  /// Where a foot goes when it bears weight. The squash that follows must not drag it.
  [[nodiscard]] Footfall on_ground(const Chain& leg, bool leading) const {
    if (stance_.is(Body::flyer)) return {at(leg.end)};
    Footfall foot = step(stance_.skeleton, leg, pose_);
    foot.at = foot.at + in_line(at(leg.end), 0.85);
    if (leading) {
      // It steps into a blow, and back again.
      const double blow = unit(pose_.strike);
      foot.at = foot.at + Point{0.6 * blow, -1.2 * blow * (1 - blow)} * measures_.step;
    }
    const double squash = stance_.long_body ? std::lerp(pose_.sx, pose_.sy, stance_.climbing) : pose_.sx;
    foot.at.x /= std::lerp(squash, 1.0, unit(pose_.topple));
    if (!stance_.is(Body::biped)) return foot;

    const Point hold = climbing_hold(stance_.skeleton, pose_.stride - leg.walk_phase);
    const Point rung{0.5 * wall() + (leg.near ? -0.1 : 0.1) * measures_.leg, -0.58 * measures_.step};
    return mix(foot, {unsquashed(rung + hold), -0.55}, stance_.climbing);
  }

  /// Where a foot goes when it hangs from the body. `side` is 1 for a leading leg and -1 for a trailing one.
  [[nodiscard]] Footfall in_air(const Chain& leg, double side, double rearing) const {
    const double reach =
        length(at(leg.end) - at(leg.top)) * proportions_.legs * measures_.step / measures_.leg;
    const double up = std::max({pose_.tuck, rearing, 0.0});
    const double loose = std::max(-pose_.tuck, 0.0);
    const double turn = tau * (pose_.stride - leg.walk_phase);
    const Point tucked = side > 0 ? Point{0.5, -0.48} : Point{-0.45, -0.16};
    const Point paddling{0.25 * side + 0.2 * std::cos(turn), -0.14 + 0.14 * std::sin(turn)};
    const Point hanging = sprite::mix(at(leg.top), at(leg.end), proportions_.legs);
    if (stance_.is(Body::flyer)) {
      const Point trailing = Point{pose_.lag_x, 0.3 * pose_.lag_y} * 0.4;
      return {body_.matrix(hanging + (trailing + paddling * loose) * reach), body_.angle + 0.5 - trailing.x};
    }
    const double toes = (side > 0 ? -0.15 : 0.95) * up + (0.4 - 0.3 * std::cos(turn)) * loose;
    Point foot = hanging + (tucked * up + paddling * loose) * reach;
    if (stance_.is(Body::crawler)) {
      // Its legs are splayed already, and would be pulled into spikes. Tucked, they scrabble by turns
      // instead.
      const double scrabble =
          unit(pose_.tuck) * std::sin(tau * pose_.stride) * std::cos(tau * leg.walk_phase);
      const Point bone = Transform::rotation(0.42 * scrabble)(foot - at(leg.top));
      const double longest = length(hanging - at(leg.top)) * (1 - 0.22 * scrabble * scrabble);
      foot = at(leg.top) + bone * std::min(longest / std::max(length(bone), 1e-3), 1.0);
    }
    return {body_.matrix(foot), body_.angle + toes};
  }

  [[nodiscard]] Footfall lying_down(const Chain& leg, Point hip, double side) const {
    const double ground = at(leg.end).y;
    if (stance_.is(Body::biped)) return {{hip.x + 0.8 * measures_.step, ground}, -1.15};
    if (!stance_.is(Body::quadruped)) return {at(leg.end)};
    // Asleep, its paws are drawn in; collapsed, they are flung out, the hind ones sole up.
    const double flung = unit(pose_.topple);
    return {{hip.x + std::lerp(side > 0 ? 0.6 : 0.35, 1.05 * side, flung) * measures_.leg, ground},
            side > 0 ? 0 : 2.4 * flung};
  }

  [[nodiscard]] Point unsquashed(Point point) const { return {point.x / pose_.sx, point.y / pose_.sy}; }

  /// The far hand reaches over the face, and the near one stays below it.
  [[nodiscard]] Footfall handhold(const Chain& arm) const {
    const Point hold = climbing_hold(stance_.skeleton, pose_.stride - (arm.near ? 0.5 : 0));
    const Point rung{wall() - (arm.near ? 0.12 * measures_.leg : 0),
                     at(arm.top).y - (arm.near ? 0.3 : 0.95) * measures_.step};
    return {unsquashed(rung + hold), -1.9};
  }

  /// The chest turns with the arms, which brings the near shoulder round to the front for a blow.
  [[nodiscard]] Point twisted_shoulder(const Chain& arm, double swing) const {
    const std::vector<Chain>& arms = stance_.skeleton.arms;
    const Point other = at((arm.near ? arms.back() : arms.front()).top);
    const double across = unit(arm.near ? std::sin(swing) : -std::sin(swing));
    const double share =
        0.2 * across * across + 0.12 * unit(pose_.gait) +
        (arm.near ? 0.4 * (unit(pose_.strike) + stance_.climbing) : 0.3 * unit(pose_.strike));
    return {std::lerp(at(arm.top).x, other.x, share), at(arm.top).y};
  }

  [[nodiscard]] double arm_length(const Chain& arm) const {
    return length(at(arm.end) - at(arm.top)) * proportions_.arms;
  }

  /// Short arms stretch until the hand shows beside a big head: in front of it for a `side` of 1, behind it
  /// for -1.
  [[nodiscard]] double stretch_past_head(const Chain& arm, double side) const {
    double needed = 0;
    for (const Point point : stance_.joint(head_joint).hull)
      needed = std::max(needed, side * (point.x - at(arm.top).x) * proportions_.head);
    // A long arm would look like rubber if it gained as much in proportion.
    const double most = std::clamp(1 + 0.02 * std::pow(measures_.core.height / arm_length(arm), 2), 1.1, 1.7);
    return std::clamp(1.25 * needed / arm_length(arm), 1.1, most);
  }

  /// The angle of what a hand holds, which is drawn pointing ahead and a little up. The wrist keeps it steady
  /// as the arm swings, cocks it back over a raised arm, and whips it through a blow.
  [[nodiscard]] double held_angle(const Chain& arm, double swing) const {
    if (!arm.near) return body_.angle + whole_.angle - 0.3 * std::sin(swing);
    // From straight up by way of the back, round to straight up by way of the front.
    constexpr std::array by_swing{-2.05, -1.85, -0.75, 0.18, 0.0, -0.2, -0.5, -1.3, -2.05};
    const double angle = spline<double>(by_swing, swing / tau + 0.5, 0, 0) + 0.5 * body_.angle +
                         (0.72 + 1.4 * unit(1.65 - swing)) * unit(pose_.strike) + 0.3 * stance_.lying;
    return std::lerp(std::lerp(angle, 1.9, stance_.climbing), 0.45, unit(pose_.topple));
  }

  [[nodiscard]] PosedJoint end_joint(const Chain& chain, const Footfall& end) const {
    return turned(moved({}, end.at - at(chain.end)), end.angle, at(chain.end));
  }

  [[nodiscard]] Footfall above_ground(const Chain& chain, Footfall end) const {
    const double own = end.at.y - std::max(at(chain.end).y, 0.0);
    end.at.y -=
        std::max(std::max(stance_.depth(chain.end, end_joint(chain, end).matrix), own) - stance_.ground, 0.0);
    return end;
  }

  /// Two-bone IK. A limb that is asked for more than its length stretches, so its end always arrives.
  [[nodiscard]] Point bend_between(const Chain& chain, Point top, Point end, double size) const {
    const Point upper = at(chain.middle) - at(chain.top);
    const Point lower = at(chain.end) - at(chain.middle);
    const Point along = end - top;
    const double distance = std::max(length(along), 1e-3);
    // It also gives a little when pushed, which keeps short limbs from folding into a knot.
    const double give = size * std::lerp(1.0, std::min(distance / (size * length(upper + lower)), 1.0), 0.6);
    const double a = length(upper) * give;
    const double b = length(lower) * give;
    if (distance >= a + b) return top + along * (a / (a + b));
    const double ahead = std::clamp((a * a - b * b + distance * distance) / (2 * distance), -a, a);
    const double aside = std::sqrt(a * a - ahead * ahead) * (cross(upper, lower) >= 0 ? 1 : -1);
    Point middle = top + (along * ahead + Point{along.y, -along.x} * aside) * (1 / distance);
    middle.y = std::min(middle.y, std::max({top.y, end.y, stance_.ground - 0.3 * measures_.leg}));
    return middle;
  }

  /// The top joint aims at the end, so that a limb drawn in one piece reaches its hand or foot.
  void pose_chain(const Chain& chain, Point top, Point middle, const Footfall& end) {
    const auto set = [&](JointIndex index, const PosedJoint& value) {
      posed_[index] = with_own_motion(stance_.joint(index), value, pose_);
    };
    set(chain.top, aimed(at(chain.top), at(chain.end), top, end.at));
    set(chain.middle, aimed(at(chain.middle), at(chain.end), middle, end.at));
    set(chain.end, end_joint(chain, end));
  }

  const Stance& stance_;
  const Pose& pose_;
  const Measures& measures_;
  const Proportions& proportions_;
  const PosedJoint& whole_;
  const PosedJoint& body_;
  Posed& posed_;
};

}  // namespace

void pose_limbs(const Stance& stance, const PosedJoint& whole, Posed& posed) {
  LimbPoser poser(stance, whole, posed);
  for (const Chain& leg : stance.skeleton.legs) poser.pose_leg(leg);
  for (const Chain& arm : stance.skeleton.arms) poser.pose_arm(arm);
}

}  // namespace sprite::detail
