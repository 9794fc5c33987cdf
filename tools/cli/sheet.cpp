#include <fmt/format.h>

#include <sprite/sheet.hpp>

#include "commands.hpp"
#include "look_arguments.hpp"

namespace sprite::cli {
namespace {

struct SheetArguments {
  std::vector<std::string> characters;
  std::string output;
  SheetOptions options;
  LookArguments look;
};

void sheet(SheetArguments& arguments) {
  arguments.options.scale = arguments.look.scale.value_or(1);
  for (const Look& look : arguments.look.looks(arguments.characters)) {
    for (const auto& file : export_sheet(look, arguments.output, arguments.options))
      fmt::print("{}\n", file.string());
  }
}

}  // namespace

void add_sheet(Command& program) {
  const auto arguments = std::make_shared<SheetArguments>();
  Command command = program.add_command("sheet", "Export sprite sheets",
                                        "  sprite sheet cat -o out\n"
                                        "  sprite sheet cat slime -o out --scale 2 --clip idle,run");
  command.option("character", arguments->characters, "Built-in names or character files")
      .value_name("")
      .required();
  command.option("-o,--output", arguments->output, "The folder to write to").value_name("DIR").required();
  command.option("--clip", arguments->options.clips, "Only these clips").value_name("A,B").commas();
  command.option("--max-size", arguments->options.max_size, "Longest side of a page (default: 4096)")
      .value_name("N")
      .range(1, 16384);
  command.option("--jobs", arguments->options.jobs, "Threads (default: one for each processor)")
      .value_name("N")
      .range(1, 256);
  arguments->look.declare(command);
  command.on_run([arguments] { sheet(*arguments); });
}

}  // namespace sprite::cli
