#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>
#include <utility>

#include <sprite/sheet.hpp>

#include "commands.hpp"
#include "footage_arguments.hpp"
#include "progress.hpp"

namespace sprite::cli {
namespace {

/// Engines whose names `--format` takes for "json".
constexpr std::array<std::string_view, 4> json_engines{"phaser", "pixi", "pixijs", "pygame"};

struct SheetArguments : FootageArguments<SheetOptions> {
  std::string layout;
  std::string image;
  bool trim = true;
  Option trim_option{nullptr};
  Option merge_option{nullptr};
  Option margin_option{nullptr};
  Option max_size_option{nullptr};
  Option padding_option{nullptr};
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

/// The library cannot tell an option that was given its default value from one that was left out.
void expect_defaults_to_apply(const SheetArguments& arguments) {
  const SheetOptions& options = arguments.options;
  const auto expect_taken = [&](const std::string& field, bool given) {
    if (std::string why = sheet_option_refusal(options.format, field); given && !why.empty())
      throw UnusedOption(field, std::move(why));
  };
  const bool merge = options.merge && arguments.merge_option.given();
  expect_taken("merge", merge);
  expect_taken("layout", arguments.layout == "packed");
  expect_taken("max_size", arguments.max_size_option.given());
  expect_taken("padding", arguments.padding_option.given() && options.padding > 0);
  if (merge && options.layout != SheetLayout::packed)
    throw UnusedOption("merge", "a grid and a strip have a cell for every frame");
}

std::optional<PageImage> image_named(const std::string& name) {
  if (name.empty()) return std::nullopt;
  return static_cast<PageImage>(std::ranges::find(page_image_names(), name) - page_image_names().begin());
}

/// On standard error, so that standard output stays a list of files.
void print_costs(const std::vector<SheetReport>& reports) {
  const auto print = [](const SheetReport& report) {
    fmt::print(stderr, "{}: {}\n", report.name, report.text());
  };
  (void)std::fflush(stdout);
  SheetReport all{.name = fmt::format("all {} sheets", reports.size())};
  for (const SheetReport& report : reports) {
    print(report);
    all.download_bytes += report.download_bytes;
    all.texture_bytes += report.texture_bytes;
  }
  if (reports.size() > 1) print(all);
}

/// A look for each character in each of the skins that it has, of a list with commas. One character's share
/// an atlas.
std::vector<Look> looks_in_skins(SheetArguments& arguments) {
  SheetOptions& options = arguments.options;
  const std::vector<std::string> given_names = std::exchange(options.names, {});
  std::istringstream skins(std::exchange(arguments.look.skin, ""));
  const std::vector<Look> plain = arguments.resolve();
  if (!given_names.empty() && given_names.size() != plain.size())
    throw UsageError("give --name once for each character");
  const auto name_of = [&](std::size_t i) {
    return given_names.empty() ? plain[i].character().name() : given_names[i];
  };
  if (plain.size() == 1 && options.atlas.empty()) options.atlas = name_of(0);
  std::vector<Look> looks;
  for (std::string& skin = arguments.look.skin; std::getline(skins >> std::ws, skin, ',');) {
    const std::vector<Look> dressed = arguments.resolve();
    for (std::size_t i = 0; i < dressed.size(); ++i) {
      const std::optional<std::string> own = dressed[i].character().find_skin(skin);
      if (!own) continue;
      looks.push_back(dressed[i]);
      options.names.push_back(*own == "default" ? name_of(i) : name_of(i) + "-" + *own);
    }
  }
  return looks;
}

void sheet(SheetArguments& arguments) {
  expect_folder(arguments.output);
  std::string& format = arguments.options.format;
  if (std::ranges::count(json_engines, format) > 0) format = "json";
  arguments.options.layout = layout_of(arguments);
  arguments.options.image = image_named(arguments.image);
  if (arguments.trim_option.given()) arguments.options.trim = arguments.trim;
  expect_defaults_to_apply(arguments);
  if (arguments.facing.name && arguments.options.directions > 0)
    throw UsageError("give --facing or --directions, not both");
  if (arguments.look.portrait && !arguments.margin_option.given()) arguments.options.margin = 0;
  arguments.look.allows_unworn_colors = !arguments.options.separate.empty();
  const bool several_skins = arguments.look.skin.find(',') != std::string::npos;
  const std::vector<Look> looks = several_skins ? looks_in_skins(arguments) : arguments.resolve();
  arguments.options.item_colors = arguments.look.unworn_colors(looks);
  ProgressBar bar("Exporting");
  arguments.options.progress = bar.callback();
  std::vector<SheetReport> reports;
  const std::vector<std::filesystem::path> files =
      export_sheet(looks, arguments.output, arguments.options, &reports);
  bar.clear();
  if (arguments.quiet) return;
  for (const std::filesystem::path& file : files) fmt::print("{}\n", file.string());
  print_costs(reports);
}

void declare_packing(Command& command, SheetArguments& arguments) {
  SheetOptions& options = arguments.options;
  const auto pixels = [&](const std::string& name, int& value, const std::string& help) {
    return command.option(name, value, fmt::format("{} (default: {})", help, value))
        .value_name("N")
        .range(0, 1024);
  };
  command
      .option("--layout", arguments.layout, "packed (default), grid (a row for each clip) or strip (one row)")
      .value_name("NAME")
      .choices({"packed", "grid", "strip"});
  command.option("--columns", options.columns, "Cells in a row of a grid").value_name("N").range(1, 16384);
  arguments.max_size_option =
      command.option("--max-size", options.max_size, "Longest side of a page (default: 4096)")
          .value_name("N")
          .range(1, limits::frame_side);
  command.flag("--power-of-two", options.power_of_two, "Round each page's sides up to powers of two");
  arguments.trim_option =
      command.flag("--trim,!--no-trim", arguments.trim,
                   "Cut the empty space from packed frames (default: on, but for aseprite)");
  arguments.merge_option =
      command.flag("--merge,!--no-merge", options.merge, "Pack equal frames once (default: on)");
  arguments.margin_option =
      pixels("--margin", options.margin, "Transparent pixels inside each frame; a portrait has none");
  arguments.padding_option = pixels("--padding", options.padding, "Pixels between frames");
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
                          "  sprite sheet knight -o out --separate sword,bow,hat,crown --skin default,dread\n"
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
  command.option("--separate", options.separate, "Accessories or clothes for the game to put on and take off")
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
  command
      .option("--image", arguments->image, "png (default), png8 (256 colours, a third of the size) or webp")
      .value_name("NAME")
      .choices(std::vector<std::string>(page_image_names().begin(), page_image_names().end()));
  command.option("--quality", options.quality, "Make WebP pages lossy, from 0 to 100")
      .value_name("N")
      .range(0, 100);
  command.flag("--loose", options.loose, "Also write each frame as a picture of its own");
  command.flag("!--no-preview", options.preview, "Leave out NAME.html");
  command.flag("-q,--quiet", arguments->quiet, "Do not list the files and their sizes");
  command.on_run(
      [arguments] { sheet(*arguments); },
      "--scale, --height, --variants, --max-size or --jobs, or export fewer clips or characters at once");
}

}  // namespace sprite::cli
