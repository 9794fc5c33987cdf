#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/sheet.hpp>

// One function for each format, from the sheet model to the files that describe it.

namespace sprite::detail {

struct BakedSheet;
class ExportJob;

using SheetFiles = std::vector<SheetFile>;

SheetFiles write_json(const Sheet& sheet);
SheetFiles write_aseprite(const Sheet& sheet);
SheetFiles write_godot4(const Sheet& sheet);
SheetFiles write_godot3(const Sheet& sheet);
SheetFiles write_libgdx(const Sheet& sheet);
SheetFiles write_sparrow(const Sheet& sheet);
SheetFiles write_love(const Sheet& sheet);
SheetFiles write_css(const Sheet& sheet);

/// The script that all the Godot scenes of a folder share.
inline constexpr std::string_view godot_script = "sprite_player.gd";

/// `NAME.clips.json`, for the formats that have no place for times, pivots, sockets, boxes or events.
SheetFile write_side_file(const Sheet& sheet);

void settle_ase(SheetOptions& options);
void place_ase(Sheet& sheet);
std::string encode_ase(BakedSheet& baked, const SheetOptions& options, ExportJob& job);
void settle_gamemaker(SheetOptions& options);
void place_gamemaker(Sheet& sheet);
void settle_rpgmaker(SheetOptions& options);
void place_rpgmaker(Sheet& sheet);
std::vector<Pose> rpgmaker_poses(const Look& look, const Clip& clip);

/// The options that each format refuses are in sheet_options.cpp.
struct SheetFormat {
  std::string_view name;
  SheetFiles (*write)(const Sheet&);
  bool trims = true;         ///< Whether all its readers can place a trimmed frame.
  bool names_frames = true;  ///< Whether any of its files holds `SheetFrame::name`.

  // The rest are for a format that decides its own pages. All its characters share one canvas.

  /// Sets the options that it fixes.
  void (*settle)(SheetOptions&) = nullptr;
  /// In place of packing: adds the pages, and moves each frame's rectangle from the origin to its place.
  void (*place)(Sheet&) = nullptr;
  /// In place of a clip's own frames.
  std::vector<Pose> (*poses)(const Look&, const Clip&) = nullptr;
  /// In place of drawing a page: the bytes of its one picture file.
  std::string (*encode)(BakedSheet&, const SheetOptions&, ExportJob&) = nullptr;
  /// For `SheetReport::note`.
  std::string (*note)(const SheetCharacter&) = nullptr;
};

/// Throws `Error` for an unknown name.
const SheetFormat& format_named(std::string_view name);

/// The text of a file in `players/`, by its name without the extension.
std::string player_source(std::string_view name);

/// A clip and whose it is.
struct OwnedClip {
  const SheetCharacter& character;
  const SheetClip& clip;
};

std::vector<OwnedClip> clips_of(const Sheet& sheet);
std::vector<OwnedClip> clips_on(const Sheet& sheet, std::size_t page);

/// The left facing that the sheet leaves to the game, to draw by flipping `clip`: a clip with a name and a
/// facing, and no frames. Empty if there is none.
std::optional<SheetClip> mirror_image(const Sheet& sheet, const SheetClip& clip);

bool has_items(const Sheet& sheet);
/// A layer as every format lists it, with commas: its rectangle, its top left about the feet, and its rule.
std::string layer_numbers(const SheetCharacter& character, const SheetLayer& layer);

/// Frames a second.
double frame_rate(const SheetClip& clip);

}  // namespace sprite::detail
