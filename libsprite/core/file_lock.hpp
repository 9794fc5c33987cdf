#pragma once

#include <filesystem>
#include <functional>

#include "core/platform.hpp"

namespace sprite::detail {

/// Makes threads and processes take turns. The file exists only while it is held, or after its holder was
/// killed, and then the next holder removes it.
class FileLock {
 public:
  /// Calls `waiting` every few milliseconds until its turn comes; that may throw to give up. Throws `Error`
  /// if the file cannot be made.
  FileLock(std::filesystem::path file, const std::function<void()>& waiting);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path file_;
  HeldLock lock_;
};

}  // namespace sprite::detail
