#pragma once

#include <chrono>
#include <string>

#include <sprite/sheet.hpp>

namespace sprite::cli {

/// Watches over long work that writes files. It shows a bar on standard error, if that is a terminal and the
/// work lasts. An interrupt, or a limit on file size, becomes an `Error`, so that the work can clean up.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Valid while the bar is.
  [[nodiscard]] Progress callback();
  /// Wipes the bar from the terminal.
  void clear();

 private:
  void show(double done);

  std::string label_;
  std::chrono::steady_clock::time_point next_draw_;
  bool on_terminal_;
  bool drawn_ = false;
};

}  // namespace sprite::cli
