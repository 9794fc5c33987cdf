#include <sprite/files.hpp>

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include <sprite/error.hpp>

namespace sprite {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& file, std::string_view action, const std::error_code& why) {
  throw Error(Problem{.file = file.string(), .cause = fmt::format("cannot {}: {}", action, why.message())});
}

std::error_code last_error() { return {errno, std::generic_category()}; }

/// A full disk may show only when the file is closed.
std::error_code write_whole(const fs::path& file, const char* mode, std::string_view bytes) {
  std::FILE* stream = std::fopen(file.c_str(), mode);
  if (stream == nullptr) return last_error();
  std::error_code error;
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size())
    error = last_error();
  if (std::fclose(stream) != 0 && !error) error = last_error();
  return error;
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path through_links(const fs::path& file) {
  constexpr int most_links = 40;
  fs::path target = file;
  for (int links = 0; links <= most_links; ++links) {
    std::error_code not_a_link;
    const fs::path next = fs::read_symlink(target, not_a_link);
    if (not_a_link) return target;
    target = target.parent_path() / next;
  }
  fail(file, "write the file", std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t max_bytes) {
  const auto close = [](std::FILE* open) { (void)std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "rb"));
  if (!stream) fail(file, "read the file", last_error());
  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(stream.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stream.get()));
    if (std::ferror(stream.get()) != 0) fail(file, "read the file", last_error());
    if (bytes.size() > max_bytes) {
      throw Error(
          Problem{.file = file.string(), .cause = fmt::format("the file is over {} bytes", max_bytes)});
    }
  }
  return bytes;
}

FileBatch::~FileBatch() {
  std::error_code ignored;
  for (const Pending& file : pending_) fs::remove(file.temporary, ignored);
}

void FileBatch::add(const fs::path& file, std::string_view bytes) {
  if (file.empty()) throw Error("the file to write has no name");
  if (!file.has_filename()) fail(file, "write the file", std::make_error_code(std::errc::is_a_directory));
  std::error_code error;
  const fs::file_status existing = fs::status(file, error);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    if (error = write_whole(file, "wb", bytes); error) fail(file, "write the file", error);
    return;
  }
  const fs::path target = through_links(file);
  if (target.has_parent_path()) {
    fs::create_directories(target.parent_path(), error);
    if (error) fail(target.parent_path(), "create the folder", error);
  }
  const fs::path temporary = target.parent_path() / fmt::format(".sprite-{:08x}.tmp", std::random_device{}());
  error = write_whole(temporary, "wbx", bytes);
  if (error != std::errc::file_exists) pending_.push_back({temporary, target});
  if (error) fail(file, "write the file", error);
  if (fs::exists(existing)) fs::permissions(temporary, existing.permissions(), error);
}

void FileBatch::commit() {
  for (const Pending& file : pending_) {
    std::error_code error;
    fs::rename(file.temporary, file.target, error);
    if (error) fail(file.target, "write the file", error);
  }
  pending_.clear();
}

void write_file(const fs::path& file, std::string_view bytes) {
  FileBatch batch;
  batch.add(file, bytes);
  batch.commit();
}

}  // namespace sprite
