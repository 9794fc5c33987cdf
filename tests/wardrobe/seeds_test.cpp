// How seeds and pins choose a person.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

using Pins = std::vector<std::pair<std::string, std::string>>;

std::string person_source(int seed, const Pins& pins = {}) {
  return generate_source(std::to_string(seed), {.kind = Kind::person, .traits = pins});
}

/// Red, green and blue of a palette entry, from 0 to 255.
std::array<double, 3> color_in(const std::string& source, const std::string& key) {
  const int rgb = std::stoi(value_in(source, key).substr(1), nullptr, 16);
  return {1.0 * (rgb >> 16), 1.0 * ((rgb >> 8) & 255), 1.0 * (rgb & 255)};
}

}  // namespace

TEST_CASE("every seed gives a short file that loads and is dressed") {
  for (int seed = 0; seed < 100; ++seed) {
    const std::string source = person_source(seed);
    INFO(source);
    CHECK(std::ranges::count(source, '\n') < 45);
    const Character character = parse_character(source);
    CHECK(character.traits().contains("top"));
    CHECK_NOTHROW((void)character.look());
  }
}

TEST_CASE("women and men are equally likely, and so are the skin tones") {
  constexpr int seeds = 1000;
  int women = 0;
  std::map<std::string, int> tones;
  for (int seed = 0; seed < seeds; ++seed) {
    const std::string source = person_source(seed);
    women += value_in(source, "gender") == "woman" ? 1 : 0;
    ++tones[value_in(source, "skin")];
  }
  CHECK(std::abs(women - seeds / 2) < 50);
  CHECK(std::ranges::count_if(tones,
                              [](const auto& tone) { return tone.second > 60 && tone.second < 150; }) >= 9);
}

TEST_CASE("clothes are spread round the wheel of hues, and stand out from the skin") {
  constexpr int seeds = 1200;
  std::array<int, 6> hues{};
  for (int seed = 0; seed < seeds; ++seed) {
    const std::string source = person_source(seed);
    const auto skin = color_in(source, "skin");
    for (const char* key : {"main", "second", "leather"}) {
      const auto cloth = color_in(source, key);
      CHECK_MESSAGE(std::hypot(cloth[0] - skin[0], cloth[1] - skin[1], cloth[2] - skin[2]) > 25, source);
    }
    const auto [red, green, blue] = color_in(source, "main");
    const double hue = std::atan2(std::numbers::sqrt3 * (green - blue), 2 * red - green - blue);
    ++hues.at(static_cast<std::size_t>(std::lround(3 * hue / std::numbers::pi) + 6) % 6);
  }
  CHECK(std::ranges::min(hues) > seeds / 10);
  CHECK(std::ranges::max(hues) < seeds / 4);
}

TEST_CASE("every role dresses women and men from neck to foot, and not all alike") {
  const std::vector<Trait> traits = traits_of(Kind::person);
  for (const std::string& role : std::ranges::find(traits, "role", &Trait::name)->choices) {
    if (role == "none") continue;
    INFO(role);
    std::set<std::string> outfits;
    for (int seed = 0; seed < 12; ++seed) {
      const std::string source =
          person_source(seed, {{"role", role}, {"gender", seed % 2 == 0 ? "woman" : "man"}});
      CHECK_FALSE(value_in(source, "top").empty());
      CHECK_FALSE(value_in(source, "footwear").empty());
      outfits.insert(value_in(source, "top") + value_in(source, "main") + value_in(source, "hat"));
    }
    CHECK(outfits.size() >= 6);
  }
}

TEST_CASE("a pin changes its own trait and leaves those that do not depend on it") {
  for (int seed = 0; seed < 50; ++seed) {
    const std::string free = person_source(seed);
    CHECK(person_source(seed, {{"hair", value_in(free, "hair").empty() ? "none" : value_in(free, "hair")}}) ==
          free);
    const std::string pinned = person_source(seed, {{" Ears", "POINTED "}});
    CHECK(value_in(pinned, "ears") == "pointed");
    for (const char* key : {"name", "gender", "build", "role", "skin", "main", "top", "tool"})
      CHECK(value_in(pinned, key) == value_in(free, key));
  }
}

TEST_CASE("earlier choices make way for a pin") {
  for (int seed = 0; seed < 50; ++seed) {
    CHECK(value_in(person_source(seed, {{"beard", "full"}}), "gender") == "man");
    const Character character =
        parse_character(person_source(seed, {{"bottom", "skirt"}, {"offhand", "shield"}}));
    CHECK(character.traits().at("bottom") == "skirt");
  }
}

TEST_CASE("an unknown trait or choice gets the nearest name, and an impossible pair is refused") {
  const auto refusal = [](const Pins& pins) { return refusal_of([&] { return person_source(1, pins); }); };
  CHECK(refusal({{"hiar", "long"}}) == "unknown trait 'hiar'; did you mean 'hair'?");
  CHECK(refusal({{"top", "rboe"}}) == "unknown top 'rboe'; did you mean 'robe'?");
  CHECK(refusal({{"top", "robe"}, {"bottom", "skirt"}}) == "top=robe leaves no room for bottom=skirt");
  CHECK(refusal_of([] {
          return generate("a", {.body = Body::blob, .kind = Kind::person});
        }).starts_with("no person has"));
  CHECK(refusal_of([] {
          return generate("a", {.traits = {{"hair", "long"}}});
        }).starts_with("a creature has no traits"));
}
