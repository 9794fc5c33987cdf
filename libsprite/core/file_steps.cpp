#include "core/file_steps.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

#include <sprite/error.hpp>

#include "core/platform.hpp"

namespace sprite::detail {
namespace {

namespace fs = std::filesystem;

/// A full disk may show only when the file is closed.
std::error_code write_whole(const fs::path& file, FileUse use, std::string_view bytes) {
  std::FILE* stream = open_file(file, use);
  if (stream == nullptr) return {errno, std::generic_category()};
  int error = 0;
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size()) error = errno;
  if (std::fclose(stream) != 0 && error == 0) error = errno;
  return {error, std::generic_category()};
}

}  // namespace

void fail_to(std::string_view action, const fs::path& file, const std::error_code& why) {
  throw Error(Problem{.file = file.string(), .cause = fmt::format("cannot {}: {}", action, why.message())});
}

fs::path through_links(const fs::path& file) {
  if (file.empty()) throw Error("the file to write has no name");
  if (!file.has_filename()) fail_to("write the file", file, std::make_error_code(std::errc::is_a_directory));
  constexpr int most_links = 40;
  fs::path target = file;
  for (int links = 0; links <= most_links; ++links) {
    const std::optional<fs::path> next = link_target(target);
    if (!next) return target;
    target = target.parent_path() / *next;
  }
  fail_to("write the file", file, std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

void create_folder(const fs::path& folder) {
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  // Standard libraries differ in what they call a file that is in the way.
  if (error == std::errc::file_exists) error = std::make_error_code(std::errc::not_a_directory);
  if (error) fail_to("create the folder", folder, error);
}

bool is_special(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  return error == std::errc::too_many_symbolic_link_levels ||
         (fs::exists(status) && !fs::is_regular_file(status));
}

void write_in_place(const fs::path& file, std::string_view bytes) {
  if (const std::error_code error = write_whole(file, FileUse::write, bytes))
    fail_to("write the file", file, error);
}

void write_draft(const fs::path& draft, const fs::path& file, std::string_view bytes) {
  create_folder(draft.parent_path());
  std::error_code ignored;
  if (const std::error_code error = write_whole(draft, FileUse::create, bytes)) {
    if (error != std::errc::file_exists) fs::remove(draft, ignored);
    fail_to("write the file", file, error);
  }
  if (const fs::file_status existing = fs::status(file, ignored); fs::exists(existing))
    fs::permissions(draft, existing.permissions(), ignored);
}

void put_in_place(const fs::path& draft, const fs::path& file) {
  if (const std::error_code error = replace_file(draft, file)) fail_to("write the file", file, error);
}

}  // namespace sprite::detail
