#include <doctest/doctest.h>

#include <sprite/files.hpp>

#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

std::string file_like(const std::string& base, const std::string& rest = "") {
  return "format = 1\nlike = \"" + base + "\"\n" + rest;
}

}  // namespace

TEST_CASE("a built-in's moves and hands give way to a file however many files lie between") {
  const ScratchFolder folder;
  const std::string own = "[clip.wave]\nlean = 0.2\n[socket]\nhand_near = { at = [9, -9] }\n";
  const Character direct = parse_character(file_like("slime", own));
  write_file(folder / "a.toml", file_like("slime"));
  write_file(folder / "b.toml", file_like("a.toml"));
  for (const char* base : {"a.toml", "b.toml"}) {
    const Character far = parse_character(file_like(base, own), folder / "c.toml");
    CHECK(far.clip("wave").pose(0.5) == Pose{.lean = 0.2});
    CHECK(far.clips().size() == direct.clips().size());
    for (const Facing facing : {Facing::right, Facing::down}) {
      const Marker hand = *far.anatomy({.facing = facing}).socket("hand_near");
      CHECK(hand.parent != "holder_near");
      CHECK(hand.at == direct.anatomy({.facing = facing}).socket("hand_near")->at);
    }
  }

  // What a file between has changed is merged with, as any file's is.
  write_file(folder / "a.toml", file_like("slime", "[clip.wave]\nlike = \"wave\"\ntilt = 0.25\n"));
  const Pose pose = parse_character(file_like("b.toml", own), folder / "c.toml").clip("wave").pose(0.5);
  CHECK(pose.tilt == 0.25);
  CHECK(pose.lean == 0.2);
}

TEST_CASE("what is tucked under a part does not show when a palette makes that translucent") {
  const std::string glass = "[palette]\njelly = \"#6fdc7480\"\n";
  std::string without;
  for (const std::string id : {"wave_nub", "point_nub", "holder_far", "holder_near", "kick_nub"})
    without += "[[part]]\nid = \"" + id + "\"\nremove = true\n";
  const Frame wanted = portrait(parse_character(file_like("slime", glass + without)));
  CHECK(compare(portrait(parse_character(file_like("slime", glass))), wanted).largest == 0);
  CHECK(compare(portrait(builtin("slime"), {}, {.colors = {{"jelly", "#6fdc7480"}}}), wanted).largest == 0);
}

TEST_CASE("'under' names another part, and what has no id goes too") {
  const auto tucked = [](const std::string& cover) {
    return bare_file("[[part]]\nunder = \"" + cover +
                     "\"\nblob = { at = [0, -9], radius = 4 }\n"
                     "[[part]]\nid = \"shell\"\nblob = { at = [0, -9], radius = 9 }\n");
  };
  check_says(problems_in(tucked("shel")), "f.toml:7:1: unknown part id 'shel'; did you mean 'shell'?");
  check_says(problems_in(tucked("shell") + "under = \"shell\"\n"), "cannot be under itself");
  check_says(problems_in(tucked("shell") + "[[view.up.part]]\nid = \"shell\"\nunder = \"lid\"\n"),
             "unknown part id 'lid'");

  const ScratchFolder folder;
  write_file(folder / "a.toml", tucked("Shell"));
  const std::string moved = "[[part]]\nid = \"shell\"\nblob = { at = [30, -9], radius = 9 }\n";
  const Frame frame = portrait(parse_character(file_like("a.toml", moved), folder / "b.toml"));
  CHECK(frame.bounds().x > 20);
}

}  // namespace sprite::testing
