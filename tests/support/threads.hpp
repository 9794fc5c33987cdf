#pragma once

#include <cstddef>
#include <thread>
#include <vector>

namespace sprite::testing {

/// Runs `task(0)` to `task(count - 1)`, each on a thread of its own, and waits for them all.
template <class Task>
void on_threads(std::size_t count, Task task) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (std::size_t i = 0; i < count; ++i) threads.emplace_back(task, i);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace sprite::testing
