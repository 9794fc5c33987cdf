#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// The formats whose engines read no description, and cut a picture into equal cells by its name alone:
// GameMaker's strips and RPG Maker's walking sheet.

namespace sprite::detail {
namespace {

void add_cell_page(Sheet& sheet, std::string path, int columns, int rows) {
  const SheetCharacter& cell = sheet.characters.front();
  const std::int64_t width = std::int64_t{cell.width} * columns;
  const std::int64_t height = std::int64_t{cell.height} * rows;
  if (std::max(width, height) > limits::frame_side) {
    throw Error(fmt::format("'{}' would be {} x {} pixels, and a side can have {}: lower the scale{}", path,
                            width, height, limits::frame_side, rows == 1 ? " or the frame rate" : ""));
  }
  sheet.pages.push_back({static_cast<int>(width), static_cast<int>(height), {std::move(path)}});
}

void put_in_cell(SheetFrame& frame, int column, int row) {
  frame.rect = frame.rect.moved(column * frame.rect.width, row * frame.rect.height);
}

/// RPG Maker's rows, from the top.
constexpr std::array rpg_rows{Facing::down, Facing::left, Facing::right, Facing::up};
/// It swings through a row's three cells, and rests on the middle one.
constexpr std::array rpg_steps{0, 1, 2, 1};
/// A sheet with no $ in its name has four characters across and two down.
constexpr int rpg_across = 4;
constexpr int rpg_on_page = 8;

/// `lead` is the clip that goes without saying.
std::string rpg_path(const Sheet& sheet, std::size_t page, const std::string& clip, const std::string& lead) {
  const bool alone = sheet.characters.size() == 1;
  const std::string stem = page_key(sheet, page) + (clip == lead ? "" : "_" + file_stem(clip));
  // The engine reads leading signs as flags.
  if (!alone && stem.starts_with('$'))
    throw Error("RPG Maker takes a name that starts with $ for one character: rename the atlas");
  return file_name(sheet, (alone ? "$" : "") + stem, ".png");
}

}  // namespace

void settle_gamemaker(SheetOptions& options) {
  options.layout = SheetLayout::strip;
  options.max_size = limits::frame_side;
}

void place_gamemaker(Sheet& sheet) {
  for (SheetCharacter& character : sheet.characters) {
    for (SheetClip& clip : character.clips) {
      const int frames = static_cast<int>(clip.frames.size());
      const std::string ending = fmt::format("_{}_strip{}.png", file_stem(clip_name(clip)), frames);
      clip.page = sheet.pages.size();
      add_cell_page(sheet, file_name(sheet, file_stem(character.name), ending), frames, 1);
      for (int i = 0; i < frames; ++i) put_in_cell(clip.frames[i], i, 0);
    }
  }
}

void settle_rpgmaker(SheetOptions& options) {
  options.layout = SheetLayout::grid;
  options.directions = static_cast<int>(rpg_rows.size());
  options.max_size = limits::frame_side;
  if (options.clips.empty()) options.clips = {"walk"};
}

/// A loop of two steps lands its feet at 0 and at a half. Between them a walker stands, since that cell is
/// also what the engine shows at rest.
std::vector<Pose> rpgmaker_poses(const Look& look, const Clip& clip) {
  const auto at = [&](double share) { return clip.frame_pose(static_cast<int>(share * clip.frames())); };
  if (!clip.loops()) return {at(0.2), at(0.45), clip.frame_pose(clip.frames() - 1), at(0.45)};
  const Pose middle = same_name(clip.name(), "walk") ? look.clip("idle").frame_pose(0) : at(0.25);
  return {at(0), middle, at(0.5), middle};
}

void place_rpgmaker(Sheet& sheet) {
  const bool alone = sheet.characters.size() == 1;
  const std::string lead = sheet.characters.front().clips.front().name;
  std::map<std::pair<std::string, int>, std::size_t> pages;
  int index = 0;
  for (SheetCharacter& character : sheet.characters) {
    const int block = index % rpg_on_page;
    const int number = index++ / rpg_on_page;
    for (SheetClip& clip : character.clips) {
      const auto [page, fresh] = pages.emplace(std::pair(clip.name, number), sheet.pages.size());
      if (fresh)
        add_cell_page(sheet, rpg_path(sheet, number, clip.name, lead), alone ? 3 : 12, alone ? 4 : 8);
      clip.page = page->second;
      const auto row = static_cast<int>(std::ranges::find(rpg_rows, clip.facing) - rpg_rows.begin());
      for (std::size_t i = 0; i < clip.frames.size(); ++i)
        put_in_cell(clip.frames[i], block % rpg_across * 3 + rpg_steps.at(i), block / rpg_across * 4 + row);
    }
  }
}

}  // namespace sprite::detail
