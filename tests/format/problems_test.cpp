#include <sprite/limits.hpp>

#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

/// Lines 6 and 7 of a bare file.
const std::string ball = "[[part]]\nblob = { radius = 9 }\n";

/// `count` copies of `text`, with each @ in them replaced by the copy's number.
std::string numbered(const std::string& text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) result += replaced(text, "@", std::to_string(i));
  return result;
}

TEST_CASE("a mistake gives one problem, with its line, its column and its cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"fil = 'red'", "8:1: unknown key 'fil'; did you mean 'fill'?"},
      {"color = 'red'", "8:1: unknown key 'color'; did you mean 'fill'?"},
      {"[[part]]\ncircle = { radius = 3 }", "9:1: unknown key 'circle'; did you mean 'blob'?"},
      {"[clip.a]\nduration = 2", "9:1: unknown key 'duration'; did you mean 'seconds'?"},
      {"  fill = 'reed'", "8:3: unknown colour or palette entry 'reed'; did you mean 'red'?"},
      {"fill = '#12345'", "8:1: '#12345' is not a colour"},
      {"joint = 'haed'", "8:1: unknown joint 'haed'; did you mean 'head'?"},
      {"shade = 'cell'", "8:1: unknown shade 'cell'; did you mean 'cel'?"},
      {"when = { eyes = 'angri' }", "8:10: unknown eye state 'angri'; did you mean 'angry'?"},
      {"clip = 'nothing'", "8:1: unknown id of an earlier part 'nothing'"},
      {"hidden_by = 'hed'", "8:1: unknown socket 'hed'; did you mean 'head'?"},
      {"opacity = 50", "8:1: 'opacity' must be from 0 to 1, not 50"},
      {"opacity = '0.5'", "8:1: 'opacity' must be a number without quotes"},
      {"merge = 1", "8:1: 'merge' must be true or false, not 1"},
      {"tone = nan", "8:1: 'tone' must be a finite number"},
      {"rotate = -inf", "8:1: 'rotate' must be a finite number"},
      {"path = 'M0 0h1v1z'", "8:1: a part has one shape"},
      {"outline = 2", "8:1: 'outline' must be true or false, not 2; the character's own keys go above"},
      {"effects = true", "8:1: unknown key 'effects'; the character's own keys go above"},
      {"[[part]]\nfill = 'red'", "8:1: a part needs a shape"},
      {"[[part]]\nblobb = { radius = 3 }", "9:1: unknown key 'blobb'; did you mean 'blob'?"},
      {"[[part]]\nblob = { raduis = 3 }", "9:10: unknown key 'raduis'; did you mean 'radius'?"},
      {"[[part]]\nblob = { at = [0, 0] }", "9:1: 'blob' needs 'radius'"},
      {"[[part]]\nblob = { radius = 0 }", "9:10: 'radius' must be from"},
      {"[[part]]\npolygon = [[0, 0], [1, 1]]", "9:1: 'polygon' must be three or more points"},
      {"[[part]]\npath = 'M0 0 L5 x'", "9:1: bad path data at character 9"},
      {"[[part]]\npath = 'M0 0'", "9:1: the path draws nothing"},
      {"[[part]]\nlimb = { width = 3 }", "9:1: 'root' does not start an arm or a leg"},
      {"[joint]\nhaed = { follow = 1 }",
       "9:1: a new joint needs 'at' (unknown joint 'haed'; did you mean 'head'?)"},
      {"[joint]\nhaed = [0, -9]", "9:1: nothing hangs on the new joint 'haed'; did you mean 'head'?"},
      {"[joint]\na = { at = [0, 0], parent = 'b' }\nb = { at = [0, 0], parent = 'a' }",
       "10:20: joints hang on one another in a circle: a -> b -> a"},
      {"[joint]\na = { at = [0, 0], parent = 'a' }", "9:20: joints hang on one another in a circle"},
      {"[joint]\ntail = { turn = { flpa = 1 } }", "9:19: unknown channel 'flpa'; did you mean 'flap'?"},
      {"[palette]\na = 'b'\nb = 'nocolour'", "10:1: unknown colour or palette entry 'nocolour'"},
      {"[palette]\nfur = 'red'\n[skin.cold]\nfurr = 'blue'",
       "11:1: unknown palette entry 'furr'; did you mean 'fur'?"},
      {"[pallete]\nfur = 'red'", "8:2: unknown key 'pallete'; did you mean 'palette'?"},
      {"[clip.a]\nleen = 1", "9:1: unknown key 'leen'; did you mean 'lean'?"},
      {"[clip.a]\nlike = 'rnu'", "9:1: unknown clip 'rnu'; did you mean 'run'?"},
      {"[clip.a]\nframes = 2.5", "9:1: 'frames' must be a whole number"},
      {"[clip.a]\nx = { keys = [[0, 0], [1, 1, 'out_bak']] }",
       "9:30: unknown easing 'out_bak'; did you mean 'out_back'?"},
      {"[clip.a]\nx = { keys = [[0, 0], [2, 1]] }", "9:7: key times are fractions of the clip"},
      {"[accessory.pin]\nsocket = 'nek'\npart = { star = { radius = 2 } }",
       "9:1: unknown socket 'nek'; did you mean 'neck'?"},
      {"id = 'кот'\nwhen = { eyes = 'open', 'рот' = 1 }", "9:25: unknown key 'рот'"},
  };
  for (const auto& each : cases) {
    const std::string problems = problems_in(bare_file(ball + each.first));
    check_says(problems, "f.toml:" + each.second);
    CHECK_MESSAGE(problems.find('\n') == std::string::npos, problems);
  }
}

TEST_CASE("slips of typing get a message that names the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"opacity = 0,5", "decimal comma"},
      {"opacity = '0,5'", "decimal comma"},
      {"[[part]]\nblob = { radius = 2,5 }", "decimal comma"},
      {"[[part]]\nblob = { at = [1,5, 2], radius = 2 }", "decimal comma"},
      {"tone = 0\ropacity = 1", "CRLF line ends"},
      {"```", "take away the ```"},
      {"opacity = .5", "a digit before its point"},
      {"fill = #ff0000", "a colour needs quotes"},
      {"fill = red", "text needs quotes"},
      {"fill = “red”", "straight quotes"},
      {"tone = −0.5", "typographic"},
      {"[[part]]\nblob = { at = (0, 1), radius = 2 }", "square brackets"},
      {"id = 'h\xe9ros'", "save the file as UTF-8"},
      {"merge = True", "lower case"},
      {"[[part]]\nblob = { radius = 2, }", "no comma goes before }"},
      {"[[part]]\nblob = {\nradius = 2 }", "on one line"},
      {"[[part]]\nimage = \"art\\head.png\"", "write / between folders"},
      {"[palette]\nмех = 'red'", "needs quotes"},
      {"[part]\nblob = { radius = 2 }", "each part starts with [[part]]"},
      {"fill = 'red'\nFILL = 'blue'", "'fill' is given twice"},
  };
  for (const auto& each : cases) check_says(problems_in(bare_file(ball + each.first)), each.second);
  check_says(problems_in(std::string("\xff\xfe"
                                     "f\0o\0",
                                     6)),
             "UTF-8");
  check_says(problems_in(std::string("\xff\xfe#\0\r\0\n\0", 8)), "save the file as UTF-8");
  check_says(problems_in("format = 1\nlike = 'kat'"),
             "f.toml:2:1: unknown built-in character 'kat'; did you mean");
}

TEST_CASE("a newer format is the only problem reported") {
  const std::string problems = problems_in("format = 2\nname = 'a'\nskeleton = 'new'");
  check_says(problems, "f.toml:1:1: this file has format 2");
  check_says(problems, "newer libsprite");
  CHECK(problems.find('\n') == std::string::npos);
}

TEST_CASE("an empty file is told all that it needs") {
  for (const char* key : {"'format'", "'name'", "'body'", "[[part]]"}) check_says(problems_in(""), key);
}

TEST_CASE("check reports every problem of every file, in order") {
  const ScratchFolder folder;
  folder.write("good.toml", bare_file(ball));
  folder.write("a.toml", bare_file(ball + "joint = 'hand_naer'\ntone = 2\n[clip.x]\nsecs = 1", "bipde"));
  folder.write("b.toml", bare_file(ball + "fill = red\ntone = .5\nfil = 'red'"));
  const Outcome outcome = folder.run("sprite check a.toml good.toml b.toml missing.toml");
  CHECK(outcome.status == 1);
  check_says(outcome.out, "good.toml: ok");
  std::size_t at = 0;
  for (const char* place :
       {"a.toml:3:1: unknown body", "a.toml:8:1: unknown joint", "a.toml:9:1: 'tone'",
        "a.toml:11:1: unknown key", "b.toml:8:8: ", "b.toml:9:8: ", "missing.toml: cannot read"}) {
    at = ("\n" + outcome.err).find("\n" + std::string(place), at);
    REQUIRE_MESSAGE(at != std::string::npos, place, " is not next in ", outcome.err);
  }
  CHECK(folder.run("sprite check good.toml").status == 0);
  CHECK(folder.run("sprite check").status == 2);
}

TEST_CASE("what is past a limit is refused") {
  const std::string long_path =
      "[[part]]\npath = 'M0 0" + repeated("h1h-1", limits::path_points / 4 + 1) + "'\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"#" + std::string(limits::file_bytes, ' '), "the file is over"},
      {repeated("a.", 100'000) + "a = 1", "more than 32 dots"},
      {"[" + repeated("a.", 100'000) + "a]", "more than 32 dots"},
      {"a = " + repeated("[", 100'000), "depth"},
      {"a = " + repeated("[", 40) + repeated("]", 40), "nest more than 32 deep"},
      {numbered("k@ = 1\n", limits::keys), "more than 80000 keys"},
      {numbered("[@.a]\n", limits::keys / 2), "more than 80000 keys"},
      {numbered("[clip.c@]\nframes = 1024\nx = [" + repeated("{ wave = 1 },", 1000) + "]\n", 5),
       "frames times keys and waves"},
      {"a = [" + repeated("1,", limits::list_items + 1) + "]", "list items"},
      {repeated("[[part]]\n", limits::parts), "at most 4096 parts"},
      {long_path + long_path, "more than 200000 points"},
      {"[joint]\n" + numbered("j@ = [0, 0]\n", limits::joints + 1), "at most 512 joints"},
      {numbered("[clip.c@]\n", limits::clips + 1), "at most 512 clips"},
      {numbered("[skin.s@]\n", limits::outfits + 1), "at most 512 skins"},
      {"[palette]\n" + numbered("c@ = 'red'\n", limits::colors + 1), "at most 1024 palette entries"},
      {"[clip.a]\nframes = 1025", "'frames' must be from 1 to 1024"},
      {"[clip.a]\nseconds = 1e9", "'seconds' must be from"},
      {"[clip.a]\nx = [" + repeated("{ wave = 1 },", limits::curve_terms + 1) + "]",
       "at most 1024 keys and waves"},
      {"[[part]]\nblob = { radius = 1e30 }", "to 4096"},
      {"[[part]]\npath = 'M0 0H5000V1'", "to 4096"},
      {"[[part]]\nstar = { radius = 5, points = 100000 }", "to 256"},
      {"stroke = 1e12", "to 256"},
      {"id = '" + std::string(limits::name_bytes + 1, 'a') + "'", "at most 120 bytes"},
      {"[joint]\nbody = { scale = 16 }\nhead = { scale = 16 }\near_near = { scale = 16 }", "absurd size"},
      {numbered("k@ = 1\n", 500), "stopped after 100 problems"},
  };
  for (const auto& each : cases) check_says(problems_in(bare_file(ball + each.first)), each.second);
}

TEST_CASE("what is just within the limits is drawn") {
  const Character crowded =
      parse_character(bare_file(repeated("[[part]]\nbox = { size = 2 }\n", limits::parts)));
  CHECK(ink_area(portrait(crowded)) == doctest::Approx(4));
  const Character giant = parse_character(bare_file("[[part]]\nblob = { radius = 4096 }"));
  CHECK(bake(giant.look(), Pose{}, 1.0 / 64).width() == 128);
  check_says(error_of([&] { portrait(giant); }), "pixels");
}

}  // namespace
}  // namespace sprite::testing
