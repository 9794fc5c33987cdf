#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include <sprite/renderer.hpp>

#include "decoders.hpp"
#include "subjects.hpp"

// Separate items. The reference is always a bake of the look with those items on.

namespace sprite::testing {
namespace {

using Worn = std::vector<std::string>;

/// Every outfit that the items allow.
std::vector<Worn> outfits_of(const SheetCharacter& wearer) {
  std::vector<Worn> outfits{{}};
  for (const SheetItem& item : wearer.items) {
    for (Worn outfit : std::vector(outfits)) {
      if (std::ranges::find_first_of(outfit, item.replaces) != outfit.end()) continue;
      outfit.push_back(item.name);
      outfits.push_back(outfit);
    }
  }
  return outfits;
}

const SheetCharacter& armed_as(const Sheet& sheet, const Worn& outfit) {
  for (const SheetItem& item : sheet.characters[0].items) {
    if (!item.character.empty() && std::ranges::count(outfit, item.name) > 0)
      return *std::ranges::find(sheet.characters, item.character, &SheetCharacter::name);
  }
  return sheet.characters[0];
}

using Canvas = std::vector<std::array<double, 4>>;

template <class Shown>
void draw_on(Canvas& canvas, int width, const Picture& page, const Shown& shown) {
  for (int y = 0; y < shown.rect.height; ++y) {
    for (int x = 0; x < shown.rect.width; ++x) {
      const std::uint32_t pixel = page.premultiplied(shown.rect.x + x, shown.rect.y + y);
      std::array<double, 4>& under = canvas.at((shown.offset_y + y) * width + shown.offset_x + x);
      for (int i = 0; i < 4; ++i) under[i] = (pixel >> 8 * i & 255) + under[i] * (1 - (pixel >> 24) / 255.0);
    }
  }
}

/// The largest difference in a channel between a frame, drawn as a player draws it, and a bake.
double difference_from(const Frame& baked, const Picture& page, const SheetCharacter& wearer,
                       const SheetFrame& frame, const Worn& outfit, bool mirrored) {
  Canvas canvas(static_cast<std::size_t>(wearer.width) * wearer.height);
  draw_on(canvas, wearer.width, page, frame);
  const auto is_worn = [&](const std::string& item) { return std::ranges::count(outfit, item) > 0; };
  for (const SheetLayer& layer : frame.layers) {
    const SheetRule& rule = wearer.rules.at(layer.rule);
    if (std::ranges::all_of(rule.with, is_worn) && std::ranges::none_of(rule.without, is_worn))
      draw_on(canvas, wearer.width, page, layer);
  }
  double most = 0;
  for (int at = 0; at < std::ssize(canvas); ++at) {
    const int x = at % wearer.width - wearer.pivot_x;
    const std::uint32_t wanted = baked.pixel((mirrored ? -1 - x : x) + baked.pivot_x(),
                                             at / wearer.width - wearer.pivot_y + baked.pivot_y());
    for (int i = 0; i < 4; ++i) most = std::max(most, std::abs(canvas[at][i] - (wanted >> 8 * i & 255)));
  }
  return most;
}

/// Checks every `step`th frame in every outfit, and returns how many outfits there are.
std::size_t check_outfits(const Character& character, const LookOptions& dress, const SheetOptions& options,
                          double tolerance = 3, std::size_t step = 2) {
  const Sheet sheet = sheet_of(character.look(dress), options);
  std::vector<Picture> pages;
  pages.reserve(sheet.pages.size());
  for (const SheetPage& page : sheet.pages) pages.push_back(decode_png(page.image.bytes));
  const std::vector<Worn> outfits = outfits_of(sheet.characters[0]);
  std::size_t count = 0;
  for (const Worn& outfit : outfits) {
    LookOptions own = dress;
    own.wear.insert(own.wear.end(), outfit.begin(), outfit.end());
    own.colors.insert(own.colors.end(), options.item_colors.begin(), options.item_colors.end());
    const Look look = character.look(own);
    for (const SheetClip& entry : armed_as(sheet, outfit).clips) {
      const Clip clip = look.clip(entry.name);
      REQUIRE(std::ssize(entry.frames) == clip.frames());
      CHECK(entry.milliseconds == std::lround(1000 * clip.seconds()));
      const Facing facing = entry.facing.value_or(options.facing);
      for (std::size_t i = ++count % step; i < entry.frames.size(); i += step) {
        Pose pose = clip.frame_pose(static_cast<int>(i));
        pose.facing = view_of(facing);
        const double apart =
            difference_from(bake(look, pose, options.scale), pages.at(entry.page), sheet.characters[0],
                            entry.frames[i], outfit, is_mirrored(facing));
        CHECK_MESSAGE(apart <= tolerance, character.name(), " ", entry.name, " ", i, " in outfit ",
                      &outfit - outfits.data());
      }
    }
  }
  return outfits.size();
}

const Worn weapons{"sword", "spear", "bow"};
const Worn hats{"hat", "crown", "cap", "helmet"};
const Worn weapons_and_hats{"sword", "spear", "bow", "hat", "crown", "cap", "helmet"};

std::int64_t pixels_of(const Sheet& sheet) {
  std::int64_t pixels = 0;
  for (const SheetPage& page : sheet.pages) pixels += std::int64_t{page.width} * page.height;
  return pixels;
}

TEST_CASE("separate items look as baked ones do, in a blow, a flash and a fall") {
  CHECK(check_outfits(builtin("knight"), {},
                      {.scale = 0.6, .clips = {"attack", "hurt", "die"}, .separate = weapons_and_hats}) ==
        20);
}

TEST_CASE("separate items that overlap look as baked ones do, in every outfit and facing") {
  const SheetOptions options{.scale = 0.5,
                             .clips = {"jump"},
                             .directions = 4,
                             .separate = {"cape", "backpack", "scarf", "wizardhat", "shield", "bow"}};
  CHECK(check_outfits(builtin("knight"), {}, options, 3, 8) == 48);
}

TEST_CASE("separate items keep a ring, a translucent wearer, their colours and what is always worn") {
  const SheetOptions options{.scale = 0.7,
                             .clips = {"run"},
                             .max_size = 330,
                             .separate = {"hat", "axe"},
                             .item_colors = {{"hat", "red"}}};
  check_outfits(builtin("bee"), {.wear = {"scarf"}, .ring = 2}, options);
  check_outfits(builtin("knight"), {.skin = "dread", .colors = {{"cloth", "green"}}, .outline = 3}, options);
}

TEST_CASE("separate items in pixel art are exact") {
  check_outfits(builtin("knight"), {.pixel = true},
                {.scale = 0.45, .clips = {"walk", "attack"}, .separate = {"sword", "bow", "hat", "cape"}}, 0);
}

TEST_CASE("a person's clothes can be separate, and so is the tool that a separate weapon replaces") {
  const Character wren = parse_character(
      "format = 1\nname = 'wren'\n[traits]\nhair = 'long'\ntop = 'tunic'\nbottom = 'trousers'\n"
      "footwear = 'boots'\ntool = 'bow'\n");
  SheetOptions options{
      .scale = 0.6, .clips = {"attack"}, .separate = {"robe", "boots", "crown", "tool=Sword"}};
  const Sheet sheet = sheet_of(wren.look(), options);
  Worn listed;
  for (const SheetItem& item : sheet.characters[0].items)
    listed.push_back(item.name + (item.worn ? " on" : ""));
  CHECK(listed == Worn{"robe", "boots on", "crown", "sword", "bow on"});
  options.separate.emplace_back("bow");
  const LookOptions bare{.wear = {"tool=none", "footwear=none"}};
  CHECK(sheet_of(wren.look(bare), options).pages[0].image.bytes == sheet.pages[0].image.bytes);
  CHECK(check_outfits(wren, bare, options, 3, 4) == 24);
}

TEST_CASE("three weapons and four hats take under a third of the pixels of their twelve sheets") {
  const Character knight = builtin("knight");
  SheetOptions options{.fps = 4};
  std::int64_t baked = 0;
  for (const std::string& weapon : weapons) {
    for (const std::string& hat : hats)
      baked += pixels_of(sheet_of(knight.look({.wear = {weapon, hat}}), options));
  }
  options.separate = weapons_and_hats;
  CHECK(3 * pixels_of(sheet_of(knight.look(), options)) < baked);
}

TEST_CASE("a separate weapon has the events, sockets and boxes of a baked one") {
  const Character cat = builtin("cat");
  const Sheet sheet = sheet_of(cat.look(), {.scale = 0.3, .clips = {"attack"}, .separate = weapons});
  for (const std::string& weapon : weapons) {
    const Sheet baked = sheet_of(cat.look({.wear = {weapon}}), {.scale = 0.3, .clips = {"attack"}});
    const SheetCharacter& armed = armed_as(sheet, {weapon});
    CHECK(armed.name == "cat+" + weapon);
    CHECK(armed.wearer == "cat");
    for (std::size_t i = 0; const SheetFrame& wanted : baked.characters[0].clips[0].frames) {
      const SheetFrame& frame = armed.clips[0].frames.at(i++);
      CHECK(frame.events == wanted.events);
      CHECK(std::ranges::equal(frame.sockets, wanted.sockets, {}, &Marker::at, &Marker::at));
      CHECK(std::ranges::equal(frame.boxes, wanted.boxes, {}, &Box::rect, &Box::rect));
    }
  }
}

TEST_CASE("what is worn in the place of a separate item is separate too, and on at first") {
  const SheetOptions options{
      .scale = 0.2, .clips = {"jump"}, .separate = {" Crown", "bow", "crown", "shield"}};
  const Sheet sheet = sheet_of(builtin("cat").look({.wear = {"hat", "sword", "scarf", "shield"}}), options);
  std::vector<std::string> listed;
  for (const SheetItem& item : sheet.characters[0].items) {
    listed.push_back(item.name + (item.worn ? " on" : ""));
    for (const std::string& other : item.replaces) listed.back() += " -" + other;
  }
  CHECK(listed ==
        Worn{"crown -hat", "bow -shield -sword", "shield on -bow", "hat on -crown", "sword on -bow"});
}

TEST_CASE("an item is separate for the characters that it fits") {
  const Character plain = parse_character("format = 1\nname = 'a'\nlike = 'slime'\n");
  const Character own = parse_character(
      "format = 1\nname = 'b'\nlike = 'slime'\n[accessory.pin]\nsocket = 'head'\n"
      "[[accessory.pin.part]]\nblob = { at = [0, 0], radius = 9 }\nfill = 'red'\n");
  const std::vector looks{plain.look(), own.look()};
  const std::vector<Sheet> sheets =
      build_sheets(looks, {.scale = 0.2, .clips = {"jump"}, .separate = {"pin"}});
  CHECK(sheets[0].characters[0].items.empty());
  CHECK(sheets[1].characters[0].items.size() == 1);
}

TEST_CASE("separate items come out the same on any number of threads") {
  SheetOptions options{.scale = 0.4, .clips = {"attack"}, .jobs = 1, .separate = {"sword", "hat"}};
  const Sheet one = sheet_of(builtin("cat").look(), options);
  options.jobs = 4;
  const Sheet four = sheet_of(builtin("cat").look(), options);
  CHECK(one.pages[0].image.bytes == four.pages[0].image.bytes);
  CHECK(describe_sheet(one)[0].bytes == describe_sheet(four)[0].bytes);
}

TEST_CASE("what cannot hold separate items refuses them by name") {
  const Look look = builtin("slime").look();
  const SheetOptions options{.scale = 0.2, .clips = {"walk"}, .separate = {"hat"}};
  const auto error_with = [&](auto field, auto value) {
    SheetOptions changed = options;
    changed.*field = std::move(value);
    return error_of([&] { sheet_of(look, changed); });
  };
  const std::set<std::string> able{"json", "godot4", "godot3", "love"};
  const Sheet sheet = sheet_of(look, options);
  for (const std::string& format : sheet_formats()) {
    CAPTURE(format);
    const std::string error = error_with(&SheetOptions::format, format);
    CHECK((able.contains(format) ? error.empty() : contains(error, "'separate'") && contains(error, format)));
    CHECK(error_of([&] { describe_sheet(sheet, format); }).empty() == able.contains(format));
  }
  CHECK(contains(error_with(&SheetOptions::layout, SheetLayout::grid), "'separate'"));
  CHECK(contains(error_with(&SheetOptions::trim, false), "'separate'"));
  CHECK(contains(error_with(&SheetOptions::loose, true), "'separate'"));
  CHECK(contains(error_with(&SheetOptions::separate, Worn{"hta"}), "unknown accessory 'hta'"));
  CHECK(contains(error_with(&SheetOptions::item_colors, decltype(options.item_colors){{"sword", "red"}}),
                 "'sword'"));
}

}  // namespace
}  // namespace sprite::testing
