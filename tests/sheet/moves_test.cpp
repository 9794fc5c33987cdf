#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include <sprite/sheet.hpp>

#include "support/scratch_folder.hpp"

namespace sprite::testing {
namespace {

TEST_CASE("a group's name stands for its clips, unless the character has a clip of that name") {
  const Look slime = builtin("slime").look();
  CHECK(choose_clips(slime, {}).size() == 14);
  CHECK(choose_clips(slime, {"all"}).size() == 54);
  CHECK(choose_clips(slime, {"basic", "Combat", "platforming", "life", "expressions", "roll"}) ==
        choose_clips(slime, {"all"}));
  CHECK(choose_clips(slime, {"combat"}).front().name() == "ready");
  const Look own = parse_moves(slime.character(), "format = 1\n[clip.life]\nlean = 1\n").look();
  CHECK(choose_clips(own, {"life"}) == std::vector{own.clip("life")});
  CHECK(choose_clips(slime, {"life"}, std::array{own, slime}).size() == 8);
}

TEST_CASE("a sheet has the clips and the sockets of the look, with its weapon") {
  const Character armed = parse_character(R"(format = 1
like = "baker"
[accessory.pike]
socket = "hand_near"
weapon = "spear"
muzzle = [60, 0]
[[accessory.pike.part]]
path = "M0 -1 H60 V1 H0 Z"
fill = "red"
[clip.poke]
frames = 2
[[clip.poke.variant]]
weapon = "spear"
frames = 3
)");
  const Look look = armed.look({.wear = {"pike"}});
  const SheetClip clip =
      build_sheets(std::array{look}, {.clips = {"poke"}}).front().characters.at(0).clips.at(0);
  REQUIRE(clip.frames.size() == 3);
  const Anatomy exported{.sockets = clip.frames.front().sockets};
  REQUIRE(exported.socket("muzzle") != nullptr);
  CHECK(length(exported.socket("muzzle")->at - exported.socket("hand_near")->at) > 40);
}

TEST_CASE("a layered clip keeps its name in every format") {
  const std::map<std::string, std::string> spelled{{"css", ".slime-run\\2b shoot {"},
                                                   {"love", "[\"run+shoot\"] = "},
                                                   {"godot3", "\"run+shoot\""},
                                                   {"godot4", "\"run+shoot\""}};
  for (const std::string& format : sheet_formats()) {
    // Its one picture is named for the character alone.
    if (format == "rpgmaker") continue;
    CAPTURE(format);
    const ScratchFolder folder;
    const std::string wanted = spelled.contains(format) ? spelled.at(format) : "run+shoot";
    const auto files =
        export_sheet(builtin("slime").look(), folder.path(),
                     {.scale = 0.25, .clips = {"Run + Shoot"}, .format = format, .loose = true});
    CHECK(std::ranges::any_of(files, [&](const std::filesystem::path& file) {
      return file.extension() != ".html" && folder.read(file.string()).find(wanted) != std::string::npos;
    }));
    CHECK(std::filesystem::exists(folder / "slime/run+shoot/0000.png"));
  }
}

}  // namespace
}  // namespace sprite::testing
