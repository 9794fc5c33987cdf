#include <fmt/format.h>

#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// LÖVE has no atlas format, so this is a table of our own, which players/sprite_player.lua plays.

namespace sprite::detail {
namespace {

std::string frame_table(const SheetCharacter& character, const SheetFrame& frame) {
  const auto socket = [](const Marker& marker) {
    return fmt::format("[{}] = {{x = {}, y = {}, angle = {}, depth = {}, flip = {}}}",
                       quoted_text(marker.name), number(marker.at.x), number(marker.at.y),
                       number(marker.angle, 3), number(marker.depth), marker.flip);
  };
  const auto box = [](const Box& area) {
    return fmt::format("[{}] = {{x = {}, y = {}, w = {}, h = {}}}", quoted_text(area.name),
                       number(area.rect.x), number(area.rect.y), number(area.rect.width),
                       number(area.rect.height));
  };
  const auto layer = [&](const SheetLayer& one) { return "{" + layer_numbers(character, one) + "}"; };
  return fmt::format(
      "        {{x = {}, y = {}, w = {}, h = {}, origin_x = {}, origin_y = {}, seconds = {}, events = "
      "{{{}}}, "
      "sockets = {{{}}}, boxes = {{{}}}{}}},\n",
      frame.rect.x, frame.rect.y, frame.rect.width, frame.rect.height, character.pivot_x - frame.offset_x,
      character.pivot_y - frame.offset_y, number(frame.milliseconds / 1000.0, 3),
      joined(frame.events, ", ", quoted_text), joined(frame.sockets, ", ", socket),
      joined(frame.boxes, ", ", box),
      frame.layers.empty() ? "" : ", layers = {" + joined(frame.layers, ", ", layer) + "}");
}

/// Each clip is built by a function of its own, since LuaJIT limits the constants in one.
std::string clip_table(const Sheet& sheet, const SheetCharacter& character, const SheetClip& clip) {
  return fmt::format(
      "      [{}] = (function() return {{image = {}, loop = {}, seconds = {}, stride_speed = {}, "
      "stride_velocity = {{x = {}, y = {}}}, frames = {{\n{}      }}}} end)(),\n",
      quoted_text(clip_name(clip)), quoted_text(sheet.pages.at(clip.page).image.path), clip.loops,
      number(clip.milliseconds / 1000.0, 3), number(clip.stride_speed), number(clip.stride_velocity.x),
      number(clip.stride_velocity.y),
      joined(clip.frames, "", [&](const SheetFrame& frame) { return frame_table(character, frame); }));
}

std::string gear_tables(const SheetCharacter& character) {
  if (character.items.empty()) return "";
  const auto item_text = [](const SheetItem& item) {
    return fmt::format("      [{}] = {{replaces = {{{}}}, worn = {}{}}},\n", quoted_text(item.name),
                       joined(item.replaces, ", ", quoted_text), item.worn,
                       item.character.empty() ? "" : ", character = " + quoted_text(item.character));
  };
  const auto rule_text = [](const SheetRule& rule) {
    return fmt::format("      {{with = {{{}}}, without = {{{}}}}},\n", joined(rule.with, ", ", quoted_text),
                       joined(rule.without, ", ", quoted_text));
  };
  return fmt::format(", items = {{\n{}    }}, rules = {{\n{}    }}", joined(character.items, "", item_text),
                     joined(character.rules, "", rule_text));
}

std::string character_table(const Sheet& sheet, const SheetCharacter& character) {
  std::string clips;
  std::string mirrors;
  for (const SheetClip& clip : character.clips) {
    clips += clip_table(sheet, character, clip);
    if (const std::optional<SheetClip> left = mirror_image(sheet, clip))
      mirrors +=
          fmt::format("      [{}] = {},\n", quoted_text(clip_name(*left)), quoted_text(clip_name(clip)));
  }
  return fmt::format(
      "    (function() return {{name = {}, first_clip = {}, clips = {{\n{}    }}{}}} end)(),\n",
      quoted_text(character.name), quoted_text(character.clips.at(0).name), clips,
      (mirrors.empty() ? "" : ", mirrors = {\n" + mirrors + "    }") + gear_tables(character));
}

}  // namespace

SheetFiles write_love(const Sheet& sheet) {
  const auto table = [&](const SheetCharacter& character) { return character_table(sheet, character); };
  const std::string filter = sheet.pixel_art ? "  pixel_art = true,\n" : "";
  const std::string directions =
      sheet.directions > 0 ? fmt::format("  directions = {},\n", sheet.directions) : "";
  return {
      {file_name(sheet, page_key(sheet, 0), ".lua"),
       fmt::format("-- A sprite sheet, for sprite_player.lua.\nreturn {{\n  resolution = {},\n"
                   "{}  characters = {{\n{}  }},\n}}\n",
                   number(sheet.resolution, 4), filter + directions, joined(sheet.characters, "", table))},
      {"sprite_player.lua", player_source("sprite_player")}};
}

}  // namespace sprite::detail
