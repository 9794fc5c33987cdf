#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "picture/linked_files.hpp"

namespace sprite::detail {

/// The folder of a character file: all that the file may read.
class Folder {
 public:
  /// Text that came from no file has no folder.
  explicit Folder(const std::filesystem::path& character_file);

  /// The path of a file that the character names. Throws `Error` unless it is a plain file inside the folder,
  /// wherever its links lead.
  std::filesystem::path find(std::string name);

  /// The character file, then what was found.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

  /// Notes something in one of those files that is not drawn.
  void omit(std::string what) { omissions_.insert(std::move(what)); }
  [[nodiscard]] const std::set<std::string>& omissions() const { return omissions_; }

 private:
  std::vector<std::filesystem::path> files_;
  std::set<std::string> omissions_;
};

/// The names of the files beside `file` that have its extension, in order.
std::vector<std::string> neighbours_of(const std::filesystem::path& file);

}  // namespace sprite::detail
