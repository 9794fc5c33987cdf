#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

// The record of what exports wrote into a folder.

namespace sprite::detail {

/// Tells whether a file was edited: its CRC-32 and its size, as text.
std::string fingerprint(std::string_view bytes);
/// Empty unless `file` is a regular file that can be read.
std::string fingerprint_of_file(const std::filesystem::path& file);

/// The exports that wrote one file, such as "sheet cat", and the fingerprint of what each wrote.
using Authors = std::map<std::string, std::string>;

/// By each file's path within the folder.
using Ledger = std::map<std::string, Authors>;

/// One sorted line for each file and author, so that version control can merge two of them.
std::string ledger_text(const Ledger& ledger);

/// Empty if there is no such file. A line that makes no sense, or whose path leaves the folder, is skipped:
/// its file then counts as the user's, which is the safe side.
Ledger read_ledger(const std::filesystem::path& file);

}  // namespace sprite::detail
