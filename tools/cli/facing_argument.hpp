#pragma once

#include <optional>
#include <string>

#include <sprite/facing.hpp>

#include "arguments.hpp"

namespace sprite::cli {

/// `--facing`, for every command that draws.
struct FacingArgument {
  Option declare(Command& command) {
    return command
        .option(
            "--facing", name,
            "right (default), down_right, down (toward the viewer), down_left, left, up_left, up or up_right")
        .value_name("NAME");
  }

  /// Throws `Error` for an unknown name.
  [[nodiscard]] Facing value() const { return name ? facing_named(*name) : Facing::right; }

  std::optional<std::string> name;
};

}  // namespace sprite::cli
