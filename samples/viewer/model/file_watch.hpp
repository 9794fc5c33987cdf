#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>

namespace sprite::viewer {

/// Notices when files are written, replaced, removed or put back. It goes by name, through links, so an
/// editor that saves by renaming is seen like any other, on any file system.
class FileWatch {
 public:
  /// Watches these and no others. One that was already watched keeps what was last seen of it.
  void watch(std::span<const std::filesystem::path> files);
  /// Whether any differs from when it was last seen.
  bool changed();

 private:
  struct Stamp {
    std::filesystem::file_time_type written{};
    std::int64_t size = -1;
    std::uint64_t inode = 0;

    friend bool operator==(const Stamp&, const Stamp&) = default;
  };

  static Stamp stamp_of(const std::filesystem::path& file);

  std::map<std::filesystem::path, Stamp> stamps_;
};

}  // namespace sprite::viewer
