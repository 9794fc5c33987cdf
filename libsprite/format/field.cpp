#include "format/field.hpp"

#include <fmt/format.h>

#include <array>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

using Kind = Value::Kind;

std::string described(const Value& value) {
  switch (value.kind) {
    case Kind::table:
      return "a table";
    case Kind::list:
      return fmt::format("a list of {}", value.items.size());
    case Kind::text:
      return value.text.size() > 40 ? "text" : fmt::format("the text \"{}\"", value.text);
    case Kind::number:
      return fmt::format("{:g}", value.number);
    case Kind::boolean:
      return value.number != 0 ? "true" : "false";
    default:
      return "a date";
  }
}

constexpr std::string_view comma_advice = "; write a decimal point, not a decimal comma";

/// In TOML, a key belongs to the last table above it, which catches people out.
std::string_view placing_advice(const Value& value) {
  const bool is_width = value.key == "outline" || value.key == "ring" || value.key == "ink";
  const bool strayed =
      (is_width && value.kind == Kind::number) || value.key == "effects" || value.key == "format";
  return strayed ? "; the character's own keys go above the first [table]" : "";
}

/// The key that a word from another tool stands for, if the table takes it; otherwise the word itself.
std::string translated(const std::string& word, const std::vector<std::string>& known) {
  constexpr auto synonyms =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"color", "fill"},
                                                                    {"colour", "fill"},
                                                                    {"circle", "blob"},
                                                                    {"ellipse", "blob"},
                                                                    {"rect", "box"},
                                                                    {"rectangle", "box"},
                                                                    {"alpha", "opacity"},
                                                                    {"angle", "rotate"},
                                                                    {"bone", "joint"},
                                                                    {"center", "at"},
                                                                    {"centre", "at"},
                                                                    {"position", "at"},
                                                                    {"duration", "seconds"},
                                                                    {"length", "seconds"}});
  for (const auto& [other, key] : synonyms) {
    if (word == other && std::ranges::count(known, key) > 0) return std::string(key);
  }
  return word;
}

}  // namespace

bool Field::expected(std::string_view wanted, std::string_view advice) const {
  report_.add(fmt::format("{} must be {}, not {}{}", key().empty() ? "this" : fmt::format("'{}'", key()),
                          wanted, described(*value_), advice));
  return false;
}

bool Field::read(double& out) const {
  if (value_ == nullptr) return false;
  if (is(Kind::text))
    return expected("a number without quotes",
                    value_->text.find(',') == std::string::npos ? "" : comma_advice);
  if (!is(Kind::number)) return expected("a number");
  if (!std::isfinite(value_->number)) return expected("a finite number");
  out = value_->number;
  return true;
}

bool Field::read(int& out) const {
  double number = 0;
  if (!read(number)) return false;
  if (number != std::round(number)) return expected("a whole number");
  if (std::abs(number) > 1e9) return expected("a smaller number");
  out = static_cast<int>(number);
  return true;
}

bool Field::read(bool& out) const {
  if (value_ == nullptr) return false;
  if (!is(Kind::boolean)) return expected("true or false", placing_advice(*value_));
  out = value_->number != 0;
  return true;
}

bool Field::read(std::string& out) const {
  if (value_ == nullptr) return false;
  if (!is(Kind::text)) return expected("text in quotes", placing_advice(*value_));
  out = trimmed(value_->text);
  return true;
}

bool Field::read_numbers(std::span<double> out, std::string_view form) const {
  if (value_ == nullptr) return false;
  if (!is(Kind::list) || value_->items.size() != out.size()) {
    return expected(form, value_->items.size() > out.size() ? comma_advice : "");
  }
  auto next = out.begin();
  return std::ranges::all_of(items(), [&](const Field& item) { return item.read(*next++); });
}

bool Field::read(Point& out) const {
  std::array<double, 2> numbers{};
  if (!read_numbers(numbers, "[x, y]")) return false;
  out = {numbers[0], numbers[1]};
  return true;
}

bool Field::read(Rect& out) const {
  std::array<double, 4> numbers{};
  if (!read_numbers(numbers, "[x, y, width, height]")) return false;
  out = {numbers[0], numbers[1], numbers[2], numbers[3]};
  return true;
}

bool Field::read_size(Point& out) const {
  std::array<double, 2> numbers{};
  if (is(Kind::list) ? !read_numbers(numbers, "a number or a list of two") : !read(numbers[0])) return false;
  out = {numbers[0], numbers[is(Kind::list) ? 1 : 0]};
  return true;
}

bool Field::read(Taper& out) const {
  Point ends;
  if (!read_size(ends)) return false;
  out = {ends.x, ends.y};
  return true;
}

bool Field::read_degrees(double& out) const {
  if (!read(out)) return false;
  out = std::remainder(out, 360) * pi / 180;
  return true;
}

std::vector<Field> Field::items() const {
  if (value_ == nullptr) return {};
  if (!is(Kind::list)) return {*this};
  std::vector<Field> fields;
  fields.reserve(value_->items.size());
  for (const Value& item : value_->items) fields.emplace_back(&item, report_[fields.size()]);
  return fields;
}

std::vector<Field> Field::entries() const {
  if (value_ == nullptr || (!is(Kind::table) && !expected("a table"))) return {};
  std::vector<Field> fields;
  fields.reserve(value_->items.size());
  for (const Value& item : value_->items) fields.emplace_back(&item, report_[item.key]);
  return fields;
}

Table::Table(const Field& field)
    : value_(field.is(Kind::table) ? field.value_ : nullptr), report_(field.report()) {
  if (field && value_ == nullptr) field.expected("a table");
  asked_.reserve(256);
  found_.reserve(8);
}

const Value* Table::ask(std::string_view key) {
  asked_.append(key).push_back('\n');
  const Value* found = value_ == nullptr ? nullptr : value_->find(key);
  if (found != nullptr && std::ranges::find(found_, found) == found_.end()) found_.push_back(found);
  return found;
}

std::vector<std::string> Table::known_keys() const {
  std::vector<std::string> known;
  for (std::size_t start = 0; start < asked_.size();) {
    std::string key = asked_.substr(start, asked_.find('\n', start) - start);
    start += key.size() + 1;
    if (std::ranges::count(known, key) == 0) known.push_back(std::move(key));
  }
  return known;
}

Field Table::operator[](std::string_view key) { return {ask(key), report_[key]}; }

bool Table::has(std::string_view key) { return ask(key) != nullptr; }

Field Table::required(const std::string& key) {
  Field field = (*this)[key];
  if (!field) missing_.push_back(key);
  return field;
}

std::vector<std::string> Table::finish() const {
  std::vector<std::string> meant;
  if (value_ == nullptr || (found_.size() == value_->items.size() && missing_.empty())) return meant;
  const std::vector<std::string> known = known_keys();
  for (const Value& item : value_->items) {
    if (std::ranges::count(known, item.key) > 0) continue;
    if (const std::string_view advice = placing_advice(item); !advice.empty()) {
      report_[item.key].add(fmt::format("unknown key '{}'{}", item.key, advice));
      continue;
    }
    if (const std::string key = translated(item.key, known); key != item.key) {
      report_[item.key].add(fmt::format("unknown key '{}'; did you mean '{}'?", item.key, key));
      meant.push_back(key);
      continue;
    }
    report_[item.key].add(unknown_name("key", item.key, known));
    if (const std::string* nearest = nearest_name(item.key, known)) meant.push_back(*nearest);
  }
  for (const std::string& key : missing_) {
    if (std::ranges::count(meant, key) > 0) continue;
    report_.add(value_->key.empty() ? fmt::format("'{}' is missing", key)
                                    : fmt::format("'{}' needs '{}'", value_->key, key));
  }
  return meant;
}

}  // namespace sprite::detail
