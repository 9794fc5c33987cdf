#include <sprite/animation.hpp>

#include "commands.hpp"
#include "footage_arguments.hpp"
#include "output_arguments.hpp"
#include "progress.hpp"

namespace sprite::cli {
namespace {

struct AnimArguments : FootageArguments<AnimationOptions> {
  std::string background = "transparent";
  std::optional<std::string> matte;
  bool loop = false;
  bool once = false;
};

void anim(AnimArguments& arguments) {
  AnimationOptions& options = arguments.options;
  (void)format_of_output(animation_format, arguments.output);
  const std::vector<Look> looks = arguments.resolve();
  options.background = color(arguments.background);
  if (arguments.matte) options.matte = color(*arguments.matte);
  if (arguments.loop || arguments.once) options.loop = arguments.loop;
  ProgressBar bar("Encoding");
  options.progress = bar.callback();
  export_animation(looks, arguments.output, options);
}

}  // namespace

void add_anim(Command& program) {
  const auto arguments = std::make_shared<AnimArguments>();
  AnimationOptions& options = arguments->options;
  Command command = program.add_command(
      "anim", "Write an animated GIF, WebP or APNG",
      "  sprite anim cat -o cat.gif --clip run --scale 2\n"
      "  sprite anim knight -o knight.webp --clip idle,attack --shadow\n"
      "  sprite anim dog -o dog.gif --clip walk --directions 8\n"
      "  sprite anim --all -o cast.apng --clip walk --columns 8 --padding 6 --background ivory");
  command.option("-o,--output", arguments->output, "The .gif, .webp, .apng or .png to write")
      .value_name("FILE")
      .required();
  command
      .option("--clip", options.clips, "Clips or groups of clips to play in turn, or 'all' (default: idle)")
      .value_name("A,B")
      .commas();
  command.flag("--mix", options.mix, "Instead, give each character the next clip of the list");
  command.option("--seconds", options.seconds, "Play each clip for this long (default: once through)")
      .value_name("N")
      .range(0.001, limits::clip_seconds);
  command.flag("--loop", arguments->loop, "Repeat, even if the clip is a one-shot")
      .excludes(command.flag("--once", arguments->once, "Play once, even if the clip loops"));
  command.option("--columns", options.columns, "Characters in a row (default: all)")
      .value_name("N")
      .range(1, 1024);
  command.option("--padding", options.padding, "Pixels between and around them (default: 1)")
      .value_name("N")
      .range(0, 1024);
  command.option("--background", arguments->background, "A colour (default: transparent)")
      .value_name("COLOUR");
  command.option("--matte", arguments->matte, "Blend a transparent GIF's edges with this colour")
      .value_name("COLOUR");
  command.option("--quality", options.quality, "Make a WebP lossy, from 0 to 100")
      .value_name("N")
      .range(0, 100);
  command
      .option("--effort", options.effort, "From 0 (fastest) to 6 (smallest) for WebP and APNG (default: 3)")
      .value_name("N")
      .range(0, 6);
  arguments->declare(command);
  arguments->declare_directions(command, "Play each clip in each facing, turning clockwise from --facing");
  command.on_run([arguments] { anim(*arguments); },
                 "--scale, --height, --fps or --jobs, or export fewer clips or characters at once");
}

}  // namespace sprite::cli
