#include <sprite/path.hpp>

#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

const std::string clean = R"(format = 1
name = "pip"
body = "biped"
[palette]
fur = "#ff8800"
[skin.arctic]
fur = "#eeffff"
[[part]]
id = "skull"
joint = "head"
blob = { at = [0, -40], radius = [16, 14] }
fill = "fur"
shade = "cel"
[[part]]
joint = "head"
path = """
M-20 -50 H20
V-45 H-20 Z"""
clip = "skull"
when = { eyes = "happy" }
[clip.wobble]
frames = 12
eyes = "happy"
lean = { keys = [[0, 0], [1, 1, "out_back"]] }
)";

Frame wobbling(const Character& pip, const std::string& skin = "") {
  return portrait(pip, pip.clip("wobble").frame_pose(3), {.skin = skin});
}

TEST_CASE("a file gives the same picture however it is typed or saved") {
  const std::vector<std::pair<std::string, std::string>> changes{{"format",
                                                                  "\xef\xbb\xbf"
                                                                  "format"},
                                                                 {"\n", "\r\n"},
                                                                 {" = ", "\t=  "},
                                                                 {"= 1\n", "= 1.0 # one\n"},
                                                                 {"12", "12.0"},
                                                                 {"[16, 14]", "[ 16.0,\n1.4e1, ]"},
                                                                 {"\"biped\"", "\" Biped \""},
                                                                 {"\"head\"", "'HEAD '"},
                                                                 {"fur =", "Fur ="},
                                                                 {"\"fur\"", "\" FUR\""},
                                                                 {"clip = \"skull\"", "Clip = \"Skull \""},
                                                                 {"\"cel\"", "\"Cel\""},
                                                                 {"happy", "Happy "},
                                                                 {"out_back", "OUT_BACK"},
                                                                 {"clip.wobble", "Clip.\" Wobble\""},
                                                                 {"[[part]]\nid", "[[Part]]\nid"},
                                                                 {"#ff8800", "#F80"},
                                                                 {"#ff8800", "ff8800"},
                                                                 {"#ff8800", " #FF8800ff "},
                                                                 {"#ff8800", "rgb(255, 136, 0)"}};
  const Frame expected = wobbling(parse_character(clean));
  for (const auto& change : changes) {
    INFO(change.second);
    const std::string text = replaced(clean, change.first, change.second);
    REQUIRE(text != clean);
    CHECK(compare(wobbling(parse_character(text)), expected).largest == 0);
  }
}

TEST_CASE("names and folders can be in any script, and in either case") {
  std::string text = replaced(replaced(clean, "fur =", "'Мех' ="), "\"fur\"", "'МЕХ'");
  text = replaced(replaced(text, "id = \"skull\"", "id = 'ĐẦU'"), "\"skull\"", "'đầu'");
  const ScratchFolder folder;
  const Character pip =
      load(folder.write("角色 ñ/ピップ.toml", replaced(replaced(text, "arctic", "'Été'"), "pip", "قطة")));
  CHECK(pip.name() == "قطة");
  CHECK(compare(wobbling(pip, "ÉTÉ"), wobbling(parse_character(clean), "arctic")).largest == 0);
}

TEST_CASE("colours are read as CSS reads them") {
  const std::vector<std::pair<std::string, std::string>> cases{{"#f80", "#ff8800"},
                                                               {"#f808", "#ff880088"},
                                                               {"12aBcD", "#12abcd"},
                                                               {"#12abcd80", "#12abcd80"},
                                                               {"RebeccaPurple", "#663399"},
                                                               {"light blue", "#add8e6"},
                                                               {"aliceblue", "#f0f8ff"},
                                                               {"yellowgreen", "#9acd32"},
                                                               {"tan", "#d2b48c"},
                                                               {"transparent", "#00000000"},
                                                               {"rgb(1,2,3)", "#010203"},
                                                               {"RGBA(1, 2, 3, 0.2)", "#01020333"},
                                                               {"rgb(100% 20% 0% / 40%)", "#ff330066"}};
  for (const auto& each : cases) CHECK(color(each.first).hex() == each.second);
  for (const char* text :
       {"", "#", "#12", "#12345", "#ggg", "-12", "rgb(1, 2)", "rgb(1, 2, 3", "rgb(256, 0, 0)",
        "rgb(nan, 0, 0)", "rgb(1, 2, 3, 4)", "rgb(1, 2, 3, 1, 1)", "blurple"})
    CHECK_MESSAGE(!parse_color(text).has_value(), std::string(text));
}

TEST_CASE("path data as editors and minifiers write it equals its plain form") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"m1,2 3,4 5,6", "M1 2 L4 6 L9 12"},
      {"M1 2 3 4", "M1 2 L3 4"},
      {"M.5.5-1-1+2+2", "M0.5 0.5 L-1 -1 L2 2"},
      {"M1e1-2E-1L1.e+1.5", "M10 -0.2 L10 0.5"},
      {"M1 1h2 3v4H0V0", "M1 1 L3 1 L6 1 L6 5 L0 5 L0 0"},
      {"M1 1h2v2zm1 1h1", "M1 1 L3 1 L3 3 Z M2 2 L3 2"},
      {"M1 1h2v2zl5 0", "M1 1 L3 1 L3 3 Z M1 1 L6 1"},
      {"M0 0c1 1 2 1 3 0s2-1 3 0 2 1 3 0", "M0 0 C1 1 2 1 3 0 C4 -1 5 -1 6 0 C7 1 8 1 9 0"},
      {"M0 0L1 1S2 2 3 0", "M0 0 L1 1 C1 1 2 2 3 0"},
      {"M0 0q3 3 6 0t6 0", "M0 0 C2 2 4 2 6 0 C8 -2 10 -2 12 0"},
      {"M0 0C1 1 2 1 3 0T6 0", "M0 0 C1 1 2 1 3 0 Q3 0 6 0"},
      {"M0 0a5 5 0 0110 0 5 5 0 10-5.5.5", "M0 0 A5 5 0 0 1 10 0 A5 5 0 1 0 4.5 0.5"},
      {"M0 0A0 5 0 0 1 10 0", "M0 0 L10 0"},
      {"M0 0A-1 1 0 0 1 10 0", "M0 0 A5 5 0 0 1 10 0"},
      {"M1 1A5 5 0 0 1 1 1L2 2", "M1 1 L2 2"},
      {"\r\n\tM 1 , 2\nL\t3\r\n4 ", "M1 2 L3 4"},
  };
  for (const auto& each : cases) {
    INFO(each.first);
    const Path written = parse_path(each.first);
    const Path plain = parse_path(each.second);
    CHECK(std::ranges::equal(written.verbs(), plain.verbs()));
    CHECK(std::ranges::equal(written.points(), plain.points(),
                             [](Point a, Point b) { return length(a - b) < 1e-9; }));
  }
}

TEST_CASE("bad path data names the character at fault") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"L1 1", "must start with M"},       {"M1", "ends too soon"},
      {"M0 0 X1", "character 6"},          {"M0 0Z1 1", "character 6"},
      {"M0 0L--1 1", "expected a number"}, {"M0 0Lnan 1", "expected a number"},
      {"M0 0L1e999 1", "out of range"},    {"M0 0A1 1 0 2 0 1 1", "arc flag"}};
  for (const auto& each : cases) check_says(error_of([&] { (void)parse_path(each.first); }), each.second);
}

}  // namespace
}  // namespace sprite::testing
