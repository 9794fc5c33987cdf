#include "rig/effects.hpp"

#include <sprite/easing.hpp>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

constexpr Color white{1, 1, 1};
constexpr Color gold{1, 0.84, 0.29};
constexpr Color pale_blue{0.72, 0.88, 1};
constexpr Color dust_grey{0.97, 0.94, 0.89};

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
  EffectArtist(Drawing& drawing, const LookData& look, const Posed& posed, double time)
      : drawing_(drawing),
        look_(look),
        skeleton_(look.character->figure.skeleton),
        posed_(posed),
        time_(time),
        figure_(body_bounds(skeleton_, posed)) {
    if (figure_.empty()) figure_ = {-16, -48, 32, 48};
    const Socket* head = find_socket(look.character->sockets, "head");
    crown_ = head == nullptr ? Point{0, figure_.y} : head->posed(skeleton_, posed).matrix({});
    const Rect& core = skeleton_.measures.core;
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
    for (int i = 0; i < 3; ++i) {
      const double k = (time_ + i) / 3;
      const double size = (2.1 + 2.6 * k) * std::min({1.0, 0.55 + 4 * k, 0.4 + 5 * (1 - k)});
      const Point drift{3 + 19 * k + 1.5 * std::sin(tau * k), 7 - 17 * k - 12 * k * k};
      const Point at = Point{figure_.right(), crown_.y} + drift * size_;
      mark({Path::polygon(letter, 0.12).transformed(place(at, size * size_, 0.25 - 0.4 * k))}, pale_blue,
           0.6);
    }
  }

  void stars() {
    const double spread = ease(Ease::out_cubic, time_);
    for (int i = 0; i < 3; ++i) {
      const Point way = towards(-2.5 + 0.95 * i);
      const Point at = crown_ + Point{1.3 * way.x, way.y} * (size_ * (14 + 9 * spread)) +
                       Point{0, size_ * (3 + 4 * time_ * time_)};
      star(at, 5, (i == 1 ? 5 : 4) * std::min(1.0, 3 * (1 - time_)), 0.5, 2 * time_ + i);
    }
  }

  void smear() {
    if (!skeleton_.arms.empty() && !skeleton_.measures.one_piece) return swing();
    skeleton_.body == Body::quadruped || skeleton_.body == Body::crawler ? claws() : slam();
  }

  void dust() {
    const double spread = ease(Ease::out_quad, time_);
    const double size = size_ * std::min(0.7 + 1.5 * time_, 1.7 * (1 - time_));
    if (size < 0.25 * size_) return;
    for (const double side : {-1.0, 1.0}) {
      const Point at{side * (0.36 * figure_.width + size_ * (3 + 11 * spread)),
                     -1 - 2 * size_ * time_ * time_};
      const auto puff = [&](double x, double y, double radius) {
        return Path::ellipse(at + Point{side * x, -y} * size, Point{radius, radius} * size);
      };
      mark({puff(-4, 2, 2), puff(0, 3.7, 3.7), puff(4, 2.7, 2.7)}, dust_grey, 0.6);
    }
  }

  void sparkles() {
    constexpr std::array<Point, 4> places{{{-1, -0.05}, {1, 0.3}, {0.85, -0.2}, {-1.1, 0.25}}};
    double offset = 0;
    for (const Point where : places) {
      const Point at{figure_.x + figure_.width / 2 + where.x * (figure_.width / 2 + 11 * size_),
                     figure_.y + where.y * figure_.height};
      star(at, 4, 5.4 * std::sin(tau * (time_ + offset)), 0.36, 0);
      offset += 0.25;
    }
  }

 private:
  /// How far what is in the near hand reaches beyond it.
  [[nodiscard]] double weapon_reach() const {
    const JointIndex hand = skeleton_.arms.front().end;
    double reach = 0;
    for (const Point point : skeleton_.measures.loads[hand].hull)
      reach = std::max(reach, length(point - skeleton_.joints[hand].at));
    for (const Worn& worn : look_.worn) {
      if (worn.socket->joint != hand) continue;
      for (const Point point : worn.figure.skeleton.measures.loads[root_joint].hull)
        reach = std::max(reach, length(point) * worn.socket->scale.x);
    }
    return reach * skeleton_.proportions.size;
  }

  /// The path of a fist or a blade about the shoulder, thinning from its tail.
  void swing() {
    const Chain& arm = skeleton_.arms.front();
    const Point shoulder = posed_[arm.top].matrix(skeleton_.joints[arm.top].at);
    const Point hand = posed_[arm.end].matrix(skeleton_.joints[arm.end].at);
    const double radius =
        std::max(length(hand - shoulder) + weapon_reach(), figure_.right() - shoulder.x + 11 * size_);
    const double ground = std::asin(unit((-shoulder.y - 2) / radius));
    const double to = std::min(0.3 + 0.5 * time_, ground);
    slash(place(shoulder, radius, 0), std::lerp(-1.5, to - 0.45, ease(Ease::out_sine, time_)), to,
          0.36 * (1 - 0.9 * time_));
  }

  /// Three short slashes, for a bite or a swipe.
  void claws() {
    const double radius = std::min(19 * size_, 0.75 * figure_.height);
    const Point centre{figure_.right() - radius + 3 * size_ * (1 + time_),
                       std::min(figure_.y + 0.55 * figure_.height, -radius)};
    for (int i = 0; i < 3; ++i) {
      const double sweep = i == 1 ? 0.85 : 0.65;
      slash(place(centre + Point{4.6 * i * size_, 0}, radius, 0), sweep * (1.2 * time_ - 1), sweep,
            0.17 * (1 - 0.75 * time_));
    }
  }

  /// A burst where the body strikes, which then flies apart.
  void slam() {
    const Point at{figure_.right() + 3 * size_, std::min(figure_.y + 0.5 * figure_.height, -13 * size_)};
    if (time_ < 0.45) {
      const double radius = size_ * (12 + 6 * time_);
      const auto burst = [&](double share) {
        return Path::star({}, 7, 1, 0.55, 0.05).transformed(place(at, share * radius, 0.3 + time_));
      };
      mark({burst(1)}, gold);
      return fill(burst(0.55 + 0.5 * time_), white);
    }
    for (const double angle : {-1.1, -0.35, 0.4})
      star(at + towards(angle) * (size_ * (7 + 9 * time_)), 4, 8.5 * (1.1 - time_), 0.4, angle);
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
    drawing_.shapes.push_back({.path = path, .paint = {.color = color}, .outlined = false});
  }

  Drawing& drawing_;
  const LookData& look_;
  const Skeleton& skeleton_;
  const Posed& posed_;
  double time_;
  Rect figure_;
  Point crown_;
  double size_ = 1;
};

}  // namespace

void draw_effect(Drawing& drawing, const LookData& look, const Posed& posed, const Pose& pose,
                 EffectLayer layer) {
  // A smear must hide neither the face nor the weapon that makes it.
  const EffectLayer wanted = pose.effect == Effect::smear ? EffectLayer::behind : EffectLayer::in_front;
  if (pose.effect == Effect::none || layer != wanted) return;
  EffectArtist artist(drawing, look, posed, unit(pose.effect_time));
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
