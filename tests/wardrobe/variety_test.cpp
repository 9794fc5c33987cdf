// Crowds of people and of monsters are spread over hues and shapes.
#include <doctest/doctest.h>

#include <array>
#include <bitset>
#include <cmath>
#include <numbers>

#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

constexpr int likeness_grid = 64;
constexpr std::size_t color_bands = 3;

/// What is seen at a glance: the silhouette, stretched so that size counts for nothing, and the mean colour
/// of its top, middle and bottom.
struct Likeness {
  std::bitset<std::size_t{likeness_grid} * likeness_grid> silhouette;
  std::array<std::array<double, 3>, color_bands> colors{};
};

Likeness likeness_of(const Look& look) {
  const Frame frame = bake(look, Pose{});
  Likeness likeness;
  std::array<double, color_bands> counts{};
  for (int cell = 0; cell < likeness_grid * likeness_grid; ++cell) {
    const int row = cell / likeness_grid;
    const std::uint32_t pixel = frame.pixel(cell % likeness_grid * frame.width() / likeness_grid,
                                            row * frame.height() / likeness_grid);
    if (pixel >> 24 < 128) continue;
    likeness.silhouette.set(static_cast<std::size_t>(cell));
    const std::size_t band = static_cast<std::size_t>(row) * color_bands / likeness_grid;
    ++counts[band];
    for (std::size_t channel = 0; channel < 3; ++channel) {
      double& mean = likeness.colors[band][channel];
      mean += ((pixel >> (8 * channel) & 255) / 255.0 - mean) / counts[band];
    }
  }
  return likeness;
}

/// They share 85% of their area, and no band's colours are a tenth of the range apart.
bool are_near_twins(const Likeness& a, const Likeness& b) {
  const auto is_close = [](const auto& one, const auto& other) {
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]) < 0.1;
  };
  return std::ranges::equal(a.colors, b.colors, is_close) &&
         100 * (a.silhouette & b.silhouette).count() > 85 * (a.silhouette | b.silhouette).count();
}

double share_of_twins(const GenerateOptions& options, int seeds) {
  std::vector<Likeness> earlier;
  double twins = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    const Likeness own = likeness_of(generate(std::to_string(seed), options).look());
    for (const Likeness& other : earlier) twins += are_near_twins(own, other) ? 1 : 0;
    earlier.push_back(own);
  }
  return twins / (seeds * (seeds - 1) / 2.0);
}

/// Red, yellow, green, cyan, blue or magenta, from 0 to 5.
std::size_t sixth_of_wheel(const Color& color) {
  const double angle = std::atan2(std::numbers::sqrt3 * (color.g - color.b), 2 * color.r - color.g - color.b);
  return static_cast<std::size_t>(std::lround(angle * 3 / std::numbers::pi) + 6) % 6;
}

}  // namespace

TEST_CASE("a change of detail makes a near twin, and one of colour or shape does not") {
  const auto likeness = [](const std::string& traits, const std::string& more = "") {
    return likeness_of(person("mannequin = 'biped', " + traits, more).look());
  };
  const Likeness first = likeness("head = 'ogre'");
  CHECK(are_near_twins(first, likeness("head = 'ogre', regalia = 'sigil'", "palette.glow = 'cyan'")));
  CHECK_FALSE(are_near_twins(first, likeness("head = 'ogre'", "palette.skin = 'teal'")));
  CHECK_FALSE(are_near_twins(first, likeness("head = 'ogre', horns = 'antlers', back = 'bat_wings'")));
}

TEST_CASE("under 1 pair in 200 of people or of monsters are near twins") {
  for (const Kind kind : {Kind::person, Kind::monster}) {
    INFO(kind_name(kind));
    CHECK(share_of_twins({.kind = kind}, 120) < 1.0 / 200);
  }
}

TEST_CASE("under 1 pair in 200 of monsters are near twins, even on one body") {
  for (const Body body : {Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob}) {
    INFO(body_name(body));
    CHECK(share_of_twins({.body = body, .kind = Kind::monster}, 50) < 1.0 / 200);
  }
}

TEST_CASE("people's clothes and monsters' hides go all round the colour wheel") {
  constexpr int seeds = 600;
  for (const Kind kind : {Kind::person, Kind::monster}) {
    std::array<int, 6> counts{};
    for (int seed = 0; seed < seeds; ++seed) {
      const std::string source = generate_source(std::to_string(seed), {.kind = kind});
      ++counts[sixth_of_wheel(color(value_in(source, kind == Kind::person ? "main" : "skin")))];
    }
    for (const int count : counts) {
      INFO(kind_name(kind));
      CHECK(count > seeds / 12);
      CHECK(count < seeds / 4);
    }
  }
}
