#include "rig/wardrobe/reshaping.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "raster/polygon.hpp"
#include "rig/parts.hpp"

namespace sprite::detail {
namespace {

/// A segment is halved, at most this many times, while its middle is mapped further than this from it.
constexpr int most_halvings = 3;
constexpr double map_tolerance = 0.12;
/// A blob with radii up to this is a button or the like, and stays as round as it was.
constexpr double small_blob = 3;

using Cubic = std::array<Point, 4>;

Point halfway(const Cubic& c) { return (c[0] + c[3] + (c[1] + c[2]) * 3) * 0.125; }

void add_mapped(Path& path, const Cubic& c, const PointMap& map, int halvings) {
  const Cubic mapped{path.current(), map(c[1]), map(c[2]), map(c[3])};
  const Point middle = halfway(c);
  if (halvings == most_halvings || length(map(middle) - halfway(mapped)) < map_tolerance) {
    path.cubic_to(mapped[1], mapped[2], mapped[3]);
    return;
  }
  const Point first = mix(c[0], c[1], 0.5);
  const Point inner = mix(c[1], c[2], 0.5);
  const Point last = mix(c[2], c[3], 0.5);
  add_mapped(path, {c[0], first, mix(first, inner, 0.5), middle}, map, halvings + 1);
  add_mapped(path, {middle, mix(inner, last, 0.5), last, c[3]}, map, halvings + 1);
}

void add_mapped_line(Path& path, Point from, Point to, const PointMap& map) {
  const Point end = map(to);
  if (length(map(mix(from, to, 0.5)) - mix(path.current(), end, 0.5)) < map_tolerance) {
    path.line_to(end);
  } else {
    add_mapped(path, {from, mix(from, to, 1.0 / 3), mix(from, to, 2.0 / 3), to}, map, 0);
  }
}

Path mapped_path(const Path& path, const PointMap& map) {
  Path result;
  const Point* p = path.points().data();
  for (const Path::Verb verb : path.verbs()) {
    if (verb == Path::Verb::move) {
      result.move_to(map(*p++));
    } else if (verb == Path::Verb::line) {
      add_mapped_line(result, p[-1], p[0], map);
      ++p;
    } else if (verb == Path::Verb::cubic) {
      add_mapped(result, {p[-1], p[0], p[1], p[2]}, map, 0);
      p += 3;
    } else {
      result.close();
    }
  }
  return result;
}

}  // namespace

Point middle_of_shape(const PartDef& part) {
  return std::visit(
      []<class Shape>(const Shape& shape) -> Point {
        if constexpr (std::is_same_v<Shape, Path>) {
          return centre_of(Polygon{{shape.points().begin(), shape.points().end()}, {}}.bounds());
        } else if constexpr (requires { shape.at; }) {
          return shape.at;
        } else {
          return {};
        }
      },
      part.shape);
}

Point stretch_at(const PointMap& map, Point point) {
  return {map(point + Point{0.5, 0}).x - map(point - Point{0.5, 0}).x,
          map(point + Point{0, 0.5}).y - map(point - Point{0, 0.5}).y};
}

void reshape_part(PartDef& part, const PointMap& map) {
  if (std::holds_alternative<Limb>(part.shape)) return;
  const Point middle = middle_of_shape(part);
  const Point stretch = stretch_at(map, middle);
  const double size = std::sqrt(std::abs(stretch.x * stretch.y));
  if (auto* blob = std::get_if<Blob>(&part.shape); blob != nullptr) {
    if (std::max(blob->radius.x, blob->radius.y) <= small_blob) {
      *blob = {map(middle), blob->radius * size};
    } else {
      if (!part.shade && part.clip.empty() && part.stroke.widest() == 0) part.shade = Shade::soft;
      part.shape = mapped_path(Path::ellipse(blob->at, blob->radius), map);
    }
  } else if (auto* path = std::get_if<Path>(&part.shape)) {
    *path = mapped_path(*path, map);
  } else if (auto* eye = std::get_if<StockEye>(&part.shape)) {
    eye->at = map(middle);
    eye->far = eye->far != (stretch.x < 0);
  } else if (auto* mouth = std::get_if<StockMouth>(&part.shape)) {
    mouth->at = map(middle);
    mouth->width *= std::abs(stretch.x);
  }
  if (stretch.x < 0) part.angle = -part.angle;
  if (part.mirror) part.mirror = map({*part.mirror, middle.y}).x;
  if (part.gradient)
    part.gradient = {map(part.gradient->from), map(part.gradient->to), part.gradient->radial,
                     part.gradient->stops};
  part.stroke = {part.stroke.start * size, part.stroke.end * size};
  part.depth *= std::min(size, std::abs(stretch.x));
}

}  // namespace sprite::detail
