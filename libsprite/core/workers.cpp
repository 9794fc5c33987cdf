#include "core/workers.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <utility>

#include "core/threading.hpp"

namespace sprite::detail {
namespace {

/// One `for_each`. Helpers that start late find it finished, so they share its ownership.
struct Batch {
  void run() {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        if (index < failed_index) (*task)(index);
      } catch (...) {
        const std::scoped_lock lock(mutex);
        if (index < failed_index) {
          failed_index = index;
          failure = std::current_exception();
        }
      }
      if (++done == count) {
        // Under the lock, so that this cannot fall between the waiter's last look and its sleep.
        const std::scoped_lock lock(mutex);
        finished.notify_one();
      }
    }
  }

  /// Not `atomic::wait`, which loses wake-ups with MinGW's threads.
  void wait() {
    // A crowd's last tile ends within microseconds, which is sooner than a sleeping thread wakes.
    constexpr int looks_before_sleep = 32;
    for (int look = 0; look < looks_before_sleep; ++look) {
      if (done == count) return;
      std::this_thread::yield();
    }
    std::unique_lock lock(mutex);
    finished.wait(lock, [&] { return done == count; });
  }

  std::size_t count = 0;
  const std::function<void(std::size_t)>* task = nullptr;
  std::atomic<std::size_t> next{0};
  std::atomic<std::size_t> done{0};
  std::atomic<std::size_t> failed_index{SIZE_MAX};
  std::mutex mutex;
  std::condition_variable finished;
  std::exception_ptr failure;
};

}  // namespace

Workers::Workers(int threads) {
  if constexpr (SPRITE_HAS_THREADS != 0) {
    try {
      for (int i = 0; i < threads; ++i) threads_.emplace_back([this] { work(); });
    } catch (...) {
      stop();
      throw;
    }
  }
}

Workers::~Workers() { stop(); }

void Workers::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::post(std::function<void()> job) {
  {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
  }
  wake_.notify_one();
}

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  const auto batch = std::make_shared<Batch>();
  batch->count = count;
  batch->task = &task;
  {
    const std::scoped_lock lock(mutex_);
    for (std::size_t helper = 1; helper < std::min(count, threads_.size() + 1); ++helper) {
      jobs_.emplace_front([batch] { batch->run(); });
    }
  }
  wake_.notify_all();
  batch->run();
  batch->wait();
  if (const std::exception_ptr failure = std::exchange(batch->failure, nullptr))
    std::rethrow_exception(failure);
}

void Workers::work() {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [&] { return stopping_ || !jobs_.empty(); });
    if (stopping_) return;
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

int usable_threads(int wanted) { return SPRITE_HAS_THREADS != 0 ? wanted : 0; }

int processor_count() {
  return std::max(1, usable_threads(static_cast<int>(std::thread::hardware_concurrency())));
}

}  // namespace sprite::detail
