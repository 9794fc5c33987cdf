#include <algorithm>
#include <cctype>
#include <optional>

#include <sprite/cairo.hpp>
#include <sprite/overlay.hpp>
#include <sprite/sheet.hpp>
#include <sprite/still.hpp>

#include "commands.hpp"
#include "facing_argument.hpp"
#include "look_arguments.hpp"
#include "output_arguments.hpp"

namespace sprite::cli {
namespace {

struct FrameArguments {
  std::string character;
  std::string output;
  std::string clip = "idle";
  double time = 0;
  bool bones = false;
  bool grid = false;
  bool force = false;
  LookArguments look;
  FacingArgument facing;
};

/// With no format, it is an SVG.
std::string picture_of(const Look& look, const FrameArguments& arguments, std::optional<StillFormat> format) {
  const Clip clip = look.clip(arguments.clip);
  Pose pose = clip.frame_pose(clip.sample(arguments.time).frame);
  pose.facing = arguments.facing.value();
  if (!format) return encode_svg(look, pose, arguments.look.scale_of(look));
  if (!arguments.bones && !arguments.grid)
    return encode_still(look, pose, arguments.look.scale_of(look), *format);

  ChartOptions options{.anatomy = arguments.bones, .grid = arguments.grid};
  options.scale = arguments.look.scale_of(look, options.scale);
  return encode_still(draw_chart(look, pose, options).surface(), *format);
}

/// Empty for an SVG.
std::optional<StillFormat> pixel_format(const FrameArguments& arguments) {
  std::string extension = std::filesystem::path(arguments.output).extension().string();
  std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
  if (extension != ".svg") {
    try {
      return still_format(arguments.output);
    } catch (const Error& error) {
      throw UsageError(error.what() + std::string(", or in .svg for vectors"));
    }
  }
  if (arguments.bones || arguments.grid)
    throw UnusedOption(arguments.bones ? "bones" : "grid", "a chart is drawn in pixels, so write a .png");
  return std::nullopt;
}

void frame(FrameArguments& arguments) {
  // A chart needs room for its labels.
  if ((arguments.bones || arguments.grid) && arguments.look.is_pixel_art() && arguments.look.zoom == 1)
    arguments.look.zoom = static_cast<int>(ChartOptions{}.scale);
  const std::optional<StillFormat> format = pixel_format(arguments);
  const Look look = arguments.look.look(arguments.character);
  export_file(arguments.output, picture_of(look, arguments, format),
              {.looks = {&look, 1}, .force = arguments.force});
}

}  // namespace

void add_frame(Command& program) {
  const auto arguments = std::make_shared<FrameArguments>();
  Command command =
      program.add_command("frame", "Draw one frame as a picture",
                          "  sprite frame cat -o cat.png --scale 4 --facing down\n"
                          "  sprite frame cat -o mascot.svg --ring 2\n"
                          "  sprite frame pip.toml -o pip.png --clip run --time 0.1 --skin arctic\n"
                          "  sprite frame pip.toml -o bones.png --bones --grid");
  command.option("character", arguments->character, "A built-in name or a character file")
      .value_name("")
      .required();
  command.option("-o,--output", arguments->output, "The .png, .svg, .tga, .bmp or .jpg to write")
      .value_name("FILE")
      .required();
  command.option("--clip", arguments->clip, "The clip, or two as in run+shoot (default: idle)")
      .value_name("NAME");
  command.option("--time", arguments->time, "Show the frame at this time (default: 0)")
      .value_name("SECONDS")
      .range(-1e15, 1e15);
  command.flag("--bones", arguments->bones, "Mark and name the joints, sockets and boxes (default scale: 6)");
  command.flag("--grid", arguments->grid, "Draw on squared paper, in design units (default scale: 6)");
  arguments->look.declare(command);
  arguments->facing.declare(command);
  declare_force(command, arguments->force);
  command.on_run([arguments] { frame(*arguments); }, "--scale");
}

}  // namespace sprite::cli
