#include "core/file_lock.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "core/file_steps.hpp"

namespace sprite::detail {
namespace {

HeldLock lock_in_turn(const std::filesystem::path& file, const std::function<void()>& waiting) {
  while (true) {
    std::error_code error;
    if (const std::optional<HeldLock> lock = try_lock_file(file, error)) return *lock;
    if (error) fail_to("write in the folder", file.has_parent_path() ? file.parent_path() : ".", error);
    waiting();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

}  // namespace

FileLock::FileLock(std::filesystem::path file, const std::function<void()>& waiting)
    : file_(std::move(file)), lock_(lock_in_turn(file_, waiting)) {}

FileLock::~FileLock() { unlock_file(file_, lock_); }

}  // namespace sprite::detail
