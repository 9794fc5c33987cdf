#pragma once

#include <filesystem>
#include <string>

namespace sprite::detail {

/// The way from `folder` to `file` once links are followed; empty if that leaves the folder.
std::filesystem::path path_within(const std::filesystem::path& folder, const std::filesystem::path& file);

/// The way from a drawing's folder to a file that it links to. Throws `Error` for a URL, and unless that is a
/// plain file inside the folder, wherever its links lead.
std::filesystem::path linked_file(const std::filesystem::path& folder, std::string address);

}  // namespace sprite::detail
