#include "rig/faces.hpp"

#include <array>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

constexpr auto white_fill = "#ffffff";
constexpr auto tear = "#8fd8ff";

/// Collects parts drawn in a feature's own space, where its radii are 1.
class Sketch {
 public:
  Sketch(const PartDef& part, const Transform& space, double line)
      : source_(part), space_(space), line_(line) {}

  void show_for(std::vector<Eyes> eyes, std::vector<Mouth> mouths) {
    eyes_ = std::move(eyes);
    mouths_ = std::move(mouths);
    clip_.clear();
  }

  /// `ink` is in line widths.
  void fill(const Path& path, const std::string& color, double ink = 0) {
    PartDef& part = parts_.emplace_back();
    part.joint = source_.joint;
    part.shape = path.transformed(space_);
    part.fill = color;
    part.opacity = source_.opacity;
    part.shade = Shade::flat;
    part.ink = ink * line_;
    part.ink_color = source_.ink_color;
    part.clip = clip_;
    part.outline = source_.outline;
    part.eyes = eyes_;
    part.mouths = mouths_;
  }

  void dot(Point at, Point radius, const std::string& color) { fill(Path::ellipse(at, radius), color); }

  /// `width` is in line widths.
  void line(const Path& path, Taper width = 1) {
    fill(path, source_.ink_color);
    parts_.back().stroke = {width.start * line_, width.end * line_};
  }

  /// What follows shows only inside the last part.
  void clip_to_last() { clip_ = parts_.back().id = std::to_string(parts_.size()); }
  void stop_clipping() { clip_.clear(); }

  std::vector<PartDef> take() { return std::move(parts_); }

 private:
  const PartDef& source_;
  Transform space_;
  double line_;
  std::vector<Eyes> eyes_;
  std::vector<Mouth> mouths_;
  std::string clip_;
  std::vector<PartDef> parts_;
};

Path arc(Point from, Point control, Point to) { return Path().move_to(from).quad_to(control, to); }

Point on_rim(double side, double y) { return {side * std::sqrt(1 - y * y), y}; }

/// The unit circle below a lid that meets it at these heights.
Path under_lid(double left, double right) {
  const bool large = cross(on_rim(-1, left), on_rim(1, right)) > 0;
  return Path()
      .move_to(on_rim(-1, left))
      .line_to(on_rim(1, right))
      .arc_to({1, 1}, 0, large, true, on_rim(-1, left))
      .close();
}

class EyeArtist {
 public:
  EyeArtist(const PartDef& part, const StockEye& eye, double gaze)
      : part_(part),
        eye_(eye),
        gaze_(gaze),
        inward_(eye.far ? -1 : 1),
        round_(eye.radius.x / eye.radius.y),
        sketch_(part, {eye.radius.x, 0, 0, eye.radius.y, eye.at.x, eye.at.y},
                std::clamp(0.36 * eye.radius.y, 0.9, 2.4)) {}

  std::vector<PartDef> draw() {
    sketch_.show_for({Eyes::open}, {});
    const double lid = 1.6 * eye_.lid - 1;
    open(lid, lid);
    if (eye_.brow) brow(-1.4, -1.5, -0.3);

    sketch_.show_for({Eyes::angry}, {});
    const double outer = std::max(lid, -0.75);
    const double inner = std::max(lid + 0.25, -0.1);
    eye_.far ? open(inner, outer) : open(outer, inner);

    sketch_.show_for({Eyes::wide}, {});
    sketch_.fill(Path::ellipse({0, -0.05}, {1.1, 1.05}), white_fill, 0.6);
    sketch_.dot({0.15 * gaze_, 0}, {0.42, 0.42 * std::sqrt(round_)}, part_.ink_color);
    if (eye_.brow) brow(-1.5, -1.85, -0.25);

    sketch_.show_for({Eyes::closed}, {});
    sketch_.line(arc({-1, 0.15}, {0, 0.95}, {1, 0.15}));
    if (eye_.brow) brow(-1.05, -1.15, -0.25);

    sketch_.show_for({Eyes::happy}, {});
    sketch_.line(arc({-1, 0.35}, {0, -1}, {1, 0.35}), 1.1);
    if (eye_.brow) brow(-1.4, -1.55, -0.35);

    sketch_.show_for({Eyes::hurt}, {});
    sketch_.line(
        Path().move_to({-0.8 * inward_, -0.6}).line_to({0.85 * inward_, 0.08}).line_to({-0.8 * inward_, 0.6}),
        1.1);

    sketch_.show_for({Eyes::dead}, {});
    const double y = 0.8 * std::min(round_, 1.0);
    sketch_.line(Path().move_to({-0.8, -y}).line_to({0.8, y}).move_to({0.8, -y}).line_to({-0.8, y}));

    sad(lid);
    worried();
    return sketch_.take();
  }

 private:
  /// The lid droops outward, and a tear wells at the outer corner.
  void sad(double lid) {
    sketch_.show_for({Eyes::sad}, {});
    const double outer = std::max(lid + 0.2, 0.05);
    const double inner = std::max(lid - 0.2, -0.65);
    eye_.far ? open(inner, outer) : open(outer, inner);
    brow(-0.8, -1.4, 0.15);
    if (eye_.far) return;
    const auto at = [&](double x, double y) { return Point{x - 0.7, 0.7 + y * std::min(round_, 1.0)}; };
    sketch_.fill(Path().move_to(at(0, 0)).cubic_to(at(1.3, 1.5), at(-1.3, 1.5), at(0, 0)).close(), tear,
                 0.35);
  }

  /// Staring, under a brow that is drawn up in the middle.
  void worried() {
    sketch_.show_for({Eyes::worried}, {});
    sketch_.fill(eye_.far ? under_lid(-0.92, -0.4) : under_lid(-0.4, -0.92), white_fill, 0.6);
    sketch_.dot({0.25 * inward_, 0.15}, {0.52, 0.52 * std::sqrt(round_)}, part_.ink_color);
    brow(-1.05, -1.6, 0.2);
  }

  void brow(double outer, double inner, double arch) {
    sketch_.line(arc({0.75 * inward_, inner}, {0, (outer + inner) / 2 + arch}, {-0.9 * inward_, outer}),
                 {1, 0.6});
  }

  /// The eyeball under a lid whose ends are at these heights; -1 is wide open.
  void open(double left, double right) {
    const bool lidded = std::max(left, right) > -1;
    const Path ball = lidded ? under_lid(left, right) : Path::ellipse({}, {1, 1});
    if (eye_.style == EyeStyle::round) {
      sketch_.fill(ball, white_fill, 0.55);
    } else {
      sketch_.fill(ball, eye_.style == EyeStyle::bead ? part_.fill : part_.ink_color);
    }
    if (lidded) sketch_.clip_to_last();
    pupil(lidded ? (left + right + 2) / 4 : 0);
    sketch_.stop_clipping();
    if (lidded) {
      const Point a = on_rim(-1, left);
      const Point b = on_rim(1, right);
      sketch_.line(Path().move_to(mix(a, b, -0.14)).line_to(mix(a, b, 1.14)), left == right ? 0.8 : 1.15);
    }
    if (eye_.lashes) {
      const Point corner = on_rim(-inward_, std::max(eye_.far ? right : left, -0.55));
      sketch_.line(arc(corner, corner + Point{-0.3 * inward_, 0}, corner + Point{-0.55 * inward_, -0.3}),
                   {1, 0.4});
    }
  }

  /// `lower` moves the highlight down, out from under a lid.
  void pupil(double lower) {
    const auto glint = [&](Point at, double radius) {
      sketch_.dot(at, {radius, radius * round_}, white_fill);
    };
    if (eye_.style == EyeStyle::round) {
      sketch_.dot({0.26 * gaze_, 0.08}, {0.62, 0.66}, part_.fill);
      if (part_.fill != part_.ink_color) sketch_.dot({0.32 * gaze_, 0.08}, {0.38, 0.44}, part_.ink_color);
      glint({0.26 * gaze_ - 0.18, -0.22 + lower / 2}, 0.24);
      return;
    }
    if (eye_.style == EyeStyle::iris) {
      sketch_.dot({0.02, 0.2}, {0.76, 0.66}, part_.fill);
      sketch_.dot({0.08 * gaze_, -0.06}, {0.6, 0.62}, part_.ink_color);
    }
    glint({-0.24, -0.4 + lower}, 0.4);
    glint({0.38, 0.38}, 0.18);
  }

  const PartDef& part_;
  const StockEye& eye_;
  double gaze_;
  double inward_;  ///< The direction of the nose.
  double round_;   ///< The height at which a shape one unit wide is round.
  Sketch sketch_;
};

void fangs(Sketch& sketch, double y, double size) {
  for (const double side : {-1.0, 1.0}) {
    const std::array<Point, 3> tooth{
        {{side * 0.78, y - 0.08}, {side * 0.55, y + size}, {side * 0.3, y + 0.04}}};
    sketch.fill(Path::polygon(tooth), white_fill, size > 0.45 ? 0.4 : 0);
  }
}

}  // namespace

std::vector<PartDef> face_parts(const PartDef& part, const StockEye& eye, double gaze) {
  return EyeArtist(part, eye, gaze).draw();
}

std::vector<PartDef> face_parts(const PartDef& part, const StockMouth& mouth) {
  const double half = mouth.width / 2;
  // A wide mouth does not open in proportion.
  const double height = std::min(half, 2.2 + 0.3 * half);
  Sketch sketch(part, {half, 0, 0, height, mouth.at.x, mouth.at.y}, std::clamp(0.3 * height, 0.9, 1.8));
  const Path cat_lips = arc({-1, -0.1}, {-0.55, 0.7}, {0, -0.05}).quad_to({0.55, 0.7}, {1, -0.1});

  sketch.show_for({}, {Mouth::smile});
  if (mouth.style == MouthStyle::fangs) fangs(sketch, 0.2, 0.55);
  if (mouth.style == MouthStyle::teeth)
    sketch.fill(Path::box({-0.36, 0.26, 0.72, 0.58}, 0.15), white_fill, 0.5);
  sketch.line(mouth.style == MouthStyle::cat ? cat_lips : arc({-1, -0.1}, {0, 0.75}, {1, -0.1}));

  sketch.show_for({}, {Mouth::open});
  sketch.fill(arc({-0.85, 0}, {0, 0.2}, {0.85, 0}).cubic_to({0.85, 1.65}, {-0.85, 1.65}, {-0.85, 0}).close(),
              throat_color, 0.75);
  sketch.clip_to_last();
  sketch.dot({0.05, 1.2}, {0.62, 0.52}, tongue_color);
  if (mouth.style == MouthStyle::fangs) fangs(sketch, 0.02, 0.45);
  if (mouth.style == MouthStyle::teeth) sketch.fill(Path::box({-0.36, -0.1, 0.72, 0.58}, 0.15), white_fill);

  sketch.show_for({}, {Mouth::grit});
  sketch.fill(Path::box({-0.9, 0, 1.8, 0.72}, 0.36), white_fill, 0.75);
  sketch.line(Path().move_to({-0.3, 0}).line_to({-0.3, 0.72}).move_to({0.3, 0}).line_to({0.3, 0.72}), 0.45);

  sketch.show_for({}, {Mouth::frown});
  sketch.line(arc({-0.7, 0.65}, {0, -0.15}, {0.7, 0.65}));

  sketch.show_for({}, {Mouth::round});
  sketch.fill(Path::ellipse({0, 0.5}, {0.38 * height / half, 0.46}), throat_color, 0.7);

  sketch.show_for({}, {Mouth::flat});
  if (mouth.style == MouthStyle::fangs) fangs(sketch, 0.28, 0.55);
  sketch.line(mouth.style == MouthStyle::cat ? cat_lips : arc({-0.75, 0.25}, {0, 0.38}, {0.75, 0.25}));

  sketch.show_for({}, {Mouth::wavy});
  sketch.line(arc({-0.9, 0.55}, {-0.6, -0.05}, {-0.3, 0.35})
                  .quad_to({0, 0.75}, {0.3, 0.35})
                  .quad_to({0.6, -0.05}, {0.9, 0.55}),
              0.85);

  sketch.show_for({}, {Mouth::shout});
  sketch.fill(
      arc({0.8, 1.1}, {0, 0.95}, {-0.8, 1.1}).cubic_to({-0.85, -0.5}, {0.85, -0.5}, {0.8, 1.1}).close(),
      throat_color, 0.75);
  sketch.clip_to_last();
  sketch.dot({0.05, 1.1}, {0.55, 0.4}, tongue_color);
  if (mouth.style == MouthStyle::fangs) fangs(sketch, 0.1, 0.45);
  return sketch.take();
}

}  // namespace sprite::detail
