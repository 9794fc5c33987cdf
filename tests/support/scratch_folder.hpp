#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sprite::testing {

/// There the tests cannot make links, pipes with names, signals or limits.
#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

/// How a command ended.
struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A new empty folder, removed with all in it at the end of the scope.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// Returns the file's path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
  [[nodiscard]] std::string read(const std::filesystem::path& name) const;

  /// Runs a shell command in the folder. In it, `sprite` is the program that was just built.
  [[nodiscard]] Outcome run(const std::string& command) const;

 private:
  std::filesystem::path path_;
};

/// A file or folder of the project, such as "docs/library.md".
std::filesystem::path source_path(const std::filesystem::path& name);

}  // namespace sprite::testing
