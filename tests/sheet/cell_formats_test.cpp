#include <doctest/doctest.h>
#include <libdeflate.h>
#include <nlohmann/json.hpp>

#include <memory>

#include <sprite/renderer.hpp>

#include "contents.hpp"
#include "decoders.hpp"
#include "subjects.hpp"

// The formats that decide their own pages, and the options that each format takes.

namespace sprite::testing {
namespace {

Frame bake_facing(const Look& look, Pose pose, Facing facing, double scale) {
  pose.facing = facing;
  return bake(look, pose, scale);
}

TEST_CASE("GameMaker gets a strip for each clip, named for its frames, with one cell and one origin") {
  const ScratchFolder folder;
  const Look look = probe().look();
  export_sheet(look, folder.path(), {.clips = probe_clips(), .format = "gamemaker"});
  const auto side = nlohmann::json::parse(folder.read("probe.clips.json"))["clips"];
  const auto& first = side["probe/sway"];
  const PixelRect cell{0, 0, first["size"]["w"], first["size"]["h"]};
  for (const std::string& name : probe_clips()) {
    const Clip clip = look.clip(name);
    const std::string file = "probe_" + name + "_strip" + std::to_string(clip.frames()) + ".png";
    CHECK(side["probe/" + name]["image"] == file);
    const Picture strip = decode_png(folder.read(file));
    REQUIRE(std::pair(strip.width, strip.height) == std::pair(cell.width * clip.frames(), cell.height));
    for (int i = 0; i < clip.frames(); ++i) {
      CHECK(shows(strip, cell.moved(i * cell.width, 0), i * cell.width + first["pivot"]["x"].get<int>(),
                  first["pivot"]["y"], bake(look, clip.frame_pose(i))));
    }
  }
  const Sheet turned = sheet_of(look, {.clips = {"wink"}, .format = "gamemaker", .directions = 4});
  CHECK(turned.pages.at(1).image.path == "probe_wink_down_strip4.png");
  CHECK(contains(error_of([&] { sheet_of(look, {.clips = {"sway"}, .format = "gamemaker", .fps = 1000}); }),
                 "lower the scale or the frame rate"));
}

TEST_CASE("RPG Maker gets rows that face down, left, right and up, and stands between two steps") {
  const Look look = builtin("knight").look();
  const Sheet sheet = sheet_of(look, {.scale = 0.5, .format = "rpgmaker"});
  REQUIRE(sheet.pages.size() == 1);
  CHECK(sheet.pages[0].image.path == "$knight.png");
  const Picture page = decode_png(sheet.pages[0].image.bytes);
  REQUIRE(page.width % 3 + page.height % 4 == 0);
  const PixelRect cell{0, 0, page.width / 3, page.height / 4};
  const Clip walk = look.clip("walk");
  const std::vector poses{walk.frame_pose(0), look.clip("idle").frame_pose(0),
                          walk.frame_pose(walk.frames() / 2)};
  for (int column = 0; column < 3; ++column) {
    for (const auto& [row, facing] : {std::pair(0, Facing::down), {2, Facing::right}, {3, Facing::up}}) {
      const PixelRect rect = cell.moved(column * cell.width, row * cell.height);
      CHECK(shows(page, rect, rect.x + cell.width / 2, rect.y + sheet.characters[0].pivot_y,
                  bake_facing(look, poses[column], facing, 0.5)));
    }
    int unlike = 0;
    for (int i = 0; i < cell.width * cell.height; ++i) {
      const int x = i % cell.width;
      const int y = cell.height + i / cell.width;
      unlike +=
          page.at(column * cell.width + x, y) != page.at((column + 1) * cell.width - 1 - x, y + cell.height);
    }
    CHECK(unlike == 0);
  }
}

TEST_CASE("an RPG Maker atlas has eight characters to a page, and further clips have files of their own") {
  const std::vector looks(9, probe().look());
  const SheetOptions options{.clips = {"sway", "leap"},
                             .format = "rpgmaker",
                             .atlas = "party",
                             .names = {"a", "b", "c", "d", "e", "f", "g", "h", "i"}};
  const Sheet sheet = build_sheets(looks, options).at(0);
  std::vector<std::string> paths;
  paths.reserve(sheet.pages.size());
  for (const SheetPage& page : sheet.pages) paths.push_back(page.image.path);
  CHECK(paths == std::vector<std::string>{"party.png", "party_leap.png", "party-1.png", "party-1_leap.png"});
  const SheetCharacter& sixth = sheet.characters.at(5);
  const Picture page = decode_png(sheet.pages[0].image.bytes);
  REQUIRE(std::pair(page.width, page.height) == std::pair(12 * sixth.width, 8 * sixth.height));
  const PixelRect cell{3 * sixth.width, 4 * sixth.height, sixth.width, sixth.height};
  CHECK(shows(page, cell, cell.x + sixth.pivot_x, cell.y + sixth.pivot_y,
              bake_facing(looks[5], looks[5].clip("sway").frame_pose(0), Facing::down, 1)));
}

/// Reads an .aseprite file by the offsets of its specification. tests/engines has another project's parser do
/// it.
struct AseFile {
  struct Cel {
    int x = 0;
    int y = 0;
    Picture picture{};
    int linked_to = -1;
    int milliseconds = 0;
    std::vector<std::string> texts{};
  };

  explicit AseFile(std::string file) : bytes(std::move(file)) {
    REQUIRE(number(0, 4) == std::ssize(bytes));
    REQUIRE(number(4) == 0xa5e0);
    for (int at = 128; at < std::ssize(bytes); at += number(at, 4)) {
      REQUIRE(number(at + 4) == 0xf1fa);
      cels.push_back({.milliseconds = number(at + 8)});
      int chunk = at + 16;
      for (int i = 0; i < number(at + 12, 4); ++i, chunk += number(chunk, 4))
        read_chunk(number(chunk + 4), chunk + 6, number(chunk, 4) - 6);
      REQUIRE(chunk == at + number(at, 4));
    }
    REQUIRE(number(6) == std::ssize(cels));
  }

  [[nodiscard]] int number(int at, int size = 2) const {
    return size == 0 ? 0 : static_cast<unsigned char>(bytes.at(at)) | number(at + 1, size - 1) << 8;
  }
  [[nodiscard]] std::string text(int at) const { return bytes.substr(at + 2, number(at)); }

  void read_chunk(int type, int at, int size) {
    if (type == 0x2004) layers.push_back(number(at) & 1);
    if (type == 0x2005 && number(at) == 0) read_cel(at, size);
    if (type == 0x2020 && number(at) == 1) cels.back().texts.push_back(text(at + 4));
    if (type == 0x2022) pivot = {number(at + 39, 4), number(at + 43, 4)};
    for (int tag = at + 10; type == 0x2018 && tag < at + size; tag += 19 + number(tag + 17))
      tags.push_back(text(tag + 17) + " " + std::to_string(number(tag)) + "-" +
                     std::to_string(number(tag + 2)) + " x" + std::to_string(number(tag + 5)));
  }

  void read_cel(int at, int size) {
    Cel& cel = cels.back();
    cel.x = number(at + 2);
    cel.y = number(at + 4);
    if (number(at + 7) == 1) {
      cel.linked_to = number(at + 16);
      cel.picture = cels.at(cel.linked_to).picture;
      return;
    }
    cel.picture = {number(at + 16), number(at + 18)};
    std::vector<std::uint8_t> rgba(4UL * cel.picture.width * cel.picture.height);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> reader(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    REQUIRE(libdeflate_zlib_decompress(reader.get(), &bytes[at + 20], size - 20, rgba.data(), rgba.size(),
                                       nullptr) == LIBDEFLATE_SUCCESS);
    for (std::size_t i = 0; i < rgba.size(); i += 4)
      cel.picture.pixels.push_back(std::uint32_t{rgba[i + 3]} << 24 | rgba[i] << 16 | rgba[i + 1] << 8 |
                                   rgba[i + 2]);
  }

  std::string bytes;
  std::vector<Cel> cels;
  std::vector<std::string> tags;
  std::vector<int> layers;  ///< Whether each is visible.
  std::pair<int, int> pivot;
};

TEST_CASE("an .aseprite file has every frame, with tags, times, repeats, events and the pivot") {
  const ScratchFolder folder;
  const Look look = probe().look();
  CHECK(export_sheet(look, folder.path(), {.clips = probe_clips(), .format = "ase"}) ==
        std::vector{folder / "probe.aseprite", folder / "probe.clips.json"});
  const AseFile file(folder.read("probe.aseprite"));
  CHECK(file.tags == std::vector<std::string>{"sway 0-11 x0", "leap 12-17 x1", "wink 18-21 x0"});
  CHECK(2 * file.pivot.first == file.number(8));
  auto cel = file.cels.begin();
  for (const std::string& name : probe_clips()) {
    const Clip clip = look.clip(name);
    int time = 0;
    for (int i = 0; i < clip.frames(); time += cel++->milliseconds, ++i) {
      CHECK(shows(cel->picture, {0, 0, cel->picture.width, cel->picture.height}, file.pivot.first - cel->x,
                  file.pivot.second - cel->y, bake(look, clip.frame_pose(i))));
      CHECK(cel->y + cel->picture.height <= file.number(10));
    }
    CHECK(time == doctest::Approx(1000 * clip.seconds()));
  }
  CHECK(file.cels[15].texts == std::vector<std::string>{"event:peak"});
  CHECK(file.cels[21].linked_to == 0);
  // It has the picture of frame 0, and an event that a link would share with it.
  CHECK(file.cels[12].linked_to == -1);
}

TEST_CASE("an .aseprite file keeps a frame's several events, and names tags as Unity can name states") {
  CharacterDef def{.name = "bell", .paint = [](cairo_t*, const Pose&, const Palette&) {}};
  def.clips = {{.name = "ring.2", .frames = 2, .events = {{{"ding", 0}, {"dong,2", 0}}}},
               {.name = "sleep", .seconds = 200, .frames = 2}};
  const Look look = define(def).look();
  const Sheet sheet = sheet_of(look, {.clips = {"ring.2"}, .format = "ase", .directions = 4});
  const AseFile file(sheet.pages.at(0).image.bytes);
  CHECK(file.tags.at(1) == "ring_2_down 2-3 x0");
  CHECK(file.layers == std::vector{1, 0});
  CHECK(file.cels[0].texts == std::vector<std::string>{"event:ding", "event:dong_2"});
  CHECK(contains(error_of([&] { sheet_of(look, {.clips = {"sleep"}, .format = "ase"}); }), "65 seconds"));
  CHECK(contains(error_of([&] { describe_sheet(sheet, "json"); }), "build it with that format"));
  CHECK(contains(error_of([&] { preview_sheet(sheet); }), "no preview"));
}

TEST_CASE("the Aseprite JSON is a list of whole canvases, since Peachy reads no names and no offsets") {
  const auto frames = [](std::optional<bool> trim) {
    const Sheet sheet = sheet_of(probe().look(), {.clips = {"leap"}, .format = "aseprite", .trim = trim});
    return nlohmann::json::parse(describe_sheet(sheet, "aseprite").at(0).bytes)["frames"];
  };
  const auto usual = frames(std::nullopt);
  REQUIRE(usual.is_array());
  CHECK(usual[5]["filename"] == "5");
  for (const auto& frame : usual) CHECK(frame["frame"]["h"] == frame["sourceSize"]["h"]);
  CHECK(frames(true)[0]["trimmed"] == true);
}

TEST_CASE("in every format, each option changes the files or is refused by name") {
  const Look look = probe().look();
  const std::vector<std::pair<std::string, SheetOptions>> cases{
      {"scale", {.scale = 0.5}},
      {"max_size", {.max_size = 160, .merge = false}},
      {"atlas", {.atlas = "other"}},
      {"frame_name", {.frame_name = "{clip}-{frame}"}},
      {"height", {.height = 30}},
      {"fps", {.fps = 5}},
      {"variants", {.variants = {0.5}}},
      {"shadow", {.shadow = 0.5}},
      {"flip", {.flip = true}},
      {"columns", {.layout = SheetLayout::grid, .columns = 2}},
      {"margin", {.margin = 2}},
      {"padding", {.padding = 3}},
      {"border", {.border = 2}},
      {"extrude", {.extrude = 1}},
      {"power_of_two", {.power_of_two = true}},
      {"loose", {.loose = true}},
      {"facing", {.facing = Facing::left}},
      {"directions", {.directions = 8}},
      {"mirror", {.directions = 4, .mirror = true}},
      {"image", {.image = PageImage::png8}},
      {"quality", {.quality = 50}}};
  for (const std::string& format : sheet_formats()) {
    const auto exported = [&](SheetOptions options) {
      const ScratchFolder folder;
      options.format = format;
      options.clips = {"wink"};
      options.preview = false;
      export_sheet(look, folder.path(), options);
      return contents_of(folder);
    };
    const Contents usual = exported({});
    for (const auto& [name, options] : cases) {
      const std::string subject = (format + " ").append(name);
      CAPTURE(subject);
      try {
        CHECK((exported(options) != usual));
        CHECK(sheet_option_refusal(format, name) == "");
      } catch (const UnusedOption& error) {
        CHECK(error.option == name);
      }
    }
  }
}

TEST_CASE("the command names an option that a format refuses, even at its default value") {
  const ScratchFolder folder;
  for (const std::string flags :
       {"--padding 1 --format gamemaker", "--max-size 4096 --format ase", "--layout packed --format rpgmaker",
        "--trim --format css", "--merge --format gamemaker", "--image webp --format love", "--quality 80",
        "--power-of-two --format rpgmaker"}) {
    const Outcome outcome = folder.run("sprite sheet slime -o out " + flags);
    CHECK(outcome.status == 2);
    CHECK(contains(outcome.err, flags.substr(0, flags.find(' ')) + " has no effect"));
  }
  CHECK(contents_of(folder).empty());
  CHECK(
      folder
          .run("sprite sheet slime -o out --format rpgmaker --directions 4 --padding 0 --columns 3 --no-trim")
          .status == 0);
}

}  // namespace
}  // namespace sprite::testing
