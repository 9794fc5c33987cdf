#include "pixel/tones.hpp"

#include <algorithm>
#include <limits>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

/// Hues in Oklab, in radians.
constexpr double violet_hue = 5.05;
constexpr double yellow_hue = 1.75;
/// Colours as near as this are never both kept.
constexpr double same_to_the_eye = 0.028;

double to_linear(double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); }
double to_srgb(double v) { return v <= 0.0031308 ? 12.92 * v : 1.055 * std::pow(v, 1 / 2.4) - 0.055; }

/// Outside the gamut it loses chroma, and so keeps its hue.
Tint from_oklab(double lightness, double a, double b) {
  Color linear;
  for (int tries = 0; tries < 12; ++tries, a *= 0.92, b *= 0.92) {
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    linear = {4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
              -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
              -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s};
    if (std::min({linear.r, linear.g, linear.b}) > 0 && std::max({linear.r, linear.g, linear.b}) < 1.12)
      break;
  }
  return Tint({to_srgb(unit(linear.r)), to_srgb(unit(linear.g)), to_srgb(unit(linear.b))});
}

/// `base` at another lightness, turned by at most `turn` towards a hue, with `chroma` more.
Tint shifted(const Tint& base, double lightness, double hue, double turn, double chroma) {
  const double own_chroma = std::hypot(base.a, base.b);
  const double own = own_chroma < 0.008 ? hue : std::atan2(base.b, base.a);
  const double angle = own + std::clamp(std::remainder(hue - own, tau), -turn, turn);
  chroma = std::max(own_chroma + chroma, 0.0);
  return from_oklab(unit(lightness), chroma * std::cos(angle), chroma * std::sin(angle));
}

/// The nearest of `allowed` that lies beyond `from` in lightness, the way that `wanted` does.
Tint step_within(const Tint& from, const Tint& wanted, double way, std::span<const Tint> allowed,
                 double reach) {
  Tint best = from;
  for (const Tint& color : allowed) {
    if ((color.lightness - from.lightness) * way < 0.03 || difference(color, wanted) >= reach) continue;
    reach = difference(color, wanted);
    best = color;
  }
  return best;
}

double squared_difference(const Tint& one, const Tint& other) {
  const double l = one.lightness - other.lightness;
  const double a = one.a - other.a;
  const double b = one.b - other.b;
  return l * l + 2.5 * (a * a + b * b);
}

}  // namespace

Tint::Tint(const Color& color)
    : pixel(0xff000000 | to_byte(color.r) << 16 | to_byte(color.g) << 8 | to_byte(color.b)) {
  const Color c{to_linear(unit(color.r)), to_linear(unit(color.g)), to_linear(unit(color.b))};
  const double l = std::cbrt(0.4122214708 * c.r + 0.5363325363 * c.g + 0.0514459929 * c.b);
  const double m = std::cbrt(0.2119034982 * c.r + 0.6806995451 * c.g + 0.1073969566 * c.b);
  const double s = std::cbrt(0.0883024619 * c.r + 0.2817188376 * c.g + 0.6299787005 * c.b);
  lightness = 0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s;
  a = 1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s;
  b = 0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s;
}

double difference(const Tint& one, const Tint& other) { return std::sqrt(squared_difference(one, other)); }

std::size_t nearest_of(std::span<const Tint> colors, const Tint& wanted) {
  const auto away = [&](const Tint& color) { return squared_difference(color, wanted); };
  return static_cast<std::size_t>(std::ranges::min_element(colors, {}, away) - colors.begin());
}

Tones tones_of(const Tint& base, const Tint& ink) {
  const double floor = std::min(ink.lightness, base.lightness);
  const auto darker = [&](double most, double share) {
    return base.lightness - std::min(most, share * (base.lightness - floor));
  };
  // Pale colours gain chroma in shadow, or they would turn grey; strong ones lose it as they darken.
  const double chroma = std::hypot(base.a, base.b);
  const double gain = std::clamp(0.03 - 0.2 * chroma, 0.0, 0.03);
  Tones tones;
  tones[line_tone] = shifted(base, darker(0.5, 0.76), violet_hue, 0.6, std::min(0.02, 0.085 - chroma));
  tones[deep_tone] = shifted(base, darker(0.24, 0.55), violet_hue, 0.42, gain - 0.12 * chroma);
  tones[shadow_tone] = shifted(base, darker(0.11, 0.3), violet_hue, 0.22, gain);
  tones[base_tone] = base;
  tones[light_tone] = shifted(base, base.lightness + 0.09, yellow_hue, 0.2, -0.2 * chroma);
  if (base.lightness < ink.lightness + 0.08) tones[line_tone] = ink;
  return tones;
}

Tones tones_within(const Tones& wanted, std::span<const Tint> allowed) {
  Tones tones;
  tones[base_tone] = allowed[nearest_of(allowed, wanted[base_tone])];
  tones[light_tone] = step_within(tones[base_tone], wanted[light_tone], 1, allowed, 0.1);
  tones[shadow_tone] = step_within(tones[base_tone], wanted[shadow_tone], -1, allowed, 0.17);
  tones[deep_tone] = step_within(tones[base_tone], wanted[deep_tone], -1, allowed, 1);
  tones[line_tone] = step_within(tones[base_tone], wanted[line_tone], -1, allowed, 1);
  return tones;
}

std::vector<Tint> fewest_missed(std::vector<Wish> wishes, std::size_t most) {
  std::ranges::stable_sort(wishes, std::greater{}, &Wish::weight);
  while (wishes.size() > 1) {
    // A colour gives way only to an earlier one, which more of the art wants.
    double least = std::numeric_limits<double>::infinity();
    std::pair<std::size_t, std::size_t> pair;
    for (std::size_t i = 1; i < wishes.size() && least > 0; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const double apart = squared_difference(wishes[i].color, wishes[j].color);
        const double loss = apart < same_to_the_eye * same_to_the_eye ? 0 : apart * wishes[i].weight;
        if (loss < least) std::tie(least, pair) = std::pair(loss, std::pair(i, j));
      }
    }
    if (least > 0 && wishes.size() <= most) break;
    wishes[pair.second].weight = std::hypot(wishes[pair.second].weight, wishes[pair.first].weight);
    wishes.erase(wishes.begin() + static_cast<std::ptrdiff_t>(pair.first));
  }
  std::vector<Tint> kept;
  kept.reserve(wishes.size());
  for (const Wish& wish : wishes) kept.push_back(wish.color);
  return kept;
}

}  // namespace sprite::detail
