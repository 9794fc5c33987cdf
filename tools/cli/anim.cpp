#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdio>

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
  std::optional<std::string> size;
  int max_bytes = 0;
  bool loop = false;
  bool once = false;
};

/// "512x512", or "512" for a square.
void read_size(const std::string& text, AnimationOptions& options) {
  const auto side = [&](std::string_view digits) {
    digits.remove_prefix(std::min(digits.find_first_not_of(' '), digits.size()));
    digits = digits.substr(0, digits.find_last_not_of(' ') + 1);
    int value = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (read.ptr != digits.data() + digits.size() || value < 1 || value > limits::frame_side) {
      throw UsageError(
          fmt::format("--size takes WIDTHxHEIGHT, such as 512x512, with sides from 1 to {}, not '{}'",
                      limits::frame_side, text));
    }
    return value;
  };
  const std::size_t cross = text.find_first_of("xX");
  options.canvas_width = side(std::string_view(text).substr(0, cross));
  options.canvas_height =
      cross == std::string::npos ? options.canvas_width : side(std::string_view(text).substr(cross + 1));
}

void anim(AnimArguments& arguments) {
  AnimationOptions& options = arguments.options;
  (void)format_of_output(animation_format, arguments.output);
  if (arguments.size) read_size(*arguments.size, options);
  options.keep_scale = arguments.look.scale.has_value();
  options.max_bytes = static_cast<std::uint64_t>(arguments.max_bytes);
  const std::vector<Look> looks = arguments.resolve();
  options.background = color(arguments.background);
  if (arguments.matte) options.matte = color(*arguments.matte);
  if (arguments.loop || arguments.once) options.loop = arguments.loop;
  ProgressBar bar("Encoding");
  options.progress = bar.callback();
  const AnimationReport report = export_animation(looks, arguments.output, options);
  bar.clear();
  for (const std::string& note : report.notes) fmt::print(stderr, "{}: {}\n", arguments.output, note);
  if (!arguments.size && options.max_bytes == 0) return;
  // A height gives each character a scale of its own.
  const std::string scale = options.height > 0 ? "" : fmt::format(" at scale {:.3g}", report.scale);
  fmt::print(stderr, "{}: {} x {}{}, {} bytes\n", arguments.output, report.width, report.height, scale,
             report.bytes);
}

}  // namespace

void add_anim(Command& program) {
  const auto arguments = std::make_shared<AnimArguments>();
  AnimationOptions& options = arguments->options;
  Command command = program.add_command(
      "anim", "Write an animated GIF, WebP or APNG",
      "  sprite anim cat -o cat.gif --clip run --scale 2\n"
      "  sprite anim knight -o knight.webp --clip idle,attack --shadow\n"
      "  sprite anim cat -o sticker.webp --clip wave --ring 2 --size 512x512 --max-bytes 300000\n"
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
  command.option("--size", arguments->size, "Fill a canvas of exactly this many pixels").value_name("WxH");
  command.option("--max-bytes", arguments->max_bytes, "Give up colours and frames until the file fits")
      .value_name("N")
      .range(1, 2e9);
  arguments->declare(command);
  arguments->declare_directions(command, "Play each clip in each facing, turning clockwise from --facing");
  command.on_run([arguments] { anim(*arguments); },
                 "--scale, --height, --fps or --jobs, or export fewer clips or characters at once");
}

}  // namespace sprite::cli
