#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include <sprite/renderer.hpp>

#include "decoders.hpp"
#include "readers.hpp"
#include "subjects.hpp"

namespace sprite::testing {
namespace {

using Json = nlohmann::json;

void check_round_trip(const Look& look, SheetOptions options) {
  const Character character = look.character();
  for (const std::string& format : packed_formats()) {
    CAPTURE(format);
    const ScratchFolder folder;
    options.format = format;
    export_sheet(look, folder.path(), options);
    const std::map<std::string, ReadClip> clips = read_sheet(folder, character.name(), format);
    REQUIRE(clips.size() == options.clips.size());
    for (const std::string& name : options.clips) {
      CAPTURE(name);
      const Clip clip = character.clip(name);
      const ReadClip& read = clips.at(name);
      CHECK(read.loops == clip.loops());
      REQUIRE(std::ssize(read.frames) == clip.frames());
      const Picture page = decode_png(folder.read(read.frames.front().image));
      CHECK(std::max(page.width, page.height) <= options.max_size);
      double time = 0;
      for (int i = 0; i < clip.frames(); ++i) {
        const ReadFrame& frame = read.frames[i];
        CHECK(frame.image == read.frames.front().image);
        CHECK(!frame.rect.empty());
        CHECK(frame.rect.intersected({0, 0, page.width, page.height}) == frame.rect);
        CHECK(shows(page, frame.rect, frame.rect.x + frame.pivot_x, frame.rect.y + frame.pivot_y,
                    bake(look, clip.frame_pose(i), options.scale)));
        CHECK(std::abs(time - 1000 * clip.frame_start(i)) <= 1);
        time += frame.milliseconds;
      }
      CHECK(time == doctest::Approx(std::round(1000 * clip.seconds())));
    }
  }
}

Json json_of(const Sheet& sheet, const std::string& format = "json", std::size_t file = 0) {
  return Json::parse(describe_sheet(sheet, format).at(file).bytes);
}

TEST_CASE("in every format, each frame rebuilt from page and metadata equals the render") {
  const Look look = probe().look();
  SUBCASE("off-centre, airborne and blank frames") { check_round_trip(look, {.clips = probe_clips()}); }
  SUBCASE("a built-in, at an odd scale") {
    check_round_trip(builtin("bat").look(), {.scale = 0.7, .clips = {"jump"}});
  }
  SUBCASE("untrimmed, on several pages") {
    check_round_trip(look,
                     {.clips = probe_clips(), .max_size = 256, .trim = false, .merge = false, .padding = 4});
  }
  SUBCASE("in a grid, with every kind of spacing") {
    check_round_trip(look, {.clips = probe_clips(),
                            .layout = SheetLayout::grid,
                            .columns = 5,
                            .margin = 0,
                            .padding = 3,
                            .border = 2,
                            .extrude = 1,
                            .power_of_two = true});
  }
}

TEST_CASE("the default sheet is one JSON file for both Phaser and PixiJS") {
  const ScratchFolder folder;
  const std::vector<std::filesystem::path> files = export_sheet(probe().look(), folder.path());
  CHECK(files == std::vector{folder / "probe.png", folder / "probe.json", folder / "sprite-pixi.js",
                             folder / "probe.html"});
  const Json json = Json::parse(folder.read("probe.json"));
  CHECK(json["anims"].size() == probe().clips().size());
  CHECK(json["meta"]["scale"] == "1");
  CHECK(!json["meta"].contains("related_multi_packs"));
  for (const Json& anim : json["anims"]) {
    const std::vector<std::string> names = json["animations"][anim["key"].get<std::string>()];
    CHECK(names.front() == anim["key"].get<std::string>() + "/0000");
    CHECK(std::ranges::is_sorted(names));
    REQUIRE(anim["frames"].size() == names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
      const Json& frame = json["frames"][names[i]];
      CHECK(anim["frames"][i] == Json{{"key", "probe"}, {"frame", names[i]}});
      CHECK(std::abs(1000 / anim["frameRate"].get<double>() - frame["duration"].get<double>()) < 1);
      CHECK(frame["duration"].is_number_integer());
      CHECK(frame["anchor"]["x"] == 0.5);
      CHECK(frame["sourceSize"]["w"].get<int>() % 2 == 0);
    }
  }
}

TEST_CASE("pages link from the first only, and each clip names its own page's texture") {
  const Sheet sheet = sheet_of(probe().look(), {.clips = probe_clips(), .max_size = 90});
  REQUIRE(sheet.pages.size() == 2);
  CHECK(json_of(sheet)["meta"]["related_multi_packs"] == Json::array({"probe-1.json"}));
  const Json second = json_of(sheet, "json", 1);
  CHECK(second["meta"]["related_multi_packs"] == Json::array());
  CHECK(!second.contains("pack"));
  CHECK(second["meta"]["image"] == "probe-1.png");
  CHECK(second["anims"][0]["frames"][0]["key"] == "probe-1");
}

TEST_CASE("the JSON carries sockets, boxes and stride speed, in the sheet's pixels") {
  const Character knight = builtin("knight");
  for (const bool flip : {false, true}) {
    const Json json =
        json_of(sheet_of(knight.look(), {.scale = 0.5, .clips = {"walk", "attack"}, .flip = flip}));
    CHECK(knight.clip("walk").stride_speed() > 0);
    CHECK(std::abs(json["clips"]["knight/walk"]["strideSpeed"].get<double>() -
                   knight.clip("walk").stride_speed() / 2) < 0.01);
    const Clip attack = knight.clip("attack");
    for (int i = 0; i < attack.frames(); ++i) {
      const Json& frame = json["frames"][json["animations"]["knight/attack"][i].get<std::string>()];
      const Anatomy anatomy = knight.anatomy(attack.frame_pose(i));
      const auto is_half = [](const Json& pixels, double units) {
        return std::abs(pixels.get<double>() - units / 2) < 0.01;
      };
      REQUIRE(!anatomy.sockets.empty());
      for (const Marker& socket : anatomy.sockets) {
        CHECK(is_half(frame.at("sockets").at(socket.name).at("x"), flip ? -socket.at.x : socket.at.x));
        CHECK(is_half(frame.at("sockets").at(socket.name).at("y"), socket.at.y));
      }
      REQUIRE(!anatomy.boxes.empty());
      CHECK(frame.at("boxes").size() == anatomy.boxes.size());
      for (const Box& box : anatomy.boxes) {
        CHECK(is_half(frame.at("boxes").at(box.name).at("x"), flip ? -box.rect.right() : box.rect.x));
        CHECK(is_half(frame.at("boxes").at(box.name).at("h"), box.rect.height));
      }
    }
  }
}

TEST_CASE("an event belongs to the frame that is showing when it happens") {
  const Json frames = json_of(sheet_of(probe().look(), {.clips = {"leap"}}))["frames"];
  std::vector<std::vector<std::string>> events;
  for (const Json& frame : frames) events.push_back(frame["events"]);
  CHECK(events == decltype(events){{"launch"}, {}, {}, {"peak"}, {}, {"done"}});
}

TEST_CASE("Godot 4 gets the keys that its loader requires") {
  const auto files = describe_sheet(sheet_of(probe().look(), {.clips = {"leap"}}), "godot4");
  for (const char* part : {"[gd_resource type=\"SpriteFrames\" load_steps=8 format=3]",
                           R"([ext_resource type="Texture2D" path="probe.png" id="1"])",
                           R"({"duration": 1.0, "texture": SubResource("6")}])", R"("name": &"leap")"})
    CHECK(contains(files.at(0).bytes, part));
  for (const char* part :
       {R"(type="AnimatedSprite2D")", R"(sprite_frames = ExtResource("1"))", R"(animation = &"leap")"})
    CHECK(contains(files.at(1).bytes, part));
}

TEST_CASE("quotes and markup in a name stay text") {
  const std::string name = R"(a"</script><b>&'\]:)";
  const std::string clip = R"(x"}\<!--)";
  const Look look = probe(name, clip).look();
  const auto text_in = [&](const std::string& format) {
    return describe_sheet(sheet_of(look, {.clips = {clip}, .format = format}), format).at(0).bytes;
  };
  CHECK(Json::parse(text_in("json"))["frames"][name + "/" + clip + "/0000"]["events"][0] == clip);
  CHECK(Json::parse(text_in("aseprite"))["meta"]["frameTags"][0]["name"] == name + "/" + clip);
  CHECK(contains(text_in("godot4"), R"("name": &"x\"}\\<!--",)"));
  CHECK(contains(text_in("godot3"), R"("name": "x\"}\\<!--",)"));
  CHECK(contains(text_in("love"), R"(["x\"}\\<!--"] = )"));
  CHECK(contains(text_in("libgdx"),
                 "\n"
                 R"(a"</script><b>&'\]_/x"}\<!--)"
                 "\n"));
  CHECK(contains(text_in("sparrow"),
                 R"(name="a&quot;&lt;/script&gt;&lt;b&gt;&amp;&apos;\]:/x&quot;}\&lt;!--/0000")"));
  CHECK(text_in("css").find_first_of("<>'") == std::string::npos);
  const std::string html = preview_sheet(sheet_of(look, {.clips = {clip}})).bytes;
  CHECK(!contains(html, "<b>"));
  CHECK(!contains(html, "<!--"));
}

TEST_CASE("what XML cannot hold is left out of frame and file names, which still agree") {
  const Look look = probe("a\uffff", "b\ufffe").look();
  const Sheet sheet = sheet_of(look, {.clips = {"b\ufffe"}, .frame_name = "{name}/{clip}/{frame}\t"});
  const std::vector<SheetFile> files = describe_sheet(sheet, "sparrow");
  CHECK(sheet.pages.at(0).image.path == "a_.png");
  CHECK(contains(files.at(0).bytes, R"(imagePath="a_.png")"));
  for (const SheetFile& file : files) CHECK(contains(file.bytes, R"("a_/b_/0000_")"));
  CHECK(!contains(files.at(0).bytes, "\xef\xbf"));
  const std::vector twins{probe("a\uffff").look(), probe("a_").look()};
  CHECK(contains(error_of([&] { build_sheets(twins, {.clips = {"wink"}, .atlas = "both"}); }), "two frames"));
}

TEST_CASE("a CSS name that ends in an escape stays apart from the word after it") {
  const Sheet sheet = sheet_of(probe("pip", "wow!").look(), {.clips = {"wow!"}, .format = "css"});
  CHECK(contains(describe_sheet(sheet, "css").at(0).bytes, R"(animation: pip-wow\21  )"));
}

TEST_CASE("a format refuses what it cannot hold") {
  const Sheet trimmed = sheet_of(probe().look(), {.clips = {"leap"}});
  CHECK(contains(error_of([&] { describe_sheet(trimmed, "css"); }), "trimmed"));
  CHECK(contains(error_of([&] { describe_sheet(trimmed, "godot"); }), "unknown format 'godot'"));
  const std::vector twins{probe("a b").look(), probe("a-b").look()};
  const Sheet both = build_sheets(twins, {.clips = {"wink"}, .format = "css", .atlas = "both"}).at(0);
  CHECK(contains(error_of([&] { describe_sheet(both, "css"); }), "'a-b-wink'"));
}

}  // namespace
}  // namespace sprite::testing
