#include "tracing/upright.hpp"

#include <utility>

#include "tracing/seams.hpp"

namespace sprite::detail {
namespace {

/// Where a midline crosses a row, or comes nearest to it.
double column_at(const Midline& line, double y) {
  return std::ranges::min(line.points, {}, [&](Point p) { return std::abs(p.y - y); }).x;
}

int whole_row(double y) { return static_cast<int>(y); }

/// A stocky figure's arm may be no more than a bulge below the shoulder, with a hand of another colour.
std::optional<DrawnLimb> bulging_arm(const UprightFigure& trunk, int way) {
  const double height = trunk.shape.bounds.height;
  const auto width_at = [&](double y) { return trunk.half_width(y, way); };
  int widest = whole_row(trunk.row(0.17));
  for (int y = widest; y < trunk.row(0.55); ++y) widest = width_at(y) > width_at(widest) ? y : widest;
  const double reach = width_at(widest);
  int end = widest;
  while (end < trunk.row(0.75) && width_at(end) > 0.82 * reach) ++end;
  const bool stocky = reach > 0.3 * (trunk.row(1) - trunk.row(0)) && width_at(trunk.row(0.22)) > 0.72 * reach;
  if (end >= trunk.row(0.75) || !stocky) return {};
  const double axis = trunk.axis(widest);
  const Point top{axis + 0.58 * way * reach, std::min(trunk.row(0.13), end - 0.2 * height)};
  const Point hand{axis + 0.76 * way * reach, end - 0.15 * reach};
  const Grid<Shade>& color = trunk.shape.color;
  if (hand.y < top.y + 0.07 * height ||
      difference(color.at(hand), color.at({axis + 0.2 * way * reach, hand.y})) < 0.08)
    return {};
  return DrawnLimb{top, {std::lerp(top.x, hand.x, 0.8), (top.y + hand.y) / 2}, hand};
}

/// The twin of an arm that hangs, if the figure's other side has the same outline and the same hand.
std::optional<DrawnLimb> mirrored_arm(const UprightFigure& trunk, const DrawnLimb& arm, int way) {
  const auto mirrored = [&](Point p) { return Point{2 * trunk.axis(p.y) - p.x, p.y}; };
  const auto alike = [&](Point p) {
    const double here = trunk.half_width(p.y, way);
    return std::abs(here - trunk.half_width(p.y, -way)) < 0.2 * here + 2 &&
           trunk.shape.depth.at(mirrored(p)) > 1;
  };
  const Grid<Shade>& color = trunk.shape.color;
  const bool hangs = arm.end.y - arm.top.y >
                     std::max(2 * std::abs(arm.end.x - arm.top.x), 0.2 * (trunk.row(1) - trunk.row(0)));
  if (!hangs || !alike(arm.middle) || !alike(arm.end) ||
      difference(color.at(arm.end), color.at(mirrored(arm.end))) > 0.3)
    return {};
  return DrawnLimb{mirrored(arm.top), mirrored(arm.middle), mirrored(arm.end)};
}

/// Starts a leg at `hip`, which is above where it parts from the other.
void raise_hip(DrawnLimb& leg, Point hip) {
  const Point parted = std::exchange(leg.top, hip);
  const double knee = (hip.y + leg.end.y) / 2;
  if (knee < parted.y) {
    leg.middle = mix(hip, parted, (knee - hip.y) / (parted.y - hip.y));
  } else if (knee < leg.middle.y) {
    leg.middle = mix(parted, leg.middle, (knee - parted.y) / (leg.middle.y - parted.y));
  }
}

/// A seam may run on up a coat.
void lower_hip(DrawnLimb& leg, const UprightFigure& trunk) {
  const double highest = trunk.row(0.4);
  if (leg.top.y >= highest || leg.middle.y <= highest || trunk.shape.depth.at(leg.middle) < 4) return;
  const double share = std::min((highest - leg.top.y) / (leg.middle.y - leg.top.y), 0.4);
  leg = {mix(leg.top, leg.middle, share), mix(leg.middle, leg.end, share / 2), leg.end};
}

}  // namespace

double UprightFigure::axis(double y) const { return column_at(spine, y); }

double UprightFigure::room(Point from, int way) const {
  int cells = 0;
  while (whole.at(from + Point{way * (cells + 1.0), 0}) != 0) ++cells;
  return cells;
}

std::vector<int> seam_between_legs(const UprightFigure& trunk, std::span<const Protrusion> legs) {
  const double height = trunk.shape.bounds.height;
  const double middle = legs.empty() ? trunk.shape.centre.x : (legs[0].start().x + legs[1].start().x) / 2;
  // Above thin legs, anything wide is a skirt or a belly.
  const double widest = legs.empty() ? 0.45 * height : 3.4 * (legs[0].radius + legs[1].radius) + 0.1 * height;
  const auto central = [&](int x, int y) {
    if (std::abs(x - middle) > 0.07 * height) return false;
    const double left = trunk.room({x + 0.5, y + 0.5}, -1);
    const double right = trunk.room({x + 0.5, y + 0.5}, 1);
    return left + right < widest && std::min(left, right) > std::max(0.22 * (left + right), 3.0);
  };
  return find_seam(trunk.shape,
                   {.top = whole_row(trunk.row(0.47)),
                    .first_start = whole_row(legs.empty() ? trunk.row(0.88) : trunk.spine.points.back().y),
                    .last_start = whole_row(trunk.row(1)),
                    .allowed = central});
}

std::vector<int> seam_beside_arm(const UprightFigure& trunk, int way, const std::optional<Protrusion>& arm,
                                 const Protrusion* leg) {
  const bool free =
      arm && (arm->pivot().y < trunk.row(0.16) || arm->tip().y < arm->start().y + 0.3 * arm->reach());
  if (free || !trunk.has_neck || (!arm && trunk.shape.level(trunk.neck) > 0.65)) return {};
  const auto beside_trunk = [&](int x, int y) {
    const double out = way * (x + 0.5 - trunk.axis(y));
    if (out < 0.03 * trunk.shape.bounds.height) return false;
    // It does not run down into a leg.
    if (leg != nullptr && y > leg->pivot().y && way * (x - column_at(*leg->line, y)) < 0.6 * leg->radius)
      return false;
    const double inset = trunk.half_width(y, way) - out;
    const double width = trunk.half_width(y, way) + trunk.half_width(y, -way);
    const bool at_armpit = arm && length(Point{1.0 * x, 1.0 * y} - arm->start()) < 2.5 * arm->radius + 2;
    return inset >= std::max(4.0, 0.09 * width) && (inset <= 0.38 * width || at_armpit);
  };
  return find_seam(trunk.shape,
                   {.top = whole_row(trunk.row(0.13)),
                    .first_start = whole_row(arm ? arm->start().y - arm->radius : trunk.row(0.33)),
                    .last_start = whole_row(arm ? arm->start().y + 3 * arm->radius + 2 : trunk.row(0.72)),
                    .allowed = beside_trunk,
                    .way_out = arm ? 0 : way});
}

DrawnLimb arm_chain(const UprightFigure& trunk, const Protrusion& arm) {
  DrawnLimb chain = arm.as_arm();
  const Point along = chain.end - chain.top;
  if (!trunk.has_neck || along.y < 1.5 * std::abs(along.x) || arm.radius < 2.2) return chain;
  const double out = chain.middle.x - trunk.axis(chain.middle.y);
  const int way = out < 0 ? -1 : 1;
  const double y = chain.top.y > trunk.row(0.27) ? trunk.row(0.15) : std::max(chain.top.y, trunk.row(0.09));
  const double room = trunk.half_width(y, way);
  const double now = way * (chain.top.x - trunk.axis(chain.top.y));
  if (chain.top.y > y) {
    if (room < 0.7 * now) return chain;
    const Point top{trunk.axis(y) + way * std::min(room - arm.radius, now), y};
    return {top, mix(top, chain.end, 0.5), chain.end};
  }
  // A midline turns in along the collar, past the shoulder.
  chain.top = {trunk.axis(y) + way * std::max(now, std::min(room - 1.3 * arm.radius, 0.8 * way * out)), y};
  return chain;
}

void add_hidden_arms(const UprightFigure& trunk, LimbPair& arms) {
  const LimbPair seen = arms;
  for (std::size_t side = 0; side < 2 && trunk.has_neck; ++side) {
    const int way = side == 0 ? -1 : 1;
    if (const std::optional<DrawnLimb>& twin = seen[1 - side]; twin && !arms[side])
      arms[side] = mirrored_arm(trunk, *twin, way);
    if (!arms[side]) arms[side] = bulging_arm(trunk, way);
  }
}

LimbPair leg_chains(const UprightFigure& trunk, const Protrusion& left, const Protrusion& right) {
  std::array legs{left.as_leg(), right.as_leg()};
  const Point waist{trunk.axis(trunk.row(0.46)), trunk.row(0.46)};
  const double girth = trunk.shape.depth.at(waist);
  const double thighs = left.line->radius(left.base) + right.line->radius(right.base);
  const bool slender = girth >= 4 && girth <= std::min(0.16 * (trunk.row(1) - trunk.row(0)), 1.9 * thighs);
  // A skirt is wider than the waist, and the legs start under it.
  double widest = 0;
  for (int y = whole_row(waist.y); y < std::min(left.start().y, right.start().y); ++y)
    widest = std::max<double>(widest, trunk.shape.depth.at(Point{trunk.axis(y), 1.0 * y}));
  if (slender && widest < 1.7 * girth && (legs[0].top.y + legs[1].top.y) / 2 > trunk.row(0.51)) {
    raise_hip(legs[0], waist - Point{girth / 2, 0});
    raise_hip(legs[1], waist + Point{girth / 2, 0});
  }
  for (DrawnLimb& leg : legs) lower_hip(leg, trunk);
  return {legs[0], legs[1]};
}

LimbPair stub_legs(const UprightFigure& trunk, std::span<const Midline> branches) {
  const Silhouette& shape = trunk.shape;
  const double height = shape.bounds.height;
  const auto leg_to = [&](const Midline& line) {
    const Point foot = line.at(line.index_at(line.lengths.back() - 5));
    const Point hip = line.at(line.index_at(line.lengths.back() - 0.13 * height));
    return DrawnLimb{{(hip.x + foot.x) / 2, foot.y - 0.11 * height},
                     {(hip.x + 3 * foot.x) / 4, foot.y - 0.055 * height},
                     foot};
  };
  LimbPair best;
  double least = 0.2 * height;
  for (const Midline& left : branches) {
    for (const Midline& right : branches) {
      const Point a = left.points.back();
      const Point b = right.points.back();
      const Point between{(a.x + b.x) / 2, std::min(a.y, b.y) - 2.5};
      if (b.x - a.x < 0.08 * height || shape.level(between) < 0.92 || shape.inside.at(between) != 0) continue;
      const std::array pair{leg_to(left), leg_to(right)};
      const double lopsided = std::abs(between.x - trunk.axis(between.y)) + 2 * std::abs(a.y - b.y);
      if (lopsided >= least || shape.depth.at(pair[0].top) < 5 || shape.depth.at(pair[1].top) < 5) continue;
      least = lopsided;
      best = {pair[0], pair[1]};
    }
  }
  return best;
}

}  // namespace sprite::detail
