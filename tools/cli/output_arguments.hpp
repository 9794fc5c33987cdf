#pragma once

#include <string>

#include <sprite/error.hpp>

#include "arguments.hpp"

// What the commands that export have in common.

namespace sprite::cli {

inline void declare_force(Command& command, bool& force) {
  command.flag("--force", force, "Also replace files that this export did not write, or that were edited");
}

/// What `format_of` makes of the output's name. A name that it refuses is bad usage.
template <class FormatOf>
auto format_of_output(FormatOf format_of, const std::string& output) {
  try {
    return format_of(output);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
}

}  // namespace sprite::cli
