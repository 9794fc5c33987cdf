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

/// Calls `visit(position)` for each character outside strings and comments.
template <class Visit>
void each_bare_character(std::string_view text, Visit visit) {
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    visit(at);
    if (c == '"' || c == '\'') {
      at = past_string(text, at);
    } else {
      at = c == '#' ? text.find('\n', at) : at + 1;
    }
  }
}

int nesting_step(char c) { return (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0); }

/// toml++ has no limits: it recurses once for each part of a dotted key, and searches all tables for each.
void check_size(std::string_view text, const std::string& file) {
  int dots = 0;
  std::size_t keys = 0;
  std::size_t items = 0;
  int open = 0;
  bool in_key = true;
  each_bare_character(text, [&](std::size_t at) {
    const auto fail = [&](std::string cause) {
      const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
      throw Error(Problem{file, static_cast<int>(line), 1, std::move(cause)});
    };
    const char c = text[at];
    if (c == '.' && ++dots > limits::key_depth)
      fail(fmt::format("a key has more than {} dots", limits::key_depth));
    if (c == ',' && ++items > limits::list_items)
      fail(fmt::format("the file has more than {} list items", limits::list_items));
    const bool header = c == '[' && open == 0 && in_key;
    if ((c == '=' || header || (c == '.' && in_key)) && ++keys > limits::keys)
      fail(fmt::format("the file has more than {} keys", limits::keys));
    if (std::string_view("\n=,[]{}").find(c) != std::string_view::npos) dots = 0;
    open += nesting_step(c);
    if (c == '\n' || c == '=') in_key = c == '\n' && open == 0;
  });
}

std::string_view line_of(std::string_view text, std::size_t line) {
  std::size_t start = 0;
  for (; line > 1 && start < text.size(); --line)
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  return text.substr(start, text.find('\n', start) - start);
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string_view value_advice(std::string_view value) {
  if (value.starts_with('#')) return "; a colour needs quotes, as in \"#f2a541\"";
  if (value.starts_with('(')) return "; a point goes in square brackets, as in [0, -10]";
  const std::size_t end = value.find_first_not_of("-0123456789");
  if (end > 0 && end < value.size() - 1 && value[end] == ',' && is_digit(value[end + 1]))
    return "; write a decimal point, not a decimal comma, as in 2.5";
  const std::string word = folded(value.substr(0, value.find_first_of(" ,}#")));
  if (word == "true" || word == "false")
    return value.starts_with(word) ? "" : "; write true and false in lower case";
  if (!word.empty() && word[0] >= 'a' && word[0] <= 'z') return "; text needs quotes, as in body = \"blob\"";
  return "";
}

/// Advice for the slips that people usually make on a line that does not parse.
std::string_view syntax_advice(std::string_view line) {
  if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
  if (trimmed(line).find('\r') != std::string_view::npos) return "; save the file with LF or CRLF line ends";
  if (line.starts_with("```")) return "; take away the ``` lines round the text";
  if (folded(line).starts_with("[part]")) return "; each part starts with [[part]], in double brackets";
  std::string_view advice;
  int open_tables = 0;
  each_bare_character(line, [&](std::size_t at) {
    const std::string_view rest = line.substr(at);
    const std::string_view next = trimmed(rest.substr(1));
    open_tables += (rest[0] == '{' ? 1 : 0) - (rest[0] == '}' ? 1 : 0);
    if (!advice.empty()) return;
    if (rest[0] == '=') {
      advice = value_advice(next);
    } else if (rest.starts_with("“") || rest.starts_with("‘") || rest.starts_with("„")) {
      advice = "; text needs straight quotes, not curly ones";
    } else if (rest.starts_with("−") || rest.starts_with("–") || rest.starts_with("\u00a0")) {
      advice = "; write a plain - and plain spaces, not typographic ones";
    } else if (rest[0] == '\0') {
      advice = "; save the file as UTF-8";
    } else if (static_cast<unsigned char>(rest[0]) >= 0x80) {
      advice = "; a name with letters beyond A to Z needs quotes";
    } else if (rest[0] == '.' && at > 0 &&
               std::string_view(" =[,-").find(line[at - 1]) != std::string_view::npos && !next.empty() &&
               is_digit(next[0])) {
      advice = "; a number needs a digit before its point, as in 0.5";
    } else if (rest[0] == ',' && next.starts_with('}')) {
      advice = "; no comma goes before }";
    } else if (rest[0] == '"' && rest.substr(0, past_string(rest, 0)).find('\\') != std::string_view::npos) {
      advice = "; write / between folders, not \\";
    }
  });
  return advice.empty() && open_tables > 0 ? "; a { } table must be on one line" : advice;
}

/// What follows the key of a line, from its =; empty if there is no key or the value may go on below.
std::string_view lone_value(std::string_view line) {
  std::size_t equals = line.size();
  int open = 0;
  each_bare_character(line, [&](std::size_t at) {
    if (line[at] == '=' && open == 0) equals = std::min(equals, at);
    open += nesting_step(line[at]);
  });
  const bool long_text =
      line.find("\"\"\"") != std::string_view::npos || line.find("'''") != std::string_view::npos;
  return open != 0 || long_text ? "" : line.substr(equals);
}

/// "Error while parsing value: ..." reads as "bad value: ...".
std::string description_of(const toml::parse_error& error) {
  constexpr std::string_view opening = "Error while parsing ";
  const std::string_view text = error.description();
  return text.starts_with(opening) ? fmt::format("bad {}", text.substr(opening.size())) : std::string(text);
}

/// A problem is one line, whatever the text that it quotes.
std::string one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
  return text;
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
    std::vector<std::pair<const toml::key*, const toml::node*>> entries;
    entries.reserve(table.size());
    for (const auto& [key, item] : table) entries.emplace_back(&key, &item);
    std::ranges::sort(entries, [](const auto& a, const auto& b) {
      return a.first->source().begin < b.first->source().begin;
    });
    value.items.reserve(entries.size());
    bool as_typed = true;
    for (const auto& [key, item] : entries) {
      Value& entry = value.items.emplace_back(convert(*item, key->source().begin, depth + 1));
      entry.key = folded(key->str());
      entry.spelling = trimmed(key->str());
      as_typed = as_typed && entry.key == key->str();
    }
    if (as_typed) return;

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
    throw Error(Problem{file_, at.line, at.column, one_line(std::move(cause))});
  }

  const std::string& file_;
};

const Value* step_into(const Value& value, const std::string& key) {
  if (value.kind == Value::Kind::table) {
    const Value* found = value.find(folded(key));
    // A table may stand for a list of one.
    return found == nullptr && key == "0" ? &value : found;
  }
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

Value parse_document(std::string_view text, const std::string& file, std::vector<Problem>& slips) {
  if (text.size() > limits::file_bytes) {
    throw Error(Problem{.file = file, .cause = fmt::format("the file is over {} bytes", limits::file_bytes)});
  }
  check_size(text, file);
  std::string mended(text);
  // Each slip costs another reading.
  const std::size_t most_slips = std::min<std::size_t>(50, limits::file_bytes / 4 / (text.size() + 1));
  while (true) {
    try {
      return Converter(file).convert(toml::parse(mended), {1, 1}, 0);
    } catch (const toml::parse_error& error) {
      const toml::source_position place = error.source().begin;
      const std::string_view line = line_of(mended, place.line);
      Problem problem{file, static_cast<int>(place.line), static_cast<int>(place.column),
                      one_line(fmt::format("{}{}", description_of(error), syntax_advice(line)))};
      if (error.description().find("utf-8") != std::string_view::npos) {
        problem.cause = "this is not UTF-8; save the file as UTF-8";
        throw Error(std::move(problem));
      }
      if (!slips.empty() && slips.back().line >= problem.line) throw Error(slips.back());
      const std::string_view value = lone_value(line);
      if (value.empty() || slips.size() >= most_slips) throw Error(std::move(problem));
      slips.push_back(std::move(problem));
      mended.replace(static_cast<std::size_t>(value.data() - mended.data()), value.size(), "=2000-01-01");
    }
  }
}

Value parse_document(std::string_view text, const std::string& file) {
  std::vector<Problem> slips;
  Value document = parse_document(text, file, slips);
  if (!slips.empty()) throw Error(std::move(slips));
  return document;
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
    Problem problem{file, place->line, place->column, one_line(finding.cause)};
    if (seen.insert(problem.text()).second) problems.push_back(std::move(problem));
  }
  std::ranges::stable_sort(problems, {},
                           [](const Problem& problem) { return std::pair(problem.line, problem.column); });
  return problems;
}

}  // namespace sprite::detail
