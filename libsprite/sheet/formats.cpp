#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

#include <sprite/sheet.hpp>

#include "core/embedded.hpp"
#include "core/names.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// The list of formats, and what their writers share.

namespace sprite {
namespace detail {
namespace {

SheetFiles write_only_side_file(const Sheet& sheet) { return {write_side_file(sheet)}; }
SheetFiles write_nothing(const Sheet&) { return {}; }

/// Unity counts up from the bottom of the canvas.
std::string unity_pivot(const SheetCharacter& character) {
  return fmt::format("in Unity, the feet are at the custom pivot 0.5, {}",
                     number(1 - 1.0 * character.pivot_y / character.height, 4));
}

std::string gamemaker_origin(const SheetCharacter& character) {
  return fmt::format("each cell is {} x {}, with its origin at {}, {}", character.width, character.height,
                     character.pivot_x, character.pivot_y);
}

constexpr auto formats = std::to_array<SheetFormat>({
    {"json", write_json},
    {.name = "aseprite", .write = write_aseprite, .trims = false, .names_frames = false},
    {"godot4", write_godot4},
    {"godot3", write_godot3},
    {"libgdx", write_libgdx},
    {"sparrow", write_sparrow},
    {.name = "love", .write = write_love, .names_frames = false},
    {.name = "css", .write = write_css, .trims = false, .names_frames = false},
    {.name = "ase",
     .write = write_only_side_file,
     .settle = settle_ase,
     .place = place_ase,
     .encode = encode_ase,
     .note = unity_pivot},
    {.name = "gamemaker",
     .write = write_only_side_file,
     .settle = settle_gamemaker,
     .place = place_gamemaker,
     .note = gamemaker_origin},
    {.name = "rpgmaker",
     .write = write_nothing,
     .names_frames = false,
     .settle = settle_rpgmaker,
     .place = place_rpgmaker,
     .poses = rpgmaker_poses},
});

}  // namespace

const SheetFormat& format_named(std::string_view name) {
  return formats[index_named("format", name, sheet_formats())];
}

std::string player_source(std::string_view name) {
  return std::string(std::ranges::find(embedded_players(), name, &EmbeddedFile::name)->text);
}

std::vector<OwnedClip> clips_of(const Sheet& sheet) {
  std::vector<OwnedClip> clips;
  for (const SheetCharacter& character : sheet.characters) {
    for (const SheetClip& clip : character.clips) clips.push_back({character, clip});
  }
  return clips;
}

std::vector<OwnedClip> clips_on(const Sheet& sheet, std::size_t page) {
  std::vector<OwnedClip> clips;
  std::ranges::copy_if(clips_of(sheet), std::back_inserter(clips),
                       [page](const OwnedClip& owned) { return owned.clip.page == page; });
  return clips;
}

std::optional<SheetClip> mirror_image(const Sheet& sheet, const SheetClip& clip) {
  if (!sheet.mirror || !clip.facing || !is_mirrored(mirrored(*clip.facing))) return std::nullopt;
  return SheetClip{.name = clip.name, .facing = mirrored(*clip.facing)};
}

bool has_items(const Sheet& sheet) {
  return std::ranges::any_of(sheet.characters, [](const SheetCharacter& one) { return !one.items.empty(); });
}

std::string layer_numbers(const SheetCharacter& character, const SheetLayer& layer) {
  const auto [x, y, width, height] = layer.rect;
  return fmt::format("{},{},{},{},{},{},{}", x, y, width, height, layer.offset_x - character.pivot_x,
                     layer.offset_y - character.pivot_y, layer.rule);
}

double frame_rate(const SheetClip& clip) {
  return 1000.0 * static_cast<double>(clip.frames.size()) / clip.milliseconds;
}

}  // namespace detail

std::vector<std::string> sheet_formats() {
  std::vector<std::string> names;
  names.reserve(detail::formats.size());
  for (const detail::SheetFormat& format : detail::formats) names.emplace_back(format.name);
  return names;
}

std::vector<SheetFile> describe_sheet(const Sheet& sheet, const std::string& format) {
  const detail::SheetFormat& wanted = detail::format_named(format);
  const detail::SheetFormat& own = detail::format_named(sheet.format);
  if (&wanted != &own && (wanted.place != nullptr || own.encode != nullptr)) {
    throw Error(fmt::format("a sheet for '{}' has other pages than '{}' needs: build it with that format",
                            own.name, wanted.name));
  }
  if (const std::string why = sheet_option_refusal(format, "separate");
      detail::has_items(sheet) && !why.empty())
    throw Error("the sheet has separate items, and " + why);
  return wanted.write(sheet);
}

}  // namespace sprite
