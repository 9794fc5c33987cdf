#pragma once

#include <map>
#include <string>
#include <vector>

#include <sprite/files.hpp>
#include <sprite/png.hpp>
#include <sprite/tracing.hpp>

#include "support/character_files.hpp"
#include "support/pictures.hpp"
#include "support/random.hpp"
#include "support/scratch_folder.hpp"

// Figures whose joints are known, on a page of 400 x 400 pixels.

namespace sprite::testing {

inline constexpr int sketch_side = 400;

struct Sketch {
  /// A round-ended line through points; one point makes a disc.
  struct Tube {
    std::vector<Point> points;
    double width;
    Color color;
  };

  void add_limb(const std::vector<std::string>& names, const std::vector<Point>& points, double width,
                Color color) {
    for (std::size_t i = 0; i < names.size(); ++i) joints[names[i]] = points[i];
    tubes.push_back({points, width, color});
  }

  /// With `ink` above 0, each tube has a dark line of that width round it.
  void draw(cairo_t* cr, double ink = 2) const {
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (const Tube& tube : tubes) {
      for (const double rim : {ink, 0.0}) {
        cairo_move_to(cr, tube.points[0].x, tube.points[0].y);
        for (const Point p : tube.points) cairo_line_to(cr, p.x, p.y);
        set_source(cr, rim > 0 ? Color{0.1, 0.1, 0.15} : tube.color);
        cairo_set_line_width(cr, tube.width + 2 * rim);
        cairo_stroke(cr);
      }
    }
  }

  [[nodiscard]] Image clear_image(double ink = 2) const {
    Image image(sketch_side, sketch_side);
    draw(image.context(), ink);
    return image;
  }

  [[nodiscard]] std::string png(double ink = 2) const { return encode_png(clear_image(ink).surface()); }

  std::vector<Tube> tubes;
  std::map<std::string, Point> joints;
};

struct Build {
  double arms = 0.8;   ///< Radians out from hanging.
  double legs = 0.15;  ///< Likewise.
  double head = 30;    ///< Its radius.
  double trunk = 56;   ///< Widths.
  double limb = 20;
  Color shirt{0.85, 0.2, 0.2};
};

inline Sketch person(const Build& build) {
  Sketch sketch;
  const Point neck{200, 130};
  const Point hips{200, 235};
  const auto limb = [](Point top, double angle, double reach) {
    const Point way{std::sin(angle) * reach, std::cos(angle) * reach};
    return std::vector{top, top + way * 0.5, top + way};
  };
  for (const double side : {-1, 1}) {
    const std::string end = side < 0 ? "_near" : "_far";
    sketch.add_limb({"leg" + end, "knee" + end, "foot" + end},
                    limb(hips + Point{side * build.trunk / 4, 0}, side * build.legs, 115), build.limb,
                    {0.2, 0.3, 0.7});
  }
  sketch.tubes.push_back(
      {{neck + Point{0, build.trunk / 2}, hips - Point{0, build.trunk / 4}}, build.trunk, build.shirt});
  sketch.tubes.push_back({{neck - Point{0, build.head - 3}}, 2 * build.head, {1, 0.8, 0.6}});
  for (const double side : {-1, 1}) {
    const std::string end = side < 0 ? "_near" : "_far";
    sketch.add_limb({"arm" + end, "elbow" + end, "hand" + end},
                    limb(neck + Point{side * build.trunk / 2, 24}, side * build.arms, 85), 0.8 * build.limb,
                    {0.95, 0.7, 0.4});
  }
  sketch.joints["head"] = neck;
  sketch.joints["body"] = hips;
  return sketch;
}

/// `way` is 1 if it faces right, and -1 if left.
inline Sketch animal(double way, double leg_length) {
  Sketch sketch;
  const auto at = [&](double x, double y) { return Point{200 + way * x, y}; };
  const Color fur{0.7, 0.5, 0.3};
  for (const auto& [name, x] : std::map<std::string, double>{
           {"front_near", 45}, {"front_far", 75}, {"back_near", -75}, {"back_far", -45}}) {
    sketch.add_limb({"leg_" + name, "foot_" + name},
                    {at(x, 220), at(x, 220 + leg_length - (name.ends_with("far") ? 6 : 0))}, 16, fur);
  }
  sketch.add_limb({"tail"}, {at(-92, 185), at(-150, 140)}, 9, fur);
  sketch.tubes.push_back({{at(-62, 200), at(62, 200)}, 72, fur});
  sketch.tubes.push_back({{at(108, 150), at(125, 153)}, 58, fur});
  sketch.joints["head"] = at(90, 175);
  return sketch;
}

/// Lays a picture on paper as a photograph shows it: tinted, grainy, and darker to one side.
inline Image photographed(const Image& drawing, std::uint64_t seed) {
  Random random(seed);
  const Point shade{random.between(-0.25, 0.25), random.between(-0.25, 0.25)};
  Image photo(drawing.width(), drawing.height());
  auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(photo.surface()));
  for (int y = 0; y < photo.height(); ++y) {
    for (int x = 0; x < photo.width(); ++x) {
      const std::uint32_t drawn = drawing.pixel(x, y);
      const double light = 0.72 +
                           dot(shade, {1.0 * x / photo.width() - 0.5, 1.0 * y / photo.height() - 0.5}) +
                           random.between(-0.012, 0.012);
      const auto level = [&](int shift, double tint) {
        return static_cast<std::uint32_t>(((drawn >> shift & 0xff) + 255 - (drawn >> 24)) * light * tint)
               << shift;
      };
      *pixels++ = 0xff000000 | level(16, 1) | level(8, 0.95) | level(0, 0.85);
    }
  }
  cairo_surface_mark_dirty(photo.surface());
  return photo;
}

inline std::string input_file(const std::string& name) {
  return read_file(source_path("tests/tracing/inputs") / name, 1 << 20);
}

inline std::optional<Point> joint_in(const Tracing& tracing, const std::string& name) {
  const auto found = std::ranges::find(tracing.joints, name, &DrawnJoint::name);
  return found == tracing.joints.end() ? std::nullopt : std::optional(found->at);
}

inline void check_joints(const Tracing& tracing, const std::map<std::string, Point>& expected,
                         double within) {
  for (const auto& joint : expected) {
    const Point at = joint_in(tracing, joint.first).value_or(Point{-999, -999});
    CHECK_MESSAGE(length(at - joint.second) <= within, joint.first, " is at ", at.x, ", ", at.y);
  }
}

inline std::string notes_of(const Tracing& tracing) {
  std::string text;
  for (const std::string& note : tracing.notes) text += note + "\n";
  return text;
}

/// What was kept, in its place on the page.
inline Image kept_of(const Tracing& tracing, int side = sketch_side) {
  Image image(side, side);
  tracing.figure.paint(image.context());
  return image;
}

}  // namespace sprite::testing
