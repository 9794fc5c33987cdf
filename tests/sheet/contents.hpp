#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "support/scratch_folder.hpp"

namespace sprite::testing {

using Contents = std::map<std::string, std::string>;

/// Every file under a folder, hidden ones too.
inline Contents contents_of(const ScratchFolder& folder, const std::string& under = "") {
  Contents files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / under)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(folder / under).generic_string()] = folder.read(entry.path());
  }
  return files;
}

}  // namespace sprite::testing
