#include "model/member.hpp"

#include <algorithm>
#include <sstream>

#include <sprite/files.hpp>
#include <sprite/generate.hpp>
#include <sprite/limits.hpp>

#include "model/fitting.hpp"

namespace sprite::viewer {
namespace {

constexpr int polls_between_retries = 3;

std::string line_of(const Problem& problem) {
  if (problem.line < 1) return {};
  try {
    std::istringstream text(read_file(problem.file, limits::file_bytes));
    std::string line;
    for (int number = 0; number < problem.line; ++number) {
      if (!std::getline(text, line)) return {};
    }
    return line;
  } catch (const Error&) {
    return {};
  }
}

std::vector<Fault> faults_of(const Error& error) {
  constexpr std::size_t most_quoted = 8;
  std::vector<Fault> faults;
  for (const Problem& problem : error.problems())
    faults.push_back({problem, faults.size() < most_quoted ? line_of(problem) : ""});
  return faults;
}

}  // namespace

Member::Member(const Character& character) : look_(character.look()) { adopt(character); }

void Member::adopt(const Character& character) {
  const Look look = character.look();
  bounds_ = bounds_of(look, {});
  look_ = look;
  watch_.watch(character.files());
  faults_.clear();
}

Member Member::open(const std::string& name_or_path) {
  Member member(open_character(name_or_path));
  member.source_ = name_or_path;
  return member;
}

Member Member::roll(const std::string& seed) {
  Member member(generate(seed));
  member.seed_ = seed;
  return member;
}

Clip Member::clip(std::string_view name) const {
  const Character own = character();
  const auto found = std::ranges::find(own.clips(), name, &Clip::name);
  return found != own.clips().end() ? *found : own.clips().front();
}

bool Member::poll() {
  // A broken file may be waiting for a picture that the last good version never named, and so is not watched.
  const bool retry = !faults_.empty() && ++quiet_polls_ >= polls_between_retries;
  if (!watch_.changed() && !retry) return false;
  quiet_polls_ = 0;
  try {
    adopt(load(source_));
    return true;
  } catch (const Error& error) {
    const std::vector<Fault> before = std::exchange(faults_, faults_of(error));
    return before != faults_;
  }
}

void Member::save(const std::filesystem::path& file) {
  if (!seed_) throw Error("only a character from the dice can be saved");
  std::error_code unknown;
  if (std::filesystem::exists(file, unknown))
    throw Error(Problem{.file = file.string(), .cause = "already exists; choose another name"});
  write_file(file, generate_source(*seed_));
  // Without a folder or an extension, the name could be taken for a built-in's.
  *this = open((file.has_extension() || file.has_parent_path() ? file : "." / file).string());
}

}  // namespace sprite::viewer
