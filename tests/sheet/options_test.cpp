#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include <sprite/cairo.hpp>
#include <sprite/png.hpp>
#include <sprite/renderer.hpp>

#include "decoders.hpp"
#include "raster/straight_alpha.hpp"
#include "sheet/packing.hpp"
#include "subjects.hpp"
#include "support/random.hpp"

namespace sprite::testing {
namespace {

const SheetClip& clip_in(const Sheet& sheet, std::size_t clip = 0) {
  return sheet.characters.at(0).clips.at(clip);
}
Picture page_of(const Sheet& sheet, std::size_t page = 0) {
  return decode_png(sheet.pages.at(page).image.bytes);
}

/// The premultiplied pixel of a frame, at a place about its pivot.
std::uint32_t pixel_at(const Sheet& sheet, const Picture& page, const SheetFrame& frame, int x, int y) {
  x += frame.rect.x + sheet.characters.at(0).pivot_x - frame.offset_x;
  y += frame.rect.y + sheet.characters.at(0).pivot_y - frame.offset_y;
  return frame.rect.contains({1.0 * x, 1.0 * y}) ? page.premultiplied(x, y) : 0;
}

bool holds(const Sheet& sheet, const SheetCharacter& character, const SheetClip& clip, std::size_t index,
           const Frame& expected) {
  const SheetFrame& frame = clip.frames.at(index);
  return shows(page_of(sheet, clip.page), frame.rect, frame.rect.x + character.pivot_x - frame.offset_x,
               frame.rect.y + character.pivot_y - frame.offset_y, expected);
}

TEST_CASE("every premultiplied value survives the trip to straight alpha and back") {
  int wrong = 0;
  for (std::uint32_t alpha = 1; alpha < 256; ++alpha) {
    for (std::uint32_t value = 0; value <= alpha; ++value) {
      const std::uint32_t pixel = alpha << 24 | value << 16 | (alpha - value);
      const Picture straight{1, 1, {detail::unpremultiplied(pixel)}};
      wrong += straight.premultiplied(0, 0) != pixel ||
               (straight.at(0, 0) >> 16 & 255) != (value * 255 + alpha / 2) / alpha;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("a white edge never darkens: colour is straight, and bled under transparent pixels") {
  const Look disc = define({.name = "disc",
                            .paint =
                                [](cairo_t* cr, const Pose&, const Palette&) {
                                  cairo_set_source_rgb(cr, 1, 1, 1);
                                  cairo_arc(cr, 0, -10, 9.3, 0, 6.3);
                                  cairo_fill(cr);
                                },
                            .outline = 0})
                        .look();
  const Sheet sheet = sheet_of(disc, {.clips = {"idle"}});
  const Picture page = page_of(sheet);
  std::set<std::uint32_t> colors;
  std::set<std::uint32_t> alphas;
  for (const SheetFrame& frame : clip_in(sheet).frames) {
    for (int i = 0; i < frame.rect.width * frame.rect.height; ++i) {
      const std::uint32_t pixel =
          page.at(frame.rect.x + i % frame.rect.width, frame.rect.y + i / frame.rect.width);
      colors.insert(pixel & 0xffffff);
      alphas.insert(pixel >> 24);
    }
  }
  CHECK(colors == std::set<std::uint32_t>{0xffffff});
  CHECK(alphas.size() > 20);
}

TEST_CASE("each edge bleeds its own colour") {
  const Image image(12, 7);
  for (const auto& [x, name] : {std::pair(2, "red"), std::pair(8, "blue")}) {
    set_source(image.context(), color(name));
    cairo_rectangle(image.context(), x, 2, 2, 3);
    cairo_fill(image.context());
  }
  const Picture picture = decode_png(encode_png(image.surface()));
  for (const int y : {1, 3, 5}) {
    CHECK(picture.at(1, y) == 0x00ff0000);
    CHECK(picture.at(4, y) == 0x00ff0000);
    CHECK(picture.at(7, y) == 0x000000ff);
    CHECK(picture.at(10, y) == 0x000000ff);
  }
  CHECK(contains(error_of([] { encode_png(nullptr); }), "ARGB32"));
}

TEST_CASE("by default each frame has a transparent margin, and frames do not touch") {
  const Sheet sheet = sheet_of(probe().look(), {.clips = probe_clips()});
  const Picture page = page_of(sheet);
  std::vector<PixelRect> rects;
  for (const SheetClip& clip : sheet.characters[0].clips) {
    for (const SheetFrame& frame : clip.frames) rects.push_back(frame.rect);
  }
  for (const PixelRect& rect : rects) {
    std::uint32_t rim = 0;
    for (int x = rect.x; x < rect.right(); ++x) rim |= page.at(x, rect.y) | page.at(x, rect.bottom() - 1);
    for (int y = rect.y; y < rect.bottom(); ++y) rim |= page.at(rect.x, y) | page.at(rect.right() - 1, y);
    CHECK((rim >> 24) == 0);
    CHECK(std::ranges::all_of(rects, [&](const PixelRect& other) {
      return other == rect || other.intersected(rect.grown(1)).empty();
    }));
  }
  CHECK(sheet.characters[0].width == 2 * sheet.characters[0].pivot_x);
}

TEST_CASE("packed pictures keep their spacing, stay on the page, and keep their group together") {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const SheetOptions options{.max_size = 256 + random.below(200),
                               .padding = random.below(4),
                               .border = random.below(4),
                               .extrude = random.below(3),
                               .power_of_two = random.chance(0.3)};
    std::vector<PixelRect> sizes(60);
    for (PixelRect& size : sizes) size = {0, 0, 1 + random.below(50), 1 + random.below(50)};
    std::vector<detail::PictureGroup> groups(1 + random.below(20));
    for (detail::PictureGroup& group : groups) {
      for (int i = random.below(12); i >= 0; --i) group.pictures.push_back(random.below(60));
    }
    std::size_t next = 0;
    bool good = true;
    for (const detail::PagePlan& page : detail::plan_pages(sizes, groups, options)) {
      CHECK(std::max(page.width, page.height) <= options.max_size);
      if (options.power_of_two) CHECK(std::popcount(1U * page.width * page.height) == 1);
      for (const std::size_t end = next + page.groups; next < end; ++next) {
        for (const std::size_t picture : groups.at(next).pictures)
          good = good && page.places.contains(picture);
      }
      const PixelRect inside =
          PixelRect{0, 0, page.width, page.height}.grown(-options.border - options.extrude);
      for (const auto& [picture, rect] : page.places) {
        good = good && inside.intersected(rect) == rect && rect.moved(-rect.x, -rect.y) == sizes[picture];
        const PixelRect clear = rect.grown(2 * options.extrude + options.padding);
        for (const auto& [other, place] : page.places)
          good = good && (other == picture || clear.intersected(place).empty());
      }
    }
    CHECK(good);
    CHECK(next == groups.size());
  }
}

TEST_CASE("a built-in fills its page") {
  const Sheet sheet = sheet_of(builtin("cat").look(), {.merge = false});
  double used = 0;
  for (const SheetClip& clip : sheet.characters[0].clips) {
    for (const SheetFrame& frame : clip.frames) used += (frame.rect.width + 1) * (frame.rect.height + 1);
  }
  REQUIRE(sheet.pages.size() == 1);
  CHECK(used / sheet.pages[0].width / sheet.pages[0].height > 0.91);
}

TEST_CASE("a clip too big for a page is a clear error") {
  for (const int side : {8, 48, 70}) {
    const std::string error =
        error_of([&] { sheet_of(probe().look(), {.clips = {"wink", "sway"}, .max_size = side}); });
    CHECK(contains(error, side == 8 ? "clip 'probe/wink' does not fit a page of 8 x 8"
                                    : "clip 'probe/sway' does not fit"));
  }
  CHECK(contains(error_of([] {
                   sheet_of(probe().look(), {.max_size = 300, .layout = SheetLayout::grid, .columns = 40});
                 }),
                 "in 40 columns"));
}

TEST_CASE("equal frames share a rectangle unless merging is off") {
  const auto wink = [](bool merge) {
    return clip_in(sheet_of(probe().look(), {.clips = {"wink"}, .merge = merge})).frames;
  };
  const std::vector<SheetFrame> merged = wink(true);
  CHECK(merged[0].rect == merged[3].rect);
  CHECK(merged[1].rect == merged[2].rect);
  CHECK(merged[0].rect != merged[1].rect);
  const std::vector<SheetFrame> apart = wink(false);
  CHECK(apart[0].rect != apart[3].rect);
}

TEST_CASE("a grid has equal cells and starts a row for each clip, and a strip is one row") {
  const auto cells = [](SheetLayout layout, int columns) {
    const Sheet sheet = sheet_of(
        probe().look(), {.clips = {"leap", "wink"}, .layout = layout, .columns = columns, .padding = 0});
    const SheetCharacter& character = sheet.characters[0];
    std::vector<int> numbers;
    for (const SheetClip& clip : character.clips) {
      for (const SheetFrame& frame : clip.frames) {
        const int column = frame.rect.x / character.width;
        const int row = frame.rect.y / character.height;
        CHECK(frame.rect ==
              PixelRect{column * character.width, row * character.height, character.width, character.height});
        numbers.push_back(10 * row + column);
      }
    }
    return numbers;
  };
  CHECK(cells(SheetLayout::grid, 0) == std::vector{0, 1, 2, 3, 4, 5, 10, 11, 12, 13});
  CHECK(cells(SheetLayout::grid, 4) == std::vector{0, 1, 2, 3, 10, 11, 20, 21, 22, 23});
  CHECK(cells(SheetLayout::strip, 0) == std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
}

TEST_CASE("extrusion repeats a frame's edge") {
  const Sheet sheet = sheet_of(probe().look(), {.clips = {"leap"}, .margin = 0, .extrude = 2});
  const Picture page = page_of(sheet);
  const PixelRect rect = clip_in(sheet).frames[2].rect;
  int inked = 0;
  for (int y = rect.y - 2; y < rect.bottom() + 2; ++y) {
    for (int x = rect.x - 2; x < rect.right() + 2; ++x) {
      CHECK(page.at(x, y) ==
            page.at(std::clamp(x, rect.x, rect.right() - 1), std::clamp(y, rect.y, rect.bottom() - 1)));
      inked += x < rect.x && page.at(x, y) >> 24 > 0;
    }
  }
  CHECK(inked > 0);
}

TEST_CASE("a frame rate changes the frames and keeps the length, and a one-shot's last pose") {
  const Look look = probe().look();
  const Sheet sheet = sheet_of(look, {.clips = {"sway", "leap"}, .fps = 30});
  const SheetCharacter& character = sheet.characters[0];
  REQUIRE(clip_in(sheet, 0).frames.size() == 21);
  REQUIRE(clip_in(sheet, 1).frames.size() == 15);
  CHECK(
      holds(sheet, character, clip_in(sheet, 0), 7, bake(look, look.character().clip("sway").pose(0.7 / 3))));
  CHECK(holds(sheet, character, clip_in(sheet, 1), 14,
              bake(look, look.character().clip("leap").frame_pose(5))));
  int total = 0;
  for (const SheetFrame& frame : clip_in(sheet).frames) total += frame.milliseconds;
  CHECK(total == 700);
  CHECK(clip_in(sheet_of(look, {.clips = {"sway"}, .fps = 0.1})).frames.size() == 1);
}

TEST_CASE("no frame lasts under a millisecond, and a clip cannot pass the frame limit") {
  CharacterDef def{.name = "flash", .paint = [](cairo_t*, const Pose&, const Palette&) {}};
  def.clips = {{.name = "blip", .seconds = 0.005, .frames = 16}, {.name = "long", .seconds = 100}};
  const Look look = define(def).look();
  const Sheet sheet = sheet_of(look, {.clips = {"blip"}});
  CHECK(clip_in(sheet).frames.size() == 5);
  CHECK(clip_in(sheet).frames[4].milliseconds == 1);
  CHECK(contains(error_of([&] { sheet_of(look, {.clips = {"long"}, .fps = 60}); }), "6000 frames"));
}

TEST_CASE("a height sets the scale") {
  const Look look = builtin("slime").look();
  for (const int height : {16, 33, 100}) {
    const Sheet sheet = sheet_of(look, {.clips = {"idle"}, .height = height, .fps = 1, .margin = 0});
    CHECK(clip_in(sheet).frames[0].rect.height == height);
  }
}

TEST_CASE("a height does not count what is worn") {
  const Character knight = builtin("knight");
  const auto sheet = [&](const LookOptions& outfit) {
    return sheet_of(knight.look(outfit), {.clips = {"idle"}, .height = 64, .fps = 1, .margin = 0});
  };
  const Sheet wizard = sheet({.wear = {"wizardhat"}, .outline = 3});
  CHECK(wizard.characters[0].scale == sheet({.outline = 3}).characters[0].scale);
  CHECK(clip_in(wizard).frames[0].rect.height > 64);
  const Sheet ringed = sheet({.outline = 3, .ring = 2});
  CHECK(clip_in(ringed).frames[0].rect.height == 64);
}

TEST_CASE("'all' is every clip, unless a clip has that name") {
  const Character character = probe();
  for (const auto& names :
       std::vector<std::vector<std::string>>{{"all"}, {"ALL"}, {"all", "idle"}, {"idle", " All"}}) {
    std::vector<std::string> chosen;
    for (const Clip& clip : choose_clips(character.look(), names)) chosen.push_back(clip.name());
    CHECK(chosen == character.clip_names());
  }
  CHECK(choose_clips(character.look(), {}) == character.clips());
  CHECK(choose_clips(probe("probe", "all").look(), {"all"}).size() == 1);
}

TEST_CASE("a variant is baked anew, under the same frame names") {
  const Look look = probe().look();
  const std::vector<Sheet> sheets =
      build_sheets({&look, 1}, {.scale = 1.5, .clips = {"leap"}, .variants = {2, 1, 0.5, 2}});
  REQUIRE(sheets.size() == 3);
  CHECK(sheets[1].pages[0].image.path == "probe@2x.png");
  CHECK(sheets[2].pages[0].image.path == "probe@0.5x.png");
  CHECK(clip_in(sheets[1]).frames[3].name == clip_in(sheets[0]).frames[3].name);
  CHECK(holds(sheets[1], sheets[1].characters[0], clip_in(sheets[1]), 3,
              bake(look, look.character().clip("leap").frame_pose(3), 3)));
  CHECK(contains(describe_sheet(sheets[1]).at(0).bytes, R"("scale":"2")"));
}

TEST_CASE("a flip mirrors each pixel about the pivot") {
  const Look look = probe().look();
  const Sheet sheet = sheet_of(look, {.scale = 1.3, .clips = {"leap"}, .flip = true});
  const Picture page = page_of(sheet);
  const Frame plain = bake(look, look.character().clip("leap").frame_pose(2), 1.3);
  int wrong = 0;
  for (int y = -70; y < 10; ++y) {
    for (int x = -40; x < 40; ++x)
      wrong += pixel_at(sheet, page, clip_in(sheet).frames[2], -1 - x, y) !=
               plain.pixel(x + plain.pivot_x(), y + plain.pivot_y());
  }
  CHECK(wrong == 0);
}

TEST_CASE("a baked shadow stays on the ground while its owner leaps") {
  const Sheet sheet = sheet_of(probe().look(), {.clips = {"leap"}, .shadow = 0.5});
  CHECK(std::abs(static_cast<int>(pixel_at(sheet, page_of(sheet), clip_in(sheet).frames[5], 0, 0) >> 24) -
                 128) <= 1);
  const Sheet plain = sheet_of(probe().look(), {.clips = {"leap"}});
  CHECK(pixel_at(plain, page_of(plain), clip_in(plain).frames[5], 0, 0) == 0);
}

TEST_CASE("an atlas holds several characters, each with the clips that it has") {
  const std::vector looks{probe().look(), builtin("slime").look()};
  const std::vector<Sheet> sheets =
      build_sheets(looks, {.clips = {" Leap", "hurt", "HURT"}, .atlas = "all", .names = {"pip", "goo"}});
  REQUIRE(sheets.size() == 1);
  CHECK(sheets[0].pages.at(0).image.path == "all.png");
  CHECK(sheets[0].characters.at(0).clips.size() == 2);
  const SheetCharacter& slime = sheets[0].characters.at(1);
  REQUIRE(slime.clips.size() == 1);
  CHECK(slime.clips[0].frames[1].name == "goo/hurt/0001");
  CHECK(holds(sheets[0], slime, slime.clips[0], 1,
              bake(looks[1], builtin("slime").clip("hurt").frame_pose(1))));
  CHECK(
      contains(error_of([&] { build_sheets(looks, {.clips = {"leap"}}); }), "'slime' has none of the clips"));
  CHECK(contains(error_of([&] { build_sheets(looks, {.clips = {"rnu"}}); }), "unknown clip 'rnu'"));
}

TEST_CASE("frames are named by a template, and still sort in time order") {
  const auto names = [](const std::string& pattern) {
    const Sheet sheet = sheet_of(probe().look(), {.clips = {"sway"}, .frame_name = pattern});
    return clip_in(sheet).frames.front().name + " " + clip_in(sheet).frames.back().name;
  };
  CHECK(names("{name}_{clip}_{frame}.png") == "probe_sway_0000.png probe_sway_0011.png");
  CHECK(names("{Clip}{frame001}") == "sway001 sway012");
  CHECK(names("{frame1}") == "01 12");
  CHECK(contains(error_of([&] { names("{clip}"); }), "two frames would both be named 'sway'"));
  CHECK(contains(error_of([&] { names("{fram}"); }), "unknown frame name field 'fram'"));
  CHECK(contains(error_of([&] { names("{frame"); }), "no '}'"));
}

TEST_CASE("loose frames are whole canvases") {
  const Look look = probe().look();
  const Sheet sheet = sheet_of(look, {.clips = {"leap"}, .loose = true});
  const SheetCharacter& character = sheet.characters[0];
  REQUIRE(sheet.loose_frames.size() == 6);
  CHECK(sheet.loose_frames[4].path == "probe/leap/0004.png");
  const Picture picture = decode_png(sheet.loose_frames[4].bytes);
  CHECK(std::pair(picture.width, picture.height) == std::pair(character.width, character.height));
  CHECK(shows(picture, {0, 0, picture.width, picture.height}, character.pivot_x, character.pivot_y,
              bake(look, look.character().clip("leap").frame_pose(4))));
}

TEST_CASE("an option out of range is refused by name") {
  const std::vector<std::pair<SheetOptions, std::string>> cases{{{.scale = std::nan("")}, "scale"},
                                                                {{.max_size = 20000}, "max_size"},
                                                                {{.jobs = -1}, "jobs"},
                                                                {{.names = {"a", "b"}}, "names"},
                                                                {{.names = {"\xff"}}, "UTF-8"},
                                                                {{.atlas = "a\nb"}, "atlas"},
                                                                {{.fps = -1}, "fps"},
                                                                {{.variants = {0}}, "variants"},
                                                                {{.shadow = 2}, "shadow"},
                                                                {{.padding = -1}, "padding"}};
  const Look look = probe().look();
  for (const auto& entry : cases)
    CHECK(contains(error_of([&] { sheet_of(look, entry.first); }), entry.second));
  CHECK(contains(error_of([] { build_sheets({}); }), "no character"));
}

}  // namespace
}  // namespace sprite::testing
