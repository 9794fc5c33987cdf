#include "tracing/facing.hpp"

namespace sprite::detail {
namespace {

/// How far a place is to the right of a way that runs down.
double right_of(Point place, Point from, Point to) {
  return cross(place - from, to - from) / std::max(length(to - from), 1.0);
}

/// What a value has beyond `slack` either way, in steps of `step`, and no more than one of them.
double beyond_slack(double value, double slack, double step) {
  return std::copysign(std::clamp((std::abs(value) - slack) / step, 0.0, 1.0), value);
}

/// The index on a leg's midline that is just above any foot.
int above_foot(const Protrusion& leg, double height) {
  return leg.line->index_at(leg.line->along(leg.end) - std::min(0.13 * height, 0.55 * leg.reach()));
}

/// Measured from the shin, as a lifted foot points down.
double toe_lead(const Protrusion& leg, double height) {
  const Midline& line = *leg.line;
  if (leg.reach() < 0.2 * height) return beyond_slack(leg.toe(), 0, 0.03 * height);
  const int ankle = above_foot(leg, height);
  const Point shin = line.at(std::max(line.index_at(line.along(ankle) - 0.11 * height), leg.base));
  // The corner of a square end is no toe.
  return beyond_slack(right_of(leg.tip(), shin, line.at(ankle)), 0.8 * line.radius(ankle), 0.03 * height);
}

double knee_lead(const Protrusion& leg, double height) {
  const int ankle = above_foot(leg, height);
  const Point hip = leg.pivot();
  double lead = 0;
  for (int i = leg.base; i < ankle; ++i) {
    const double here = right_of(leg.line->at(i), hip, leg.line->at(ankle));
    lead = std::abs(here) > std::abs(lead) ? here : lead;
  }
  return beyond_slack(lead, 0.02 * height, 0.04 * height);
}

/// The middle of each channel.
Shade usual_color(const Silhouette& shape, std::span<const int> cells) {
  Shade usual{};
  for (std::size_t c = 0; c < usual.size(); ++c) {
    std::vector<float> levels;
    levels.reserve(cells.size());
    for (const int cell : cells) levels.push_back(shape.color[cell][c]);
    usual[c] = quantile(std::move(levels), 0.5);
  }
  return usual;
}

}  // namespace

double facing_by_legs(const Silhouette& shape, std::span<const Protrusion> legs) {
  if (legs.size() != 2) return 0;
  const double height = shape.bounds.height;
  const auto together = [](double one, double other) { return (one + other) * (one * other < 0 ? 0.5 : 1); };
  return 0.8 * together(toe_lead(legs[0], height), toe_lead(legs[1], height)) +
         0.6 * together(knee_lead(legs[0], height), knee_lead(legs[1], height));
}

double facing_by_paws(const Silhouette& shape, std::span<const Protrusion> legs) {
  double sum = 0;
  for (const Protrusion& leg : legs) {
    // A lifted paw curls back.
    if (shape.level(leg.tip()) > 0.88) sum += toe_lead(leg, shape.bounds.height);
  }
  return sum;
}

double facing_by_head(const UprightFigure& figure) {
  const Silhouette& shape = figure.shape;
  const Point middle = figure.spine.at(0);
  const double radius = figure.spine.radius(0);
  if (!figure.has_neck || radius < 6) return 0;
  std::vector<int> crown;
  std::vector<int> lower;
  shape.depth.around(static_cast<int>(middle.y) * shape.depth.width() + static_cast<int>(middle.x),
                     static_cast<int>(radius), [&](int cell) {
                       const Point offset = shape.depth.centre_of(cell) - middle;
                       // Clear of an outline.
                       if (length(offset) > radius || shape.depth[cell] < 0.15 * radius + 1) return;
                       (offset.y < -0.4 * radius ? crown : lower).push_back(cell);
                     });
  const Shade hair = usual_color(shape, crown);
  double face = 0;
  double sum = 0;
  for (const int cell : lower) {
    if (difference(shape.color[cell], hair) < 0.15) continue;
    ++face;
    sum += (shape.depth.centre_of(cell).x - middle.x) / radius;
  }
  return beyond_slack(sum / (face + 0.03 * static_cast<double>(lower.size()) + 1), 0.03, 0.15);
}

}  // namespace sprite::detail
