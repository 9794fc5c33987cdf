#include "picture/linked_files.hpp"

#include <algorithm>

#include <sprite/error.hpp>

#include "core/platform.hpp"

namespace sprite::detail {

std::filesystem::path path_within(const std::filesystem::path& folder, const std::filesystem::path& file) {
  namespace fs = std::filesystem;
  const auto resolved = [](const fs::path& path) { return real_path(path.empty() ? "." : path); };
  const fs::path way = resolved(file).lexically_relative(resolved(folder));
  return way.empty() || *way.begin() == ".." ? fs::path() : way;
}

std::filesystem::path linked_file(const std::filesystem::path& folder, std::string address) {
  const std::string remedy = "; embed the image, or put it in the drawing's folder and link to it by name";
  if (std::ranges::any_of(address, [](unsigned char c) { return c < ' '; }))
    throw Error("a file name cannot hold control characters");
  std::ranges::replace(address, '\\', '/');
  if (address.starts_with('/') || address.find(':') < address.find('/'))
    throw Error("URLs and absolute paths are never read" + remedy);
  std::filesystem::path way = std::filesystem::path(address).lexically_normal();
  if (way.empty() || *way.begin() == ".." || path_within(folder, folder / way).empty())
    throw Error("it leads outside the drawing's folder" + remedy);
  if (std::error_code ignored; !std::filesystem::is_regular_file(folder / way, ignored))
    throw Error("there is no such file" + remedy);
  return way;
}

}  // namespace sprite::detail
