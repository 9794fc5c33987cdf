#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include <sprite/character.hpp>
#include <sprite/starter.hpp>

#include "commands.hpp"

namespace sprite::cli {
namespace {

struct NewArguments {
  std::string output;
  std::optional<std::string> like;
  std::optional<std::string> from;
  std::string body;
  std::string kind;
  std::vector<std::string> traits;
  std::vector<std::string> joints;
  std::optional<std::string> crop;
  std::string faces;
  std::string overlay;
  StarterOptions options;
};

/// The name must end in .toml, in any letter case, or have no extension.
void expect_toml(const std::filesystem::path& file) {
  const std::string given = file.extension().string();
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  if (!given.empty() && !std::ranges::equal(given, std::string_view(".toml"), {}, lower, lower))
    throw UsageError("this command writes a .toml file, not " + given);
}

/// Numbers with commas between them. `usage` is the error if there are not `count` of them.
std::vector<double> numbers_in(std::string text, std::size_t count, const std::string& usage) {
  const bool commas_fit = std::cmp_equal(std::ranges::count(text, ','), count - 1);
  std::ranges::replace(text, ',', ' ');
  std::istringstream stream(text);
  std::vector<double> numbers(count);
  for (double& number : numbers) stream >> number;
  if (std::string rest; !commas_fit || !stream || stream >> rest) throw UsageError(usage);
  return numbers;
}

TraceOptions corrections(const NewArguments& arguments) {
  TraceOptions trace;
  for (const std::string& joint : arguments.joints) {
    const std::size_t equals = joint.find('=');
    const std::vector<double> at =
        numbers_in(equals == std::string::npos ? "" : joint.substr(equals + 1), 2,
                   "--joint takes NAME=X,Y, such as hand_near=120,340, not '" + joint + "'");
    trace.joints.push_back({joint.substr(0, equals), {at[0], at[1]}});
  }
  if (arguments.crop) {
    const std::vector<double> box = numbers_in(*arguments.crop, 4, "--crop takes X,Y,WIDTH,HEIGHT");
    trace.crop = Rect{box[0], box[1], box[2], box[3]};
  }
  if (!arguments.faces.empty()) trace.faces = facing_named(arguments.faces);
  const bool any = !trace.joints.empty() || trace.crop || trace.faces || !arguments.overlay.empty();
  if (any && !arguments.from) throw UsageError("--joint, --faces, --crop and --overlay go with --from");
  return trace;
}

void report_tracing(const Tracing& tracing) {
  for (const std::string& note : tracing.notes) fmt::print(stderr, "{}\n", note);
  fmt::print(
      stderr,
      "See the joints with --overlay FILE.png. Correct them with --body, --faces and --joint NAME=X,Y, "
      "in the picture's own pixels, or in the new file.\n");
}

void add_corrections(Command& command, NewArguments& arguments) {
  command
      .option("--joint", arguments.joints, "Where a joint is in the drawing, in its pixels; may be repeated")
      .value_name("NAME=X,Y");
  command.option("--faces", arguments.faces, "Which way the drawing faces: left or right")
      .value_name("SIDE")
      .choices({"left", "right"});
  command.option("--crop", arguments.crop, "The part of the drawing that holds the figure")
      .value_name("X,Y,W,H");
  command
      .option("--overlay", arguments.overlay,
              "Also write a picture of the figure and the joints that were found")
      .value_name("FILE.png")
      .not_empty();
}

void make_new(const NewArguments& arguments) {
  expect_toml(arguments.output);
  if (arguments.like.value_or("-").empty() || arguments.from.value_or("-").empty())
    throw UsageError("--like and --from need a name");
  StarterOptions options = arguments.options;
  options.like = arguments.like.value_or("");
  options.from = arguments.from.value_or("");
  options.trace = corrections(arguments);
  options.overlay = arguments.overlay;
  options.on_traced = report_tracing;
  if (!arguments.body.empty()) options.body = body_named(arguments.body);
  if (!arguments.kind.empty()) options.kind = kind_named(arguments.kind);
  for (const std::string& setting : arguments.traits) options.traits.push_back(parse_trait(setting));
  for (const std::filesystem::path& file : write_starter(arguments.output, options))
    fmt::print("{}\n", file.string());
}

}  // namespace

void add_new(Command& program) {
  const auto arguments = std::make_shared<NewArguments>();
  StarterOptions& options = arguments->options;
  Command command = program.add_command(
      "new", "Write a character file to start from",
      "  sprite new -o pip.toml\n"
      "  sprite new -o tom.toml --like cat\n"
      "  sprite new -o mascot.toml --from mascot.svg\n"
      "  sprite new -o kid.toml --from photo.jpg --joint hand_far=810,420 --overlay joints.png\n"
      "  sprite new -o bug.toml --seed hello --body crawler\n"
      "  sprite new -o ada.toml --seed ada --kind person --set hair=long");
  command.option("-o,--output", arguments->output, "The character file to write")
      .value_name("FILE")
      .required();
  const Option like =
      command.option("--like", arguments->like, "Change only what differs from this character")
          .value_name("CHARACTER");
  const Option from = command
                          .option("--from", arguments->from,
                                  "Rig a drawing: a PNG, a JPEG, a WebP, an SVG or a folder of layer PNGs")
                          .value_name("PICTURE")
                          .excludes(like);
  add_corrections(command, *arguments);
  command.option("--seed", options.seed, "Generate a character from any text")
      .value_name("TEXT")
      .excludes(like)
      .excludes(from);
  command
      .option("--body", arguments->body,
              "The body to generate or to find: biped, quadruped, crawler, flyer or blob")
      .value_name("NAME")
      .choices({"biped", "quadruped", "crawler", "flyer", "blob"})
      .excludes(like);
  command.option("--kind", arguments->kind, "What to generate: creature (the default), person or monster")
      .value_name("NAME")
      .choices({"creature", "person", "monster"})
      .excludes(like)
      .excludes(from);
  command.option("--set", arguments->traits, "Pin a trait that `sprite list` shows; may be repeated")
      .value_name("TRAIT=VALUE")
      .excludes(like)
      .excludes(from);
  command.option("--name", options.name, "The character's name (default: the file's)")
      .value_name("NAME")
      .not_empty();
  command.flag("--force", options.overwrite, "Replace the file if it exists");
  command.on_run([arguments] { make_new(*arguments); });
}

}  // namespace sprite::cli
