#pragma once

#include "arguments.hpp"

namespace sprite::cli {

// One file each. A command declares its options and says what to run; it throws `Error` for bad input.
void add_list(Command& program);
void add_frame(Command& program);
void add_sheet(Command& program);
void add_anim(Command& program);
void add_gallery(Command& program);
void add_new(Command& program);
void add_check(Command& program);
void add_plan(Command& program);

}  // namespace sprite::cli
