#include <doctest/doctest.h>

#include <sprite/sprite.hpp>

#include "cast/whole_cast.hpp"
#include "pixel/inspection.hpp"

using namespace sprite;
using namespace sprite::testing;
using namespace std::string_view_literals;

TEST_CASE("palette files are read as people save them") {
  const std::vector<Color> wanted{color("#1a1c2c"), color("#ffcd05")};
  for (
      const std::string_view text : {
          "1a1c2c\nffcd05"sv,
          "\xef\xbb\xbf"
          "1A1C2C\r\n\r\n  #FFCD05 \r\n"sv,
          "; two colours\r0x1a1c2c\rffcd05 gold\r"sv,
          "\xff\xfe"
          "1\0a\0"
          "1\0c\0"
          "2\0c\0\r\0\n\0f\0f\0c\0d\0"
          "0\0"
          "5\0"sv,
          "GIMP Palette\n#Palette Name: Two\n#Colors: 2\n26\t28\t44\t1a1c2c\n255\t205\t5\tffcd05\n"sv,
          "\xef\xbb\xbfgimp palette \r\nName: Two\r\nColumns: 0\r\n#\r\n 26  28  44\r\n255 205   5\t100 Gold\r\n"sv,
          "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0\tClear\n26 28 44 255\tA\n255 205 5 255\tB\n"sv,
      }) {
    CAPTURE(text);
    CHECK(parse_palette(text) == wanted);
  }
}

TEST_CASE("a bad palette is refused, with its file and line") {
  using doctest::Contains;
  CHECK_THROWS_WITH_AS(parse_palette("1a1c2c\r\n1a1c2\r\n", "p.hex"), Contains("p.hex:2"), Error);
  CHECK_THROWS_WITH_AS(parse_palette("GIMP Palette\n1 2 3\n1 2 256\n", "p.gpl"), Contains("p.gpl:3"), Error);
  CHECK_THROWS_WITH_AS(parse_palette("GIMP Palette\n1 2\n", "p.gpl"), Contains("p.gpl:2"), Error);
  CHECK_THROWS_WITH_AS(parse_palette("\n", "p.hex"), Contains("no colours"), Error);
  std::string many;
  for (int i = 0; i < 5000; ++i) many += "123456\n";
  CHECK_THROWS_WITH_AS(parse_palette(many), Contains("at most"), Error);
}

TEST_CASE("art in a palette has only its colours, and no more than 31 of them") {
  std::vector<Color> cube;
  cube.reserve(216);
  for (int i = 0; i < 216; ++i) cube.push_back({i % 6 / 5.0, (i - i % 6) % 36 / 30.0, (i - i % 36) / 180.0});
  for (const std::vector<Color>& palette : {cube, parse_palette("102010\n306030\n90b030\ne0f0c0\n")}) {
    std::set<std::uint32_t> allowed;
    for (const Color& one : palette) allowed.insert(pixel_of(one));
    for (const Character& character : whole_cast()) {
      const Look look = character.look({.ring = 1, .palette = palette});
      std::set<std::uint32_t> colors;
      for (const char* name : {"hurt", "attack"}) {
        for (int i = 0; i < look.clip(name).frames(); i += 3)
          add_colors(colors, bake(look, look.clip(name).frame_pose(i), 0.6));
      }
      CAPTURE(character.name());
      CHECK(std::ranges::includes(allowed, colors));
      CHECK(colors.size() >= 3);
      CHECK(colors.size() <= 31);
    }
  }
}
