#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace sprite::cli {

/// Bad usage that only a command can see. The program exits with 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A declared option, to refine.
class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option required() const;
  /// What `--help` calls its value.
  Option value_name(const std::string& name) const;
  /// A number from `low` to `high`.
  Option range(double low, double high) const;
  /// One of these, in any letter case.
  Option choices(const std::vector<std::string>& names) const;
  /// Refuses an empty value, which a script gives for a variable that is not set.
  Option not_empty() const;
  Option excludes(Option other) const;
  /// A list may also be given as one value, with commas.
  Option commas() const;
  /// Whether it was on the command line.
  [[nodiscard]] bool given() const;

 private:
  CLI::Option* option_;
};

/// A program or one of its commands. This is CLI11, behind a wall: that header takes a long time to compile,
/// so only arguments.cpp includes it. Values must outlive `run`.
class Command {
 public:
  Command(const std::string& name, const std::string& description, const std::string& examples);

  /// `examples` go at the end of its `--help`.
  Command add_command(const std::string& name, const std::string& description, const std::string& examples);

  /// `names` is "-o,--output" or the like; without dashes it is positional. `Value` is `int`, `double`,
  /// `std::string`, an optional one of those, or a vector of strings or doubles.
  template <class Value>
  Option option(const std::string& names, Value& value, const std::string& help);
  /// "--trim,!--no-trim" gives a flag its opposite.
  Option flag(const std::string& names, bool& value, const std::string& help);

  /// `to_lower` names the options that decide how much memory the action needs.
  void on_run(std::function<void()> action, const std::string& to_lower = "");

  /// Parses and runs, prints any error, and returns the exit status: 0, 1 for bad input or I/O, 2 for bad
  /// usage.
  int run(int argc, const char* const* argv);

 private:
  explicit Command(std::shared_ptr<CLI::App> app) : app_(std::move(app)) {}

  std::shared_ptr<CLI::App> app_;
};

}  // namespace sprite::cli
