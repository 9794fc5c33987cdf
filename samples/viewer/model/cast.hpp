#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <sprite/character.hpp>
#include <sprite/error.hpp>

namespace sprite::viewer {

/// Notices when files are written, replaced, removed or created. It goes by name, so an editor that saves by
/// renaming is seen like any other.
class FileWatch {
 public:
  /// From now on. A file that is already watched stays as it is.
  void add(const std::filesystem::path& file);
  /// Whether something changed and has then stayed as it is for one call: a file half written is not
  /// reported.
  bool poll();

 private:
  using Stamp = std::array<std::int64_t, 4>;
  static Stamp stamp_of(const std::filesystem::path& file);

  std::map<std::filesystem::path, Stamp> stamps_;
  bool settling_ = false;
};

struct Seed {
  std::string text;
  std::optional<Body> body{};
};

/// A character on show, and where it came from: a file, a seed, or else the built-ins.
struct Member {
  /// Throws `Error` if the character cannot take the moves, or cannot be drawn.
  explicit Member(const Character& from, std::vector<std::filesystem::path> files_of_moves = {});

  /// The file that its problems are in: its own, or one of moves.
  [[nodiscard]] std::filesystem::path broken_file() const;

  Character plain;  ///< Without the moves.
  std::vector<std::filesystem::path> moves;
  Character character;  ///< The last good version.
  Look look;
  Rect extent;  ///< At rest, in design units about the feet.
  std::filesystem::path file;
  std::optional<Seed> seed;
  bool effects = true;  ///< Whether `look` has them.
  bool portrait = false;
  int reloads = 0;
  std::vector<Problem> problems;  ///< Of the file as it is now.
  std::string faulty_line;        ///< The text of the line with the first of them.
};

/// The characters on show. Members keep their places, and those from files follow their files.
class Cast {
 public:
  /// How often to call `poll`.
  static constexpr double poll_seconds = 0.05;

  /// A member whose file changed.
  struct Change {
    std::size_t index;
    std::optional<Character> replaced;  ///< None if the file is broken.
  };

  /// Every member gets the clips in these files of moves, and follows them too.
  explicit Cast(std::vector<std::filesystem::path> moves = {}) : moves_(std::move(moves)) {}

  /// Adds a built-in or a file unless it is there already, and returns its place. Throws `Error`.
  std::size_t open(const std::string& name_or_path);
  /// Adds a generated character, in place of the last one if that was not saved.
  std::size_t roll(const Seed& seed);
  /// Writes a built-in's or a seed's character file, which the member then follows. Throws `Error` rather
  /// than replace a file that says something else.
  void save(std::size_t index, const std::filesystem::path& file);

  void set_effects(bool on);
  [[nodiscard]] bool effects() const { return effects_; }
  void set_portrait(bool on);
  [[nodiscard]] bool portrait() const { return portrait_; }
  /// Whether every member is drawn as pixel art.
  void set_pixel(bool on);
  [[nodiscard]] bool pixel() const { return pixel_; }

  /// Reloads what has changed. `now` is in seconds, on any steady clock.
  std::vector<Change> poll(double now);
  [[nodiscard]] bool watching() const { return !followed_.empty(); }

  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  /// Rises whenever a member is added or changed.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  struct Followed {
    FileWatch watch;
    double retry_at = 0;
  };

  std::size_t put(std::size_t index, Member member);
  std::size_t follow(std::size_t index, const std::filesystem::path& file);
  /// Puts a built-in or a generated character.
  std::size_t adopt(std::size_t index, const Character& character);
  [[nodiscard]] FileWatch watch_moves() const;
  std::optional<Change> reload(std::size_t index);

  std::vector<std::filesystem::path> moves_;
  bool effects_ = true;
  bool portrait_ = false;
  bool pixel_ = false;
  std::vector<Member> members_;
  std::map<std::size_t, Followed> followed_;
  int revision_ = 0;
};

}  // namespace sprite::viewer
