#include "tracing/held_things.hpp"

namespace sprite::detail {
namespace {

/// The index from which a limb runs straight to its tip.
int start_of_straight_end(const Protrusion& limb) {
  const auto straight_from = [&](int first) {
    const Point way = limb.tip() - limb.line->at(first);
    for (int i = first; i < limb.end; ++i) {
      if (std::abs(cross(limb.line->at(i) - limb.tip(), way)) > (0.6 * limb.radius + 2) * length(way))
        return false;
    }
    return true;
  };
  int first = limb.base;
  while (!straight_from(first)) ++first;
  return first;
}

/// The index from which a limb is straight, and has a colour of steel that the figure has nowhere else. An
/// arm shares its sleeve with the trunk or the other arm.
int start_of_blade(const Silhouette& shape, const Protrusion& limb) {
  constexpr int least_cells = 40;
  const int first = start_of_straight_end(limb);
  const Point way = limb.tip() - limb.line->at(first);
  std::vector<Shade> elsewhere;
  for (int i = 0; i < shape.depth.size(); ++i) {
    // It may run on across the trunk.
    const double aside = std::abs(cross(shape.depth.centre_of(i) - limb.tip(), way));
    if (shape.depth[i] >= 2 && aside > (2 * limb.radius + 3) * length(way))
      elsewhere.push_back(shape.color[i]);
  }
  std::pair<int, int> best{0, limb.end};
  for (int i = limb.end, lead = 0; i >= first; --i) {
    const Shade color = shape.color.at(limb.line->at(i));
    const auto alike = [&](const Shade& other) { return difference(color, other) < 0.1; };
    // What is this thin is blurred with its background.
    if (limb.line->radius(i) < 2) continue;
    const bool steely = color[2] > color[0] - 0.05 && chroma(color) < 0.45;
    lead += steely && std::ranges::count_if(elsewhere, alike) < least_cells ? 1 : -1;
    if (lead > best.first) best = {lead, i};
  }
  return best.second;
}

}  // namespace

bool is_staff(const Silhouette& shape, const Midline& one, const Midline& other) {
  const double height = shape.bounds.height;
  const Point a = one.points.back();
  const Point b = other.points.back();
  const Point way = b - a;
  if (std::abs(way.y) < std::max(0.55 * height, 6 * std::abs(way.x)) ||
      std::abs(mix(a, b, 0.5).x - shape.centre.x) < 0.2 * height)
    return false;
  const Point grip = one.at(fork_of(one, other)) - mix(a, b, 0.5);
  if (std::abs(grip.x) > 0.15 * height || std::abs(grip.y) > 0.25 * std::abs(way.y)) return false;
  constexpr int steps = 40;
  int thin = 0;
  for (int step = 1; step < steps; ++step) {
    const Point p = mix(a, b, 1.0 * step / steps);
    // A tip may be a corner of a knob.
    const float depth = std::ranges::max(
        {shape.depth.at(p), shape.depth.at(p - Point{4, 0}), shape.depth.at(p + Point{4, 0})});
    if (depth == 0) return false;
    thin += depth < 0.05 * height ? 1 : 0;
  }
  return 2 * thin > steps;
}

std::optional<Protrusion> without_held_thing(const Silhouette& shape, Protrusion arm,
                                             const std::optional<Protrusion>& other,
                                             std::span<const Midline> branches) {
  const double height = shape.bounds.height;
  const int grip = start_of_blade(shape, arm);
  const bool has_twin = other && difference(arm.color_in(shape), other->color_in(shape)) < 0.15;
  if (!has_twin && arm.line->along(arm.end) - arm.line->along(grip) > 0.22 * height) {
    if (arm.line->along(grip) - arm.line->along(arm.base) < 0.1 * height) return {};
    arm.end = grip;
  }
  // A sword makes an arm too long, and a staff forks from it.
  const Midline& line = *arm.line;
  const double usual = std::max(other ? other->reach() : 0.35 * height, 0.2 * height);
  for (const Midline& branch : branches) {
    const int fork = fork_of(line, branch);
    const double from_base = line.along(fork) - line.along(arm.base);
    const double shorter = std::min(branch.lengths.back(), line.lengths.back()) - line.along(fork);
    if (from_base > 0.02 * height && shorter > (arm.reach() > usual ? 0.14 : 0.22) * height)
      arm.end = std::min(arm.end, line.index_at(line.along(fork) + 1.3 * arm.radius));
  }
  if (arm.reach() > 1.55 * usual) arm.end = line.index_at(line.along(arm.base) + 1.1 * usual);
  return arm;
}

}  // namespace sprite::detail
