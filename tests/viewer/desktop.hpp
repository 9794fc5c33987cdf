#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include <sprite/cairo.hpp>

#include "support/scratch_folder.hpp"

namespace sprite::testing {

/// Asks until `condition` holds. Gives up only once the machine has long had nothing to do, so a slow or
/// busy one gets all the time that it needs.
bool eventually(const std::function<bool()>& condition);

/// A shell command that runs until it ends or goes out of scope.
class Process {
 public:
  Process(const std::filesystem::path& folder, const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// None while it runs.
  std::optional<int> exit_status();
  /// How often its main thread has gone to sleep.
  [[nodiscard]] std::int64_t sleeps() const;

 private:
  pid_t id_ = 0;
  std::optional<int> status_;
};

/// An X server of the test's own, with a viewer on it. Without Xvfb or xdotool, the whole test program is
/// skipped.
class Desktop {
 public:
  explicit Desktop(int width = 1280, int height = 900, int dpi = 96);

  /// Runs the viewer to its end.
  [[nodiscard]] Outcome run_viewer(const std::string& arguments) const;
  /// Starts the viewer, and waits for its first frame.
  void start_viewer(const std::string& arguments);
  [[nodiscard]] Process& viewer() { return *viewer_; }

  /// A value in the viewer's `--stats` file, by JSON pointer. Null if there is none.
  [[nodiscard]] nlohmann::json state(const std::string& pointer) const;
  /// Whether it comes to have that value.
  [[nodiscard]] bool becomes(const std::string& pointer, const nlohmann::json& value) const;
  /// The pixels on the screen.
  [[nodiscard]] Image screen() const;

  void xdotool(const std::string& arguments) const;
  /// Waits for a control, and moves the pointer to a share of its width.
  void point_at(const std::string& control, double along = 0.5) const;
  void click(const std::string& control, double along = 0.5) const;
  /// Replaces the text in a box, and presses Enter.
  void type(const std::string& control, const std::string& text) const;

  ScratchFolder folder;

 private:
  [[nodiscard]] std::string viewer_command(const std::string& arguments) const;

  std::unique_ptr<Process> server_;
  std::string display_;
  std::unique_ptr<Process> viewer_;
};

}  // namespace sprite::testing
