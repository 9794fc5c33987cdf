#include "core/workers.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <utility>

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
      if (++done == count) done.notify_all();
    }
  }

  std::size_t count = 0;
  const std::function<void(std::size_t)>* task = nullptr;
  std::atomic<std::size_t> next{0};
  std::atomic<std::size_t> done{0};
  std::atomic<std::size_t> failed_index{SIZE_MAX};
  std::mutex mutex;
  std::exception_ptr failure;
};

}  // namespace

Workers::Workers(int threads) {
  for (int i = 0; i < threads; ++i)
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

Workers::~Workers() {
  for (std::jthread& thread : threads_) thread.request_stop();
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
  for (std::size_t done = batch->done; done < count; done = batch->done) batch->done.wait(done);
  if (const std::exception_ptr failure = std::exchange(batch->failure, nullptr))
    std::rethrow_exception(failure);
}

void Workers::work(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, stop, [&] { return !jobs_.empty(); });
    if (stop.stop_requested()) return;
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

int processor_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

}  // namespace sprite::detail
