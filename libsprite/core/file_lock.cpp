#include "core/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <thread>
#include <utility>

#include "core/file_steps.hpp"

namespace sprite::detail {

FileLock::FileLock(std::filesystem::path file, const std::function<void()>& waiting)
    : file_(std::move(file)) {
  while (!try_to_lock()) {
    waiting();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

FileLock::~FileLock() {
  unlink(file_.c_str());
  close(descriptor_);
}

bool FileLock::try_to_lock() {
  // NFS locks only what is open for writing, and another user's file may open only for reading.
  constexpr int flags = O_CREAT | O_CLOEXEC | O_NOFOLLOW;
  descriptor_ = open(file_.c_str(), flags | O_RDWR, 0666);
  if (descriptor_ < 0 && errno == EACCES) descriptor_ = open(file_.c_str(), flags | O_RDONLY, 0666);
  if (descriptor_ < 0) {
    const std::error_code why(errno, std::generic_category());
    fail_to("write in the folder", file_.has_parent_path() ? file_.parent_path() : ".", why);
  }
  // A file system that has no locks can still be written to.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno != EWOULDBLOCK && errno != EINTR) return true;
  // The last holder may have removed the file since it was opened here.
  struct stat held{};
  struct stat named{};
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor_, &held) == 0 &&
      stat(file_.c_str(), &named) == 0 && held.st_ino == named.st_ino)
    return true;
  close(descriptor_);
  return false;
}

}  // namespace sprite::detail
