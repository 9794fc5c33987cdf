#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/character.hpp>
#include <sprite/error.hpp>

#include "model/file_watch.hpp"

namespace sprite::viewer {

/// Something wrong with a character file.
struct Fault {
  Problem problem;
  std::string line;  ///< The text of the line that it names, if it names one.

  friend bool operator==(const Fault& a, const Fault& b) {
    return a.problem.text() == b.problem.text() && a.line == b.line;
  }
};

/// A character on show. One that came from a file follows that file and its pictures.
class Member {
 public:
  /// A built-in name or a file, as on the command line. Throws `Error`.
  static Member open(const std::string& name_or_path);
  /// What `sprite new --seed` gives. Throws `Error`.
  static Member roll(const std::string& seed);

  /// The last version that loaded.
  [[nodiscard]] Character character() const { return look_.character(); }
  [[nodiscard]] const Look& look() const { return look_; }
  /// Its bounds at rest, in design units.
  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  /// The clip of that name, or its first if it has none.
  [[nodiscard]] Clip clip(std::string_view name) const;

  /// What names it on a command line. Empty while it is only a seed.
  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] const std::optional<std::string>& seed() const { return seed_; }
  /// What is wrong with its file now.
  [[nodiscard]] const std::vector<Fault>& faults() const { return faults_; }

  /// Loads the file again if it changed, and returns whether the character or its faults did.
  bool poll();
  /// Writes a seed's character to a new file and follows that from now on. Throws `Error`, and replaces
  /// nothing.
  void save(const std::filesystem::path& file);

 private:
  explicit Member(const Character& character);
  void adopt(const Character& character);

  Look look_;
  Rect bounds_;
  std::string source_;
  std::optional<std::string> seed_;
  FileWatch watch_;
  std::vector<Fault> faults_;
  int quiet_polls_ = 0;
};

using Cast = std::vector<Member>;

}  // namespace sprite::viewer
