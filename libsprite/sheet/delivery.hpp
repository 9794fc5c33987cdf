#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>

#include <sprite/sheet.hpp>

#include "sheet/spool.hpp"

// Which files an export may replace, and which it removes.

namespace sprite::detail {

struct Parcel {
  std::string path;
  std::size_t size = 0;
  std::string print{};  ///< The `fingerprint` of its bytes.
  BytesSource bytes{};
  std::set<std::string> authors{};  ///< The exports that it is part of, such as "sheet cat".
  bool shared = false;              ///< A player, which any sheet may bring up to date.
};

/// Puts the parcels in place of all that their authors wrote into `folder` before. Throws `FilesInTheWay` or
/// another `Error`.
void deliver(const std::filesystem::path& folder, std::span<const Parcel> parcels,
             const FileOptions& options);

}  // namespace sprite::detail
