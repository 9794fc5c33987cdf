#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sprite/api.hpp>

#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// The formats that are JSON, and the preview, which carries one of them. Each frame takes one line, which
// keeps the files small and their differences readable.

namespace sprite {
namespace detail {
namespace {

constexpr std::string_view next_entry = ",\n    ";

std::string rectangle(int x, int y, int width, int height) {
  return fmt::format(R"({{"x":{},"y":{},"w":{},"h":{}}})", x, y, width, height);
}

/// The fields that a game's own code reads.
std::string play_fields(const SheetFrame& frame) {
  const auto socket = [](const Marker& marker) {
    return fmt::format(R"({}:{{"x":{},"y":{},"angle":{},"depth":{},"flip":{}}})", json_string(marker.name),
                       number(marker.at.x), number(marker.at.y), number(marker.angle, 3),
                       number(marker.depth), marker.flip);
  };
  const auto box = [](const Box& area) {
    return fmt::format(R"({}:{{"x":{},"y":{},"w":{},"h":{}}})", json_string(area.name), number(area.rect.x),
                       number(area.rect.y), number(area.rect.width), number(area.rect.height));
  };
  return fmt::format(R"("duration":{},"events":[{}],"sockets":{{{}}},"boxes":{{{}}})", frame.milliseconds,
                     joined(frame.events, ",", json_string), joined(frame.sockets, ",", socket),
                     joined(frame.boxes, ",", box));
}

std::string layers_field(const SheetCharacter& character, const SheetFrame& frame) {
  if (frame.layers.empty()) return "";
  const auto text = [&](const SheetLayer& layer) { return "[" + layer_numbers(character, layer) + "]"; };
  return R"(,"layers":[)" + joined(frame.layers, ",", text) + "]";
}

/// A line for the top of the first page.
std::string gear_field(const Sheet& sheet) {
  const auto item_text = [](const SheetItem& item) {
    return fmt::format(R"({}:{{"replaces":[{}],"worn":{}{}}})", json_string(item.name),
                       joined(item.replaces, ",", json_string), item.worn,
                       item.character.empty() ? "" : R"(,"character":)" + json_string(item.character));
  };
  const auto rule_text = [](const SheetRule& rule) {
    return fmt::format(R"({{"with":[{}],"without":[{}]}})", joined(rule.with, ",", json_string),
                       joined(rule.without, ",", json_string));
  };
  std::vector<std::string> wearers;
  for (const SheetCharacter& character : sheet.characters) {
    if (character.items.empty()) continue;
    wearers.push_back(fmt::format(R"({}: {{"items":{{{}}},"rules":[{}]}})", json_string(character.name),
                                  joined(character.items, ",", item_text),
                                  joined(character.rules, ",", rule_text)));
  }
  return wearers.empty() ? ""
                         : fmt::format("  \"gear\": {{\n    {}\n  }},\n", fmt::join(wearers, next_entry));
}

/// Phaser applies the offsets only if `trimmed` is set.
std::string frame_fields(const SheetCharacter& character, const SheetFrame& frame) {
  const PixelRect& rect = frame.rect;
  return fmt::format(
      R"("frame":{},"rotated":false,"trimmed":{},"spriteSourceSize":{},"sourceSize":{{"w":{},"h":{}}},)"
      R"("anchor":{{"x":{},"y":{}}},{})",
      rectangle(rect.x, rect.y, rect.width, rect.height),
      rect.width != character.width || rect.height != character.height,
      rectangle(frame.offset_x, frame.offset_y, rect.width, rect.height), character.width, character.height,
      1.0 * character.pivot_x / character.width, 1.0 * character.pivot_y / character.height,
      play_fields(frame) + layers_field(character, frame));
}

std::string stride_fields(const SheetClip& clip) {
  return fmt::format(R"("strideSpeed":{},"strideVelocity":{{"x":{},"y":{}}})", number(clip.stride_speed),
                     number(clip.stride_velocity.x), number(clip.stride_velocity.y));
}

std::string clip_fields(const SheetClip& clip) {
  return fmt::format(R"("loop":{},"duration":{},{})", clip.loops, clip.milliseconds, stride_fields(clip));
}

/// Lines for the top of a file. Each page has them whole, since a game asks before it knows a clip's page.
std::string direction_fields(const Sheet& sheet) {
  if (sheet.directions == 0) return "";
  std::vector<std::string> mirrors;
  for (const auto& [character, clip] : clips_of(sheet)) {
    if (const std::optional<SheetClip> left = mirror_image(sheet, clip))
      mirrors.push_back(fmt::format("\n    {}: {}", json_string(clip_key(character, *left)),
                                    json_string(clip_key(character, clip))));
  }
  return fmt::format("  \"directions\": {},\n  \"mirrors\": {{{}{}}},\n", sheet.directions,
                     fmt::join(mirrors, ","), mirrors.empty() ? "" : "\n  ");
}

std::string meta_fields(const Sheet& sheet, const SheetPage& page) {
  return fmt::format(
      R"("app":"libsprite","version":"{}","image":{},"format":"RGBA8888","size":{{"w":{},"h":{}}},"scale":"{}"{})",
      version(), json_string(page.image.path), page.width, page.height, number(sheet.resolution, 4),
      sheet.pixel_art ? R"(,"pixelArt":true)" : "");
}

std::string json_file(const Sheet& sheet, std::size_t page) {
  return file_name(sheet, page_key(sheet, page), ".json");
}

/// The rate alone gives the timing: Phaser 3.70 and older would add a frame's own duration to it.
std::string phaser_animation(const OwnedClip& owned, const std::string& texture) {
  const auto step = [&](const SheetFrame& frame) {
    return fmt::format(R"({{"key":{},"frame":{}}})", texture, json_string(frame.name));
  };
  return fmt::format(R"({{"key":{},"type":"frame","repeat":{},"frameRate":{},"frames":[{}]}})",
                     json_string(clip_key(owned.character, owned.clip)), owned.clip.loops ? -1 : 0,
                     number(frame_rate(owned.clip), 6), joined(owned.clip.frames, ",", step));
}

/// What Phaser's `load.pack` reads: every page, under the texture key that its clips name.
std::string phaser_pack(const Sheet& sheet) {
  std::vector<std::string> files;
  for (std::size_t page = 0; page < sheet.pages.size(); ++page) {
    const std::string data = json_string(json_file(sheet, page));
    files.push_back(fmt::format(R"({{"type":"atlas","key":{},"textureURL":{},"atlasURL":{}}})",
                                json_string(page_key(sheet, page)), json_string(sheet.pages[page].image.path),
                                data));
    files.push_back(fmt::format(R"({{"type":"animation","key":{},"url":{}}})",
                                json_string(page_key(sheet, page) + "/anims"), data));
  }
  return fmt::format("  \"pack\": {{\"files\": [\n    {}\n  ]}},\n", fmt::join(files, next_entry));
}

/// Only the first page links to the others: PixiJS waits for ever on pages that name each other. The
/// others have an empty list, which PixiJS reads unchecked when a game loads them by name.
std::string links_from(const Sheet& sheet, std::size_t page) {
  if (sheet.pages.size() == 1) return "";
  std::vector<std::string> others;
  for (std::size_t other = 1; page == 0 && other < sheet.pages.size(); ++other)
    others.push_back(json_string(json_file(sheet, other)));
  return fmt::format(R"(,"related_multi_packs":[{}])", fmt::join(others, ","));
}

std::string page_json(const Sheet& sheet, std::size_t page) {
  std::vector<std::string> frames;
  std::vector<std::string> animations;
  std::vector<std::string> anims;
  std::vector<std::string> clips;
  for (const OwnedClip& owned : clips_on(sheet, page)) {
    const std::string key = json_string(clip_key(owned.character, owned.clip));
    for (const SheetFrame& frame : owned.clip.frames)
      frames.push_back(
          fmt::format("{}: {{{}}}", json_string(frame.name), frame_fields(owned.character, frame)));
    const auto name = [](const SheetFrame& frame) { return json_string(frame.name); };
    animations.push_back(fmt::format("{}: [{}]", key, joined(owned.clip.frames, ",", name)));
    anims.push_back(phaser_animation(owned, json_string(page_key(sheet, page))));
    clips.push_back(fmt::format("{}: {{{}}}", key, clip_fields(owned.clip)));
  }
  return fmt::format(R"({{
  "frames": {{
    {}
  }},
  "animations": {{
    {}
  }},
  "anims": [
    {}
  ],
  "clips": {{
    {}
  }},
{}{}  "meta": {{{}{}}}
}}
)",
                     fmt::join(frames, next_entry), fmt::join(animations, next_entry),
                     fmt::join(anims, next_entry), fmt::join(clips, next_entry), direction_fields(sheet),
                     page == 0 ? gear_field(sheet) + phaser_pack(sheet) : "",
                     meta_fields(sheet, sheet.pages[page]), links_from(sheet, page));
}

/// Phaser matches frames to tags by their names, which must be numbers, and Peachy by their places in a list.
std::string aseprite_page(const Sheet& sheet, std::size_t page) {
  std::vector<std::string> frames;
  std::vector<std::string> tags;
  std::vector<std::string> pivots;
  const SheetCharacter* previous = nullptr;
  for (const auto& [character, clip] : clips_on(sheet, page)) {
    if (std::exchange(previous, &character) != &character) {
      pivots.push_back(fmt::format(R"({{"frame":{},"bounds":{},"pivot":{{"x":{},"y":{}}}}})", frames.size(),
                                   rectangle(0, 0, character.width, character.height), character.pivot_x,
                                   character.pivot_y));
    }
    tags.push_back(fmt::format(
        R"({{"name":{},"from":{},"to":{},"direction":"forward","color":"#000000ff"{},{}}})",
        json_string(clip_key(character, clip)), frames.size(), frames.size() + clip.frames.size() - 1,
        clip.loops ? "" : R"(,"repeat":"1")", stride_fields(clip)));
    for (const SheetFrame& frame : clip.frames)
      frames.push_back(
          fmt::format(R"({{"filename":"{}",{}}})", frames.size(), frame_fields(character, frame)));
  }
  return fmt::format(R"({{
  "frames": [
    {}
  ],
{}  "meta": {{{},"frameTags": [
    {}
  ],
  "layers": [],
  "slices": [{{"name":"pivot","color":"#0000ffff","keys":[{}]}}]}}
}}
)",
                     fmt::join(frames, next_entry), direction_fields(sheet),
                     meta_fields(sheet, sheet.pages[page]), fmt::join(tags, next_entry),
                     fmt::join(pivots, ","));
}

SheetFiles each_page(const Sheet& sheet, std::string (*text)(const Sheet&, std::size_t)) {
  SheetFiles files;
  for (std::size_t page = 0; page < sheet.pages.size(); ++page)
    files.push_back({json_file(sheet, page), text(sheet, page)});
  return files;
}

/// The preview's module, with the one that it imports written into it.
std::string preview_script() {
  std::string script = player_source("preview");
  const std::size_t start = script.find("\nimport ") + 1;
  return script.replace(start, script.find('\n', start) - start, player_source("sprite-pixi"));
}

}  // namespace

SheetFiles write_json(const Sheet& sheet) {
  SheetFiles files = each_page(sheet, page_json);
  files.push_back({"sprite-pixi.js", player_source("sprite-pixi")});
  if (has_items(sheet) || sheet.pixel_art)
    files.push_back({"sprite-phaser.js", player_source("sprite-phaser")});
  return files;
}

SheetFiles write_aseprite(const Sheet& sheet) { return each_page(sheet, aseprite_page); }

SheetFile write_side_file(const Sheet& sheet) {
  const auto frame_text = [](const SheetFrame& frame) {
    return fmt::format(R"(      {{"name":{},{}}})", json_string(frame.name), play_fields(frame));
  };
  const auto clip_text = [&](const OwnedClip& owned) {
    const SheetCharacter& character = owned.character;
    return fmt::format(
        R"({}: {{{},"frameRate":{},"page":{},"image":{},"size":{{"w":{},"h":{}}},"pivot":{{"x":{},"y":{}}},)"
        "\"frames\": [\n{}\n    ]}}",
        json_string(clip_key(character, owned.clip)), clip_fields(owned.clip),
        number(frame_rate(owned.clip), 6), owned.clip.page,
        json_string(sheet.pages.at(owned.clip.page).image.path), character.width, character.height,
        character.pivot_x, character.pivot_y, joined(owned.clip.frames, ",\n", frame_text));
  };
  return {file_name(sheet, page_key(sheet, 0), ".clips.json"),
          fmt::format("{{\n  \"scale\": {},\n{}{}  \"clips\": {{\n    {}\n  }}\n}}\n",
                      number(sheet.resolution, 4), sheet.pixel_art ? "  \"pixelArt\": true,\n" : "",
                      direction_fields(sheet), joined(clips_of(sheet), next_entry, clip_text))};
}

}  // namespace detail

SheetFile preview_sheet(const Sheet& sheet) {
  using namespace detail;
  if (format_named(sheet.format).encode != nullptr)
    throw Error("a browser cannot show a sheet for '" + sheet.format + "', so it has no preview");
  // A page opened from disk may not fetch files, so it carries the description and the script itself.
  const std::string data =
      joined(each_page(sheet, page_json), ",", [](const SheetFile& file) { return file.bytes; });
  return {file_name(sheet, page_key(sheet, 0), ".html"),
          fmt::format("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n{}"
                      "<script type=\"application/json\" id=\"pages\">[{}]</script>\n"
                      "<script type=\"module\">\n{}</script>\n</html>\n",
                      markup(sheet.name), player_source("preview-body"), data, preview_script())};
}

}  // namespace sprite
