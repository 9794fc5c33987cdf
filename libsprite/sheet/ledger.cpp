#include "sheet/ledger.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iomanip>
#include <limits>
#include <sstream>

#include <sprite/files.hpp>

#include "sheet/text.hpp"

namespace sprite::detail {
namespace {

constexpr std::string_view ledger_heading =
    "# What libsprite exported here. Keep it with those files, so that exporting again can replace them.\n";

std::string fingerprint_text(std::uint32_t sum, std::size_t size) {
  return fmt::format("{:08x}-{}", sum, size);
}

bool stays_inside(const std::filesystem::path& path) {
  return !path.has_root_path() && path.has_filename() &&
         std::none_of(path.begin(), path.end(), [](const auto& part) { return part == ".." || part == "."; });
}

}  // namespace

std::string fingerprint(std::string_view bytes) {
  return fingerprint_text(libdeflate_crc32(0, bytes.data(), bytes.size()), bytes.size());
}

std::string fingerprint_of_file(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return "";
  std::ifstream stream(file, std::ios::binary);
  std::array<char, 16384> block{};
  std::uint32_t sum = 0;
  std::size_t size = 0;
  while (stream) {
    const auto count = static_cast<std::size_t>(stream.read(block.data(), block.size()).gcount());
    sum = libdeflate_crc32(sum, block.data(), count);
    size += count;
  }
  return stream.eof() ? fingerprint_text(sum, size) : "";
}

std::string ledger_text(const Ledger& ledger) {
  std::string text(ledger_heading);
  for (const auto& [path, authors] : ledger) {
    for (const auto& [author, print] : authors)
      text += fmt::format("{} {} {}\n", quoted_text(path), quoted_text(author), print);
  }
  return text;
}

Ledger read_ledger(const std::filesystem::path& file) {
  constexpr std::size_t most_bytes = std::size_t{256} << 20;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return {};
  std::istringstream text(read_file(file, most_bytes));
  Ledger ledger;
  while (text >> std::ws && !text.eof()) {
    std::string path;
    std::string author;
    std::string print;
    if (text.peek() == '"' && text >> std::quoted(path) >> std::quoted(author) >> print && stays_inside(path))
      ledger[path][author] = print;
    text.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  return ledger;
}

}  // namespace sprite::detail
