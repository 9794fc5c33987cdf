#include "raster/mask_use.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "raster/mask_kernels.hpp"

namespace sprite::detail {
namespace {

/// Past this many pixels to a unit, filling is faster than sampling for all but paths of very many points.
constexpr double densest_mask = 4.5;
/// What is much finer than a pixel would lose weight in a mask, and flicker.
constexpr double sparsest_mask = 0.35;
constexpr double thinnest_masked_line = 0.75;
/// Cairo fills a shape in the time that it takes to sample this many pixels, and that many for each point.
constexpr double pixels_to_a_fill = 3000;
constexpr double pixels_to_a_point_filled = 150;
constexpr double most_mask_pixels = 1e6;
/// A mask, and so its ink, is stretched or squeezed by less than this. Moves hold round numbers, which each
/// system's sines would put on either side of a round limit.
constexpr double most_mask_stretch = 1.2001;
/// In pixels: how far that may move the edge of a line, which should keep its width.
constexpr double pen_tolerance = 0.25;
/// In pixels: how far a bent mask may be from the shape.
constexpr double bend_tolerance = 0.2;
/// In radians at a bend's reach: the steps between the bends at which masks are drawn.
constexpr double longest_bend_step = 0.4;
constexpr double shortest_bend_step = 0.04;
/// In pixels: how far a limb's straight stretches may be from its curve, and their corners from round ones.
constexpr double limb_tolerance = 0.15;
constexpr double thinnest_limb = 1.5;
constexpr double widest_limb = 24;
/// In pixels: how far past an edge sampling leaves any coverage to speak of.
constexpr double mask_fringe = 0.1;

/// The most and the least by which a map stretches any direction.
std::pair<double, double> stretches_of(const Transform& map) {
  const double turning = length({map.xx + map.yy, map.yx - map.xy});
  const double mirroring = length({map.xx - map.yy, map.yx + map.xy});
  return {(turning + mirroring) / 2, std::abs(turning - mirroring) / 2};
}

/// A shape is bent by its control points and a mask all over. They differ by this many units for each of
/// `Bend::rate`.
double bend_error_of(const Path& path) {
  const Point* next = path.points().data();
  Point start;
  Point at;
  double most = 0;
  const auto line_to = [&](Point to) {
    most = std::max(most, dot(to - at, to - at));
    at = to;
  };
  for (const Path::Verb verb : path.verbs()) {
    if (verb == Path::Verb::move) {
      start = at = *next++;
    } else if (verb == Path::Verb::cubic) {
      const Point from = std::exchange(at, next[2]);
      for (const Point step : {next[0] - from, next[1] - next[0], next[2] - next[1]})
        most = std::max(most, 3 * dot(step, step));
      next += 3;
    } else {
      line_to(verb == Path::Verb::line ? *next++ : start);
    }
  }
  return most / 4;
}

/// The nearest bend at which a mask is drawn, unless so many would be needed that few were used twice.
std::optional<Bend> rounded_bend(const Model& model, double pixels_to_a_unit) {
  if (model.bend.rate == 0) return Bend{};
  const double step = std::min(longest_bend_step / model.bend.reach,
                               2 * bend_tolerance / (bend_error_of(*model.path) * pixels_to_a_unit));
  if (!(step * model.bend.reach >= shortest_bend_step)) return std::nullopt;
  const double rate = step * std::round(model.bend.rate / step);
  return rate == 0 ? Bend{} : Bend{model.bend.pivot, model.bend.reach, rate};
}

bool is_worth_a_mask(const Shape& shape, Point pixels_to_a_unit, double pen) {
  const std::size_t points = shape.path.points().size();
  if (points == 0) return false;
  const double density = std::max(pixels_to_a_unit.x, pixels_to_a_unit.y);
  const bool faint =
      density < sparsest_mask || (shape.grow == 0 && pen > 0 && 2 * pen < thinnest_masked_line);
  if (points <= many_points && (faint || density > densest_mask)) return false;
  const Point extent = shape.model.extent;
  const double pixels =
      (extent.x * pixels_to_a_unit.x + 2 * pen + 2) * (extent.y * pixels_to_a_unit.y + 2 * pen + 2);
  const double longest = std::max(extent.x * pixels_to_a_unit.x, extent.y * pixels_to_a_unit.y) + 2 * pen;
  return longest * longest < 16 * most_mask_pixels &&
         pixels < std::min(pixels_to_a_fill + pixels_to_a_point_filled * static_cast<double>(points),
                           most_mask_pixels);
}

std::optional<MaskUse> model_use_for(const Shape& shape, double density) {
  const Model& model = shape.model;
  const Point scale = model.scale * density;
  const double pen = (model.stroke.widest() / 2 + shape.grow) * density;
  if (!is_worth_a_mask(shape, scale, pen)) return std::nullopt;
  const auto [most, least] =
      stretches_of(model.place * Transform::scaling(1 / model.scale.x, 1 / model.scale.y));
  const bool keeps_form = most < most_mask_stretch && least > 1 / most_mask_stretch;
  if (!keeps_form) return std::nullopt;
  const double pen_error = pen * std::max(most - 1, 1 - least);
  if (pen_error > pen_tolerance && shape.path.points().size() <= many_points) return std::nullopt;
  const std::optional<Bend> bend = rounded_bend(model, std::max(scale.x, scale.y));
  if (!bend) return std::nullopt;

  const double texels = texels_to_a_pixel * density;
  const Transform to_pixels = Transform::scaling(density, density);
  const double margin = most * pen + mask_fringe + (model.bend.rate == 0 ? 0 : bend_tolerance);
  return MaskUse{.key = {model.path, *bend, model.scale * texels, model.stroke.start * texels,
                         model.stroke.end * texels, shape.grow * texels},
                 .bounds = to_pixels.bounds(bounds_of(shape.path.points())).grown(margin),
                 .to_path = (to_pixels * model.place).inverse(),
                 .bend = {model.bend.pivot, model.bend.reach, bend->rate - model.bend.rate}};
}

/// Empty if the line turns too sharply for its `radius`.
std::vector<MaskUse::Corner> limb_corners(const std::vector<Point>& points, double radius) {
  std::vector<MaskUse::Corner> line(points.size());
  line.front() = {points.front(), 0, radius + 1};
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point in = points[i] - points[i - 1];
    line[i] = {points[i], line[i - 1].share + length(in), radius + 1};
    if (i + 1 == points.size()) break;
    const Point on = points[i + 1] - points[i];
    const double half_turn = std::abs(cross(in, on)) / (length(in) * length(on) + dot(in, on));
    if (!(radius * half_turn * half_turn / 2 < 2 * limb_tolerance)) return {};
    line[i].overlap = (radius + 1) * half_turn + 0.01;
  }
  return line;
}

/// A limb is laid along its curve in straight stretches, from the mask of a straight line of its widths.
std::optional<MaskUse> limb_use_for(const Shape& shape, double density) {
  const double widest = shape.stroke.widest() * density;
  const bool fits = widest >= thinnest_limb && widest <= widest_limb;
  if (!fits) return std::nullopt;
  const Polygon curve = flatten(shape.path, Transform::scaling(density, density), limb_tolerance);
  if (curve.contours.size() != 1 || curve.points.size() < 2) return std::nullopt;
  std::vector<MaskUse::Corner> line = limb_corners(curve.points, widest / 2);
  if (line.empty()) return std::nullopt;
  const double total = line.back().share;
  if (!(total > std::abs(shape.stroke.end - shape.stroke.start) * density)) return std::nullopt;
  for (MaskUse::Corner& corner : line) corner.share /= total;

  const double width = texels_to_a_pixel * rounded_scale(widest);
  const auto rounded = [&](double end) {
    return width * std::round(128 * end / shape.stroke.widest()) / 128;
  };
  return MaskUse{.key = {.scale = {2 * width + 8, 1},
                         .start_width = rounded(shape.stroke.start),
                         .end_width = rounded(shape.stroke.end)},
                 .bounds = curve.bounds().grown(widest / 2 + mask_fringe),
                 .line = std::move(line),
                 .texels = width / widest};
}

void paint_limb(Rows<std::uint8_t> rows, const PixelRect& box, const ShapeMask& mask, const MaskUse& use) {
  const MaskKey& key = use.key;
  for (std::size_t i = 1; i < use.line.size(); ++i) {
    const MaskUse::Corner& from = use.line[i - 1];
    const MaskUse::Corner& to = use.line[i];
    const double size = length(to.at - from.at);
    const Point way = (to.at - from.at) * (1 / size);
    const Transform to_pixels{way.x, way.y, -way.y, way.x, from.at.x, from.at.y};
    const double widest = std::max(std::lerp(key.start_width, key.end_width, from.share),
                                   std::lerp(key.start_width, key.end_width, to.share));
    const double radius = widest / (2 * use.texels) + 0.75;
    const Rect area = to_pixels.bounds(Rect::between(-from.overlap, -radius, size + to.overlap, radius));
    const PixelRect part = pixels_touched(area.grown(-0.5)).intersected(box);
    if (part.empty()) continue;
    sample_stretch({rows.from(part.x - box.x, part.y - box.y), part.width, part.height}, mask,
                   {.from_pixels = Transform::scaling(use.texels, use.texels) * to_pixels.inverse() *
                                   Transform::translation({1.0 * part.x, 1.0 * part.y}),
                    .length = size * use.texels,
                    .before = from.overlap * use.texels,
                    .after = to.overlap * use.texels,
                    .first = from.share * key.scale.x,
                    .last = to.share * key.scale.x});
  }
}

}  // namespace

double rounded_scale(double scale) {
  constexpr double half_step = 1.122;
  if (scale < half_step && scale > 1 / half_step) return 1;
  return std::exp2(std::round(3 * std::log2(scale)) / 3);
}

std::optional<MaskUse> mask_use_for(const Shape& shape, double density) {
  if (shape.model.path != nullptr) return model_use_for(shape, density);
  return shape.model.limb ? limb_use_for(shape, density) : std::nullopt;
}

void paint_mask(Rows<std::uint8_t> rows, const PixelRect& box, const ShapeMask& mask, const MaskUse& use) {
  if (!use.line.empty()) return paint_limb(rows, box, mask, use);
  const MaskTarget target{rows, box.width, box.height};
  const Transform to_path = use.to_path * Transform::translation({1.0 * box.x, 1.0 * box.y});
  const Point scale = use.key.scale;
  if (use.bend.rate != 0) return sample_bent_mask(target, mask, to_path, use.bend, scale);
  sample_mask(target, mask, Transform{scale.x, 0, 0, scale.y, mask.origin.x, mask.origin.y} * to_path);
}

}  // namespace sprite::detail
