#include "pixel/gauge.hpp"

#include "pixel/stencil.hpp"

namespace sprite::detail {
namespace {

/// In pixels: the least that a detail can be.
constexpr double least_detail_length = 2.5;
constexpr double least_detail_area = 2.4;
constexpr double least_dot_area = 0.55;
constexpr double least_spot_width = 1.7;
constexpr double least_rib_length = 7;
constexpr double widest_wire_leg = 1.9;

/// A pattern of spots or teeth is judged by the largest of them.
bool has_bold_spot(const Part& part, double pixels) {
  const Polygon spots = flatten(part.path, Transform::scaling(pixels, pixels), 0.3);
  return spots.contours.size() > 1 && std::ranges::any_of(spots.contours, [&](const Polygon::Contour& spot) {
           const auto [left, right] = std::ranges::minmax(spots.points_of(spot), {}, &Point::x);
           const auto [top, bottom] = std::ranges::minmax(spots.points_of(spot), {}, &Point::y);
           return std::min(right.x - left.x, bottom.y - top.y) >= least_spot_width;
         });
}

}  // namespace

bool is_too_small(const PixelJob& job, const ShapeSource& source, const Gauge& gauge, Coat coat) {
  const Part& part = *source.part;
  if (part.limb.empty() && is_on_wire_leg(job, source)) return true;
  const bool shapes_figure = part.clip == no_part && (part.ink.widest() > 0 || !part.limb.empty());
  if (shapes_figure) return part.limb.empty() && gauge.length < 0.9;
  if (part.stroke.widest() > 0) {
    // A string or a feeler is all there is of its thing, and an expression must show.
    const bool needed = part.clip == no_part && (source.figure->skeleton.is_accessory() || part.eyes != ~0U ||
                                                 part.mouths != ~0U || !lies_on_figure(source));
    // Long lines of ink on a trunk, such as ribs, say what it is.
    const bool telling = part.fill == "ink" && part.joint == body_joint && gauge.length >= least_rib_length;
    return gauge.length < least_detail_length || gauge.thickness < (needed    ? 0.15
                                                                    : telling ? least_detail_width / 2
                                                                              : least_detail_width);
  }
  const bool dot = job.swatches.is_dark(coat) || part.eyes != ~0U;
  if (dot ? gauge.area >= least_dot_area
          : gauge.area >= least_detail_area && gauge.thickness >= least_detail_width)
    return false;
  return !has_bold_spot(part, job.pixels_for(source));
}

bool is_on_wire_leg(const PixelJob& job, const ShapeSource& source) {
  const Skeleton& skeleton = source.figure->skeleton;
  const Chain* leg = skeleton.legs.size() > 4 ? skeleton.chain_under(source.part->joint) : nullptr;
  if (leg == nullptr || std::ranges::count(skeleton.legs, leg->top, &Chain::top) == 0) return false;
  return std::ranges::any_of(source.figure->parts, [&](const Part& part) {
    return !part.limb.empty() && part.joint == leg->top && part.stroke.widest() > 0 &&
           Gauge(part, job.grid * skeleton.proportions.size).thickness < widest_wire_leg;
  });
}

bool lies_on_figure(const ShapeSource& source) {
  const Part& part = *source.part;
  return std::any_of(source.figure->parts.data(), &part, [&](const Part& other) {
    return other.joint == part.joint && other.stroke.widest() == 0 &&
           other.bounds.contains(centre_of(part.bounds));
  });
}

}  // namespace sprite::detail
