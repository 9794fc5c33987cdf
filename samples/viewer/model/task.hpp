#pragma once

#include <chrono>
#include <future>

namespace sprite::viewer {

/// Whether work begun with `std::async` has a result to take.
template <class Result>
bool finished(const std::future<Result>& task) {
  return task.valid() && task.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace sprite::viewer
