#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sprite::detail {

/// A few threads and a queue. Destroying it drops the jobs that have not begun and waits for the rest.
class Workers {
 public:
  /// Starts `usable_threads(threads)` of them.
  explicit Workers(int threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  [[nodiscard]] int threads() const { return static_cast<int>(threads_.size()); }

  /// `job` must not throw, and there must be a thread to run it.
  void post(std::function<void()> job);

  /// Runs `task(0)` to `task(count - 1)` on the calling thread and on whichever workers are free, ahead of
  /// queued jobs. Returns when all are done. If tasks throw, the exception of the lowest index is rethrown.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task);

 private:
  void work();
  void stop();

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> jobs_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

/// `wanted`, or 0 in a build without threads.
int usable_threads(int wanted);

/// The number of processors that the library can use, at least 1.
int processor_count();

}  // namespace sprite::detail
