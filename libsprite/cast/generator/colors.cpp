// Palettes.

#include <fmt/format.h>

#include <array>

#include "cast/generator/creature.hpp"

namespace sprite::detail::seeded {
namespace {

/// A colour in OKLCH, where equal steps look equal whatever the hue.
struct Tint {
  Fixed lightness;
  Fixed chroma;
  Fixed hue;  ///< Degrees.
};

std::array<Fixed, 3> linear_rgb(const Tint& tint) {
  const Vec turn = heading(tint.hue) * tint.chroma;
  const auto cone = [&](Fixed of_a, Fixed of_b) {
    const Fixed response = tint.lightness - of_a * turn.y + of_b * turn.x;
    return response * response * response;
  };
  const Fixed l = cone(0.3963378, 0.2158038);
  const Fixed m = cone(-0.1055613, -0.0638542);
  const Fixed s = cone(-0.0894842, -1.2914855);
  return {4.0767417 * l - 3.3077116 * m + 0.2309699 * s, -1.2684380 * l + 2.6097574 * m - 0.3413194 * s,
          -0.0041961 * l - 0.7034186 * m + 1.7076147 * s};
}

int srgb_byte(Fixed linear) {
  // The power 1 / 2.4 is a third and a twelfth.
  const Fixed third = root(linear, 3);
  const Fixed encoded = linear < 0.0031308 ? 12.92 * linear : 1.055 * third * root(root(third)) - 0.055;
  return std::clamp((encoded * 255).rounded(), 0, 255);
}

/// A colour that a screen cannot show gives up chroma, and keeps its hue and lightness.
std::string hex(Tint tint) {
  const auto shown = [](Fixed channel) { return channel >= 0 && channel <= 1; };
  while (tint.chroma > 0 && !std::ranges::all_of(linear_rgb(tint), shown)) tint.chroma = tint.chroma - 0.002;
  const auto [r, g, b] = linear_rgb(tint);
  return fmt::format("#{:02x}{:02x}{:02x}", srgb_byte(r), srgb_byte(g), srgb_byte(b));
}

struct Scheme {
  std::string_view name;
  Tint coat;
  Tint mark;                 ///< A neighbour of the coat, for stripes and patches.
  Fixed light_hue;           ///< Of the belly.
  Fixed shadow_hue;          ///< Of the ink and the cel shadows.
  std::string_view accents;  ///< Those that suit the coat.
};

// Each hue has the lightness at which it is clean: a dark yellow is mud, and a pale red is not red.
constexpr auto schemes = std::to_array<Scheme>({
    {"cherry", {0.69, 0.18, 22}, {0.54, 0.17, 12}, 75, 0, "gold teal gold"},
    {"coral", {0.78, 0.13, 35}, {0.64, 0.17, 25}, 80, 10, "teal blue gold"},
    {"ginger", {0.77, 0.155, 58}, {0.6, 0.155, 40}, 88, 20, "teal blue red"},
    {"honey", {0.87, 0.15, 88}, {0.7, 0.15, 55}, 98, 35, "red teal blue violet"},
    {"lime", {0.84, 0.16, 128}, {0.67, 0.15, 146}, 105, 175, "orange red violet pink"},
    {"fern", {0.77, 0.135, 150}, {0.6, 0.115, 165}, 108, 195, "orange gold red"},
    {"mint", {0.86, 0.1, 168}, {0.68, 0.11, 185}, 110, 215, "pink red orange violet"},
    {"lagoon", {0.76, 0.11, 196}, {0.58, 0.1, 220}, 100, 240, "orange gold pink"},
    {"sky", {0.82, 0.1, 230}, {0.65, 0.135, 250}, 215, 270, "gold red orange pink"},
    {"cobalt", {0.71, 0.135, 260}, {0.54, 0.15, 272}, 230, 280, "gold orange pink"},
    {"lilac", {0.8, 0.1, 300}, {0.63, 0.15, 295}, 335, 295, "gold teal pink"},
    {"plum", {0.7, 0.15, 314}, {0.53, 0.155, 304}, 350, 305, "gold teal orange"},
    {"rose", {0.83, 0.1, 358}, {0.68, 0.165, 358}, 60, 340, "teal violet red blue"},
    {"snow", {0.9, 0.03, 255}, {0.68, 0.09, 270}, 240, 280, "red blue pink orange"},
    {"slate", {0.72, 0.05, 268}, {0.53, 0.06, 278}, 260, 285, "gold red orange teal"},
    {"cocoa", {0.68, 0.095, 55}, {0.51, 0.085, 42}, 78, 15, "gold teal red"},
    {"biscuit", {0.84, 0.08, 72}, {0.62, 0.1, 50}, 90, 25, "red teal blue"},
});

/// The last of the schemes suit fur and shells, but make a shapeless body look like a lump of dirt.
constexpr std::size_t earthy_schemes = 3;

struct Accent {
  std::string_view name;
  Tint tint;
};

constexpr auto accents = std::to_array<Accent>({{"red", {0.65, 0.19, 20}},
                                                {"orange", {0.75, 0.165, 52}},
                                                {"gold", {0.86, 0.155, 88}},
                                                {"teal", {0.73, 0.12, 188}},
                                                {"blue", {0.64, 0.15, 255}},
                                                {"violet", {0.63, 0.17, 300}},
                                                {"pink", {0.75, 0.16, 0}}});

constexpr auto irises = std::to_array<Tint>(
    {{0.76, 0.15, 68}, {0.75, 0.16, 155}, {0.74, 0.13, 205}, {0.7, 0.15, 250}, {0.7, 0.16, 300}});

bool look_alike(const Tint& a, const Tint& b) {
  const Vec across = heading(a.hue) * a.chroma - heading(b.hue) * b.chroma;
  const Fixed up = a.lightness - b.lightness;
  return root(across.x * across.x + across.y * across.y + up * up) < 0.13;
}

std::string entries(const Draft& draft, const Scheme& scheme, const Traits& traits) {
  const Fixed lighter = traits.between("lightness", -0.02, 0.025);
  const Fixed richer = traits.between("chroma", 0.88, 1.08);
  const Fixed turn = traits.between("hue", -7, 7);
  const auto varied = [&](const Tint& tint) {
    return Tint{tint.lightness + lighter, tint.chroma * richer, tint.hue + turn};
  };
  const Tint accent = std::ranges::find(accents, traits.word("accent", scheme.accents), &Accent::name)->tint;
  const bool pale = scheme.name == "snow";
  const bool reddish = scheme.coat.chroma > 0.1 && (scheme.coat.hue < 45 || scheme.coat.hue > 340);
  const bool green = scheme.coat.hue > 110 && scheme.coat.hue < 180;
  const bool orange = scheme.coat.chroma > 0.12 && scheme.coat.hue > 50 && scheme.coat.hue < 100;
  // Markings in the accent's hue need a light coat to stand on. Gold darkens to mud, and so does green beside
  // red.
  const bool two_tone =
      scheme.coat.lightness > 0.79 && !green && accent.lightness < 0.8 && traits.chance("two tone", 0.4);
  const auto colors = std::to_array<Accent>({
      {"coat", varied(scheme.coat)},
      {"mark",
       varied(two_tone ? Tint{accent.lightness - 0.08, accent.chroma * 0.9, accent.hue} : scheme.mark)},
      {"light", pale ? Tint{0.995, 0.002, scheme.light_hue} : Tint{0.96, 0.045, scheme.light_hue}},
      {"accent", accent},
      {"horn", {0.92, 0.075, 88}},
      {"beak", orange ? Tint{0.67, 0.18, 36} : Tint{0.83, 0.155, 76}},
      {"leaf", green ? Tint{0.6, 0.14, 155} : Tint{0.76, 0.17, 140}},
      {"blush", {reddish && scheme.coat.lightness > 0.7 ? Fixed(0.69) : Fixed(0.78), 0.145, 10}},
      {"nose", {0.6, 0.16, 8}},
      {"eyes", traits.item("iris", irises)},
      {"ink", {0.26, 0.05, scheme.shadow_hue}},
      {"shade", {0.87, 0.04, scheme.shadow_hue}},
  });
  std::string result;
  for (const auto& [name, tint] : colors) {
    if (name == "ink" || name == "shade" || draft.uses(name))
      result += fmt::format("{} = \"{}\"\n", name, hex(tint));
  }
  return result;
}

}  // namespace

std::string color_tables(const Creature& creature, Body body) {
  const Traits& traits = creature.traits;
  const std::size_t count = schemes.size() - (body == Body::blob ? earthy_schemes : 0);
  const std::size_t own = traits.below("colours", count);
  std::string tables = "\n# Parts name these colours, and each skin replaces them.\n[palette]\n" +
                       entries(creature.draft, schemes[own], traits);
  std::vector<Tint> taken{schemes[own].coat};
  for (const std::string_view trait : {"first skin", "second skin"}) {
    std::size_t index = traits.below(trait, count);
    const auto is_near = [&](const Tint& coat) { return look_alike(coat, schemes[index].coat); };
    while (std::ranges::any_of(taken, is_near)) index = (index + 1) % count;
    const Scheme& other = schemes[index];
    taken.push_back(other.coat);
    tables +=
        fmt::format("\n[skin.{}]\n{}", other.name, entries(creature.draft, other, traits.of(other.name)));
  }
  return tables;
}

}  // namespace sprite::detail::seeded
