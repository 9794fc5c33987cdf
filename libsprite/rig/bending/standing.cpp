#include "rig/bending/standing.hpp"

#include <cmath>

#include "core/numbers.hpp"
#include "raster/polygon.hpp"
#include "rig/solver/posed_joint.hpp"

namespace sprite::detail::bending {
namespace {

// Angles are radians from straight down, toward the right.

/// A leg stands within this angle.
constexpr double widest_stance = 0.14;
/// An arm that is drawn within the first of these, and bent by less than the second, hangs as it is.
constexpr double hanging_angle = 0.5;
constexpr double hanging_bend = 0.6;
/// Any other hangs within these, as close as the trunk lets it.
constexpr double closest_arm = 0.16;
constexpr double widest_arm = 0.7;
/// A lowered elbow lies this share of its arm's length behind the straight line.
constexpr double elbow_bulge = 0.03;
/// A foot that is drawn within this many units of the lowest ink is on the ground, and stays as it is.
constexpr double planted = 4;
/// A foot is this many times as long as its ankle is wide. Anything less is a stump.
constexpr double least_foot = 1.35;
/// But an end that is level underneath for this many of its radii is a foot too.
constexpr double least_sole = 1.5;
/// A hand that reaches further than this share of its arm is drawn with what it holds.
constexpr double held_reach = 0.9;
/// Standing legs keep the trunk this many units off the ground.
constexpr double belly_room = 1;

double slant_of(Point bone) { return std::atan2(bone.x, bone.y); }
Point pointing(double angle) { return {std::sin(angle), std::cos(angle)}; }

std::vector<Point> moved_hull(std::vector<Point> hull, const Transform& map) {
  for (Point& point : hull) point = map(point);
  return hull;
}

/// The length of the level edge at the bottom of a hull.
double sole_of(const std::vector<Point>& hull) {
  Polygon sole{hull, {}};
  std::erase_if(sole.points, [bottom = lowest(hull, {})](Point point) { return point.y < bottom - 0.5; });
  return sole.bounds().width;
}

/// Bones of the same proportions from `top` to `end`, whose middle lies ahead by `bulge` of their length.
Bones straightened(const Bones& bones, Point top, Point end, double bulge) {
  return {{top, mix(top, end, bones.upper() / bones.whole()) - square_to(end - top) * bulge, end}};
}

class Stander {
 public:
  Stander(const Grid& grid, const Patterns& patterns, const BodyPlan& plan, Anatomy& anatomy)
      : grid_(grid),
        patterns_(patterns),
        plan_(plan),
        members_(anatomy.members),
        hips_(anatomy.hips.value_or(Point{})),
        trunk_(Polygon{hull_of(grid, patterns.trunk), {}}.bounds()),
        core_(trunk_.united(Polygon{hull_of(grid, patterns.head), {}}.bounds())) {
    for (const Pattern& pattern : patterns.list) ink_ = ink_.united(Polygon{pattern.hull, {}}.bounds());
    if (core_.empty()) core_ = ink_;
    if (trunk_.empty()) trunk_ = core_;
    for (const Member& member : members_) result_.members.push_back(member.bones);
  }

  Standing stand() {
    stand_legs();
    for (std::size_t i = 0; i < members_.size(); ++i) {
      if (members_[i].kind == Member::Kind::arm && members_[i].moves()) hang_arm(i);
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
      if (members_[i].state == Member::State::missing) imagine(i);
      result_.ends.push_back(moved_hull(
          patterns_.ends[i], Transform::translation(result_.members[i].at[2] - members_[i].bones.at[2]) *
                                 Transform::rotation(members_[i].end_turn, members_[i].bones.at[2])));
    }
    result_.height = std::max(result_.origin.y - core_.y, grid_.unit);
    return std::move(result_);
  }

 private:
  /// Returns how far its sole is below its ankle.
  double level_foot(std::size_t index, double angle) {
    Member& leg = members_[index];
    const Point ankle = leg.bones.at[2];
    const Point shin = ankle - leg.bones.at[1];
    const std::vector<Point>& hull = patterns_.ends[index];
    const Rect upright = Polygon{moved_hull(hull, Transform::rotation(slant_of(shin))), {}}.bounds();
    leg.plain_end =
        upright.width < least_foot * 2 * leg.radii[2] && sole_of(hull) < least_sole * leg.radii[2];
    const bool stays = !leg.plain_end && lowest(hull, {}) > ink_.bottom() - planted * grid_.unit;
    leg.end_turn = stays ? 0 : turn_between(shin, pointing(angle));
    return std::max(lowest(hull, Transform::rotation(leg.end_turn, ankle)) - ankle.y, 0.0);
  }

  /// The legs reach the ground together, each giving or taking a little of its length.
  void stand_legs() {
    struct Leg {
      std::size_t index;
      double angle;
      double sole;
    };
    std::vector<Leg> legs;
    double reach = 0;
    double ground = core_.bottom();
    for (std::size_t i = 0; i < plan_.legs.size(); ++i) {
      const Bones& bones = members_[i].bones;
      if (!members_[i].moves()) continue;
      const double angle = std::clamp(slant_of(bones.at[2] - bones.at[0]), -widest_stance, widest_stance);
      legs.push_back({i, angle, level_foot(i, angle)});
      reach += bones.at[0].y + bones.whole() * std::cos(angle) + legs.back().sole;
      ground = std::max({ground, trunk_.bottom() + belly_room * grid_.unit,
                         bones.at[0].y + legs.back().sole + bones.whole() / 2});
    }
    if (!legs.empty()) ground = std::max(ground, reach / static_cast<double>(legs.size()));
    result_.origin = {plan_.long_body || legs.empty() ? trunk_.x + trunk_.width / 2 : hips_.x, ground};
    if (grid_.pixel > 0) {
      const auto pixel = static_cast<double>(grid_.pixel);
      result_.origin = Point{std::round(result_.origin.x / pixel), std::round(ground / pixel)} * pixel;
    }
    for (const Leg& leg : legs) {
      const Bones& bones = members_[leg.index].bones;
      const double drop = std::max(result_.origin.y - leg.sole - bones.at[0].y, 1.0);
      // A straight knee bends forward in every view. A hock must be told otherwise.
      result_.members[leg.index] =
          straightened(bones, bones.at[0], bones.at[0] + Point{drop * std::tan(leg.angle), drop},
                       std::min(plan_.legs[leg.index].bulge, 0.0) / 10);
    }
  }

  /// The least angle outward at which an arm hangs beside the trunk.
  [[nodiscard]] double clearing_angle(const Member& arm, double outward) const {
    double angle = closest_arm;
    const double reach = arm.bones.whole();
    for (Cell cell = 0; cell < grid_.size(); ++cell) {
      const Point offset = grid_.centre(cell) - arm.bones.at[0];
      if (patterns_.trunk[cell] && offset.y > reach / 2 && length(offset) < reach)
        angle = std::max(angle, std::atan2(outward * offset.x + arm.radii[1] / 2, offset.y));
    }
    return std::min(angle, widest_arm);
  }

  void hang_arm(std::size_t index) {
    Member& arm = members_[index];
    const Bones& bones = arm.bones;
    const Point forearm = bones.at[2] - bones.at[1];
    for (const Point point : patterns_.ends[index])
      arm.plain_end = arm.plain_end &&
                      length(point - bones.at[2]) < std::max(held_reach * bones.whole(), 4 * arm.radii[1]);
    // One that holds something keeps it where it was drawn.
    if (!arm.plain_end) return;
    if (std::abs(slant_of(bones.at[2] - bones.at[0])) < hanging_angle &&
        std::abs(turn_between(bones.at[1] - bones.at[0], forearm)) < hanging_bend)
      return;
    const double outward = arm.near ? -1 : 1;
    const Point way = pointing(outward * clearing_angle(arm, outward));
    Bones& hanging = result_.members[index];
    hanging = straightened(bones, bones.at[0], bones.at[0] + way * bones.whole(), -elbow_bulge);
    arm.end_turn = turn_between(forearm, hanging.at[2] - hanging.at[1]);
  }

  /// A limb that is not drawn still has a place, to hold things and to keep the pace.
  void imagine(std::size_t index) {
    const Member& member = members_[index];
    const double side = member.near ? -1 : 1;
    const Point middle{trunk_.x + trunk_.width / 2, trunk_.y + trunk_.height / 2};
    const double length = std::max((result_.origin.y - core_.y) / 5, grid_.unit);
    Point end{middle.x + side * 0.45 * trunk_.width, middle.y + trunk_.height / 8};
    if (member.kind == Member::Kind::leg) {
      const double spread = plan_.long_body ? plan_.legs[index].top_at.x / 40 : side / 6;
      end = {middle.x + spread * trunk_.width, result_.origin.y};
    }
    const Point top = end - Point{0, length};
    // The two of a pair come one after the other.
    result_.members[index] = member.kind == Member::Kind::leg && members_[index ^ 1].moves()
                                 ? result_.members[index ^ 1]
                                 : Bones{{top, mix(top, end, 0.5), end}};
  }

  const Grid& grid_;
  const Patterns& patterns_;
  const BodyPlan& plan_;
  std::vector<Member>& members_;
  Point hips_;
  Rect trunk_;
  Rect core_;  ///< The trunk and the head.
  Rect ink_;
  Standing result_;
};

}  // namespace

Standing stand_up(const Grid& grid, const Patterns& patterns, const BodyPlan& plan, Anatomy& anatomy) {
  return Stander(grid, patterns, plan, anatomy).stand();
}

}  // namespace sprite::detail::bending
