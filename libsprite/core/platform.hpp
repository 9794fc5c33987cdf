#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>

// All that differs between systems. platform_posix.cpp and platform_windows.cpp each define what is declared
// here and in <sprite/console.hpp>.

namespace sprite::detail {

enum class FileUse : std::uint8_t {
  read,
  write,   ///< Empties the file, or creates it.
  create,  ///< Fails if the file exists.
};

/// For bytes, not text. On failure it returns null and sets `errno`.
std::FILE* open_file(const std::filesystem::path& file, FileUse use);

/// Renames `draft` to `file`, in one step, even if `file` exists and is read-only.
std::error_code replace_file(const std::filesystem::path& draft, const std::filesystem::path& file);

/// Does nothing to anything else.
void remove_if_empty_folder(const std::filesystem::path& folder);

/// Where a symbolic link or a junction points, from its own folder. Unset for anything else.
std::optional<std::filesystem::path> link_target(const std::filesystem::path& link);

/// The absolute path with no links in it, as far as it exists. Empty on failure.
std::filesystem::path real_path(const std::filesystem::path& path);

/// Set for a folder, such as /tmp, in which nobody can replace another user's files.
std::optional<unsigned> user_in_sticky_folder(const std::filesystem::path& folder);

/// A descriptor or a handle.
using HeldLock = std::intptr_t;

/// Creates and locks `file`. Unset if another thread or process holds it, and also, with `error`, on failure.
std::optional<HeldLock> try_lock_file(const std::filesystem::path& file, std::error_code& error);
/// Removes the file too.
void unlock_file(const std::filesystem::path& file, HeldLock lock);

/// By Unicode's rules, whatever the locale.
char16_t lower_case(char16_t letter);

/// Whether the four functions below exist. They need a system that can free a part of a mapping.
#if defined(_WIN32) || defined(__EMSCRIPTEN__)
inline constexpr bool maps_pages = false;
#else
inline constexpr bool maps_pages = true;
#endif

std::size_t page_bytes();
/// Throws `std::bad_alloc`.
void* map_pages(std::size_t bytes);
void unmap_pages(void* start, std::size_t bytes);
/// Gives up the pages that lie wholly inside a block of the heap.
void discard_pages(void* block, std::size_t bytes);

}  // namespace sprite::detail
