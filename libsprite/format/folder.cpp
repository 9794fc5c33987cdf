#include "format/folder.hpp"

#include <fmt/format.h>

#include <sprite/error.hpp>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

namespace fs = std::filesystem;

fs::path or_here(const fs::path& folder) { return folder.empty() ? "." : folder; }

}  // namespace

std::vector<std::string> neighbours_of(const fs::path& file) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(or_here(file.parent_path()), error); entry != fs::directory_iterator();
       entry.increment(error)) {
    if (folded(entry->path().extension().string()) == folded(file.extension().string()))
      names.push_back(entry->path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

Folder::Folder(const fs::path& character_file) {
  if (!character_file.empty()) files_.push_back(character_file);
}

fs::path Folder::find(std::string name) {
  if (files_.empty())
    throw Error(fmt::format("cannot read '{}': this text has no folder, as it is not from a file", name));
  if (std::ranges::any_of(name, [](unsigned char c) { return c < ' '; }))
    throw Error("a file name cannot hold control characters; write / between folders, not \\");
  std::ranges::replace(name, '\\', '/');
  const fs::path folder = files_.front().parent_path();
  fs::path file = folder / name;
  if (fs::path(name).has_root_path() || name.find(":/") == 1)
    throw Error(
        fmt::format("'{}' is not relative to the character file; put it in that file's folder", name));
  if (path_within(folder, file).empty())
    throw Error(fmt::format("'{}' leads outside the character file's folder; put the file inside it", name));

  std::error_code error;
  if (!fs::exists(file, error)) {
    throw Error(fmt::format("cannot find '{}': {}", name,
                            unknown_name("file", file.filename().string(), neighbours_of(file))));
  }
  if (!fs::is_regular_file(file, error)) throw Error(fmt::format("'{}' is not a file", name));
  if (std::ranges::count(files_, file) == 0) files_.push_back(file);
  return file;
}

}  // namespace sprite::detail
