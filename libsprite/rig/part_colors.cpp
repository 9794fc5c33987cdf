#include "rig/part_colors.hpp"

#include "raster/shared_ramp.hpp"
#include "rig/palettes.hpp"

namespace sprite::detail {
namespace {

/// Darkening leans towards the hue of the shadows, which keeps warm colours from turning muddy.
Color darkened(const Color& color, double tone, const Color& shade) {
  const auto depth = [](double channel) { return 0.02 - std::log(std::max(channel, 0.05)); };
  const double mean = (depth(shade.r) + depth(shade.g) + depth(shade.b)) / 3;
  const auto kept = [&](double channel) { return std::pow(1 + tone, depth(channel) / mean); };
  return {color.r * kept(shade.r), color.g * kept(shade.g), color.b * kept(shade.b), color.a};
}

Paint soft_shading(const Color& base, const Rect& bounds) {
  const Point radius{bounds.width / 2, bounds.height / 2};
  const double size = std::max({radius.x, radius.y, 0.001});
  const Point to_centre{0.35 * radius.x, 0.45 * radius.y};
  const std::array<Ramp::Stop, 3> stops{{{0, base.toned(0.28)}, {0.55, base}, {1, base.toned(-0.2)}}};
  return {.ramp = shared_ramp(stops),
          .space = Transform::translation(Point{bounds.x, bounds.y} + radius - to_centre),
          .radial = true,
          .start_radius = 0.05 * size,
          .end_centre = to_centre,
          .end_radius = 1.12 * size};
}

/// A transparent stop takes the colour of the stop on each side, or the way to it would pass through grey.
std::vector<Ramp::Stop> with_clean_fades(const std::vector<Ramp::Stop>& stops) {
  std::vector<Ramp::Stop> result;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    if (stops[i].color.a > 0) {
      result.push_back(stops[i]);
      continue;
    }
    for (const std::size_t side : {i == 0 ? i : i - 1, std::min(i + 1, stops.size() - 1)})
      result.push_back({stops[i].at, {stops[side].color.r, stops[side].color.g, stops[side].color.b, 0}});
  }
  return result;
}

}  // namespace

PartColors colors_of(const Part& part, const Palette& palette) {
  const auto paint_color = [&](const std::string& text, double tone) {
    Color color = resolve(text, palette);
    color = tone < 0 ? darkened(color, tone, palette["shade"]) : color.toned(tone);
    color.a *= part.opacity;
    return color;
  };
  PartColors colors{{.color = paint_color(part.fill, part.tone)}, paint_color(part.ink_color, 0)};
  if (part.gradient) {
    std::vector<Ramp::Stop> stops;
    stops.reserve(part.gradient->stops.size());
    for (const GradientStop& stop : part.gradient->stops)
      stops.push_back({stop.at, paint_color(stop.color, part.tone)});
    const Point from = part.gradient->from;
    const Point axis = part.gradient->to - from;
    colors.fill.ramp = shared_ramp(with_clean_fades(stops));
    colors.fill.space = {axis.x, axis.y, -axis.y, axis.x, from.x, from.y};
    colors.fill.radial = part.gradient->radial;
  } else if (part.shade == Shade::soft) {
    colors.fill = soft_shading(colors.fill.color, part.bounds);
  }
  if (part.picture) colors.fill = {.color = {0, 0, 0, part.opacity}};
  return colors;
}

}  // namespace sprite::detail
