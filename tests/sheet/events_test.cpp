#include <doctest/doctest.h>

#include <algorithm>

#include "sheet/footage.hpp"
#include "sheet/subjects.hpp"

namespace sprite::testing {
namespace {

void check_hit_frame(const Character& character, double fps) {
  INFO(character.name(), " at ", fps, " fps");
  const Clip attack = character.clip("attack");
  const Anatomy moment = character.anatomy(attack.pose(attack.events().at(0).at * attack.seconds()));
  const Sheet sheet = sheet_of(character.look(), {.scale = 0.25, .clips = {"attack"}, .jobs = 1, .fps = fps});
  int hits = 0;
  for (const SheetFrame& frame : sheet.characters.at(0).clips.at(0).frames) {
    if (frame.events.empty()) continue;
    ++hits;
    const auto box = std::ranges::find(frame.boxes, "attack", &Box::name);
    REQUIRE(box != frame.boxes.end());
    CHECK(std::abs(4 * box->rect.right() - moment.box("attack")->rect.right()) < 0.05);
  }
  CHECK(hits == 1);
}

TEST_CASE("a sheet's hit frame has the attack box of that moment, at any rate") {
  for (const char* name : {"knight", "dog", "spider", "bat", "slime"}) {
    for (const double fps : {0, 1, 4, 5, 6, 8, 12, 15, 16, 25, 30}) check_hit_frame(builtin(name), fps);
  }
  check_hit_frame(parse_character("format = 1\nlike = 'knight'\nclip.attack.frames = 6"), 0);
}

TEST_CASE("an animated picture shows each event's moment, however often the clip plays in it") {
  const auto blows = [](bool loop, int frames, double turns) {
    const Clip jab = make_clip({.name = "jab",
                                .loop = loop,
                                .curves = {{"strike", {.keys = {{0.36, 0}, {0.37, 1}, {0.38, 0}}}}},
                                .events = {{{"hit", 0.37}}}});
    return std::ranges::count_if(detail::poses_of(jab, frames, turns),
                                 [](const Pose& pose) { return pose.strike > 0.99; });
  };
  for (int frames = 3; frames <= 25; ++frames) {
    INFO(frames);
    for (const double turns : {1, 2, 3}) CHECK(blows(true, frames, turns) == turns);
    for (const double turns : {0.5, 1.0, 2.4}) CHECK(blows(false, frames, turns) == 1);
    CHECK(blows(false, frames, 0.3) == 0);
  }
}

}  // namespace
}  // namespace sprite::testing
