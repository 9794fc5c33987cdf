#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include <sprite/character.hpp>

#include <sprite/animation.hpp>

#include "support/scratch_folder.hpp"

using namespace sprite;
using namespace sprite::testing;
using nlohmann::json;

namespace {

constexpr auto bow_down =
    "format = 1\n[clip.bow_down]\nframes = 3\nstretch = { keys = [[0, 1], [1, 0.5]] }\n";

}  // namespace

TEST_CASE("every command takes a file of moves, and none writes over it") {
  const ScratchFolder folder;
  folder.write("m.toml", bow_down);
  for (const std::string command : {"frame slime -o a.png", "gallery slime --skins -o b.png",
                                    "anim slime -o c.png", "sheet slime -o out", "plan slime"}) {
    CAPTURE(command);
    CHECK(folder.run("sprite " + command + " --clip bow_down").status == 1);
    CHECK(folder.run("sprite " + command + " --clip bow_down --moves m.toml --no-effects").status == 0);
  }
  CHECK(json::parse(folder.run("sprite list cat --json --moves m.toml").out)["characters"][0]["clips"][14] ==
        "bow_down");
  CHECK(folder.run("sprite list --moves m.toml").out.find("bow_down") != std::string::npos);

  folder.write("slime.json", bow_down);
  folder.write("m.png", bow_down);
  folder.write("own.toml", "format = 1\nlike = 'slime'\nmoves = 'm.png'\n");
  for (const std::string command : {"sheet slime -o . --clip idle --moves slime.json",
                                    "frame slime -o m.png --moves m.png", "anim slime -o m.png --moves m.png",
                                    "gallery slime -o m.png --moves m.png", "frame own.toml -o m.png"}) {
    CAPTURE(command);
    CHECK(folder.run("sprite " + command + " --force").err.find("is drawn from this file") !=
          std::string::npos);
  }
  CHECK(folder.read("slime.json") == bow_down);
  CHECK(folder.read("m.png") == bow_down);
}

TEST_CASE("--no-effects leaves out the flash, and changes nothing in a clip without one") {
  const ScratchFolder folder;
  folder.write("m.toml", "format = 1\n[clip.lit]\nflash = 1\n[clip.unlit]\nflash = 0\n");
  const auto drawn = [&](const std::string& options) {
    REQUIRE(folder.run("sprite frame slime -o a.png --force --moves m.toml " + options).status == 0);
    return folder.read("a.png");
  };
  const std::string plain = drawn("--clip unlit");
  CHECK((drawn("--clip lit") != plain));
  CHECK((drawn("--clip lit --no-effects") == plain));
}

TEST_CASE("every command draws portraits, and their sheet holds the expressions in squares") {
  const ScratchFolder folder;
  for (const std::string command :
       {"frame dog -o a.png", "gallery dog -o b.png", "anim dog -o c.png --shadow", "plan dog",
        "sheet dog -o out --height 40 --shadow"})
    CHECK_MESSAGE(folder.run("sprite " + command + " --portrait").status == 0, command);
  if (sprite::can_encode(sprite::AnimationFormat::gif))
    CHECK(folder.run("sprite anim dog -o c.gif --shadow --portrait").status == 0);
  const json frames = json::parse(folder.read("out/dog.json"))["frames"];
  CHECK(frames.size() == 14 * 24);
  CHECK(frames.contains("dog/sad_talk/0000"));
  for (const json& frame : frames) CHECK(frame["sourceSize"] == json{{"w", 40}, {"h", 40}});
}

TEST_CASE("list shows the groups, the weapon kinds and the temperaments") {
  const ScratchFolder folder;
  const json list = json::parse(folder.run("sprite list --json").out);
  const std::string table = folder.run("sprite list").out;
  CHECK(list["clip_groups"]["life"] ==
        json{"spawn", "stun", "carry", "sit", "wave", "point", "dance", "laugh"});
  CHECK(list["clip_groups"].size() == 5);
  CHECK(list["characters"][0]["all_clips"].size() >= 40);
  CHECK(list["weapons"].size() == 16);
  for (const char* word : {"platforming", "wall_slide", "pincers", "menacing"})
    CHECK(table.find(word) != std::string::npos);

  // A character file takes these temperaments, and names the same ones when it is given another.
  std::string listed;
  for (const std::string name : list["temperaments"]) {
    CHECK_NOTHROW(parse_character("format = 1\nlike = 'slime'\ntemperament = '" + name + "'"));
    listed += (listed.empty() ? "" : ", ") + name;
  }
  CHECK_THROWS_WITH(parse_character("format = 1\nlike = 'slime'\ntemperament = 'zzzzzzzzzz'"),
                    doctest::Contains(listed.c_str()));
}

TEST_CASE("check warns of a clip that moves nothing, and knows a file of moves") {
  const ScratchFolder folder;
  const std::string flutter = "[clip.flutter]\nflap = { keys = [[0, -1], [1, 1]] }\n";
  folder.write("box.toml",
               "format = 1\nname = 'box'\nbody = 'blob'\n[[part]]\njoint = 'root'\nfill = 'red'\n"
               "path = 'M-9 0 V-9 H9 V0 Z'\n" +
                   flutter);
  const Outcome box = folder.run("sprite check box.toml");
  CHECK(box.status == 0);
  CHECK(box.err.find("box.toml: warning: the clip 'flutter' moves nothing on this blob\n") !=
        std::string::npos);
  CHECK(folder.run("sprite check knight dog spider bat slime").err == "");

  folder.write("m.toml", bow_down + flutter);
  const Outcome moves = folder.run("sprite check m.toml");
  CHECK(moves.status == 0);
  CHECK(moves.out == "m.toml: ok (a file of moves, tried on each body; it adds bow_down, flutter)\n");
  CHECK(moves.err.starts_with("m.toml: warning: the clip 'flutter' moves nothing on a "));
  CHECK(moves.err.find("flyer") == std::string::npos);

  folder.write("bad.toml", "format = 1\n[clip.a]\nleen = 1\n");
  for (const std::string arguments : {"bad.toml", "cat dog --moves bad.toml"}) {
    const Outcome bad = folder.run("sprite check " + arguments);
    CHECK(bad.status == 1);
    CHECK(bad.err == "bad.toml:3:1: unknown key 'leen'; did you mean 'lean'?\n");
  }
  folder.write("typo.toml", "format = 1\nlkie = 'cat'\n" + flutter);
  CHECK(folder.run("sprite check typo.toml").err.find("did you mean 'like'?") != std::string::npos);
}
