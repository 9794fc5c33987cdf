#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include <sprite/sheet.hpp>

#include "commands.hpp"
#include "footage_arguments.hpp"
#include "progress.hpp"

namespace sprite::cli {
namespace {

/// Engines whose names `--format` takes for "json".
constexpr std::array<std::string_view, 3> json_engines{"phaser", "pixi", "pixijs"};

struct SheetArguments : FootageArguments<SheetOptions> {
  std::string layout;
  Option trim_option{nullptr};
  Option merge_option{nullptr};
  bool quiet = false;
};

SheetLayout layout_of(const SheetArguments& arguments) {
  const bool columns = arguments.options.columns > 0;
  if (arguments.layout == "grid" || (arguments.layout.empty() && columns)) return SheetLayout::grid;
  return arguments.layout == "strip" ? SheetLayout::strip : SheetLayout::packed;
}

/// The other commands' `-o` names a file, so it is easy to give one here.
void expect_folder(const std::filesystem::path& output) {
  std::error_code ignored;
  if ((output.extension() == ".png" || output.extension() == ".json") &&
      !std::filesystem::is_directory(output, ignored)) {
    throw UsageError(fmt::format(
        "a sheet is several files, so -o names a folder; for {}, give -o {} --name {}", output.string(),
        output.has_parent_path() ? output.parent_path().string() : ".", output.stem().string()));
  }
}

/// These are on by default, so the library cannot tell that they were asked for.
void expect_packing_to_apply(const SheetArguments& arguments) {
  const SheetOptions& options = arguments.options;
  const bool packed = options.layout == SheetLayout::packed;
  if (options.trim && arguments.trim_option.given() && (!packed || options.format == "css"))
    throw UnusedOption("trim", "a grid, a strip and the format 'css' keep whole cells");
  if (options.merge && arguments.merge_option.given() && !packed)
    throw UnusedOption("merge", "a grid and a strip have a cell for every frame");
}

void sheet(SheetArguments& arguments) {
  expect_folder(arguments.output);
  std::string& format = arguments.options.format;
  if (std::ranges::count(json_engines, format) > 0) format = "json";
  arguments.options.layout = layout_of(arguments);
  expect_packing_to_apply(arguments);
  if (arguments.facing.name && arguments.options.directions > 0)
    throw UsageError("give --facing or --directions, not both");
  const std::vector<Look> looks = arguments.resolve();
  ProgressBar bar("Exporting");
  arguments.options.progress = bar.callback();
  const std::vector<std::filesystem::path> files = export_sheet(looks, arguments.output, arguments.options);
  bar.clear();
  if (arguments.quiet) return;
  for (const std::filesystem::path& file : files) fmt::print("{}\n", file.string());
}

void declare_packing(Command& command, SheetArguments& arguments) {
  SheetOptions& options = arguments.options;
  const auto pixels = [&](const std::string& name, int& value, const std::string& help) {
    command.option(name, value, fmt::format("{} (default: {})", help, value)).value_name("N").range(0, 1024);
  };
  command
      .option("--layout", arguments.layout, "packed (default), grid (a row for each clip) or strip (one row)")
      .value_name("NAME")
      .choices({"packed", "grid", "strip"});
  command.option("--columns", options.columns, "Cells in a row of a grid").value_name("N").range(1, 16384);
  command.option("--max-size", options.max_size, "Longest side of a page (default: 4096)")
      .value_name("N")
      .range(1, limits::frame_side);
  command.flag("--power-of-two", options.power_of_two, "Round each page's sides up to powers of two");
  arguments.trim_option =
      command.flag("--trim,!--no-trim", options.trim, "Cut the empty space from packed frames (default: on)");
  arguments.merge_option =
      command.flag("--merge,!--no-merge", options.merge, "Pack equal frames once (default: on)");
  pixels("--margin", options.margin, "Transparent pixels inside each frame");
  pixels("--padding", options.padding, "Pixels between frames");
  pixels("--border", options.border, "Pixels around the page");
  pixels("--extrude", options.extrude, "Repeat each frame's edge outward");
}

}  // namespace

void add_sheet(Command& program) {
  const auto arguments = std::make_shared<SheetArguments>();
  SheetOptions& options = arguments->options;
  Command command =
      program.add_command("sheet", "Export sprite sheets for a game engine",
                          "  sprite sheet cat -o out\n"
                          "  sprite sheet knight -o game/knight --format godot4 --height 128\n"
                          "  sprite sheet knight -o out --wear bow --clip basic,combat,run+shoot\n"
                          "  sprite sheet dog -o out --clip idle,walk --directions 8\n"
                          "  sprite sheet cat slime -o out --atlas pets --clip idle,run --variants 2");
  command.option("-o,--output", arguments->output, "The folder to write to")
      .value_name("DIR")
      .required()
      .not_empty();
  std::vector<std::string> formats = sheet_formats();
  formats.insert(formats.end(), json_engines.begin(), json_engines.end());
  command
      .option("--format", options.format,
              fmt::format("{} (default: json, for Phaser and PixiJS)", fmt::join(sheet_formats(), ", ")))
      .value_name("NAME")
      .choices(formats);
  command.option("--clip", options.clips, "Clips, groups of clips or 'all' (default: basic and its own)")
      .value_name("A,B")
      .commas();
  command.option("--atlas", options.atlas, "Put all the characters in one sheet of this name")
      .value_name("NAME")
      .not_empty();
  command.option("--name", options.names, "Export under this name; give it once for each character")
      .value_name("NAME");
  command.option("--frame-name", options.frame_name, "How frames are named (default: {name}/{clip}/{frame})")
      .value_name("TEMPLATE");
  command.option("--variants", options.variants, "Further resolutions: 2 adds NAME@2x")
      .value_name("A,B")
      .commas()
      .range(1.0 / 16, 16);
  arguments->declare(command);
  arguments->declare_directions(command, "Export each clip in each facing, as NAME/CLIP/FACING");
  command.flag("--mirror", options.mirror, "Leave out the left facings, for the game to flip the right ones");
  declare_packing(command, *arguments);
  command.flag("--loose", options.loose, "Also write each frame as a PNG of its own");
  command.flag("!--no-preview", options.preview, "Leave out NAME.html");
  command.flag("-q,--quiet", arguments->quiet, "Do not list the files");
  command.on_run(
      [arguments] { sheet(*arguments); },
      "--scale, --height, --variants, --max-size or --jobs, or export fewer clips or characters at once");
}

}  // namespace sprite::cli
