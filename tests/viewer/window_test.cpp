#include <doctest/doctest.h>

#include "desktop.hpp"
#include "model/cast.hpp"
#include "model/numbers.hpp"
#include "pip.hpp"
#include "support/pictures.hpp"

namespace sprite::testing {
namespace {

bool shows(const Desktop& desktop, std::uint32_t rgb) {
  return eventually([&] { return count_pixels(desktop.screen(), rgb) > 500; });
}

bool mentions(const Desktop& desktop, const std::string& pointer, const std::string& text) {
  return eventually([&] { return desktop.state(pointer).dump().find(text) != std::string::npos; });
}

TEST_CASE("a scripted run opens on the gallery, does not thrash, and repeats exactly") {
  const Desktop desktop(960, 600);
  REQUIRE(desktop.run_viewer("--quit-after 30 --screenshot one.png").status == 0);
  const nlohmann::json first = desktop.state("");
  CHECK(first["view"] == "gallery");
  CHECK(first["shown"] == 30);
  CHECK(first["hits"] > first["misses"]);
  CHECK(first["frames"] == first["misses"]);
  CHECK(first["pixels"] > 0);
  CHECK(first["evictions"] == 0);
  CHECK(first["advice"]["verdict"] == "fits");
  CHECK(first["controls"].contains("cache/frames"));
  CHECK(read_png(desktop.folder / "one.png").width() == 960);

  REQUIRE(desktop.run_viewer("--quit-after 30 --screenshot two.png").status == 0);
  CHECK(desktop.state("") == first);
  CHECK((desktop.folder.read("one.png") == desktop.folder.read("two.png")));

  REQUIRE(desktop.run_viewer("cat dog --quit-after 20 --max-frames 4 --max-pixels 1e6").status == 0);
  CHECK(desktop.state("/frames") == 4);
  CHECK(desktop.state("/max_pixels") == 1'000'000);
  CHECK(desktop.state("/evictions") > 0);
}

TEST_CASE("a HiDPI screen gets the same layout with twice the pixels") {
  const Desktop plain(960, 600);
  const Desktop fine(1920, 1200, 192);
  for (const Desktop* desktop : {&plain, &fine})
    REQUIRE(desktop->run_viewer("cat --view studio --quit-after 2").status == 0);
  CHECK(fine.state("/controls/pause/2") == 2 * plain.state("/controls/pause/2").get<int>());
  CHECK(fine.state("/pixels") > 3 * plain.state("/pixels").get<int>());
}

TEST_CASE("choose, dress, step, export, roll and save a character") {
  Desktop desktop;
  desktop.start_viewer("dog cat --paused");
  desktop.click("gallery/clip/run");
  REQUIRE(desktop.becomes("/gallery/clip", "run"));
  desktop.click("card/cat");
  REQUIRE(desktop.becomes("/studio/character", "cat"));
  CHECK(desktop.state("/studio/clip") == "run");

  desktop.xdotool("key Right Right Right Left");
  CHECK(desktop.becomes("/studio/frame", 2));
  desktop.click("studio/timeline", 0);
  CHECK(desktop.becomes("/studio/frame", 0));
  desktop.click("studio/skin");
  desktop.click("studio/skin/arctic");
  desktop.click("wear/cape");
  desktop.click("studio/flip");
  desktop.type("studio/scale/value", "1.5");
  desktop.click("panel/Export");
  desktop.click("export/clips");
  desktop.click("export/clips/only run");
  desktop.type("export/folder", "art");
  REQUIRE(desktop.becomes("/studio/command",
                          "sprite sheet cat -o art --clip run --scale 1.5 --flip --skin arctic --wear cape"));
  desktop.folder.write("art/cat.png", "mine");
  desktop.click("export/start");
  REQUIRE(mentions(desktop, "/notice", "Nothing was written"));
  CHECK(desktop.folder.read("art/cat.png") == "mine");
  desktop.click("export/force");
  REQUIRE(mentions(desktop, "/notice", "Exported"));
  CHECK(read_png(desktop.folder / "art/cat.png").width() > 50);

  desktop.click("seed/roll");
  REQUIRE(mentions(desktop, "/studio/command", "sprite new --seed"));
  desktop.type("save/file", "rolled.toml");
  desktop.click("save/start");
  REQUIRE(desktop.becomes("/characters/2/file", "rolled.toml"));
  CHECK(desktop.folder.run("sprite check rolled.toml").status == 0);

  desktop.xdotool("key q");
  CHECK(eventually([&] { return desktop.viewer().exit_status() == 0; }));
}

TEST_CASE("a clip is picked by group and layered, with or without effects") {
  Desktop desktop(960, 600);
  desktop.folder.write("m.toml", "format = 1\n[clip.nod]\ntilt = 1\n");
  desktop.start_viewer("dog --paused --moves m.toml --no-effects");
  desktop.click("gallery/group");
  desktop.click("gallery/group/own");
  REQUIRE(desktop.becomes("/gallery/clip", "nod"));
  desktop.click("gallery/group");
  desktop.click("gallery/group/platforming");
  desktop.click("gallery/clip/swim");
  desktop.click("gallery/layer");
  desktop.click("gallery/layer/attack");
  REQUIRE(desktop.becomes("/gallery/clip", "swim+attack"));
  desktop.click("card/dog");
  REQUIRE(desktop.becomes("/studio/clip", "swim+attack"));
  CHECK(desktop.state("/effects") == false);
  desktop.click("studio/effects");
  CHECK(desktop.becomes("/effects", true));
  desktop.click("studio/layer");
  desktop.click("studio/layer/no layer");
  CHECK(desktop.becomes("/studio/clip", "swim"));
}

TEST_CASE("a facing is picked from the list or by key, and goes from the gallery to the studio") {
  Desktop desktop(960, 600);
  desktop.start_viewer("dog --paused");
  desktop.click("gallery/facing");
  desktop.click("gallery/facing/down");
  REQUIRE(desktop.becomes("/gallery/facing", "down"));
  desktop.click("card/dog");
  REQUIRE(desktop.becomes("/studio/facing", "down"));
  desktop.xdotool("key t t");
  REQUIRE(desktop.becomes("/studio/facing", "left"));
  desktop.xdotool("key shift+t");
  REQUIRE(desktop.becomes("/studio/facing", "down_left"));
  desktop.click("studio/turnaround");
  CHECK(desktop.becomes("/studio/turnaround", true));
  desktop.click("panel/Export");
  CHECK(mentions(desktop, "/studio/command", "--facing down_left"));
  desktop.click("export/facings");
  desktop.click("export/facings/8 directions");
  desktop.click("export/mirror");
  CHECK(mentions(desktop, "/studio/command", "--directions 8 --mirror"));
}

TEST_CASE("the wheel, Escape and the editing keys reach the controls") {
  Desktop desktop;
  desktop.start_viewer("knight --view studio --paused");
  for (const auto& [opener, inside] :
       {std::pair{"studio/skin", "studio/skin/dread"}, std::pair{"color/cloth", "picker"}}) {
    desktop.click(opener);
    desktop.point_at(inside);
    desktop.xdotool("key Escape");
    const std::string control = inside;
    REQUIRE(eventually([&] { return !desktop.state("/controls").contains(control); }));
    CHECK(desktop.state("/view") == "studio");
  }

  desktop.type("studio/scale/value", "1");
  REQUIRE(desktop.becomes("/studio/command", "sprite sheet knight -o out"));
  desktop.point_at("studio/stage");
  desktop.xdotool("click 4");
  REQUIRE(mentions(desktop, "/studio/command", "--scale"));

  desktop.click("panel/Export");
  desktop.click("export/folder");
  desktop.xdotool("key a b ctrl+a r t q BackSpace Home a Return");
  CHECK(mentions(desktop, "/studio/command", "-o art "));
}

TEST_CASE("the screen follows a file as it is saved, broken and mended, and rests while paused") {
  Desktop desktop(960, 600);
  desktop.folder.write("pip.toml", pip("#ff0000"));
  desktop.start_viewer("pip.toml --view studio");
  REQUIRE(shows(desktop, 0xff0000));

  // The error has letters that the fonts must be rebuilt for.
  desktop.folder.write("pip.toml", pip("красный"));
  REQUIRE(mentions(desktop, "/characters/0/errors/0", "pip.toml:6:"));
  CHECK(desktop.state("/controls").contains("error"));
  const nlohmann::json hits = desktop.state("/hits");
  CHECK(eventually([&] { return desktop.state("/hits") > hits; }));
  CHECK(shows(desktop, 0xff0000));

  desktop.xdotool("key space");
  REQUIRE(desktop.becomes("/playing", false));
  desktop.folder.write("badge.png", plain_png("#00ff00"));
  std::filesystem::rename(desktop.folder.write("pip.new", pip("#0000ff", badge("badge.png"))),
                          desktop.folder / "pip.toml");
  CHECK(shows(desktop, 0x0000ff));
  CHECK(desktop.becomes("/characters/0/errors", nlohmann::json::array()));
  desktop.folder.write("badge.png", plain_png("#ff00ff"));
  CHECK(shows(desktop, 0xff00ff));

  // A stretch must come in which it draws nothing, and sleeps but for its looks at the files. The slower the
  // machine, the less often it wakes.
  viewer::Stopwatch since;
  nlohmann::json shown;
  std::int64_t sleeps = 0;
  CHECK(eventually([&] {
    if (since.seconds() < 0.5) return false;
    const double looks = std::exchange(since, {}).seconds() / viewer::Cast::poll_seconds;
    const bool drew = std::exchange(shown, desktop.state("/shown")) != shown;
    const std::int64_t before = std::exchange(sleeps, desktop.viewer().sleeps());
    return !drew && sleeps > before && sleeps - before < 3 * looks;
  }));
}

TEST_CASE("the inspector shows a thrash and cures it, and looking changes nothing") {
  Desktop desktop;
  desktop.start_viewer("cat dog slime");
  desktop.type("cache/frames/value", "16");
  REQUIRE(desktop.becomes("/advice/verdict", "thrashing"));
  desktop.click("cache/cure");
  REQUIRE(desktop.becomes("/advice/verdict", "fits"));
  CHECK(desktop.state("/max_frames") > 16);

  desktop.click("pause");
  REQUIRE(desktop.becomes("/playing", false));
  const auto counters = [&] {
    return std::array{desktop.state("/hits"), desktop.state("/misses"), desktop.state("/frames")};
  };
  const auto before = counters();
  desktop.point_at("entry/1");
  desktop.click("list/Totals");
  desktop.click("list/Decor");
  desktop.click("cache/guard");
  REQUIRE(desktop.becomes("/guard", false));
  CHECK(counters() == before);

  desktop.click("cache/pixels", 0);
  CHECK(desktop.becomes("/max_pixels", 1000));
  desktop.click("cache/on");
  CHECK(desktop.becomes("/advice/verdict", "off"));
  desktop.click("cache/budget");
  CHECK(desktop.becomes("/budget", true));
}

TEST_CASE("the crowd goes from 1 to 50,000, with each painter") {
  Desktop desktop(960, 600);
  desktop.start_viewer("slime --paused");
  desktop.xdotool("key 3");
  desktop.point_at("crowd/count");
  desktop.xdotool("mousedown 1 mousemove 900 20 mouseup 1");
  CHECK(desktop.becomes("/crowd/count", 50'000));
  desktop.click("crowd/count", 0);
  CHECK(desktop.becomes("/crowd/painted", 1));
  desktop.click("crowd/cairo");
  CHECK(desktop.becomes("/crowd/painter", "cairo"));
  desktop.click("crowd/dirty");
  CHECK(desktop.becomes("/crowd/painter", "scene"));
  CHECK(shows(desktop, 0xff3db4));
}

}  // namespace
}  // namespace sprite::testing
