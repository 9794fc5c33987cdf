#include "sheet/sheet_options.hpp"

#include <fmt/format.h>

#include <array>

#include <sprite/limits.hpp>

#include "sheet/footage.hpp"
#include "sheet/page_image.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

namespace sprite {
namespace detail {
namespace {

/// An option that some formats do not take.
struct Refusal {
  std::string_view option;
  std::string_view formats;  ///< With a space between them.
  /// Whether the option asks for something other than its default, and than what these formats do anyway.
  bool (*asked)(const SheetOptions&);
  std::string_view why;  ///< It follows the format's name.
  bool always = true;    ///< False if only some of the option's values are refused.
};

constexpr std::string_view fixed_layouts = "ase gamemaker rpgmaker";
constexpr std::string_view cut_by_size = "is cut into equal cells, with nothing between or around them";
constexpr std::string_view has_no_page = "holds each frame by itself, and Unity or Bevy packs them";

constexpr auto asks_padding = [](const SheetOptions& o) { return o.padding > 1; };
constexpr auto asks_border = [](const SheetOptions& o) { return o.border != 0; };
constexpr auto asks_extrude = [](const SheetOptions& o) { return o.extrude != 0; };
constexpr auto asks_power = [](const SheetOptions& o) { return o.power_of_two; };

/// Every format takes every option that is not here.
constexpr auto refusals = std::to_array<Refusal>({
    {"columns", "ase gamemaker", [](const SheetOptions& o) { return o.columns > 0; }, "has no grid"},
    {"columns", "rpgmaker", [](const SheetOptions& o) { return o.columns > 0 && o.columns != 3; },
     "has three cells in a row"},
    {"layout", "ase", [](const SheetOptions& o) { return o.layout != SheetLayout::packed; }, has_no_page},
    {"layout", "gamemaker", [](const SheetOptions& o) { return o.layout == SheetLayout::grid; },
     "has a strip for each clip"},
    {"layout", "rpgmaker", [](const SheetOptions& o) { return o.layout == SheetLayout::strip; },
     "has a grid of three by four"},
    {"max_size", fixed_layouts, [](const SheetOptions& o) { return o.max_size != SheetOptions().max_size; },
     "cannot move frames to further pages"},
    {"padding", "ase", asks_padding, has_no_page},
    {"border", "ase", asks_border, has_no_page},
    {"extrude", "ase", asks_extrude, has_no_page},
    {"power_of_two", "ase", asks_power, has_no_page},
    {"padding", "gamemaker rpgmaker", asks_padding, cut_by_size},
    {"border", "gamemaker rpgmaker", asks_border, cut_by_size},
    {"extrude", "gamemaker rpgmaker", asks_extrude, cut_by_size},
    {"power_of_two", "gamemaker rpgmaker", asks_power, cut_by_size},
    {"trim", "css gamemaker rpgmaker", [](const SheetOptions& o) { return o.trim.value_or(false); },
     "keeps whole cells"},
    {"merge", "gamemaker rpgmaker", [](const SheetOptions&) { return false; }, "has a cell for every frame"},
    {"image", "ase", [](const SheetOptions& o) { return o.image && !o.loose; },
     "keeps its pixels in the .aseprite file"},
    {"image", "libgdx love gamemaker rpgmaker",
     [](const SheetOptions& o) { return o.image == PageImage::webp; },
     "is for an engine that does not read WebP", false},
    {"fps", "rpgmaker", [](const SheetOptions& o) { return o.fps > 0; },
     "has three pictures of a clip, which the engine times"},
    {"directions", "rpgmaker", [](const SheetOptions& o) { return o.directions == 8; }, "has four facings"},
    {"facing", "rpgmaker", [](const SheetOptions& o) { return o.facing != Facing::right; },
     "has four facings"},
    {"flip", "rpgmaker", [](const SheetOptions& o) { return o.flip; }, "faces both left and right"},
    {"mirror", "rpgmaker", [](const SheetOptions& o) { return o.mirror; }, "needs its row that faces left"},
    {"separate", "aseprite libgdx sparrow css ase gamemaker rpgmaker",
     [](const SheetOptions& o) { return !o.separate.empty(); },
     "has no player that puts items on; json, godot4, godot3 and love have"},
});

bool is_for(const Refusal& refusal, std::string_view format) {
  return fmt::format(" {} ", refusal.formats).find(fmt::format(" {} ", format)) != std::string::npos;
}

std::string reason_of(const Refusal& refusal, std::string_view format) {
  return fmt::format("the format '{}' {}", format, refusal.why);
}

void check_ranges(std::size_t looks, const SheetOptions& options) {
  constexpr int most_spacing = 1024;
  require([&](const Report& report) {
    const auto check_name = [&](const char* option, const std::string& name) {
      if (report[option].is_name(name)) (void)json_string(name);
    };
    check_footage(options, report);
    (void)report["max_size"].within(options.max_size, 1, limits::frame_side);
    (void)report["margin"].within(options.margin, 0, most_spacing);
    (void)report["border"].within(options.border, 0, most_spacing);
    (void)report["extrude"].within(options.extrude, 0, most_spacing);
    (void)report["quality"].within(options.quality.value_or(0), 0, 100);
    for (const double variant : options.variants) (void)report["variants"].within(variant, 1.0 / 16, 16);
    if (!options.atlas.empty()) check_name("atlas", options.atlas);
    for (const std::string& name : options.names) check_name("names", name);
    if (!options.names.empty() && options.names.size() != looks)
      report["names"].add("give one for each character");
    check_name("frame_name", options.frame_name);
  });
}

/// Options that others leave with no effect, in any format.
void check_combinations(const SheetOptions& options) {
  if (options.columns > 0 && options.layout != SheetLayout::grid)
    throw UnusedOption("columns", "only the layout 'grid' has columns");
  if (options.trim.value_or(false) && options.layout != SheetLayout::packed)
    throw UnusedOption("trim", "a grid and a strip keep whole cells");
  if (options.quality && options.image != PageImage::webp)
    throw UnusedOption("quality", "it is for the image 'webp', and a PNG has no lossy form but 'png8'");
  if (options.separate.empty() && !options.item_colors.empty())
    throw UnusedOption("item_colors", "there are no separate items");
  if (!options.separate.empty() &&
      (options.layout != SheetLayout::packed || !options.trim.value_or(true) || options.loose))
    throw UnusedOption("separate",
                       "its layers must be trimmed and packed, and cannot be loose frames or whole cells");
  if (options.directions == 0 && options.mirror)
    throw UnusedOption("mirror", "only a sheet with directions has left facings to leave out");
  if (options.directions > 0 && options.facing != Facing::right)
    throw UnusedOption("facing", "a sheet with directions has every facing");
  if (options.directions > 0 && options.flip)
    throw UnusedOption("flip", "a sheet with directions faces both left and right");
}

}  // namespace

SheetOptions settled_options(std::size_t looks, SheetOptions options) {
  if (looks == 0) throw Error("there is no character to export");
  const SheetFormat& format = format_named(options.format);
  options.format = format.name;
  check_ranges(looks, options);
  for (const Refusal& refusal : refusals) {
    if (is_for(refusal, format.name) && refusal.asked(options))
      throw UnusedOption(std::string(refusal.option), reason_of(refusal, format.name));
  }
  if (format.settle != nullptr) format.settle(options);
  check_combinations(options);
  settle_image(options);
  return options;
}

}  // namespace detail

std::string sheet_option_refusal(const std::string& format, const std::string& option) {
  const std::string_view name = detail::format_named(format).name;
  for (const detail::Refusal& refusal : detail::refusals) {
    if (refusal.always && refusal.option == option && is_for(refusal, name)) return reason_of(refusal, name);
  }
  return "";
}

}  // namespace sprite
