#include "rig/effects.hpp"

#include <sprite/easing.hpp>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

constexpr Color white{1, 1, 1};
constexpr Color gold{1, 0.84, 0.29};
constexpr Color pale_blue{0.82, 0.92, 1};
constexpr Color dust_grey{0.95, 0.92, 0.88};

/// Marks grow and shrink instead of fading, so they stay crisp in one-bit formats.
class EffectArtist {
 public:
  EffectArtist(Drawing& drawing, const LookData& look, const Posed& posed, double time)
      : drawing_(drawing), ink_(look.palette["ink"]), time_(time) {
    const Skeleton& skeleton = look.character->figure.skeleton;
    for (const JointIndex index : {root_joint, body_joint, head_joint}) {
      Polygon hull{skeleton.joints[index].hull, {}};
      for (Point& point : hull.points) point = posed[index].matrix(point);
      figure_ = figure_.united(hull.bounds());
    }
    if (figure_.empty()) figure_ = {-16, -48, 32, 48};
    const Socket* head = find_socket(look.character->sockets, "head");
    crown_ = head == nullptr ? Point{0, figure_.y} : head->posed(skeleton, posed).matrix({});
    const Rect standing = core_bounds(skeleton);
    size_ = skeleton.proportions.size *
            (standing.empty() ? 1 : std::clamp((standing.width + standing.height) / 90, 0.8, 16.0));
  }

  void sleep() {
    for (int i = 0; i < 3; ++i) {
      const double k = fraction(time_ + i / 3.0);
      const double size = size_ * (1.4 + 2.2 * k) * std::min({1.0, 6 * k, 6 * (1 - k)});
      if (size < 0.6) continue;
      const Point at = Point{figure_.right() + size_, crown_.y} +
                       Point{11 * k + 1.5 * std::sin(tau * k), 6 - 24 * k} * size_;
      const Path letter = Path().move_to({-0.8, -1}).line_to({0.8, -1}).line_to({-0.8, 1}).line_to({0.8, 1});
      mark(letter.transformed(place(at, size, 0.2)), pale_blue, 0.45 * size);
    }
  }

  void stars() {
    const double spread = ease(Ease::out_cubic, time_);
    for (int i = 0; i < 3; ++i) {
      const double angle = -0.95 + 0.9 * i;
      const Point at = crown_ +
                       Point{std::sin(angle) * 1.25, -std::cos(angle)} * (size_ * (12 + 9 * spread)) +
                       Point{0, 4 * size_};
      star(at, 5, (i == 1 ? 4.4 : 3.4) * std::min(1.0, 2.5 * (1 - time_)), 0.5, 2 * time_ + i);
    }
  }

  /// A crescent along the path of the blow, thinning from its tail.
  void smear() {
    const Point centre{figure_.right() - 10 * size_,
                       std::min(figure_.y + 0.62 * figure_.height, -20 * size_)};
    const auto on_arc = [&](double angle, double radius) {
      return centre + Point{std::cos(angle), std::sin(angle)} * (radius * size_);
    };
    const double from = std::lerp(-1.35, 0.1, time_);
    const double to = std::lerp(0.6, 0.9, time_);
    const double radius = 22 + 3 * time_;
    const std::array back{on_arc(to, radius),
                          on_arc(std::lerp(from, to, 0.6), radius - 8 * (1 - time_) - 0.5),
                          on_arc(from, radius)};
    Path crescent = Path::curve(back);
    mark(crescent.arc_to(Point{radius, radius} * size_, 0, false, true, back[0]).close(), white);
  }

  void dust() {
    const double spread = ease(Ease::out_quad, time_);
    for (const double side : {-1.0, 1.0}) {
      for (int i = 1; i >= 0; --i) {
        const double radius = size_ * (3.8 - 1.4 * i) * std::min(0.6 + 2 * time_, 1.5 * (1 - time_));
        const double x = 0.36 * figure_.width + size_ * (spread * (8 + 5 * i) + 3 * i);
        if (radius > 0.5)
          mark(Path::ellipse({side * x, -radius - 3 * spread * size_ * i}, {radius, radius}), dust_grey);
      }
    }
  }

  void sparkles() {
    constexpr std::array<Point, 4> places{{{-0.22, 0.1}, {1.2, 0.42}, {1.14, -0.08}, {-0.28, 0.62}}};
    double offset = 0;
    for (const Point where : places) {
      const double glow = std::sin(tau * (time_ + offset));
      star({figure_.x + where.x * figure_.width, figure_.y + where.y * figure_.height}, 4, 4.6 * glow, 0.36,
           0);
      offset += 0.25;
    }
  }

 private:
  static Transform place(Point at, double size, double angle) {
    return Transform::translation(at) * Transform::rotation(angle) * Transform::scaling(size, size);
  }

  void star(Point at, int tips, double radius, double waist, double angle) {
    if (radius > 0.8)
      mark(Path::star({}, tips, 1, waist, 0.14).transformed(place(at, radius * size_, angle)), gold);
  }

  /// A simple shape, or a line if `width` is not 0, with a thin ink edge so that it shows on any background.
  void mark(const Path& path, const Color& color, double width = 0) {
    const double edge = 0.8 * std::sqrt(size_);
    for (const bool is_ink : {true, false}) {
      Shape& shape = drawing_.shapes.emplace_back();
      shape.path = path;
      shape.paint.color = is_ink ? ink_ : color;
      shape.outlined = false;
      if (width > 0) shape.stroke = width + (is_ink ? 2 * edge : 0);
      if (width == 0 && is_ink) shape.grow = edge;
    }
  }

  Drawing& drawing_;
  Color ink_;
  double time_;
  Rect figure_;
  Point crown_;
  double size_ = 1;
};

}  // namespace

void draw_effect(Drawing& drawing, const LookData& look, const Posed& posed, const Pose& pose) {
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
    case Effect::sparkles:
      return artist.sparkles();
    case Effect::none:
      return;
  }
}

}  // namespace sprite::detail
