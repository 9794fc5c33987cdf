#pragma once

#include <string>
#include <vector>

#include <sprite/api.hpp>

// For command-line programs that are to behave alike on every system. These change the state of the whole
// process, and nothing else in the library calls them.

namespace sprite {

/// Returns `main`'s arguments in UTF-8, the program's name first. On Windows, it also expands patterns such
/// as
/// `*.toml`, as a shell would, and has the console show UTF-8 until the program ends.
SPRITE_API std::vector<std::string> start_console(int argc, const char* const* argv);

/// Whether standard error is a terminal that can redraw a line.
SPRITE_API bool errors_go_to_terminal();

/// From now on, Ctrl+C or a request to end only makes `was_interrupted` true, and a write past the limit on
/// file size only fails, so that the program can clean up. Signals that are ignored stay so.
SPRITE_API void catch_interrupts();
SPRITE_API bool was_interrupted();

}  // namespace sprite
