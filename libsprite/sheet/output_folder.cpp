#include "sheet/output_folder.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <utility>

#include "core/file_steps.hpp"
#include "core/platform.hpp"

namespace sprite::detail {
namespace {

namespace fs = std::filesystem;

/// In a sticky folder, such as /tmp, nobody can replace another user's files, so each has a ledger.
fs::path ledger_in_created(const fs::path& folder) {
  create_folder(folder);
  const std::optional<unsigned> user = user_in_sticky_folder(folder);
  return folder / (user ? fmt::format(".sprite-exports-{}", *user) : ".sprite-exports");
}

bool is_there(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(file, ignored);
}

bool discard(const fs::path& file) {
  std::error_code ignored;
  return fs::remove(file, ignored);
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, std::function<void()> tick)
    : folder_(std::move(folder)),
      ledger_file_(ledger_in_created(folder_)),
      tick_(std::move(tick)),
      lock_(own_file(".lock"), tick_),
      ledger_(read_ledger(ledger_file_)) {
  repair();
}

bool OutputFolder::is_free(const std::string& path) const {
  std::error_code ignored;
  return !fs::is_regular_file(folder_ / path, ignored) || fs::file_size(folder_ / path, ignored) == 0;
}

std::set<std::string> OutputFolder::intact_for(const std::string& path) const {
  const auto entry = ledger_.find(path);
  if (entry == ledger_.end()) return {};
  const std::string now = fingerprint_of_file(folder_ / path);
  std::set<std::string> authors;
  for (const auto& [author, print] : entry->second) {
    if (print == now) authors.insert(author);
  }
  return authors;
}

void OutputFolder::change(const Ledger& next, std::span<const File> files) {
  try {
    write_draft(own_file(".plan"), ledger_file_, ledger_text(next));
    for (const auto& [path, bytes] : files) {
      const fs::path draft = draft_of(path);
      discard(draft);
      if (is_special(folder_ / path)) {
        write_in_place(folder_ / path, bytes());
      } else {
        write_draft(draft, folder_ / path, bytes());
      }
      tick_();
    }
    put_in_place(own_file(".plan"), own_file(".ready"));
  } catch (...) {
    undo(next);
    throw;
  }
  finish(next);
}

fs::path OutputFolder::own_file(std::string_view suffix) const { return fs::path(ledger_file_) += suffix; }

/// The name follows from the path, so that a later export can find it.
fs::path OutputFolder::draft_of(std::string_view path) const {
  const std::string name =
      fmt::format(".sprite-{:08x}{:08x}.tmp", libdeflate_crc32(0, path.data(), path.size()),
                  libdeflate_adler32(1, path.data(), path.size()));
  const fs::path file = folder_ / path;
  return (is_special(file) ? file : through_links(file)).parent_path() / name;
}

void OutputFolder::repair() {
  if (is_there(own_file(".plan"))) undo(read_ledger(own_file(".plan")));
  if (!is_there(own_file(".ready"))) return;
  const Ledger next = read_ledger(own_file(".ready"));
  for (const auto& [path, authors] : next) {
    // The user may have edited the file since the kill.
    if (is_there(draft_of(path)) &&
        (is_special(folder_ / path) || (!is_free(path) && intact_for(path).empty())))
      discard(draft_of(path));
  }
  finish(next);
}

void OutputFolder::undo(const Ledger& next) const {
  for (const auto& [path, authors] : next) {
    if (discard(draft_of(path))) remove_empty_folders(path);
  }
  discard(own_file(".plan"));
}

void OutputFolder::finish(const Ledger& next) {
  // Removal comes first: where letter case is ignored, a stale name may be that of a new file.
  for (const auto& [path, authors] : ledger_) {
    if (!next.contains(path)) remove_stale(path);
  }
  for (const auto& [path, authors] : next) {
    if (const fs::path draft = draft_of(path); is_there(draft))
      put_in_place(draft, through_links(folder_ / path));
  }
  put_in_place(own_file(".ready"), ledger_file_);
  ledger_ = next;
}

/// Nothing is removed through a link, since a ledger may have come with someone else's project.
void OutputFolder::remove_stale(const std::string& path) const {
  for (fs::path way = path; !way.empty(); way = way.parent_path()) {
    if (link_target(folder_ / way)) return;
  }
  std::error_code error;
  if (!intact_for(path).empty() && !fs::remove(folder_ / path, error) && error)
    fail_to("remove the file", folder_ / path, error);
  remove_empty_folders(path);
}

void OutputFolder::remove_empty_folders(const fs::path& path) const {
  for (fs::path way = path.parent_path(); !way.empty(); way = way.parent_path())
    remove_if_empty_folder(folder_ / way);
}

}  // namespace sprite::detail
