#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/error.hpp>
#include <sprite/facing.hpp>
#include <sprite/geometry.hpp>

// Sprite sheets for other engines. Sizes here are pixels. docs/export.md is the manual.

namespace sprite {

/// Told how much of some long work is done, from 0 to 1: from any of its threads, but one at a time.
/// Throwing from it stops the work, and the exception reaches the caller.
using Progress = std::function<void(double done)>;

/// An export would have replaced files that it did not write, or that were edited since, and wrote nothing.
/// Each problem but the last names one of them. Exporting with `force` replaces them.
class SPRITE_API FilesInTheWay : public Error {
 public:
  using Error::Error;
};

/// An option was set that the others leave with no effect.
class SPRITE_API UnusedOption : public Error {
 public:
  UnusedOption(std::string field, std::string why)
      : Error("'" + field + "' has no effect: " + why), option(std::move(field)), reason(std::move(why)) {}

  std::string option;  ///< The name of its field.
  std::string reason;
};

enum class SheetLayout : std::uint8_t {
  packed,  ///< As tight as the frames go.
  grid,    ///< Equal untrimmed cells; each clip starts a row.
  strip,   ///< Equal untrimmed cells, in one row.
};

enum class PageImage : std::uint8_t {
  png,   ///< Every pixel exact.
  png8,  ///< A PNG with a palette of 256 colours, in which flat colours stay exact.
  webp,  ///< Lossless, unless `SheetOptions::quality` is set. It needs the feature `webp`.
};

/// "png", "png8" and "webp", in the order of the enumerators.
SPRITE_API std::span<const std::string_view> page_image_names();

struct SheetOptions {
  double scale = 1;
  std::vector<std::string> clips{};  ///< As `choose_clips` reads them.
  int max_size = 4096;               ///< Of a page's side. Clips that do not fit go on further pages.
  int jobs = 0;                      ///< Threads; 0 for one for each processor.
  std::string format = "json";       ///< One of `sheet_formats()`.

  std::string atlas{};               ///< If set, all characters share one sheet of this name.
  std::vector<std::string> names{};  ///< One for each look, in place of the characters' own names.
  /// `{name}`, `{clip}`, `{facing}` and `{frame}` are filled in. `{frame}` is four digits from 0;
  /// `{frame01}` is two from 1. With `directions` and no `{facing}`, `{clip}` is "CLIP/FACING".
  std::string frame_name = "{name}/{clip}/{frame}";

  /// If not 0, replaces `scale`: the pixel height of each first idle frame, facing right with nothing worn.
  int height = 0;
  double fps = 0;                  ///< 0 for each clip's own frames. A clip's length never changes.
  std::vector<double> variants{};  ///< Further resolutions: 2 adds `NAME@2x`.
  double shadow = 0;               ///< Opacity of a ground shadow baked into each frame.
  bool flip = false;               ///< Mirrors every frame, so that `right` faces left.

  SheetLayout layout = SheetLayout::packed;
  int columns = 0;  ///< Of a grid; 0 for as many as the longest clip has frames.
  /// Unset, a packed sheet is trimmed if every reader of its format can place trimmed frames.
  std::optional<bool> trim{};
  bool merge = true;  ///< Equal frames of a packed page share one picture.
  int margin = 1;     ///< Transparent pixels kept inside each frame's rectangle.
  int padding = 1;    ///< Between rectangles.
  int border = 0;     ///< Around the page.
  int extrude = 0;    ///< How far each rectangle's edge pixels are repeated outside it.
  bool power_of_two = false;

  bool loose = false;   ///< Also gives each frame as an untrimmed PNG, named by `frame_name`.
  bool preview = true;  ///< Whether `export_sheet` adds `NAME.html`.
  Progress progress{};
  bool force = false;  ///< Whether `export_sheet` replaces files that it would otherwise refuse to.

  Facing facing = Facing::right;  ///< Of a sheet without `directions`.
  int directions = 0;             ///< 4 or 8 gives each clip in each of `facings(directions)`.
  bool mirror = false;  ///< Leaves the left ones out, for the game to draw by flipping the right ones.

  /// Of the pages and loose frames. Unset is `png`, with a palette for pixel art if that loses nothing.
  std::optional<PageImage> image{};
  std::optional<int> quality{};  ///< From 0 to 100, for lossy WebP pages.

  /// Accessories or clothes that the game puts on and takes off, for each look that they fit. What a look
  /// wears in the place of one is separate too.
  std::vector<std::string> separate{};
  /// As `LookOptions::colors`, for the separate items: a look keeps only the colours of what it wears.
  std::vector<std::pair<std::string, std::string>> item_colors{};
};

struct SheetFile {
  std::string path{};  ///< Relative to the output folder and never outside it, with forward slashes.
  std::string bytes{};
};

/// A picture that is drawn over a frame, in a sheet with separate items.
struct SheetLayer {
  PixelRect rect{};  ///< This and the offsets are as a frame's.
  int offset_x = 0;
  int offset_y = 0;
  std::size_t rule = 0;  ///< When to draw it: a position in the wearer's `rules`.
};

/// It holds while all of `with` are worn and none of `without`.
struct SheetRule {
  std::vector<std::string> with{};
  std::vector<std::string> without{};
};

struct SheetItem {
  std::string name{};
  std::vector<std::string> replaces{};  ///< The items that come off when it goes on.
  bool worn = false;                    ///< At first.
  std::string
      character{};  ///< For a weapon: the character of the sheet whose clips to play while it is held.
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
  std::vector<SheetLayer> layers{};  ///< Back to front.
};

struct SheetClip {
  std::string name{};
  std::size_t page = 0;
  bool loops = true;
  int milliseconds = 0;
  double stride_speed = 0;  ///< Pixels a second.
  std::vector<SheetFrame> frames{};
  std::optional<Facing> facing{};  ///< Set in a sheet with directions, which has such a clip for each.
  Point stride_velocity{};         ///< The stride on screen, in pixels a second.
};

struct SheetCharacter {
  std::string name{};
  int width = 0;  ///< Of the untrimmed canvas that all its frames share.
  int height = 0;
  int pivot_x = 0;  ///< The feet, on the canvas. Always half of `width`.
  int pivot_y = 0;
  double scale = 1;  ///< Pixels to a design unit.
  std::vector<SheetClip> clips{};
  std::vector<SheetItem> items{};  ///< Those that are separate.
  std::vector<SheetRule> rules{};
  /// Set if these are another character's clips with a weapon: its name. It has the items and the rules.
  std::string wearer{};
};

struct SheetPage {
  int width = 0;
  int height = 0;
  SheetFile
      image{};  ///< A PNG or a WebP. For the format "ase" it is the .aseprite file, as large as a canvas.
};

/// What every format is written from.
struct Sheet {
  std::string name{};
  double resolution = 1;  ///< 2 for an `@2x` variant.
  std::vector<SheetCharacter> characters{};
  std::vector<SheetPage> pages{};
  std::vector<SheetFile> loose_frames{};
  int directions = 0;  ///< This and the next are as in `SheetOptions`.
  bool mirror = false;
  std::string format = "json";  ///< That it was laid out for.
  bool pixel_art = false;       ///< All its looks are, so it is to be drawn without filtering.
};

/// What one exported sheet costs a game.
struct SPRITE_API SheetReport {
  /// Such as "514 kB to download, 4.0 MB of texture memory", and then the note.
  [[nodiscard]] std::string text() const;

  std::string name{};  ///< With "@2x" for such a variant.
  std::size_t pages = 0;
  std::uint64_t download_bytes = 0;  ///< Its pages and descriptions, without the preview or loose frames.
  std::uint64_t texture_bytes = 0;   ///< At four bytes a pixel.
  std::string note{};                ///< What the engine must be told, if the files cannot tell it.
};

/// The names that `SheetOptions::format` takes, the default first.
SPRITE_API std::vector<std::string> sheet_formats();

/// Why a format has no use for the field of `SheetOptions` that is named `option`; empty if it has.
SPRITE_API std::string sheet_option_refusal(const std::string& format, const std::string& option);

/// The clips that `names` ask of a look, each once; `Look::clips` for an empty list. "all" stands for every
/// clip, and the name of a `ClipGroup` for its clips, unless the look has a clip of that name. A clip that
/// the look lacks is skipped if one of `others` has it. Throws `Error` for any other unknown name, and if no
/// clip is left.
SPRITE_API std::vector<Clip> choose_clips(const Look& look, const std::vector<std::string>& names,
                                          std::span<const Look> others = {});

/// Bakes, packs and encodes the sheets that `options` ask for: one for each look or one for the atlas, each
/// followed by its variants. No cache is involved. Throws `Error`.
SPRITE_API std::vector<Sheet> build_sheets(std::span<const Look> looks, const SheetOptions& options = {});

/// The files that describe a sheet's pages to an engine. Throws `Error` if the format cannot hold the sheet.
SPRITE_API std::vector<SheetFile> describe_sheet(const Sheet& sheet, const std::string& format = "json");

/// A web page that plays a sheet from disk, when it lies beside the sheet's pages.
SPRITE_API SheetFile preview_sheet(const Sheet& sheet);

/// Writes sheets, their descriptions and their previews into `folder`, which is created if need be, and
/// returns the paths. They take the place of all that earlier exports of the same names wrote there, which
/// the folder's `.sprite-exports` records. Threads and processes that export to one folder take turns. Throws
/// `FilesInTheWay` or another `Error`, and then earlier files are untouched. Each thread holds about two
/// pages, however large the export is. `reports`, if given, receives one for each sheet.
SPRITE_API std::vector<std::filesystem::path> export_sheet(std::span<const Look> looks,
                                                           const std::filesystem::path& folder,
                                                           const SheetOptions& options = {},
                                                           std::vector<SheetReport>* reports = nullptr);
SPRITE_API std::vector<std::filesystem::path> export_sheet(const Look& look,
                                                           const std::filesystem::path& folder,
                                                           const SheetOptions& options = {});

struct FileOptions {
  /// What the file shows. A file that one of these is drawn from is never replaced, even with `force`.
  std::span<const Look> looks{};
  bool force = false;  ///< As in `SheetOptions`.
  Progress progress{};
};

/// Writes one file, such as a picture from `encode_still`, by the rules of `export_sheet`.
SPRITE_API void export_file(const std::filesystem::path& file, std::string bytes,
                            const FileOptions& options = {});

}  // namespace sprite
