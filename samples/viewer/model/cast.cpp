#include "model/cast.hpp"

#include <sys/stat.h>

#include <sstream>

#include <sprite/files.hpp>
#include <sprite/generate.hpp>
#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>

#include "model/numbers.hpp"

namespace sprite::viewer {
namespace {

namespace fs = std::filesystem;

Character with_moves(Character character, const std::vector<fs::path>& files) {
  for (const fs::path& file : files) character = load_moves(character, file);
  return character;
}

/// Empty if it cannot be read any more.
std::string line_of(const Problem& problem) {
  try {
    std::istringstream lines(read_file(problem.file, limits::file_bytes));
    std::string line;
    for (int number = 1; number <= problem.line; ++number) {
      if (!std::getline(lines, line)) return {};
    }
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    std::erase(line, '\r');
    return line;
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

FileWatch::Stamp FileWatch::stamp_of(const fs::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return {};
  // The change time moves even when a tool restores the modification time.
#ifdef __APPLE__
  const timespec& changed = status.st_ctimespec;
#else
  const timespec& changed = status.st_ctim;
#endif
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, changed.tv_sec, changed.tv_nsec};
}

void FileWatch::add(const fs::path& file) { stamps_.try_emplace(file, stamp_of(file)); }

bool FileWatch::poll() {
  bool changed = false;
  for (auto& [file, known] : stamps_) {
    const Stamp now = stamp_of(file);
    changed = std::exchange(known, now) != now || changed;
  }
  return std::exchange(settling_, changed) && !changed;
}

Member::Member(const Character& from, std::vector<fs::path> files_of_moves)
    : plain(from),
      moves(std::move(files_of_moves)),
      character(with_moves(from, moves)),
      look(character.look()),
      extent(bake(look, Pose(), 0.25).bounds()) {}

fs::path Member::broken_file() const {
  const auto found =
      problems.empty() ? moves.end() : std::ranges::find(moves, fs::path(problems.front().file));
  if (found != moves.end()) return *found;
  return file.empty() && !moves.empty() ? moves.front() : file;
}

void Cast::set_effects(bool on) {
  effects_ = on;
  for (std::size_t i = 0; i < members_.size(); ++i) put(i, members_[i]);
}

void Cast::set_pixel(bool on) {
  pixel_ = on;
  for (std::size_t i = 0; i < members_.size(); ++i) put(i, members_[i]);
}

void Cast::set_portrait(bool on) {
  portrait_ = on;
  for (std::size_t i = 0; i < members_.size(); ++i) put(i, members_[i]);
}

FileWatch Cast::watch_moves() const {
  FileWatch watch;
  for (const fs::path& file : moves_) watch.add(file);
  return watch;
}

std::size_t Cast::adopt(std::size_t index, const Character& character) {
  FileWatch watch = watch_moves();
  Member member(character, moves_);
  if (!moves_.empty()) followed_[index] = {std::move(watch)};
  return put(index, std::move(member));
}

std::size_t Cast::put(std::size_t index, Member member) {
  member.effects = effects_;
  member.look = member.character.look({.effects = effects_, .pixel = pixel_, .portrait = portrait_});
  if (std::exchange(member.portrait, portrait_) != portrait_)
    member.extent = bake(member.look, Pose(), 0.25).bounds();
  if (index == members_.size()) {
    members_.push_back(std::move(member));
  } else {
    members_[index] = std::move(member);
  }
  ++revision_;
  return index;
}

std::size_t Cast::follow(std::size_t index, const fs::path& file) {
  // Watched before it is read, so that a save in between is not missed.
  FileWatch watch = watch_moves();
  watch.add(file);
  Member member(load(file), moves_);
  member.file = file;
  for (const fs::path& used : member.character.files()) watch.add(used);
  followed_[index] = {std::move(watch)};
  return put(index, std::move(member));
}

std::size_t Cast::open(const std::string& name_or_path) {
  const Character character = open_character(name_or_path);
  const bool from_file = !character.files().empty();
  const auto known = std::ranges::find_if(members_, [&](const Member& member) {
    std::error_code ignored;
    return from_file ? fs::equivalent(member.file, name_or_path, ignored) : member.plain == character;
  });
  if (known != members_.end()) return known - members_.begin();
  return from_file ? follow(members_.size(), name_or_path) : adopt(members_.size(), character);
}

std::size_t Cast::roll(const Seed& seed) {
  const auto unsaved =
      std::ranges::find_if(members_, [](const Member& other) { return other.seed.has_value(); });
  const std::size_t index = adopt(unsaved - members_.begin(), generate(seed.text, {.body = seed.body}));
  members_[index].seed = seed;
  return index;
}

void Cast::save(std::size_t index, const fs::path& file) {
  const Member& member = members_.at(index);
  if (file.empty()) throw Error("type a name for the file");
  const std::string source = member.seed ? generate_source(member.seed->text, {.body = member.seed->body})
                                         : std::string(builtin_source(member.character.name()));
  if (fs::exists(file) && (!fs::is_regular_file(file) || read_file(file, limits::file_bytes) != source))
    throw Error(Problem{.file = file.string(), .cause = "it exists already; choose another name"});
  write_file(file, source);
  follow(index, file);
}

std::optional<Cast::Change> Cast::reload(std::size_t index) {
  Member& member = members_[index];
  try {
    Member fresh(member.file.empty() ? member.plain : load(member.file), moves_);
    fresh.seed = member.seed;
    fresh.file = member.file;
    fresh.reloads = member.reloads + 1;
    for (const fs::path& used : fresh.character.files()) followed_[index].watch.add(used);
    Change change{index, member.character};
    put(index, std::move(fresh));
    return change;
  } catch (const Error& error) {
    std::string line = line_of(error.problems().front());
    if (line == member.faulty_line &&
        std::ranges::equal(error.problems(), member.problems, {}, &Problem::text, &Problem::text)) {
      return {};
    }
    member.problems = error.problems();
    member.faulty_line = std::move(line);
    return Change{index, {}};
  }
}

std::vector<Cast::Change> Cast::poll(double now) {
  std::vector<Change> changes;
  for (auto& [index, followed] : followed_) {
    // A broken file may be waiting for a picture that no good version has named, so it is tried again now and
    // then, though never for more than a fiftieth of the time.
    const bool retry = !members_[index].problems.empty() && now >= followed.retry_at;
    if (!followed.watch.poll() && !retry) continue;
    const Stopwatch stopwatch;
    if (const std::optional<Change> change = reload(index)) changes.push_back(*change);
    followed.retry_at = now + std::max(0.25, 50 * stopwatch.seconds());
  }
  return changes;
}

}  // namespace sprite::viewer
