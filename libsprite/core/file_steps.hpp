#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

// The steps of writing a file safely: find where it really is, write beside it, and rename.

namespace sprite::detail {

/// Throws `Error`: "FILE: cannot ACTION: WHY".
[[noreturn]] void fail_to(std::string_view action, const std::filesystem::path& file,
                          const std::error_code& why);

/// Where a chain of links ends, whether or not a file is there yet. Throws `Error` for a loop, and for a path
/// that cannot name a file.
std::filesystem::path through_links(const std::filesystem::path& file);

/// With its parents. An empty path is the current folder.
void create_folder(const std::filesystem::path& folder);

/// Whether something is there that cannot be replaced by renaming, such as a pipe, a device or a loop of
/// links.
bool is_special(const std::filesystem::path& file);

/// Opens and fills `file` itself.
void write_in_place(const std::filesystem::path& file, std::string_view bytes);

/// Writes `draft`, which is to replace `file`, with that file's permissions. Errors name `file`, and leave no
/// draft.
void write_draft(const std::filesystem::path& draft, const std::filesystem::path& file,
                 std::string_view bytes);

/// Renames `draft` over `file`.
void put_in_place(const std::filesystem::path& draft, const std::filesystem::path& file);

}  // namespace sprite::detail
