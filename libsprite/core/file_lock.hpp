#pragma once

#include <filesystem>
#include <functional>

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
  bool try_to_lock();

  std::filesystem::path file_;
  int descriptor_ = -1;
};

}  // namespace sprite::detail
