#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/geometry.hpp>

// Sprite sheets for other engines. Sizes here are pixels. docs/export.md is the manual.

namespace sprite {

/// Told how much of some long work is done, from 0 to 1: from any of its threads, but one at a time.
/// Throwing from it stops the work, and the exception reaches the caller.
using Progress = std::function<void(double done)>;

enum class SheetLayout : std::uint8_t {
  packed,  ///< As tight as the frames go.
  grid,    ///< Equal untrimmed cells; each clip starts a row.
  strip,   ///< Equal untrimmed cells, in one row.
};

struct SheetOptions {
  double scale = 1;
  /// Empty for all. Among several characters, a clip is taken from those that have it.
  std::vector<std::string> clips{};
  int max_size = 4096;          ///< Of a page's side. Clips that do not fit go on further pages.
  int jobs = 0;                 ///< Threads; 0 for one for each processor.
  std::string format = "json";  ///< One of `sheet_formats()`.

  std::string atlas{};               ///< If set, all characters share one sheet of this name.
  std::vector<std::string> names{};  ///< One for each look, in place of the characters' own names.
  /// `{name}`, `{clip}` and `{frame}` are filled in. `{frame}` is four digits from 0; `{frame01}` is two
  /// from 1.
  std::string frame_name = "{name}/{clip}/{frame}";

  int height = 0;                  ///< If not 0, replaces `scale`: the height of the first idle frame.
  double fps = 0;                  ///< 0 for each clip's own frames. A clip's length never changes.
  std::vector<double> variants{};  ///< Further resolutions: 2 adds `NAME@2x`.
  double shadow = 0;               ///< Opacity of a ground shadow baked into each frame.
  bool flip = false;               ///< Faces left.

  SheetLayout layout = SheetLayout::packed;
  int columns = 0;    ///< Of a grid; 0 for as many as the longest clip has frames.
  bool trim = true;   ///< Only a packed sheet is trimmed, and never one for "css".
  bool merge = true;  ///< Equal frames of a packed page share one picture.
  int margin = 1;     ///< Transparent pixels kept inside each frame's rectangle.
  int padding = 1;    ///< Between rectangles.
  int border = 0;     ///< Around the page.
  int extrude = 0;    ///< How far each rectangle's edge pixels are repeated outside it.
  bool power_of_two = false;

  bool loose = false;   ///< Also gives each frame as an untrimmed PNG, named by `frame_name`.
  bool preview = true;  ///< Whether `export_sheet` adds `NAME.html`.
  Progress progress{};
};

struct SheetFile {
  std::string path{};  ///< Relative to the output folder and never outside it, with forward slashes.
  std::string bytes{};
};

struct SheetFrame {
  std::string name{};
  PixelRect rect{};  ///< On its clip's page.
  int offset_x = 0;  ///< Where the top left of `rect` lies on the character's canvas.
  int offset_y = 0;
  int milliseconds = 0;           ///< At least 1. Those of a clip add up to its length.
  std::vector<Marker> sockets{};  ///< About the pivot, as are the boxes.
  std::vector<Box> boxes{};
  std::vector<std::string> events{};
};

struct SheetClip {
  std::string name{};
  std::size_t page = 0;
  bool loops = true;
  int milliseconds = 0;
  double stride_speed = 0;  ///< Pixels a second.
  std::vector<SheetFrame> frames{};
};

struct SheetCharacter {
  std::string name{};
  int width = 0;  ///< Of the untrimmed canvas that all its frames share.
  int height = 0;
  int pivot_x = 0;  ///< The feet, on the canvas. Always half of `width`.
  int pivot_y = 0;
  double scale = 1;  ///< Pixels to a design unit.
  std::vector<SheetClip> clips{};
};

struct SheetPage {
  int width = 0;
  int height = 0;
  SheetFile image{};  ///< A PNG.
};

/// What every format is written from.
struct Sheet {
  std::string name{};
  double resolution = 1;  ///< 2 for an `@2x` variant.
  std::vector<SheetCharacter> characters{};
  std::vector<SheetPage> pages{};
  std::vector<SheetFile> loose_frames{};
};

/// The names that `SheetOptions::format` takes, the default first.
SPRITE_API std::vector<std::string> sheet_formats();

/// Bakes, packs and encodes the sheets that `options` ask for: one for each look or one for the atlas, each
/// followed by its variants. No cache is involved. Throws `Error`.
SPRITE_API std::vector<Sheet> build_sheets(std::span<const Look> looks, const SheetOptions& options = {});

/// The files that describe a sheet's pages to an engine. Throws `Error` if the format cannot hold the sheet.
SPRITE_API std::vector<SheetFile> describe_sheet(const Sheet& sheet, const std::string& format = "json");

/// A web page that plays a sheet from disk, when it lies beside the sheet's pages.
SPRITE_API SheetFile preview_sheet(const Sheet& sheet);

/// Throws `Error` if one of the looks is drawn from `file`. Every export checks its files with this.
SPRITE_API void expect_not_a_source(const std::filesystem::path& file, std::span<const Look> looks);

/// Writes sheets, their descriptions and their previews into `folder`, which is created if need be, and
/// returns the paths. Throws `Error`, and then earlier files are untouched.
SPRITE_API std::vector<std::filesystem::path> export_sheet(std::span<const Look> looks,
                                                           const std::filesystem::path& folder,
                                                           const SheetOptions& options = {});
SPRITE_API std::vector<std::filesystem::path> export_sheet(const Look& look,
                                                           const std::filesystem::path& folder,
                                                           const SheetOptions& options = {});

}  // namespace sprite
