#include "model/file_watch.hpp"

#include <sys/stat.h>

#include <utility>

namespace sprite::viewer {

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return {};
  std::error_code vanished;
  return {std::filesystem::last_write_time(file, vanished), status.st_size, status.st_ino};
}

void FileWatch::watch(std::span<const std::filesystem::path> files) {
  std::map<std::filesystem::path, Stamp> stamps;
  for (const std::filesystem::path& file : files) {
    const auto known = stamps_.find(file);
    stamps[file] = known != stamps_.end() ? known->second : stamp_of(file);
  }
  stamps_ = std::move(stamps);
}

bool FileWatch::changed() {
  bool any = false;
  for (auto& [file, seen] : stamps_) {
    const Stamp now = stamp_of(file);
    if (std::exchange(seen, now) != now) any = true;
  }
  return any;
}

}  // namespace sprite::viewer
