#include <fmt/format.h>

#include <sprite/plan.hpp>
#include <sprite/renderer.hpp>
#include <sprite/sheet.hpp>

#include "commands.hpp"
#include "facing_argument.hpp"
#include "look_arguments.hpp"

namespace sprite::cli {
namespace {

struct PlanArguments {
  std::vector<std::string> characters;
  std::vector<std::string> clips;
  std::vector<double> ladder;
  FacingArgument facing;
  int directions = 0;
  double max_scale = 0;
  double fade = 0;
  bool blinks = false;
  bool shadow = false;
  bool by_clip = false;
  bool json = false;
  LookArguments look;
};

/// One line for each character and density, in place of one for each clip.
std::vector<PlanLine> by_character(const std::vector<PlanLine>& lines) {
  std::vector<PlanLine> totals;
  for (const PlanLine& line : lines) {
    if (totals.empty() || totals.back().character != line.character || totals.back().density != line.density)
      totals.push_back({line.character, "", line.density});
    totals.back().frames += line.frames;
    totals.back().pixels += line.pixels;
  }
  return totals;
}

void print_table(const CachePlan& plan, bool by_clip) {
  constexpr auto columns = "{:<24} {:>7} {:>7} {:>12}\n";
  fmt::print(columns, "CHARACTER", "DENSITY", "FRAMES", "PIXELS");
  for (const PlanLine& line : by_clip ? plan.lines : by_character(plan.lines)) {
    fmt::print(columns, by_clip ? line.character + "/" + line.clip : line.character, line.density,
               line.frames, line.pixels);
  }
  const RendererOptions defaults;
  fmt::print(
      "\nTo hold all of it, {:.1f} MB:\n  sprite::Renderer renderer({{.max_frames = {}, .max_pixels = "
      "{}}});\n",
      static_cast<double>(plan.bytes) / 1e6, plan.frames, plan.pixels);
  fmt::print("The default limits ({} frames, {} pixels) are {}.\n", defaults.max_frames, defaults.max_pixels,
             plan.frames <= defaults.max_frames && plan.pixels <= defaults.max_pixels ? "enough"
                                                                                      : "too low for that");
}

void plan(const PlanArguments& arguments) {
  const std::vector<Look> looks = arguments.look.looks(arguments.characters);
  const std::vector<Facing> shown =
      arguments.directions > 0 ? facings(arguments.directions) : std::vector{arguments.facing.value()};
  std::vector<PlanItem> items;
  items.reserve(looks.size());
  for (const Look& look : looks) {
    items.push_back({look, choose_clips(look, arguments.clips, looks), arguments.look.scale_of(look),
                     arguments.blinks, arguments.shadow, shown, arguments.max_scale, arguments.fade});
  }
  const CachePlan needs = plan_cache(items, arguments.ladder);
  if (!arguments.json) return print_table(needs, arguments.by_clip);
  fmt::print("{{\"frames\": {}, \"pixels\": {}, \"bytes\": {}}}\n", needs.frames, needs.pixels, needs.bytes);
}

}  // namespace

void add_plan(Command& program) {
  const auto arguments = std::make_shared<PlanArguments>();
  Command command = program.add_command(
      "plan", "Say how many frames and pixels a cache needs for some characters",
      "  sprite plan cat roach slime --scale 2\n"
      "  sprite plan knight --directions 8\n"
      "  sprite plan pip.toml --clip idle,run --scale 1 --max-scale 2 --blink --fade 0.1");
  command.option("character", arguments->characters, "Built-in names or character files")
      .value_name("")
      .required();
  command.option("--clip", arguments->clips, "Clips, groups of clips or 'all' (default: basic and its own)")
      .value_name("A,B")
      .commas();
  const Option facing = arguments->facing.declare(command);
  command
      .option("--directions", arguments->directions, "Count every facing of a game with so many directions")
      .value_name("4|8")
      .choices({"4", "8"})
      .excludes(facing);
  command.option("--ladder", arguments->ladder, "The renderer's densities, if not the default")
      .value_name("A,B")
      .commas();
  command.option("--max-scale", arguments->max_scale, "Count every scale from --scale up to this")
      .value_name("N");
  command
      .option("--fade", arguments->fade,
              "Count cross-fades this long between the clips; an Animator's are 0.1")
      .value_name("SECONDS");
  command.flag("--blink", arguments->blinks, "Count the frames with eyes shut that an Animator adds");
  command.flag("--shadow", arguments->shadow, "Count ground shadows");
  const Option by_clip = command.flag("--by-clip", arguments->by_clip, "One line for each clip");
  command.flag("--json", arguments->json, "Print only the totals, as JSON").excludes(by_clip);
  arguments->look.declare(command);
  command.on_run([arguments] { plan(*arguments); }, "--scale");
}

}  // namespace sprite::cli
