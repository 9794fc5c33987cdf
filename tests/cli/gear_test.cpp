#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include <string>

#include "support/scratch_folder.hpp"

using namespace sprite::testing;
using nlohmann::json;

TEST_CASE("several skins go in one atlas, with their separate items") {
  const ScratchFolder folder;
  const std::string sheet = "sprite sheet knight --clip jump --scale 0.3 ";
  REQUIRE(folder.run(sheet + "-o a --skin 'default, DREAD' --separate hat,sword --color hat=red").status ==
          0);
  const json atlas = json::parse(folder.read("a/knight.json"));
  for (const char* key : {"knight/jump", "knight+sword/jump", "knight-dread/jump", "knight-dread+sword/jump"})
    CHECK(atlas["clips"].contains(key));
  CHECK(atlas["gear"]["knight-dread"]["items"]["sword"]["character"] == "knight-dread+sword");
  REQUIRE(folder.run(sheet + "-o b --skin default,dread --separate hat,sword").status == 0);
  CHECK(folder.read("a/knight.png") != folder.read("b/knight.png"));

  REQUIRE(folder.run(sheet + "cat -o c --skin default,dread --atlas all").status == 0);
  CHECK(json::parse(folder.read("c/all.json"))["clips"].size() == 3);
  CHECK(folder.run(sheet + "-o d --skin dread,drear").err.find("unknown skin 'drear'") != std::string::npos);
  CHECK(folder.run(sheet + "-o d --separate hat --format css").err.find("--separate") != std::string::npos);
}
