#pragma once

#include <cstdint>

// Watches the heap, for the benchmark and the tests. Linking this replaces the program's `operator new`.

namespace sprite::bench {

/// Calls of `operator new` so far, on all threads.
std::uint64_t allocations();

/// The bytes that `malloc` has handed out and not got back. 0 where the C library cannot say.
std::uint64_t heap_bytes();

}  // namespace sprite::bench
