#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <sprite/sheet.hpp>

#include "model/member.hpp"
#include "model/studio.hpp"

namespace sprite::viewer {

/// What an export needs besides the studio's settings.
struct ExportSettings {
  std::string folder = "out";
  std::string format = SheetOptions{}.format;
  bool all_clips = true;
};

/// A sheet of the studio's character, as it is dressed now. It can run on any thread.
class ExportJob {
 public:
  ExportJob(const Member& member, const Studio& studio, const ExportSettings& settings);

  /// Returns the files written. Throws `Error`.
  [[nodiscard]] std::vector<std::filesystem::path> run() const {
    return export_sheet(look_, folder_, options_);
  }
  /// A line for a POSIX shell that writes the same files.
  [[nodiscard]] const std::string& command() const { return command_; }

 private:
  Look look_;
  std::string folder_;
  SheetOptions options_;
  std::string command_;
};

}  // namespace sprite::viewer
