#include "rig/effects.hpp"

#include <sprite/easing.hpp>

#include "core/numbers.hpp"
#include "rig/solver/grip.hpp"

namespace sprite::detail {
namespace {

constexpr Color white{1, 1, 1};
constexpr Color gold{1, 0.84, 0.29};
constexpr Color pale_blue{0.72, 0.88, 1};
constexpr Color dust_grey{0.97, 0.94, 0.89};

/// When the flash of a blow breaks up into sparks.
constexpr double flying_apart = 0.45;

/// The share of the way ahead on screen by which the path of a swing turns.
constexpr double swing_aim = 0.75;

Transform place(Point at, double size, double angle) {
  return Transform::translation(at) * Transform::rotation(angle) * Transform::scaling(size, size);
}

Point towards(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// A blade along the unit circle, pointed at both ends and widest near `to`.
Path crescent(double from, double to, double width) {
  const auto inside = [&](double k, double depth) {
    return towards(std::lerp(from, to, k)) * (1 - depth * width);
  };
  const std::array edge{inside(1, 0), inside(0.9, 0.72), inside(0.72, 1), inside(0.38, 0.5), inside(0, 0)};
  Path path = Path::curve(edge);
  return path.arc_to({1, 1}, 0, to - from > pi, true, edge[0]).close();
}

/// Marks grow and shrink instead of fading, so they stay crisp in one-bit formats.
class EffectArtist {
 public:
  EffectArtist(Drawing& drawing, const LookData& look, const PosedView& posed, double time)
      : drawing_(drawing),
        look_(look),
        sockets_(posed.view.sockets),
        skeleton_(posed.skeleton()),
        posed_(posed.joints),
        time_(time),
        figure_(body_bounds(skeleton_, posed_)) {
    if (figure_.empty()) figure_ = {-16, -48, 32, 48};
    const Socket* head = find_socket(sockets_, "head");
    crown_ = head == nullptr ? Point{0, figure_.y} : head->posed(skeleton_, posed_).matrix({});
    const Rect& core = skeleton_.measures.side_core;
    size_ = skeleton_.proportions.size *
            (core.empty() ? 1 : std::clamp((core.width + core.height) / 95, 0.85, 16.0));
  }

  void sleep() {
    constexpr std::array<Point, 10> letter{{{-0.9, -1},
                                            {0.9, -1},
                                            {0.9, -0.5},
                                            {-0.08, 0.46},
                                            {0.9, 0.46},
                                            {0.9, 1},
                                            {-0.9, 1},
                                            {-0.9, 0.5},
                                            {0.08, -0.46},
                                            {-0.9, -0.46}}};
    // They start beyond ears, horns and hats.
    constexpr Point up_and_ahead{0.7, -0.71};
    const Point start = beyond({figure_.right(), crown_.y + 6 * size_}, up_and_ahead);
    for (int i = 0; i < 3; ++i) {
      const double k = (time_ + i) / 3;
      const double size = (2.5 + 2.1 * k) * std::min({1.0, 0.6 + 4 * k, 0.5 + 5 * (1 - k)});
      const Point drift{4 + 20 * k + 1.5 * std::sin(tau * k), 1 - 22 * k - 11 * k * k};
      mark({Path::polygon(letter, 0.12)
                .transformed(place(start + drift * size_, size * size_, 0.25 - 0.4 * k))},
           pale_blue, 0.6);
    }
  }

  void stars() {
    const double spread = ease(Ease::out_cubic, time_);
    for (int i = 0; i < 3; ++i) {
      const Point way = towards(-2.5 + 0.95 * i);
      const Point at = crown_ + Point{1.3 * way.x, way.y} * (size_ * (17 + 8 * spread)) +
                       Point{0, size_ * (3 + 4 * time_ * time_)};
      star(at, 5, (i == 1 ? 5 : 4) * std::min(1.0, 3 * (1 - time_)), 0.5, 2 * time_ + i);
    }
  }

  void smear() {
    if (!skeleton_.arms.empty() && !skeleton_.measures.one_piece) return swing();
    // These are drawn as from the side, and turned about the trunk to lie ahead of it.
    const double beyond_trunk = std::abs(skeleton_.camera.approach) * (figure_.height - figure_.width) / 2;
    aim_ = Transform::rotation(way_ahead(), centre_of(figure_)) * Transform::translation({beyond_trunk, 0});
    skeleton_.plan->long_body ? claws() : slam();
  }

  void dust() {
    const double spread = ease(Ease::out_quad, time_);
    const double size = size_ * std::min(0.7 + 1.5 * time_, 1.7 * (1 - time_));
    if (size < 0.25 * size_) return;
    double stance = 0.36 * figure_.width;
    for (const Chain& leg : skeleton_.legs)
      stance = std::max(stance, std::abs(skeleton_.joints[leg.end].at.x) * skeleton_.proportions.size);
    for (const double side : {-1.0, 1.0}) {
      const Point at{side * (stance + size_ * (3 + 11 * spread)), -1 - 2 * size_ * time_ * time_};
      const auto puff = [&](double x, double y, double radius) {
        return Path::ellipse(at + Point{side * x, -y} * size, Point{radius, radius} * size);
      };
      mark({puff(-4, 2, 2), puff(0, 3.7, 3.7), puff(4, 2.7, 2.7)}, dust_grey, 0.6);
    }
  }

  void sparkles() {
    // About the standing figure: beating wings must not shake them, and it leaps up among them.
    Rect whole;
    for (const Joint& joint : skeleton_.joints) whole = whole.united(joint.bounds());
    const double scale = skeleton_.proportions.size;
    whole = whole.empty() ? figure_ : Transform::scaling(scale, scale).bounds(whole);
    const double hover = skeleton_.plan->flies ? skeleton_.gait.hover * scale : 0;
    const Point centre{whole.x + whole.width / 2, whole.y + 0.4 * whole.height - hover};
    double offset = 0;
    for (const double angle : {-2.45, -0.1, -3.05, -0.75, 2.75}) {
      const Point way = towards(angle);
      const Point reach{whole.width / 2 + 12 * size_, 0.4 * whole.height + 24 * size_};
      star(centre + Point{way.x * reach.x, way.y * reach.y}, 4, 5.6 * std::sin(tau * (time_ + offset)), 0.36,
           0);
      offset += 0.2;
    }
  }

 private:
  /// The angle on screen at which the figure walks.
  [[nodiscard]] double way_ahead() const {
    const Point ahead = skeleton_.camera.project(forward);
    return std::atan2(ahead.y, ahead.x);
  }

  /// `from`, moved along the unit vector `way` until none of the figure is near the line ahead of it.
  [[nodiscard]] Point beyond(Point from, Point way) const {
    double needed = 0;
    for (JointIndex i = 0; i < posed_.size(); ++i) {
      for (const Point point : skeleton_.joints[i].hull) {
        const Point offset = carried(skeleton_.joints[i], posed_[i], point) - from;
        // What is to one side counts for less, by degrees, so that the marks do not jump as it breathes.
        needed = std::max(needed, dot(offset, way) - std::max(std::abs(cross(way, offset)) - 4 * size_, 0.0));
      }
    }
    return from + way * needed;
  }

  /// How far what is in the near hand reaches beyond it.
  [[nodiscard]] double weapon_reach() const {
    const JointIndex hand = skeleton_.arms.front().end;
    double reach = 0;
    for (const Point point : skeleton_.measures.loads[hand].hull)
      reach = std::max(reach, length(point - skeleton_.joints[hand].at));
    for (const Worn& worn : look_.worn) {
      if (sockets_[worn.socket].joint != hand) continue;
      for (const Point point : worn.views.side().figure.skeleton.measures.loads[root_joint].hull)
        reach = std::max(reach, length(point) * std::abs(sockets_[worn.socket].scale.x));
    }
    return reach * skeleton_.proportions.size;
  }

  /// The path of a fist or a blade about the shoulder, thinning from its tail.
  void swing() {
    const Chain& arm = skeleton_.arms.front();
    const Point shoulder = posed_[arm.top].matrix(skeleton_.joints[arm.top].at);
    const Point hand = posed_[arm.end].matrix(skeleton_.joints[arm.end].at);
    const double reach = weapon_reach();
    const Camera& camera = skeleton_.camera;
    const double past_trunk = camera.approach == 0
                                  ? figure_.right() - shoulder.x + 12 * size_
                                  : skeleton_.measures.reach.ahead * skeleton_.proportions.size;
    const double radius = std::max(length(hand - shoulder) + reach + 5 * size_, past_trunk);
    const double ground = camera.approach == 0 ? std::asin(unit((-shoulder.y - 2) / radius)) : pi / 2;
    aim_ = Transform::scaling(ahead_on_screen(camera, true), 1, shoulder) *
           Transform::rotation(swing_aim * way_ahead(), shoulder);
    const double to = std::min(0.35 + 0.4 * time_, ground);
    const double from = std::lerp(-1.5, to - 0.6, ease(Ease::out_sine, time_));
    const bool bare = reach < 12 * size_;
    if (!bare || time_ < flying_apart) {
      slash(place(shoulder, radius, 0), from, to, 0.4 * (1 - 0.85 * time_));
      if (time_ < 0.7)
        slash(place(shoulder, radius + 3.6 * size_, 0), from + 0.2, std::lerp(from, to, 0.72), 0.06);
    }
    if (bare)
      burst(
          shoulder + towards(0.1) * std::min(radius - 3 * size_, length(hand - shoulder) + reach + 4 * size_),
          0.75);
  }

  /// Three short slashes, for a bite or a swipe.
  void claws() {
    const double radius = std::min(22 * size_, 0.8 * figure_.height);
    const Point centre{leading_edge(skeleton_, figure_) - radius + size_ * (5 + 4 * time_),
                       std::min(figure_.y + 0.55 * figure_.height, -0.9 * radius)};
    for (int i = 2; i >= 0; --i) {
      const double sweep = 0.95 - 0.15 * i;
      slash(place(centre + Point{6.2 * i * size_, 0}, radius, 0), sweep * (1.1 * time_ - 1), sweep,
            (0.27 - 0.04 * i) * (1 - 0.7 * time_));
    }
  }

  void slam() {
    const Point front =
        beyond({figure_.right(), std::min(figure_.y + 0.5 * figure_.height, -15 * size_)}, {1, 0});
    burst(front + Point{5 * size_, 0}, 1.1);
  }

  /// A flash where a blow lands, which then flies apart.
  void burst(Point at, double scale) {
    if (time_ < flying_apart) {
      const double radius = scale * size_ * (12 + 6 * time_);
      const auto flash = [&](double share) {
        return Path::star({}, 7, 1, 0.55, 0.05).transformed(place(at, share * radius, 0.3 + time_));
      };
      mark({flash(1)}, gold);
      return fill(flash(0.55 + 0.5 * time_), white);
    }
    for (const double angle : {-1.2, -0.25, 0.7})
      star(at + towards(angle) * (scale * size_ * (9 + 9 * time_)), 4, scale * 7 * (1.15 - time_), 0.4,
           angle);
  }

  void slash(const Transform& circle, double from, double to, double width) {
    mark({crescent(from, to, width).transformed(circle)}, pale_blue, 0.6);
    fill(crescent(from, to, 0.6 * width).transformed(circle), white);
  }

  void star(Point at, int tips, double radius, double waist, double angle) {
    if (radius > 1.2)
      mark({Path::star({}, tips, 1, waist, 0.14).transformed(place(at, radius * size_, angle))}, gold);
  }

  /// Simple shapes inside one thin ink edge, so that they show on any background.
  void mark(std::initializer_list<Path> paths, const Color& color, double edge = 0.8) {
    for (const Path& path : paths) {
      fill(path, look_.palette["ink"]);
      drawing_.shapes.back().grow = edge * std::sqrt(size_);
    }
    for (const Path& path : paths) fill(path, color);
  }

  void fill(const Path& path, const Color& color) {
    drawing_.shapes.push_back({.path = path.transformed(aim_), .paint = {.color = color}, .outlined = false});
  }

  Drawing& drawing_;
  const LookData& look_;
  const std::vector<Socket>& sockets_;
  const Skeleton& skeleton_;
  const Posed& posed_;
  double time_;
  Rect figure_;
  Point crown_;
  double size_ = 1;
  Transform aim_;  ///< Turns a blow's marks to the way that the figure faces.
};

}  // namespace

// A smear must hide neither the face nor the weapon that makes it, unless it comes at the viewer.
bool effect_is_behind(const PosedCharacter& posed) {
  return posed.pose.effect == Effect::smear && posed.pose.facing != Facing::down;
}

void draw_effect(Drawing& drawing, const LookData& look, const PosedCharacter& posed) {
  const Pose& pose = posed.pose;
  EffectArtist artist(drawing, look, posed.body, unit(pose.effect_time));
  switch (pose.effect) {
    case Effect::sleep:
      return artist.sleep();
    case Effect::stars:
      return artist.stars();
    case Effect::smear:
      return artist.smear();
    case Effect::dust:
      return artist.dust();
    default:
      return artist.sparkles();
  }
}

}  // namespace sprite::detail
