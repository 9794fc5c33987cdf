#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "core/file_lock.hpp"
#include "sheet/ledger.hpp"

namespace sprite::detail {

/// A folder that one export at a time changes, all at once.
///
/// A change first writes the ledger that will hold afterwards, as NAME.plan, and then a draft beside each
/// file. Renaming the plan to NAME.ready decides it. Stale files are then removed, the drafts are renamed,
/// and last NAME.ready becomes the ledger. Whoever finds a plan undoes it, and whoever finds one ready
/// finishes it.
class OutputFolder {
 public:
  struct File {
    std::string_view path;
    std::function<std::string()> bytes;  ///< Called once.
  };

  /// Creates the folder, waits for its turn and repairs what a killed export left. `tick` is called while
  /// waiting and after each draft, and may throw to cancel.
  OutputFolder(std::filesystem::path folder, std::function<void()> tick);

  [[nodiscard]] const Ledger& ledger() const { return ledger_; }

  /// Whether `path` has nothing to lose: no file is there, or an empty one, or a pipe or a device.
  [[nodiscard]] bool is_free(const std::string& path) const;
  /// Those of the file's authors who would find it as they wrote it.
  [[nodiscard]] std::set<std::string> intact_for(const std::string& path) const;

  /// Writes `files`, which `next` must list, and removes each unedited file that it no longer lists.
  void change(const Ledger& next, std::span<const File> files);

 private:
  [[nodiscard]] std::filesystem::path own_file(std::string_view suffix) const;
  [[nodiscard]] std::filesystem::path draft_of(std::string_view path) const;
  void repair();
  void undo(const Ledger& next) const;
  void finish(const Ledger& next);
  void remove_stale(const std::string& path) const;
  void remove_empty_folders(const std::filesystem::path& path) const;

  std::filesystem::path folder_;
  std::filesystem::path ledger_file_;
  std::function<void()> tick_;
  FileLock lock_;
  Ledger ledger_;
};

}  // namespace sprite::detail
