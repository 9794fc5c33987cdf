// What the sprite command asks of the system and Emscripten cannot give. worker.ts answers.

#ifdef __EMSCRIPTEN__

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include <sprite/console.hpp>

#define FROM_NODE(name) extern "C" __attribute__((import_module("host"), import_name(#name)))

FROM_NODE(catch_interrupts) void node_catch_interrupts();
FROM_NODE(was_interrupted) bool node_was_interrupted();
FROM_NODE(is_terminal) bool node_is_terminal(int descriptor);
FROM_NODE(user) uid_t node_user();
/// Zero, or an error number.
FROM_NODE(try_lock) int node_try_lock(int descriptor);

void sprite::catch_interrupts() { node_catch_interrupts(); }

bool sprite::was_interrupted() { return node_was_interrupted(); }

int isatty(int descriptor) { return node_is_terminal(descriptor) ? 1 : 0; }

uid_t geteuid() { return node_user(); }

/// The library asks only for an exclusive lock, and never waits for it.
int flock(int descriptor, int /*operation*/) {
  errno = node_try_lock(descriptor);
  return errno == 0 ? 0 : -1;
}

#endif
