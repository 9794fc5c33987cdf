#include "sheet/spool.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <memory>
#include <random>
#include <utility>

#include "core/file_steps.hpp"

namespace sprite::detail {

Spool::Spool(std::filesystem::path folder, std::size_t memory)
    : folder_(std::move(folder)), memory_left_(memory) {}

Spool::~Spool() {
  file_.close();
  std::error_code ignored;
  if (!name_.empty()) std::filesystem::remove(name_, ignored);
}

BytesSource Spool::keep(std::string bytes) {
  const std::scoped_lock lock(mutex_);
  if (bytes.size() <= memory_left_) {
    memory_left_ -= bytes.size();
    return [kept = std::make_shared<const std::string>(std::move(bytes))] { return *kept; };
  }
  if (!file_.is_open()) open();
  const std::streamoff start = file_.seekp(0, std::ios::end).tellp();
  if (!file_.write(bytes.data(), std::ssize(bytes)).flush())
    fail_to("write in the folder", folder_, {errno, std::generic_category()});
  return [this, start, size = bytes.size()] { return read(start, size); };
}

void Spool::open() {
  std::random_device random;
  const std::filesystem::path name = folder_ / fmt::format(".sprite-{:08x}{:08x}.tmp", random(), random());
  write_draft(name, folder_ / name.filename(), "");
  file_.open(name, std::ios::in | std::ios::out | std::ios::binary);
  const std::error_code why(errno, std::generic_category());
  // With no name, the file goes when the process does, however that ends.
  if (std::error_code error; !std::filesystem::remove(name, error)) name_ = name;
  if (!file_) fail_to("write in the folder", folder_, why);
}

std::string Spool::read(std::streamoff start, std::size_t size) {
  const std::scoped_lock lock(mutex_);
  std::string bytes(size, '\0');
  if (!file_.seekg(start).read(bytes.data(), std::ssize(bytes)))
    fail_to("read back a file in the folder", folder_, {errno, std::generic_category()});
  return bytes;
}

}  // namespace sprite::detail
