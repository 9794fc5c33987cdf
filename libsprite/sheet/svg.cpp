#include <fmt/format.h>

#include <algorithm>
#include <map>

#include <sprite/renderer.hpp>
#include <sprite/still.hpp>

#include "render/frame_key.hpp"
#include "rig/figure_drawing.hpp"
#include "sheet/svg_pictures.hpp"
#include "sheet/text.hpp"

// One pose as SVG, shape for shape as `paint_plain` draws it. Cairo's own SVG surface would make pixels of a
// shape with a hole, and has no way to draw the sticker outline.

namespace sprite {
namespace detail {
namespace {

constexpr double svg_tolerance = 0.01;

std::string coordinates(Point point) { return number(point.x) + " " + number(point.y); }

std::string path_data(const Path& path) {
  std::string data;
  const Point* next = path.points().data();
  for (const Path::Verb verb : path.verbs()) {
    const int points = verb == Path::Verb::close ? 0 : verb == Path::Verb::cubic ? 3 : 1;
    data += "MLCZ"[static_cast<int>(verb)];
    for (int i = 0; i < points; ++i) data += (i > 0 ? " " : "") + coordinates(*next++);
  }
  return data;
}

std::string path_data(const Polygon& polygon) {
  return joined(polygon.contours, "", [&](const Polygon::Contour& contour) {
    return "M" + joined(polygon.points_of(contour), " ", coordinates) + "Z";
  });
}

/// A shape's inside, without what `grow` adds.
std::string area_data(const Shape& shape) {
  return shape.stroke.widest() > 0 ? path_data(area_of(shape, 1, svg_tolerance)) : path_data(shape.path);
}

bool is_even_line(const Shape& shape) {
  return shape.stroke.start > 0 && shape.stroke.start == shape.stroke.end;
}

/// `use` is "fill", "stroke" or "stop".
std::string color_attributes(std::string_view use, const Color& color) {
  const std::string value = Color{color.r, color.g, color.b}.hex();
  return fmt::format(R"( {}{}="{}"{})", use, use == "stop" ? "-color" : "", value,
                     color.a < 1 ? fmt::format(R"( {}-opacity="{}")", use, number(color.a, 3)) : "");
}

Color multiplied(const Color& color, const Color& tint) {
  return {color.r * tint.r, color.g * tint.g, color.b * tint.b, color.a};
}

std::string grouped(const std::string& attributes, const std::string& elements) {
  return fmt::format("<g {}>\n{}</g>\n", attributes, elements);
}

class SvgWriter {
 public:
  /// `bounds` hold all that is drawn, at `scale` pixels to a unit.
  SvgWriter(const Drawing& drawing, const Rect& bounds, double scale)
      : drawing_(drawing),
        scale_(scale),
        area_(fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", number(bounds.x), number(bounds.y),
                          number(bounds.width), number(bounds.height))) {}

  /// `flash` is how far it is whitened.
  std::string figure(double flash) {
    std::string elements;
    for (const Shape& shape : drawing_.shapes) elements += shape_elements(shape);
    if (flash <= 0) return grouped(R"(class="figure")", elements);
    const std::string filter =
        define("filter", R"(color-interpolation-filters="sRGB")",
               fmt::format(R"(<feColorMatrix values="{0} 0 0 0 {1} 0 {0} 0 0 {1} 0 0 {0} 0 {1} 0 0 0 1 0"/>)",
                           number(1 - flash, 3), number(flash, 3)));
    return grouped(fmt::format(R"(class="figure" filter="{}")", filter), elements);
  }

  /// The round offset of the silhouette is each of its shapes, drawn with a wide pen behind the figure.
  std::string outline(const Outline& outline) {
    std::string bands;
    if (outline.ring > 0) bands += band("ring", outline.width + outline.ring, outline.ring_color);
    if (outline.width > 0) bands += band("outline", outline.width, outline.color);
    const std::string windows = bands.empty() ? "" : translucent_areas();
    return windows.empty() ? bands : grouped(mask_without(windows), bands);
  }

  [[nodiscard]] std::string definitions() const {
    return definitions_.empty() ? "" : "<defs>\n" + definitions_ + "</defs>\n";
  }

 private:
  [[nodiscard]] const Shape& at(int index) const { return drawing_.shapes[static_cast<std::size_t>(index)]; }

  /// Returns a reference to the element, which is written once however often it is asked for.
  std::string define(std::string_view tag, const std::string& attributes, const std::string& children) {
    const auto [entry, fresh] = ids_.emplace(fmt::format("{} {}>{}", tag, attributes, children), ids_.size());
    if (fresh)
      definitions_ +=
          fmt::format("<{0} id=\"{0}{1}\" {2}>{3}</{0}>\n", tag, entry->second, attributes, children);
    return fmt::format("url(#{}{})", tag, entry->second);
  }

  /// `elements` are black.
  std::string mask_without(const std::string& elements) {
    return fmt::format(R"(mask="{}")", define("mask", R"(maskUnits="userSpaceOnUse" )" + area_,
                                              fmt::format(R"(<rect {} fill="#fff"/>{})", area_, elements)));
  }

  std::string clipped_to(const std::string& element) {
    return fmt::format(R"(clip-path="{}")", define("clipPath", R"(clipPathUnits="userSpaceOnUse")", element));
  }

  static std::string area_element(const Shape& shape, Point moved = {}) {
    const bool moves = moved.x != 0 || moved.y != 0;
    return fmt::format(R"(<path d="{}"{}/>)", area_data(shape),
                       moves ? fmt::format(R"x( transform="translate({})")x", coordinates(moved)) : "");
  }

  std::string paint_attributes(std::string_view use, const Paint& paint, const Color& tint) {
    if (!paint.ramp) return color_attributes(use, multiplied(paint.color, tint));
    const std::string stops = joined(paint.ramp->stops, "", [&](const Ramp::Stop& stop) {
      return fmt::format(R"(<stop offset="{}"{}/>)", number(stop.at, 4),
                         color_attributes("stop", multiplied(stop.color, tint)));
    });
    const Transform& space = paint.space;
    const std::string place =
        fmt::format(R"x(gradientUnits="userSpaceOnUse" gradientTransform="matrix({} {} {} {} {} {})" )x",
                    number(space.xx, 4), number(space.yx, 4), number(space.xy, 4), number(space.yy, 4),
                    number(space.x0, 4), number(space.y0, 4));
    const std::string ends = paint.radial
                                 ? fmt::format(R"(fx="0" fy="0" fr="{}" cx="{}" cy="{}" r="{}")",
                                               number(paint.start_radius, 4), number(paint.end_centre.x, 4),
                                               number(paint.end_centre.y, 4), number(paint.end_radius, 4))
                                 : R"(x1="0" y1="0" x2="1" y2="0")";
    return fmt::format(R"( {}="{}")", use,
                       define(paint.radial ? "radialGradient" : "linearGradient", place + ends, stops));
  }

  std::string covered(const Shape& shape, const Color& tint = {1, 1, 1}) {
    if (!is_even_line(shape) && shape.grow <= 0)
      return fmt::format("<path{} d=\"{}\"/>\n", paint_attributes("fill", shape.paint, tint),
                         area_data(shape));
    return fmt::format("<path fill=\"none\"{} stroke-width=\"{}\" d=\"{}\"/>\n",
                       paint_attributes("stroke", shape.paint, tint),
                       number(is_even_line(shape) ? shape.stroke.start : 2 * shape.grow),
                       path_data(shape.path));
  }

  /// The lit colour goes over the shaded one, which is cut away if it would show through.
  std::string two_tones(const Shape& shape) {
    const Shape& caster = at(shape.shaded_by);
    const std::string lit_area = area_element(caster, caster.shadow * -1.0);
    const std::string shaded = covered(shape, drawing_.shadow_tint);
    const std::string under = shape.paint.opaque() ? shaded : grouped(mask_without(lit_area), shaded);
    const std::string clip = clipped_to(lit_area);
    return under + grouped(clip, covered(shape));
  }

  std::string shape_elements(const Shape& shape) {
    std::string elements = shape.picture
                               ? picture_elements(shape, fmt::format("picture{}-", pictures_++), scale_)
                           : shape.shaded_by != Shape::none ? two_tones(shape)
                                                            : covered(shape);
    if (shape.hole != Shape::none) elements = grouped(mask_without(area_element(at(shape.hole))), elements);
    for (int clip = shape.clip; clip != Shape::none; clip = at(clip).clip)
      elements = grouped(clipped_to(area_element(at(clip))), elements);
    return elements;
  }

  const std::string& traced(const Shape& shape) {
    const auto [entry, fresh] = traced_.try_emplace(&shape);
    if (fresh) entry->second = path_data(picture_silhouette(shape));
    return entry->second;
  }

  static bool is_in_silhouette(const Shape& shape) { return shape.outlined && shape.clip == Shape::none; }

  std::string band(std::string_view name, double reach, const Color& color) {
    std::string elements;
    for (const Shape& shape : drawing_.shapes) {
      if (!is_in_silhouette(shape)) continue;
      const bool line = is_even_line(shape);
      const std::string data = shape.picture ? traced(shape)
                               : line        ? path_data(shape.path)
                                             : area_data(shape);
      // A fill takes an open contour as closed, and a stroke does not.
      elements += fmt::format("<path{} stroke-width=\"{}\" d=\"{}\"/>\n", line ? " fill=\"none\"" : "",
                              number(2 * reach + (line ? shape.stroke.start : 2 * shape.grow)),
                              line ? data : closed(data));
    }
    const Color solid{color.r, color.g, color.b};
    return grouped(fmt::format(R"(class="{}"{}{}{})", name, color_attributes("fill", solid),
                               color_attributes("stroke", solid),
                               color.a < 1 ? fmt::format(R"( opacity="{}")", number(color.a, 3)) : ""),
                   elements);
  }

  static std::string closed(const std::string& data) {
    std::string result;
    for (const char c : data + "M") {
      if (c == 'M' && !result.empty() && result.back() != 'Z') result += 'Z';
      result += c;
    }
    result.pop_back();
    return result;
  }

  /// Where the outline would show through the figure.
  std::string translucent_areas() {
    std::string areas;
    for (const Shape& shape : drawing_.shapes) {
      if (!is_in_silhouette(shape)) continue;
      if (shape.picture) {
        // The white line keeps the outline under the picture's soft edge.
        areas += fmt::format(R"(<path stroke="#fff" stroke-width="0.5" d="{}"/>)", traced(shape));
      } else if (shape.hole != Shape::none) {
        areas += area_element(at(shape.hole));
      } else if (!shape.paint.opaque()) {
        areas += area_element(shape);
      }
    }
    return areas;
  }

  const Drawing& drawing_;
  double scale_;
  std::string area_;
  std::string definitions_;
  std::map<std::string, std::size_t> ids_;
  std::map<const Shape*, std::string> traced_;
  int pictures_ = 0;
};

/// The elements of a pose, placed on the pixels of `frame`, which is its bake.
std::string vector_elements(const Look& look, const Pose& pose, const Frame& frame) {
  Drawing drawing = draw_figure(look.data(), pose, frame.density());
  const double flash = flash_fills(drawing, look.palette()["ink"], look.data().effects ? pose.flash : 0);
  SvgWriter writer(drawing, frame.bounds().grown(1), frame.density());
  std::string elements = writer.outline(look.outline());
  elements += writer.figure(flash);
  return writer.definitions() +
         grouped(
             fmt::format(
                 R"x(transform="translate({} {}) scale({})" stroke-linecap="round" stroke-linejoin="round")x",
                 frame.pivot_x(), frame.pivot_y(), number(frame.density(), 6)),
             elements);
}

}  // namespace
}  // namespace detail

std::string encode_svg(const Look& look, const Pose& pose, double scale) {
  using namespace detail;
  Pose view = pose;
  view.facing = view_of(pose.facing);
  const Frame frame = bake(look, view, scale);
  const PackedPose packed(view);
  std::string elements =
      look.pixel() ? grouped(R"(shape-rendering="crispEdges")", pixel_elements(frame))
                   : vector_elements(look, KeyView{look, packed, scale, view.facing}.unpacked(), frame);
  if (is_mirrored(pose.facing))
    elements = grouped(fmt::format(R"x(transform="matrix(-1 0 0 1 {} 0)")x", frame.width()), elements);
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                     "width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n<title>{2}</title>\n{3}</svg>\n",
                     frame.width(), frame.height(), markup(look.character().name()), elements);
}

}  // namespace sprite
