#include "arguments.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <system_error>

#include <sprite/console.hpp>
#include <sprite/error.hpp>
#include <sprite/sheet.hpp>

namespace sprite::cli {
namespace {

template <class Value>
constexpr bool is_list = false;
template <class Item>
constexpr bool is_list<std::vector<Item>> = true;

/// CLI11 would read 064 as octal.
std::string without_leading_zeros(std::string number) {
  std::size_t zeros = 0;
  while (number[zeros] == '0' && number[zeros + 1] >= '0' && number[zeros + 1] <= '9') ++zeros;
  return number.erase(0, zeros);
}

/// CLI11 would call a mistyped command an unexpected argument, and not say which there are.
void require_known_command(CLI::App& app, const std::string& word) {
  std::string names;
  for (const CLI::App* command : app.get_subcommands({})) {
    if (command->check_name(word)) return;
    names += (names.empty() ? "" : ", ") + command->get_name();
  }
  if (!names.empty()) throw UsageError("there is no command \"" + word + "\"; the commands are " + names);
}

/// The option that sets a field of the library's options.
std::string option_for(std::string field) {
  std::ranges::replace(field, '_', '-');
  return "--" + (field == "clips" ? "clip" : field);
}

}  // namespace

Option Option::required() const { return Option(option_->required()); }
Option Option::value_name(const std::string& name) const { return Option(option_->type_name(name)); }
Option Option::excludes(Option other) const { return Option(option_->excludes(other.option_)); }
Option Option::commas() const { return Option(option_->delimiter(',')); }

bool Option::given() const { return option_->count() > 0; }

Option Option::not_empty() const {
  return Option(option_->check(
      [](const std::string& text) { return std::string(text.empty() ? "the value is empty" : ""); }));
}

Option Option::range(double low, double high) const {
  // CLI::Range lets NaN through.
  return Option(option_->check([low, high](const std::string& text) {
    double value = 0;
    if (CLI::detail::lexical_cast(text, value) && value >= low && value <= high) return std::string();
    std::ostringstream message;
    message << "'" << text << "' is not a number from " << low << " to " << high;
    if (text.find(',') != std::string::npos) message << " (write a decimal point, not a decimal comma)";
    return message.str();
  }));
}

Option Option::choices(const std::vector<std::string>& names) const {
  return Option(option_->transform(CLI::IsMember(names, CLI::ignore_case).description("")));
}

Command::Command(const std::string& name, const std::string& description, const std::string& examples)
    : app_(std::make_shared<CLI::App>(description, name)) {
  app_->footer("Examples:\n" + examples);
  // On Windows, CLI11 would take a path that starts with a slash for an option.
  app_->allow_windows_style_options(false);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
  // It would strip the examples' indent, and break the long ones in two. Commands share this formatter.
  app_->get_formatter()->enable_footer_formatting(false);
#endif
  app_->set_version_flag("--version", name + " " + version(), "Print the version and exit");
}

Command Command::add_command(const std::string& name, const std::string& description,
                             const std::string& examples) {
  app_->require_subcommand(0, 1);
  CLI::App* command = app_->add_subcommand(name, description);
  command->footer("Examples:\n" + examples);
  return Command(std::shared_ptr<CLI::App>(app_, command));
}

template <class Value>
Option Command::option(const std::string& names, Value& value, const std::string& help) {
  CLI::Option* option = app_->add_option(names, value, help);
  // A list takes one value each time it is given, so that it cannot swallow positional arguments.
  if (is_list<Value> && names.starts_with('-')) option->allow_extra_args(false);
  if (std::is_same_v<Value, int> || std::is_same_v<Value, std::optional<int>>)
    option->transform(without_leading_zeros);
  return Option(option);
}

template Option Command::option(const std::string&, int&, const std::string&);
template Option Command::option(const std::string&, double&, const std::string&);
template Option Command::option(const std::string&, std::string&, const std::string&);
template Option Command::option(const std::string&, std::optional<int>&, const std::string&);
template Option Command::option(const std::string&, std::optional<double>&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::string>&, const std::string&);
template Option Command::option(const std::string&, std::vector<double>&, const std::string&);
template Option Command::option(const std::string&, std::vector<std::string>&, const std::string&);

Option Command::flag(const std::string& names, bool& value, const std::string& help) {
  return Option(app_->add_flag(names, value, help));
}

void Command::on_run(std::function<void()> action, const std::string& to_lower) {
  app_->callback([action = std::move(action), advice = to_lower.empty() ? "" : ": lower " + to_lower] {
    try {
      action();
    } catch (const UnusedOption& error) {
      throw UsageError(option_for(error.option) + " has no effect: " + error.reason);
    } catch (const std::bad_alloc&) {
      throw Error("out of memory" + advice);
    } catch (const std::system_error& error) {
      // This is how a thread fails to start when there is no room for its stack.
      if (error.code() != std::errc::resource_unavailable_try_again) throw;
      throw Error("out of memory or threads" + advice);
    }
  });
}

int Command::run(int argc, const char* const* argv) {
  const std::string& name = app_->get_name();
  try {
    const std::vector<std::string> words = start_console(argc, argv);
    if (words.size() > 1 && words[1][0] != '-') require_known_command(*app_, words[1]);
    // CLI11 takes them last first, and without the program's name.
    app_->parse(std::vector<std::string>(words.rbegin(), words.rend() - (words.empty() ? 0 : 1)));
    if (app_->get_require_subcommand_max() > 0 && app_->get_subcommands().empty()) {
      std::cerr << app_->help();
      return 2;
    }
    if (std::fflush(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
    return 0;
  } catch (const CLI::ParseError& error) {
    return app_->exit(error) == 0 ? 0 : 2;
  } catch (const UsageError& error) {
    std::cerr << name << ": " << error.what() << "\nRun with --help for more information.\n";
    return 2;
  } catch (const Error& error) {
    // A problem in a file starts with its place, as editors expect.
    std::cerr << (error.line() > 0 ? "" : name + ": ") << error.what() << '\n';
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
  }
  return 1;
}

}  // namespace sprite::cli
