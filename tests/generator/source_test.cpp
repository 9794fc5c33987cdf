// The text that seeds give.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <locale>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <sprite/error.hpp>
#include <sprite/generate.hpp>
#include <sprite/limits.hpp>

#include "generator/side_view.hpp"
#include "support/random.hpp"

namespace sprite {
namespace {

using namespace std::string_literals;

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

/// 64-bit FNV-1a, which shares nothing with the generator's own hash.
std::string digest(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

// Users keep seeds in their save files. If this fails, undo the change to the generator: never update a pin.
TEST_CASE("a seed gives the same side view in every release, byte for byte") {
  struct Pin {
    std::string seed;
    std::string name;
    Body body;
    std::string digest;
  };
  const std::vector<Pin> pins{
      {"pip", "grumi", Body::flyer, "5c70ed1152a27514"},
      {"hello", "ganna", Body::crawler, "79013ac4f45f28b4"},
      {"", "brubo", Body::quadruped, "54c364bd0512bb29"},
      {"猫", "lasha", Body::crawler, "d16b6c0635e3c686"},
      {"level 7", "fromo", Body::quadruped, "f11efa9eea48389b"},
      {"42", "tampet", Body::flyer, "6d3361eb89f2e050"},
  };
  for (const Pin& pin : pins) {
    INFO("seed ", pin.seed);
    const Character character = generate(pin.seed);
    CHECK(character.name() == pin.name);
    CHECK(character.body() == pin.body);
    CHECK(digest(testing::side_view_of(generate_source(pin.seed))) == pin.digest);
  }

  // Enough of each body to notice a change to a rare motif.
  const std::map<Body, std::string> crowds{
      {Body::biped, "e87ee466a6b26dca"},   {Body::quadruped, "5ce025a5a3a5c2cc"},
      {Body::crawler, "65e0795ba6d8fef8"}, {Body::flyer, "35b1c27895204fca"},
      {Body::blob, "546070013f82c9b6"},
  };
  for (const auto& crowd : crowds) {
    std::string sources;
    for (int seed = 0; seed < 400; ++seed)
      sources += testing::side_view_of(generate_source(std::to_string(seed), {.body = crowd.first}));
    INFO(body_name(crowd.first));
    CHECK(digest(sources) == crowd.second);
  }
}

// These may be updated when the other views are drawn better. They must not differ between platforms.
TEST_CASE("a seed gives the same whole file everywhere") {
  const std::map<Body, std::string> crowds{
      {Body::biped, "6eff062ccfe65354"},   {Body::quadruped, "dd1ef773f3e7c549"},
      {Body::crawler, "e50b1c47aa054fa5"}, {Body::flyer, "9a1dffc83433752f"},
      {Body::blob, "e9507c507a1141f2"},
  };
  for (const auto& crowd : crowds) {
    std::string sources;
    for (int seed = 0; seed < 400; ++seed)
      sources += generate_source(std::to_string(seed), {.body = crowd.first});
    INFO(body_name(crowd.first));
    CHECK(digest(sources) == crowd.second);
  }
}

TEST_CASE("seeds give valid characters of every body, with names of their own") {
  std::map<Body, int> counts;
  std::set<std::string> names;
  for (int seed = 0; seed < 500; ++seed) {
    const Character character = generate(std::to_string(seed));
    ++counts[character.body()];
    names.insert(character.name());
    CHECK(character.name().size() >= 4);
    CHECK(character.name().find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
  }
  CHECK(counts.size() == 5);
  for (const auto& entry : counts) CHECK(entry.second > 50);
  CHECK(names.size() > 450);
}

TEST_CASE("pinning a body keeps the name, and pinning the seed's own body changes nothing") {
  const Character free = generate("pip");
  CHECK(generate_source("pip", {.body = free.body()}) == generate_source("pip"));
  for (const Body body : {Body::biped, Body::quadruped, Body::crawler, Body::flyer, Body::blob}) {
    const Character pinned = generate("pip", {.body = body});
    CHECK(pinned.body() == body);
    CHECK(pinned.name() == free.name());
  }
}

TEST_CASE("a given name stays text and changes only its own line") {
  for (const std::string name : {"Sir \"Quote\" \\ #1", "猫", "{} %s"})
    CHECK(generate("pip", {.name = name}).name() == name);

  std::string renamed = generate_source("pip", {.name = "Zed"});
  renamed.replace(renamed.find("Zed"), 3, generate("pip").name());
  CHECK(renamed == generate_source("pip"));
}

TEST_CASE("a name that no character can have is refused, with the reason") {
  const auto named = [](const std::string& name) { return generate_source("pip", {.name = name}); };
  CHECK_THROWS_WITH_AS(named("a\nb"), doctest::Contains("control characters"), Error);
  CHECK_THROWS_WITH_AS(named("  "), doctest::Contains("empty"), Error);
  CHECK_THROWS_WITH_AS(named("caf\xe9"), doctest::Contains("UTF-8"), Error);
  CHECK_THROWS_WITH_AS(named(std::string(limits::name_bytes + 1, 'a')), doctest::Contains("at most"), Error);
}

TEST_CASE("the file quotes its seed on the first line") {
  const std::map<std::string, std::string> quoted{
      {"", R"("")"},
      {"Привет 世界 🐉", R"("Привет 世界 🐉")"},
      {R"(a "b" \c {})", R"("a \"b\" \\c {}")"},
      {"x\nring = 9\r\n", R"("x\nring = 9\r\n")"},
      {"\0\x7f\u2028"s, R"("\x00\x7f\u2028")"},
      {"\xff \xc0\x80 \xed\xa0\x80 \xe4\xb8", R"("\xff \xc0\x80 \xed\xa0\x80 \xe4\xb8")"},
      {std::string(limits::file_bytes, 'a'), fmt::format("of {} bytes", limits::file_bytes)}};
  for (const auto& entry : quoted) {
    const std::string source = generate_source(entry.first);
    CHECK(first_line(source) == "# Grown from the seed " + entry.second + ".");
    CHECK(parse_character(source).look().outline().ring == 0);
  }
}

TEST_CASE("any bytes are a seed") {
  testing::Random random(3);
  for (int i = 0; i < 200; ++i) {
    std::string seed(static_cast<std::size_t>(random.below(40)), ' ');
    for (char& byte : seed) byte = static_cast<char>(random.below(256));
    CHECK_NOTHROW(generate(seed));
  }
}

TEST_CASE("seeds that barely differ give different figures") {
  std::set<std::string> figures;
  const auto seeds = {""s,
                      "\0"s,
                      "\0\0"s,
                      "a"s,
                      "A"s,
                      "a "s,
                      "ab"s,
                      "ba"s,
                      std::string(5000, 'a') + "1",
                      std::string(5000, 'a') + "2"};
  for (const std::string& seed : seeds) {
    const std::string source = generate_source(seed);
    figures.insert(source.substr(source.find("[joint]")));
  }
  CHECK(figures.size() == seeds.size());
}

TEST_CASE("the locale changes nothing") {
  struct Commas : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] std::string do_grouping() const override { return "\1"; }
  };
  const std::string plain = generate_source("pip");
  const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Commas));
  const std::string foreign = generate_source("pip");
  std::locale::global(before);
  CHECK(foreign == plain);
}

TEST_CASE("a seeded file stands alone and is easy to edit") {
  const auto count = [](const std::string& text, std::string_view piece) {
    int found = 0;
    for (std::size_t at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) ++found;
    return found;
  };
  for (int seed = 0; seed < 100; ++seed) {
    const std::string source = generate_source(std::to_string(seed));
    INFO(source);
    CHECK(count(source, "\nlike") == 0);
    CHECK(count(source, "[[part]]\nid = ") == count(source, "[[part]]"));
    CHECK(count(source, ".part]]\nid = ") == count(source, ".part]]"));
    CHECK(2 * source.size() < 5 * testing::side_view_of(source).size());
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    int long_decimals = 0;
    for (std::size_t i = 0; i + 2 < source.size(); ++i)
      if (source[i] == '.' && is_digit(source[i + 1]) && is_digit(source[i + 2])) ++long_decimals;
    CHECK(long_decimals == 0);
  }
}

}  // namespace
}  // namespace sprite
