#include "rig/effects/blows.hpp"

#include <sprite/easing.hpp>

#include "core/numbers.hpp"
#include "rig/striker.hpp"
#include "rig/worn.hpp"

namespace sprite::detail {
namespace {

/// What strikes.
struct Striker {
  Point pivot;
  Point end;
  Weapon weapon;
  double hand = 1;  ///< 1 if it swings clockwise on screen, and -1 if the other way.
};

Point posed_at(const EffectPen& pen, JointIndex joint) {
  return pen.joints[joint].matrix(pen.skeleton.joints[joint].at);
}

/// The point of a joint's parts that is furthest along a way, in the standing figure, as it is now.
Point furthest_of(const EffectPen& pen, JointIndex index, Point way) {
  const Joint& joint = pen.skeleton.joints[index];
  if (joint.hull.empty()) return centre_of(pen.figure);
  return carried(joint, pen.joints[index],
                 std::ranges::max(joint.hull, {}, [&](Point point) { return dot(point, way); }));
}

/// For one that holds nothing and has no arms.
Striker bodily_striker(const EffectPen& pen, Weapon weapon) {
  const Skeleton& skeleton = pen.skeleton;
  const Point ahead = skeleton.camera.project(forward);
  const JointIndex trunk = skeleton.joints[body_joint].hull.empty() ? root_joint : body_joint;
  const JointIndex front = skeleton.measures.has_head ? head_joint : trunk;
  Striker striker{centre_of(pen.figure), furthest_of(pen, front, ahead), weapon};
  if (weapon == Weapon::sting) striker.end = furthest_of(pen, trunk, ahead * -1);
  if (weapon == Weapon::horns) striker.end = furthest_of(pen, front, ahead + Point{0, -0.6});
  if (weapon == Weapon::claws && !skeleton.legs.empty()) {
    const auto paw = std::ranges::find(skeleton.legs, Chain::Target::hand, &Chain::target);
    striker.end = posed_at(pen, paw == skeleton.legs.end() ? skeleton.legs.back().end : paw->end);
  }
  if (const JointIndex claw = skeleton.stand_in_hands[1];
      weapon == Weapon::pincers && claw != no_joint && claw >= skeleton.rig_joints)
    striker.end = carried(skeleton.joints[claw], pen.joints[claw], skeleton.joints[claw].tip);
  return striker;
}

Striker striker_of(const EffectPen& pen) {
  const Skeleton& skeleton = pen.skeleton;
  const Pose& pose = pen.posed.pose;
  const Worn* held = pen.look.weapon();
  const Weapon weapon = held == nullptr ? pen.look.character->moves->unarmed().weapon
                                        : held->def.weapon.value_or(Weapon::sword);
  if (const std::vector<const Chain*> legs = kicking_legs(skeleton, pose); !legs.empty())
    return {posed_at(pen, legs.back()->top), posed_at(pen, legs.back()->end), Weapon::fists, -1};
  if (held == nullptr && skeleton.arms.empty()) return bodily_striker(pen, weapon);

  const bool near = held == nullptr || pen.posed.body.view.sockets[held->socket].name == "hand_near";
  const Chain* arm = skeleton.arms.empty() ? nullptr : near ? &skeleton.arms.front() : &skeleton.arms.back();
  Striker striker{arm == nullptr ? centre_of(pen.figure) : posed_at(pen, arm->top),
                  {},
                  weapon,
                  ahead_on_screen(skeleton.camera, near)};
  if (held != nullptr) {
    striker.end = pose_muzzle(held, pen.posed).value_or(PosedJoint{}).matrix({});
  } else if (arm != nullptr) {
    const Joint& hand = skeleton.joints[arm->end];
    striker.end = pen.joints[arm->end].matrix(arm->armed ? hand.tip : hand.at);
  }
  return striker;
}

Point way_of(const Striker& striker) {
  const Point along = striker.end - striker.pivot;
  return length(along) > 1e-6 ? along * (1 / length(along)) : Point{1, 0};
}

/// A blade along the unit circle, pointed at both ends and widest near `to`.
Path crescent(double from, double to, double width) {
  const auto inside = [&](double k, double depth) {
    return towards(std::lerp(from, to, k)) * (1 - depth * width);
  };
  const std::array edge{inside(1, 0), inside(0.9, 0.72), inside(0.72, 1), inside(0.38, 0.5), inside(0, 0)};
  Path path = Path::curve(edge);
  return path.arc_to({1, 1}, 0, to - from > pi, true, edge[0]).close();
}

void slash(const EffectPen& pen, const Transform& circle, double from, double to, double width,
           const Color& color = effect_blue) {
  pen.mark({crescent(from, to, width).transformed(circle)}, color, 0.6);
  pen.fill(crescent(from, to, 0.6 * width).transformed(circle), effect_white);
}

/// In pixel art a short smear is a stub on the blade. So it stays long, sweeps on past the point, and is
/// soon over.
void pixel_slash(const EffectPen& pen, const Transform& circle, const Color& color) {
  if (pen.time > 0.72) return;
  const double from = std::lerp(-1.7, -1.45, pen.time);
  const double to = std::lerp(0.4, 0.1, pen.time);
  const double width = 0.42 * (1 - 1.1 * pen.time);
  pen.fill(crescent(from, to, width).transformed(circle), color);
  pen.fill(crescent(from + 0.3, to - 0.08, 0.62 * width).transformed(circle * Transform::scaling(0.97, 0.97)),
           effect_white);
}

/// A line that is pointed at its tail and round at its head.
void speed_line(const EffectPen& pen, Point tail, Point head, double width) {
  if (length(head - tail) < 2 * width || width < 0.3) return;
  const Point along = (head - tail) * (width / length(head - tail));
  const Point aside{-along.y, along.x};
  const std::array points{tail, head - along + aside, head + along * 0.5, head - along - aside};
  pen.mark({Path::polygon(points, width)}, effect_white, 0.5);
}

/// Jaws and pincers close from above and below.
void snap(const EffectPen& pen, const Striker& striker) {
  const Point way = way_of(striker);
  const double gape = 1.15 * (1 - ease(Ease::out_quad, pen.time)) + 0.15;
  for (const double side : {-1.0, 1.0}) {
    const Transform circle =
        placing(striker.end - way * (3 * pen.size), 13 * pen.size, std::atan2(way.y, way.x)) *
        Transform::scaling(1, side);
    slash(pen, circle, -gape - 0.75, -gape * 0.35, 0.26 * (1 - 0.7 * pen.time));
  }
}

void scratch(const EffectPen& pen, const Striker& striker) {
  const Point way = way_of(striker);
  for (int i = 2; i >= 0; --i) {
    const double sweep = 0.8 - 0.12 * i;
    const Transform circle = placing(striker.end + way * (pen.size * (4.5 * i - 9)), 15 * pen.size,
                                     std::atan2(way.y, way.x) - 0.4);
    slash(pen, circle, sweep * (1.1 * pen.time - 1), sweep, (0.22 - 0.03 * i) * (1 - 0.7 * pen.time));
  }
}

}  // namespace

void draw_smear(const EffectPen& pen) {
  const Striker striker = striker_of(pen);
  if (striker.weapon == Weapon::jaws || striker.weapon == Weapon::pincers) return snap(pen, striker);
  if (striker.weapon == Weapon::claws) return scratch(pen, striker);
  if (striker.weapon == Weapon::sting) return draw_streak(pen);

  // It trails from where the weapon is, back along the way that it came. Horns are tossed upward.
  const bool blade =
      striker.weapon == Weapon::sword || striker.weapon == Weapon::axe || striker.weapon == Weapon::dagger;
  const Point way = way_of(striker);
  const double radius = std::max(length(striker.end - striker.pivot) + 3 * pen.size, 12 * pen.size);
  const double turn = striker.weapon == Weapon::horns ? -1 : striker.hand;
  const Transform circle =
      placing(striker.pivot, radius, std::atan2(way.y, way.x)) * Transform::scaling(1, turn);
  const double sweep = std::lerp(blade ? 1.7 : 1.2, 0.45, ease(Ease::out_sine, pen.time));
  const double thinning = 1 - 0.85 * pen.time;
  if (blade || striker.weapon == Weapon::torch) {
    if (pen.posed.grid > 0) return pixel_slash(pen, circle, blade ? effect_blue : effect_gold);
    slash(pen, circle, -sweep, 0, 0.4 * thinning, blade ? effect_blue : effect_gold);
    if (pen.time < 0.7)
      slash(pen, circle * Transform::scaling(1.09, 1.09), 0.2 - sweep, -0.28 * sweep, 0.055);
    return;
  }
  // What is blunt leaves only lines in the air.
  for (int i = 0; i < 3; ++i) {
    const double ring = 1 - 0.13 * i;
    slash(pen, circle * Transform::scaling(ring, ring), -sweep * (1 - 0.15 * i), -0.22, 0.07 * thinning,
          effect_white);
  }
}

void draw_streak(const EffectPen& pen) {
  const double thinning = 1 - 0.75 * pen.time;
  if (pen.posed.pose.strike < 0.5) {
    // No blow is landing, so it is the whole figure that is fast.
    Point way = pen.skeleton.camera.project(forward);
    way = way * (1 / length(way));
    const Point aside{-way.y, way.x};
    const double across = std::abs(aside.x) * pen.figure.width + std::abs(aside.y) * pen.figure.height;
    const double along = std::abs(way.x) * pen.figure.width + std::abs(way.y) * pen.figure.height;
    for (int i = -1; i <= 1; ++i) {
      const double lag = 4 * std::sin(tau * (pen.time + i / 3.0));
      const Point head =
          centre_of(pen.figure) + aside * (0.28 * i * across) - way * (0.4 * along + (4 + lag) * pen.size);
      speed_line(pen, head - way * ((i == 0 ? 24 : 17) * pen.size), head, 1.2 * pen.size);
    }
    return;
  }
  const Striker striker = striker_of(pen);
  const Point way = way_of(striker);
  for (const double side : {-1.0, 1.0}) {
    const Point head = striker.end + Point{-way.y, way.x} * (side * 6.5 * pen.size) +
                       way * (pen.size * (3 * pen.time + side));
    speed_line(pen, head - way * (pen.size * 20 * (1 - 0.6 * pen.time)), head, 1.3 * pen.size * thinning);
  }
}

void draw_shock(const EffectPen& pen) {
  const Striker striker = striker_of(pen);
  const Point at{striker.end.x, std::max(striker.end.y + 3 * pen.size,
                                         pen.skeleton.camera.approach < 0 ? -8 * pen.size : 0)};
  const double spread = ease(Ease::out_quad, pen.time);
  for (const double side : {-1.0, 1.0})
    pen.puff(at + Point{side * (8 + 10 * spread), -3 * pen.time} * pen.size,
             std::min(0.9 + pen.time, 2 * (1 - pen.time)), side);
}

void draw_magic(const EffectPen& pen) {
  const Point at = striker_of(pen).end;
  const double swell = std::sin(pi * std::lerp(0.2, 1.0, pen.time));
  pen.star(at, 4, 9 * swell, 0.34, 1.2 * pen.time, spell_violet);
  if (swell > 0.3) pen.fill(Path::ellipse(at, Point{2.2, 2.2} * (swell * pen.size)), effect_white);
  for (int i = 0; i < 4; ++i)
    pen.star(at + towards(0.8 + i * pi / 2 + 1.5 * pen.time) * (pen.size * (9 + 7 * pen.time)), 4,
             3.6 * swell, 0.38, 0, i % 2 == 0 ? effect_blue : effect_gold);
}

void draw_shot(const EffectPen& pen) {
  const Striker striker = striker_of(pen);
  const Point ahead = pen.skeleton.camera.project(forward);
  const double angle = std::atan2(ahead.y, ahead.x);
  if (striker.weapon == Weapon::gun && pen.time < 0.5) {
    const Transform flash = placing(striker.end + towards(angle) * (6 * pen.size), 6.5 * pen.size, angle) *
                            Transform::scaling(1.3, 0.85);
    pen.mark({Path::star({}, 6, 1, 0.5, 0.05).transformed(flash * Transform::rotation(pi / 2))}, effect_gold);
    return pen.fill(Path::ellipse({}, {0.35, 0.35}).transformed(flash), effect_white);
  }
  if (striker.weapon == Weapon::gun)
    return pen.puff(striker.end + Point{5, -6 * pen.time} * pen.size, 1.3 * (1 - pen.time), 1);
  for (int i = -1; i <= 1; ++i) {
    const Point way = towards(angle + 0.45 * i);
    speed_line(pen, striker.end + way * (pen.size * (3 + 9 * pen.time)),
               striker.end + way * (pen.size * ((i == 0 ? 15 : 11) + 4 * pen.time)),
               pen.size * (1.1 - 0.6 * pen.time));
  }
}

}  // namespace sprite::detail
