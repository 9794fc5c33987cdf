#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sprite/limits.hpp>

#include "facing_argument.hpp"
#include "look_arguments.hpp"
#include "output_arguments.hpp"

namespace sprite::cli {

/// What `sheet` and `anim` have in common. `Options` is `SheetOptions` or `AnimationOptions`.
template <class Options>
struct FootageArguments {
  void declare(Command& command) {
    command.option("character", characters, "Built-in names or character files").value_name("");
    command.flag("--all", all, "Every built-in character");
    look.declare(command);
    command.option("--fps", options.fps, "Frames a second (default: each clip's own)")
        .value_name("N")
        .range(0.001, 1000);
    command.flag("--shadow", shadow, "Draw a shadow on the ground");
    command.option("--shadow-opacity", shadow_opacity, "The same, with another opacity than 0.25")
        .value_name("N")
        .range(0, 1);
    facing.declare(command);
    command.flag("--flip", options.flip, "Mirror every frame, so that right faces left");
    command.option("--jobs", options.jobs, "Threads (default: one for each processor)")
        .value_name("N")
        .range(1, 256);
    declare_force(command, options.force);
  }

  void declare_directions(Command& command, const std::string& help) {
    command.option("--directions", options.directions, help).value_name("4|8").choices({"4", "8"});
  }

  /// Completes `options`, and opens the characters.
  std::vector<Look> resolve() {
    std::vector<std::string> names = all ? builtin_names() : std::vector<std::string>{};
    names.insert(names.end(), characters.begin(), characters.end());
    if (names.empty()) throw UsageError("name a character, or give --all");
    options.facing = facing.value();
    options.scale = look.scale.value_or(1) * look.zoom;
    options.height = look.height * look.zoom;
    options.shadow = shadow_opacity.value_or(shadow ? 0.25 : 0);
    return look.looks(names);
  }

  Options options;
  std::vector<std::string> characters;
  std::string output;
  bool all = false;
  bool shadow = false;
  std::optional<double> shadow_opacity;
  LookArguments look;
  FacingArgument facing;
};

}  // namespace sprite::cli
