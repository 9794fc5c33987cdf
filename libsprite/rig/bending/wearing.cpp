#include "rig/bending/wearing.hpp"

#include <cmath>

#include "core/names.hpp"
#include "raster/polygon.hpp"

namespace sprite::detail::bending {
namespace {

/// Stock accessories are drawn for a skull and a chest of these radii, and for shoulders this high.
constexpr double usual_skull = 16;
constexpr double usual_chest = 10;
constexpr double usual_shoulders = 27;
/// Where a hat and glasses go, in radii from the middle of the skull.
constexpr Point hat_place{0, -0.72};
constexpr Point face_place{0.08, 0.05};
/// What a long body wears on its back lies along that, at this angle and at this share of its girth.
constexpr double saddle_angle = 1.15;
constexpr double saddle_size = 0.8;

struct Disc {
  Point centre;
  double radius;
};

/// The largest disc in a region, which leaves out its ears, horns and spikes of hair. Of discs that are
/// nearly as large, it is the highest.
Disc largest_disc(const Landmarks& marks, const Region& region) {
  const Cells<float> depths = depths_in(marks.grid, region);
  const float most = std::ranges::max(depths);
  const auto first = std::ranges::find_if(depths, [&](float depth) { return depth >= 0.9F * most; });
  return {marks.to_design(marks.grid.centre(static_cast<Cell>(first - depths.begin()))),
          most * marks.to_design.xx};
}

Point even_scale(double size) { return Point{1, 1} * std::clamp(size, 1.0 / 16, 16.0); }

void suggest(std::vector<SocketDef>& sockets, const SocketDef& usual) {
  const auto given =
      std::ranges::find_if(sockets, [&](const SocketDef& def) { return same_name(def.name, usual.name); });
  if (given == sockets.end()) return sockets.push_back(usual);
  if (given->joint.empty() && !given->at) given->at = usual.at;
  if (given->angle == 0 && given->joint.empty()) given->angle = usual.angle;
  if (!given->scale) given->scale = usual.scale;
  if (given->before.empty()) given->before = usual.before;
}

/// The id of the near arm, if that is painted over the trunk.
std::string arm_in_front(const Figure& figure) {
  const auto arm = std::ranges::find(figure.parts, "arm_near", &Part::id);
  const bool hidden = std::ranges::find(arm, figure.parts.end(), "body", &Part::id) != figure.parts.end();
  return arm == figure.parts.end() || hidden ? "" : arm->id;
}

/// The `back` socket of a long body: on top, and just over the trunk.
SocketDef saddle_of(const Landmarks& marks, const Figure& figure, double girth) {
  const Rect trunk = Polygon{hull_of(marks.grid, marks.patterns.trunk), {}}.bounds();
  Point at{trunk.x + 0.4 * trunk.width, trunk.y};
  while (at.y < trunk.bottom() && !marks.patterns.trunk[marks.grid.at(at)]) ++at.y;
  const auto next = std::ranges::find(figure.parts.rbegin(), figure.parts.rend(), "body", &Part::id).base();
  return {.name = "back",
          .at = marks.to_design(at) + Point{0, 2 * girth},
          .angle = saddle_angle,
          .scale = even_scale(saddle_size * girth),
          .before = next == figure.parts.end() ? "" : next->id};
}

}  // namespace

void add_usual_sockets(std::vector<SocketDef>& sockets, const Landmarks& marks, const Figure& figure) {
  const Skeleton& skeleton = figure.skeleton;
  const std::string arm = arm_in_front(figure);
  for (const Chain& chain : skeleton.arms)
    suggest(sockets,
            {.name = skeleton.joints[chain.end].name, .scale = even_scale(marks.unit), .before = arm});

  const bool has_head = skeleton.measures.has_head;
  const Disc chest = largest_disc(marks, marks.patterns.trunk);
  const Disc skull = has_head ? largest_disc(marks, marks.patterns.head) : chest;
  if (skull.radius == 0) return;
  const Point size = even_scale(skull.radius / usual_skull);
  suggest(sockets, {.name = "head", .at = skull.centre + hat_place * skull.radius, .scale = size});
  suggest(sockets, {.name = "face", .at = skull.centre + face_place * skull.radius, .scale = size});
  if (!has_head || chest.radius == 0) return;

  const Point neck = skeleton.joints[head_joint].at;
  const double girth = chest.radius / usual_chest;
  suggest(sockets, {.name = "neck",
                    .at = neck,
                    .scale = even_scale(std::max(size.x, (size.x + girth) / 2)),
                    .before = arm});
  if (skeleton.plan->long_body) return suggest(sockets, saddle_of(marks, figure, girth));
  const double stature = std::max(-neck.y, 0.0) / usual_shoulders;
  suggest(sockets, {.name = "back",
                    .at = Point{chest.centre.x - 0.6 * chest.radius, neck.y + 3 * marks.unit},
                    .scale = even_scale(std::sqrt(std::max(girth, stature / 2) * stature)),
                    .before = arm});
}

}  // namespace sprite::detail::bending
