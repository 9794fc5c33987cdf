#include <fmt/format.h>

#include <algorithm>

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
  StarterOptions options;
};

/// The name must end in .toml, in any letter case, or have no extension.
void expect_toml(const std::filesystem::path& file) {
  const std::string given = file.extension().string();
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  if (!given.empty() && !std::ranges::equal(given, std::string_view(".toml"), {}, lower, lower))
    throw UsageError("this command writes a .toml file, not " + given);
}

void make_new(const NewArguments& arguments) {
  expect_toml(arguments.output);
  if (arguments.like.value_or("-").empty() || arguments.from.value_or("-").empty())
    throw UsageError("--like and --from need a name");
  StarterOptions options = arguments.options;
  options.like = arguments.like.value_or("");
  options.from = arguments.from.value_or("");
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
  Command command = program.add_command("new", "Write a character file to start from",
                                        "  sprite new -o pip.toml\n"
                                        "  sprite new -o tom.toml --like cat\n"
                                        "  sprite new -o mascot.toml --from mascot.svg\n"
                                        "  sprite new -o bug.toml --seed hello --body crawler\n"
                                        "  sprite new -o ada.toml --seed ada --kind person --set hair=long");
  command.option("-o,--output", arguments->output, "The character file to write")
      .value_name("FILE")
      .required();
  const Option like =
      command.option("--like", arguments->like, "Change only what differs from this character")
          .value_name("CHARACTER");
  const Option from =
      command
          .option("--from", arguments->from,
                  "Use a PNG or an SVG; layers named head, torso, arms and legs become a biped")
          .value_name("PICTURE")
          .excludes(like);
  command.option("--seed", options.seed, "Generate a character from any text")
      .value_name("TEXT")
      .excludes(like)
      .excludes(from);
  command
      .option("--body", arguments->body,
              "The generated character's body: biped, quadruped, crawler, flyer or blob")
      .value_name("NAME")
      .choices({"biped", "quadruped", "crawler", "flyer", "blob"})
      .excludes(like)
      .excludes(from);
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
