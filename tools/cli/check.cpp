#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include <sprite/character.hpp>
#include <sprite/error.hpp>

#include "commands.hpp"
#include "moves_argument.hpp"

namespace sprite::cli {
namespace {

struct CheckArguments {
  std::vector<std::string> files;
  MovesArgument moves;
};

constexpr std::array one_of_each_body{"knight", "dog", "spider", "bat", "slime"};

/// Whether a file that is no character is one of moves: read as that, it has some of the same faults and no
/// other.
bool holds_moves(const std::string& file, const Error& as_character) {
  try {
    (void)load_moves(builtin("slime"), file);
    return true;
  } catch (const Error& error) {
    const std::vector<Problem>& others = as_character.problems();
    return error.problems().size() < others.size() &&
           std::ranges::all_of(
               error.problems(),
               [&](const Problem& problem) {
                 return std::ranges::count(others, problem.text(), &Problem::text) > 0;
               });
  }
}

void check_moves(const std::string& file, const MovesArgument& earlier) {
  std::vector<std::string> added;
  std::map<std::string, std::vector<std::string_view>> motionless;
  for (const char* name : one_of_each_body) {
    const Character before = earlier.open(name);
    const Character after = load_moves(before, file);
    added = added_clips(before, after);
    for (const std::string& clip : after.motionless_clips())
      motionless[clip].push_back(body_name(after.body()));
  }
  for (const auto& [clip, bodies] : motionless)
    fmt::print(stderr, "{}: warning: the clip '{}' moves nothing on a {}\n", file, clip,
               fmt::join(bodies, " or a "));
  fmt::print("{}: ok (a file of moves, tried on each body; it adds {})\n", file,
             added.empty() ? "no new clip" : fmt::format("{}", fmt::join(added, ", ")));
}

void check_file(const std::string& file, const MovesArgument& moves) {
  try {
    (void)open_character(file);
  } catch (const Error& error) {
    if (holds_moves(file, error)) return check_moves(file, moves);
    throw;
  }
  const Character character = moves.open(file);
  for (const std::string& clip : character.motionless_clips())
    fmt::print(stderr, "{}: warning: the clip '{}' moves nothing on this {}\n", file, clip,
               body_name(character.body()));
  for (const std::string& omission : character.omissions())
    fmt::print(stderr, "{}: warning: a part is drawn incompletely: {}\n", file, omission);
  fmt::print("{}: ok ({}, {}, {} clips)\n", file, character.name(), body_name(character.body()),
             character.clips().size());
}

void check(const CheckArguments& arguments) {
  std::vector<Problem> problems;
  for (const std::string& file : arguments.files) {
    try {
      check_file(file, arguments.moves);
    } catch (const Error& error) {
      // A fault in --moves comes up for every character.
      const std::vector<Problem> known = problems;
      for (const Problem& problem : error.problems()) {
        if (std::ranges::count(known, problem.text(), &Problem::text) == 0) problems.push_back(problem);
      }
    }
  }
  if (!problems.empty()) throw Error(std::move(problems));
}

}  // namespace

void add_check(Command& program) {
  const auto arguments = std::make_shared<CheckArguments>();
  Command command = program.add_command(
      "check", "Report every problem in character files or files of moves, as file:line:column: cause",
      "  sprite check pip.toml\n"
      "  sprite check characters/*.toml\n"
      "  sprite check salute.toml              a file of moves, on each body\n"
      "  sprite check pip.toml --moves salute.toml");
  command.option("file", arguments->files, "Character files, or files of moves").value_name("").required();
  arguments->moves.declare(command);
  command.on_run([arguments] { check(*arguments); });
}

}  // namespace sprite::cli
