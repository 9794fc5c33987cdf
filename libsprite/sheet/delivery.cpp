#include "sheet/delivery.hpp"

#include <algorithm>
#include <optional>

#include "core/file_steps.hpp"
#include "sheet/output_folder.hpp"

namespace sprite {
namespace detail {
namespace {

namespace fs = std::filesystem;

/// The character, if any, that is drawn from `file`.
std::optional<Character> drawn_from(const fs::path& file, std::span<const Look> looks) {
  std::error_code ignored;
  if (!fs::exists(file, ignored)) return std::nullopt;
  for (const Look& look : looks) {
    Character character = look.character();
    for (const fs::path& source : character.files()) {
      if (fs::equivalent(source, file, ignored)) return character;
    }
  }
  return std::nullopt;
}

/// A character made from `hero.png` is usually named `hero`, and so is the first page of its sheet.
void expect_not_a_source(const fs::path& file, std::span<const Look> looks) {
  if (const std::optional<Character> character = drawn_from(file, looks)) {
    throw Error(Problem{.file = file.string(),
                        .cause = character->name() + " is drawn from this file; write somewhere else"});
  }
}

class Delivery {
 public:
  Delivery(const fs::path& folder, std::span<const Parcel> parcels, const FileOptions& options)
      : path_(folder), parcels_(parcels), options_(options), folder_(folder, [&options] {
          if (options.progress) options.progress(1);
        }) {
    for (const Parcel& parcel : parcels) authors_.insert(parcel.authors.begin(), parcel.authors.end());
  }

  void run() {
    if (!options_.force) expect_nothing_in_the_way();
    Ledger next = what_stays();
    std::vector<OutputFolder::File> files;
    for (const Parcel& parcel : parcels_) {
      Authors& authors = next[parcel.path];
      // Other sheets go on using a shared file. Any other file is taken from them.
      if (!parcel.shared) authors.clear();
      for (auto& other : authors) other.second = parcel.print;
      for (const std::string& author : parcel.authors) authors[author] = parcel.print;
      files.push_back({parcel.path, parcel.bytes});
    }
    folder_.change(next, files);
  }

 private:
  [[nodiscard]] bool is_ours(const std::string& author) const { return authors_.contains(author); }

  /// Why the parcel's file may not be replaced; empty if it may.
  [[nodiscard]] std::string objection(const Parcel& parcel) const {
    const std::string& path = parcel.path;
    if (folder_.is_free(path)) return "";
    const std::set<std::string> intact = folder_.intact_for(path);
    if (std::ranges::any_of(intact,
                            [&](const std::string& author) { return parcel.shared || is_ours(author); }))
      return "";
    if (!intact.empty()) return "this file belongs to another export, the " + *intact.begin();
    if (fingerprint_of_file(path_ / path) == parcel.print) return "";
    return folder_.ledger().contains(path) ? "this file was edited after it was exported"
                                           : "there is no record that an export wrote this file";
  }

  void expect_nothing_in_the_way() const {
    std::vector<Problem> problems;
    for (const Parcel& parcel : parcels_) {
      if (std::string cause = objection(parcel); !cause.empty())
        problems.push_back({.file = (path_ / parcel.path).string(), .cause = std::move(cause)});
    }
    if (problems.empty()) return;
    problems.push_back({.cause = std::string("nothing was written; export somewhere else, or replace ") +
                                 (problems.size() == 1 ? "that file" : "those files") + " with --force"});
    throw FilesInTheWay(std::move(problems));
  }

  /// The ledger without our earlier files, and without those that are gone.
  [[nodiscard]] Ledger what_stays() const {
    Ledger kept;
    for (auto [path, authors] : folder_.ledger()) {
      const auto ours = [&](const auto& entry) { return is_ours(entry.first); };
      if (std::ranges::any_of(authors, ours) && !drawn_from(path_ / path, options_.looks))
        std::erase_if(authors, ours);
      if (!authors.empty() && !folder_.is_free(path)) kept.emplace(path, std::move(authors));
    }
    return kept;
  }

  fs::path path_;
  std::span<const Parcel> parcels_;
  FileOptions options_;
  OutputFolder folder_;
  std::set<std::string> authors_;
};

}  // namespace

void deliver(const fs::path& folder, std::span<const Parcel> parcels, const FileOptions& options) {
  for (const Parcel& parcel : parcels) expect_not_a_source(folder / parcel.path, options.looks);
  Delivery(folder, parcels, options).run();
}

}  // namespace detail

void export_file(const std::filesystem::path& file, std::string bytes, const FileOptions& options) {
  if (detail::is_special(file)) return detail::write_in_place(file, bytes);
  // The ledger goes where the file really is: /dev/stdout may lead to one.
  const std::filesystem::path target = detail::through_links(file);
  const std::string name = target.filename().string();
  const detail::Parcel parcel{
      name, bytes.size(), detail::fingerprint(bytes), [&] { return std::move(bytes); }, {"file " + name}};
  detail::deliver(target.parent_path(), {&parcel, 1}, options);
}

}  // namespace sprite
