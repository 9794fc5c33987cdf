#include <fmt/format.h>

#include <sprite/character.hpp>
#include <sprite/error.hpp>

#include "commands.hpp"

namespace sprite::cli {
namespace {

void check(const std::vector<std::string>& files) {
  std::vector<Problem> problems;
  for (const std::string& file : files) {
    try {
      const Character character = open_character(file);
      fmt::print("{}: ok ({}, {}, {} clips)\n", file, character.name(), body_name(character.body()),
                 character.clips().size());
    } catch (const Error& error) {
      problems.insert(problems.end(), error.problems().begin(), error.problems().end());
    }
  }
  if (!problems.empty()) throw Error(std::move(problems));
}

}  // namespace

void add_check(Command& program) {
  const auto files = std::make_shared<std::vector<std::string>>();
  Command command =
      program.add_command("check", "Report every problem in character files, as file:line:column: cause",
                          "  sprite check pip.toml\n"
                          "  sprite check characters/*.toml");
  command.option("file", *files, "Character files").value_name("").required();
  command.on_run([files] { check(*files); });
}

}  // namespace sprite::cli
