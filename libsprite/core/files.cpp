#include <sprite/files.hpp>

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include <sprite/error.hpp>

#include "core/file_steps.hpp"
#include "core/platform.hpp"

namespace sprite {

std::string read_file(const std::filesystem::path& file, std::size_t max_bytes) {
  const auto fail = [&] { detail::fail_to("read the file", file, {errno, std::generic_category()}); };
  const auto close = [](std::FILE* open) { (void)std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(detail::open_file(file, detail::FileUse::read));
  if (!stream) fail();
  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(stream.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stream.get()));
    if (std::ferror(stream.get()) != 0) fail();
    if (bytes.size() > max_bytes) {
      throw Error(
          Problem{.file = file.string(), .cause = fmt::format("the file is over {} bytes", max_bytes)});
    }
  }
  return bytes;
}

FileBatch::~FileBatch() {
  std::error_code ignored;
  for (const Pending& file : pending_) std::filesystem::remove(file.temporary, ignored);
}

void FileBatch::add(const std::filesystem::path& file, std::string_view bytes) {
  if (detail::is_special(file)) return detail::write_in_place(file, bytes);
  const std::filesystem::path target = detail::through_links(file);
  const std::filesystem::path temporary =
      target.parent_path() / fmt::format(".sprite-{:08x}.tmp", std::random_device{}());
  detail::write_draft(temporary, file, bytes);
  pending_.push_back({temporary, target});
}

void FileBatch::commit() {
  for (const Pending& file : pending_) detail::put_in_place(file.temporary, file.target);
  pending_.clear();
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  FileBatch batch;
  batch.add(file, bytes);
  batch.commit();
}

}  // namespace sprite
