#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <numbers>

#include <sprite/renderer.hpp>

#include "decoders.hpp"
#include "readers.hpp"
#include "subjects.hpp"

namespace sprite::testing {
namespace {

Pose turned(Pose pose, Facing facing) {
  pose.facing = facing;
  return pose;
}

/// `rect` of a picture, mirrored within itself.
Picture with_mirrored(Picture picture, const PixelRect& rect) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    const auto row = picture.pixels.begin() + std::ptrdiff_t{y} * picture.width;
    std::reverse(row + rect.x, row + rect.right());
  }
  return picture;
}

/// Whether a frame of a page is the bake of a view, or for a left facing its exact mirror image.
bool shows_facing(const Picture& page, const ReadFrame& frame, const Frame& view, Facing facing) {
  const PixelRect& rect = frame.rect;
  if (!is_mirrored(facing)) return shows(page, rect, rect.x + frame.pivot_x, rect.y + frame.pivot_y, view);
  return shows(with_mirrored(page, rect), rect, rect.right() - frame.pivot_x, rect.y + frame.pivot_y, view);
}

nlohmann::json described(const Sheet& sheet, const std::string& format = "json", std::size_t file = 0) {
  return nlohmann::json::parse(describe_sheet(sheet, format).at(file).bytes);
}

TEST_CASE("every format holds each clip in each facing, and the left ones are exact mirror images") {
  const Look look = builtin("knight").look();
  const Clip clip = look.character().clip("hurt");
  for (SheetOptions options :
       {SheetOptions{.directions = 8}, SheetOptions{.max_size = 256, .extrude = 1, .directions = 8},
        SheetOptions{.layout = SheetLayout::grid, .directions = 4},
        SheetOptions{.directions = 8, .mirror = true}}) {
    options.scale = 0.4;
    options.clips = {"hurt"};
    for (const std::string& format : packed_formats()) {
      // Its left classes have no frames of their own, which only a browser can judge.
      if (format == "css" && options.mirror) continue;
      CAPTURE(format);
      options.format = format;
      const ScratchFolder folder;
      export_sheet(look, folder.path(), options);
      const std::map<std::string, ReadClip> clips = read_sheet(folder, "knight", format);
      CHECK(std::ssize(clips) == (options.mirror ? 5 : options.directions));
      for (const Facing facing : facings(options.directions)) {
        if (options.mirror && is_mirrored(facing)) continue;
        const ReadClip& read =
            clips.at((format == "css" ? "hurt-" : "hurt/") + std::string(facing_name(facing)));
        REQUIRE(std::ssize(read.frames) == clip.frames());
        const Picture page = decode_png(folder.read(read.frames.front().image));
        for (const int i : {0, clip.frames() / 2}) {
          const Frame view = bake(look, turned(clip.frame_pose(i), view_of(facing)), options.scale);
          CHECK(shows_facing(page, read.frames[i], view, facing));
        }
      }
    }
  }
}

TEST_CASE("sockets, boxes, events and the stride follow the facing") {
  const Character knight = builtin("knight");
  const auto json =
      described(sheet_of(knight.look(), {.scale = 0.5, .clips = {"walk", "attack"}, .directions = 8}));
  CHECK(json["directions"] == 8);
  CHECK(json["mirrors"].empty());
  const auto is_about = [](const nlohmann::json& written, double value) {
    return std::abs(written.get<double>() - value) < 0.006;
  };
  for (const std::string name : {"walk", "attack"}) {
    const Clip clip = knight.clip(name);
    for (const Facing facing : facings()) {
      const std::string key = "knight/" + name + "/" + std::string(facing_name(facing));
      CAPTURE(key);
      CHECK(is_about(json["clips"][key]["strideVelocity"]["x"], clip.stride_velocity(facing).x / 2));
      CHECK(is_about(json["clips"][key]["strideVelocity"]["y"], clip.stride_velocity(facing).y / 2));
      CHECK(json["animations"][key][0] == key + "/0000");
      std::size_t events = 0;
      for (int i = 0; i < clip.frames(); ++i) {
        const auto& frame = json["frames"][json["animations"][key][i].get<std::string>()];
        const Anatomy anatomy = knight.anatomy(turned(clip.frame_pose(i), facing));
        events += frame["events"].size();
        for (const Marker& socket : anatomy.sockets) {
          const auto& written = frame["sockets"][socket.name];
          CHECK(is_about(written["x"], socket.at.x / 2));
          CHECK(is_about(written["y"], socket.at.y / 2));
          CHECK(is_about(written["depth"], socket.depth / 2));
          CHECK(written["flip"] == socket.flip);
        }
        CHECK(frame["boxes"].size() == anatomy.boxes.size());
        for (const Box& box : anatomy.boxes) CHECK(is_about(frame["boxes"][box.name]["x"], box.rect.x / 2));
      }
      CHECK(events == clip.events().size());
    }
  }
  const double speed = json["clips"]["knight/walk/up"]["strideSpeed"];
  CHECK(is_about(json["clips"]["knight/walk/left"]["strideVelocity"]["x"], -speed));
  CHECK(json["clips"]["knight/walk/up"]["strideVelocity"]["y"] < -speed / 3);
}

TEST_CASE("a mirrored sheet says on every page which clip to flip") {
  const Sheet sheet = sheet_of(
      probe().look(), {.clips = {"leap"}, .max_size = 64, .merge = false, .directions = 8, .mirror = true});
  REQUIRE(sheet.pages.size() > 1);
  const nlohmann::json mirrors{{"probe/leap/left", "probe/leap/right"},
                               {"probe/leap/down_left", "probe/leap/down_right"},
                               {"probe/leap/up_left", "probe/leap/up_right"}};
  for (const std::string format : {"json", "aseprite"}) {
    for (const std::size_t page : {0, 1}) CHECK(described(sheet, format, page)["mirrors"] == mirrors);
  }
  for (const std::string format : {"godot3", "godot4", "libgdx", "sparrow"})
    CHECK(nlohmann::json::parse(describe_sheet(sheet, format).back().bytes)["mirrors"] == mirrors);
}

TEST_CASE("one facing keeps the plain keys, and a height gives every facing one scale") {
  const Look look = builtin("dog").look();
  const Sheet side = sheet_of(look, {.clips = {"walk"}, .height = 30});
  const Sheet back = sheet_of(look, {.clips = {"walk"}, .height = 30, .facing = Facing::up});
  const Sheet all = sheet_of(look, {.clips = {"walk"}, .height = 30, .directions = 4});
  CHECK(back.characters[0].scale == side.characters[0].scale);
  CHECK(all.characters[0].scale == side.characters[0].scale);
  CHECK(back.pages[0].image.bytes != side.pages[0].image.bytes);
  CHECK(described(back)["animations"] == described(side)["animations"]);
  CHECK(described(back)["clips"]["dog/walk"] == described(all)["clips"]["dog/walk/up"]);
  CHECK(!described(back).contains("directions"));

  const Sheet left = sheet_of(look, {.clips = {"walk"}, .shadow = 0.3, .facing = Facing::left});
  const Sheet flipped = sheet_of(look, {.clips = {"walk"}, .shadow = 0.3, .flip = true});
  CHECK(left.pages[0].image.bytes == flipped.pages[0].image.bytes);
  CHECK(described(left) == described(flipped));
}

TEST_CASE("a baked shadow is that of the facing") {
  const Look look = builtin("dog").look();
  const Sheet sheet =
      sheet_of(look, {.clips = {"idle"}, .fps = 1, .shadow = 1, .margin = 0, .directions = 4});
  for (const SheetClip& clip : sheet.characters[0].clips) {
    const Facing view = view_of(clip.facing.value_or(Facing::right));
    const Frame figure = bake(look, turned(look.character().clip("idle").frame_pose(0), view));
    const Rect both = figure.bounds().united(bake_shadow(look, 1, view).bounds());
    CHECK(clip.frames[0].rect.width == both.width);
    CHECK(clip.frames[0].rect.height == both.height);
  }
}

TEST_CASE("a frame's name has its facing, after the clip or where the pattern says") {
  const auto last_loose = [](const std::string& pattern) {
    return sheet_of(probe().look(),
                    {.clips = {"wink"}, .frame_name = pattern, .loose = true, .directions = 4})
        .loose_frames.back()
        .path;
  };
  CHECK(last_loose(SheetOptions().frame_name) == "probe/wink/up/0003.png");
  CHECK(last_loose("{Facing}_{clip}{frame1}") == "up_wink4.png");
}

TEST_CASE("facings that cannot all be honoured are an error") {
  const Look look = probe().look();
  CHECK_THROWS_AS(sheet_of(look, {.mirror = true}), UnusedOption);
  CHECK_THROWS_AS(sheet_of(look, {.flip = true, .directions = 4}), UnusedOption);
  CHECK_THROWS_AS(sheet_of(look, {.facing = Facing::up, .directions = 4}), UnusedOption);
  CHECK(contains(error_of([&] { sheet_of(look, {.directions = 6}); }), "4 or 8"));
}

TEST_CASE("the table that the players' facings are tested against is that of facing_toward") {
  const char* const source = std::getenv("SPRITE_SOURCE_DIR");
  REQUIRE(source != nullptr);
  const auto table =
      nlohmann::json::parse(std::ifstream(std::string(source) + "/tests/engines/sectors.json"));
  const double hold = table["hold"];
  for (const int directions : {4, 8}) {
    const auto within = [&](double degrees, Facing facing, double margin) {
      const auto sector =
          table[std::to_string(directions)].value(std::string(facing_name(facing)), std::vector<double>{});
      return !sector.empty() &&
             std::fmod(degrees - sector[0] + margin + 360, 360) < sector[1] - sector[0] + 2 * margin;
    };
    for (const Facing current : facings()) {
      for (int step = 0; step < 720; ++step) {
        const double degrees = 0.25 + step / 2.0;
        const double angle = degrees * std::numbers::pi / 180;
        const Facing found = facing_toward({std::cos(angle), std::sin(angle)}, current, directions);
        CHECK((within(degrees, current, hold) ? found == current : within(degrees, found, 0)));
      }
    }
  }
}

TEST_CASE("an animated picture turns clockwise from its facing, on the spot") {
  const std::vector looks{builtin("dog").look()};
  const Clip clip = looks[0].character().clip("walk");
  const ScratchFolder folder;
  export_animation(looks, folder / "a.apng",
                   {.clips = {"walk"}, .scale = 0.5, .facing = Facing::down, .directions = 4});
  const Movie movie = decode_movie(folder.read("a.apng"), AnimationFormat::apng);
  CHECK(movie.loops);
  CHECK(movie.length() == std::lround(4000 * clip.seconds()));
  REQUIRE(std::ssize(movie.frames) == 4 * clip.frames());
  const PixelRect whole{0, 0, movie.frames[0].width, movie.frames[0].height};
  // Left and right need the same room, so the feet are in the middle.
  std::vector<int> grounds;
  for (int ground = 0; ground <= whole.height; ++ground) {
    auto picture = movie.frames.begin();
    bool all = true;
    for (const Facing facing : {Facing::down, Facing::left, Facing::up, Facing::right}) {
      for (int i = 0; all && i < clip.frames(); ++i) {
        all = shows_facing(*picture++, {"", whole, whole.width / 2, ground},
                           bake(looks[0], turned(clip.frame_pose(i), view_of(facing)), 0.5), facing);
      }
    }
    if (all) grounds.push_back(ground);
  }
  CHECK(grounds.size() == 1);
}

}  // namespace
}  // namespace sprite::testing
