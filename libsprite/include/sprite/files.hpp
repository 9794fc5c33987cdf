#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/api.hpp>

namespace sprite {

/// The bytes of a file. Throws `Error` if it cannot be read or is larger than `max_bytes`.
SPRITE_API std::string read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Writes files that belong together. Each is written beside its target, and none replaces anything until
/// `commit`, so a failure leaves earlier files whole. Throws `Error`, naming the file and the cause.
class SPRITE_API FileBatch {
 public:
  FileBatch() = default;
  FileBatch(const FileBatch&) = delete;
  FileBatch& operator=(const FileBatch&) = delete;
  /// Removes what was not committed.
  ~FileBatch();

  /// Creates missing folders. A link is written through; a pipe or a device is written to at once.
  void add(const std::filesystem::path& file, std::string_view bytes);
  void commit();

 private:
  struct Pending {
    std::filesystem::path temporary;
    std::filesystem::path target;
  };
  std::vector<Pending> pending_;
};

/// A batch of one.
SPRITE_API void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace sprite
