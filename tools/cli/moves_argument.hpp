#pragma once

#include <string>
#include <vector>

#include <sprite/character.hpp>

#include "arguments.hpp"

namespace sprite::cli {

/// `--moves`, for every command that opens characters.
struct MovesArgument {
  void declare(Command& command) {
    command.option("--moves", files, "Add the clips in a file of moves; may be repeated")
        .value_name("FILE.toml")
        .not_empty();
  }

  /// A built-in or a file, with the moves. Those of a later file win.
  [[nodiscard]] Character open(const std::string& name_or_path) const {
    Character character = open_character(name_or_path);
    for (const std::string& file : files) character = load_moves(character, file);
    return character;
  }

  std::vector<std::string> files;
};

/// The names that moves added to a character's `clips`.
inline std::vector<std::string> added_clips(const Character& before, const Character& after) {
  std::vector<std::string> names;
  for (std::size_t i = before.clips().size(); i < after.clips().size(); ++i)
    names.push_back(after.clips()[i].name());
  return names;
}

}  // namespace sprite::cli
