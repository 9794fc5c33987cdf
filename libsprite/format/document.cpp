#include "format/document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <charconv>
#include <map>
#include <set>
#include <utility>

#include <sprite/limits.hpp>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

/// The position just past the string that starts at `at`, or of the end of its line if it is not closed.
std::size_t past_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const bool long_form = text.substr(at, 3) == std::string(3, quote);
  const std::string_view closer = text.substr(at, long_form ? 3 : 1);
  for (at += closer.size(); at < text.size() && (long_form || text[at] != '\n'); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (text.substr(at, closer.size()) == closer) {
      return long_form ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
    }
  }
  return at;
}

/// toml++ recurses once for each part of a dotted key, with no limit.
void check_key_depth(std::string_view text, const std::string& file) {
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    if (c == '.' && ++dots > limits::key_depth) {
      const auto line = 1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '\n');
      throw Error(Problem{file, static_cast<int>(line), 1,
                          fmt::format("a key has more than {} dots", limits::key_depth)});
    }
    if (std::string_view("\n=,[]{}").find(c) != std::string_view::npos) dots = 0;
    if (c == '"' || c == '\'') {
      at = past_string(text, at);
    } else {
      at = c == '#' ? text.find('\n', at) : at + 1;
    }
  }
}

std::string_view line_of(std::string_view text, std::size_t line) {
  std::size_t start = 0;
  for (; line > 1 && start < text.size(); --line)
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  return text.substr(start, text.find('\n', start) - start);
}

/// Advice for the slips that people usually make on a line that does not parse.
std::string_view advice(std::string_view line) {
  constexpr std::string_view digits = "0123456789";
  for (std::size_t at = line.find('='); at != std::string_view::npos; at = line.find('=', at + 1)) {
    const std::string_view value = line.substr(std::min(line.find_first_not_of(" \t", at + 1), line.size()));
    if (value.starts_with('#')) return "; a colour needs quotes, as in \"#f2a541\"";
    if (value.starts_with("“") || value.starts_with("‘"))
      return "; text needs straight quotes, not curly ones";
    if (value.starts_with('.') || value.starts_with("-."))
      return "; a number needs a digit before its point, as in 0.5";
    const std::size_t end = value.find_first_not_of("-0123456789");
    if (end > 0 && end < value.size() - 1 && value[end] == ',' &&
        digits.find(value[end + 1]) != std::string_view::npos) {
      return "; write a decimal point, not a decimal comma, as in 2.5";
    }
  }
  return "";
}

class Converter {
 public:
  explicit Converter(const std::string& file) : file_(file) {}

  Value convert(const toml::node& node, const toml::source_position& place, int depth) {
    Value value;
    value.line = static_cast<int>(place.line);
    value.column = static_cast<int>(place.column);
    if (depth > limits::key_depth)
      fail(value, fmt::format("values nest more than {} deep", limits::key_depth));
    if (const auto* table = node.as_table()) {
      convert_table(*table, value, depth);
    } else if (const auto* array = node.as_array()) {
      value.kind = Value::Kind::list;
      value.items.reserve(array->size());
      for (const toml::node& item : *array)
        value.items.push_back(convert(item, item.source().begin, depth + 1));
    } else if (const auto* text = node.as_string()) {
      value.kind = Value::Kind::text;
      value.text = text->get();
    } else if (const auto* boolean = node.as_boolean()) {
      value.kind = Value::Kind::boolean;
      value.number = boolean->get() ? 1 : 0;
    } else if (const auto* whole = node.as_integer()) {
      value.kind = Value::Kind::number;
      value.number = static_cast<double>(whole->get());
    } else {
      value.kind = node.is_number() ? Value::Kind::number : Value::Kind::date;
      value.number = node.value_or(0.0);
    }
    return value;
  }

 private:
  void convert_table(const toml::table& table, Value& value, int depth) {
    for (const auto& [key, item] : table) {
      value.items.push_back(convert(item, key.source().begin, depth + 1));
      value.items.back().key = folded(key.str());
    }
    sort_by_place(value.items);

    // Keys that differ only in letter case are one key: `[[Part]]` continues `[[part]]`.
    std::map<std::string, std::size_t> seen;
    std::vector<Value> distinct;
    for (Value& item : value.items) {
      const auto [known, is_new] = seen.emplace(item.key, distinct.size());
      is_new ? distinct.push_back(std::move(item)) : join(distinct[known->second], std::move(item));
    }
    value.items = std::move(distinct);
  }

  void join(Value& first, Value second) {
    const auto is_table = [](const Value& value) { return value.kind == Value::Kind::table; };
    const bool lists = first.kind == Value::Kind::list && second.kind == Value::Kind::list &&
                       std::ranges::all_of(second.items, is_table);
    if (!lists && !(is_table(first) && is_table(second)))
      fail(second, fmt::format("'{}' is given twice", second.key));
    if (first.items.size() + second.items.size() > limits::parts)
      fail(second, fmt::format("'{}' is too long", second.key));
    for (Value& item : second.items) {
      Value* same = lists ? nullptr : first.find(item.key);
      same == nullptr ? first.items.push_back(std::move(item)) : join(*same, std::move(item));
    }
    sort_by_place(first.items);
  }

  static void sort_by_place(std::vector<Value>& items) {
    std::ranges::sort(items, {}, [](const Value& item) { return std::pair(item.line, item.column); });
  }

  [[noreturn]] void fail(const Value& at, std::string cause) const {
    throw Error(Problem{file_, at.line, at.column, std::move(cause)});
  }

  const std::string& file_;
};

const Value* step_into(const Value& value, const std::string& key) {
  if (value.kind == Value::Kind::table) return value.find(folded(key));
  std::size_t index = SIZE_MAX;
  std::from_chars(key.data(), key.data() + key.size(), index);
  return index < value.items.size() ? &value.items[index] : nullptr;
}

}  // namespace

const Value* Value::find(std::string_view wanted) const {
  const auto found = std::ranges::find(items, wanted, &Value::key);
  return found == items.end() ? nullptr : &*found;
}

Value* Value::find(std::string_view wanted) { return const_cast<Value*>(std::as_const(*this).find(wanted)); }

Value parse_document(std::string_view text, const std::string& file) {
  if (text.size() > limits::file_bytes) {
    throw Error(Problem{.file = file, .cause = fmt::format("the file is over {} bytes", limits::file_bytes)});
  }
  check_key_depth(text, file);
  try {
    return Converter(file).convert(toml::parse(text), {1, 1}, 0);
  } catch (const toml::parse_error& error) {
    const toml::source_position place = error.source().begin;
    throw Error(Problem{file, static_cast<int>(place.line), static_cast<int>(place.column),
                        fmt::format("{}{}", error.description(), advice(line_of(text, place.line)))});
  }
}

std::vector<Problem> locate(const std::vector<Finding>& findings, const Value& document,
                            const std::string& file) {
  std::vector<Problem> problems;
  std::set<std::string> seen;
  for (const Finding& finding : findings) {
    const Value* place = &document;
    const Value* value = &document;
    for (const std::string& key : finding.keys) {
      if (value = step_into(*value, key); value == nullptr) break;
      if (value->line > 0) place = value;
    }
    Problem problem{file, place->line, place->column, finding.cause};
    if (seen.insert(problem.text()).second) problems.push_back(std::move(problem));
  }
  std::ranges::stable_sort(problems, {},
                           [](const Problem& problem) { return std::pair(problem.line, problem.column); });
  return problems;
}

}  // namespace sprite::detail
