#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/definition.hpp>

#include "core/names.hpp"
#include "format/document.hpp"

namespace sprite::detail {

/// A value of a document, or the lack of one, with the place to report on it. Asking for the wrong type
/// reports a fault and gives nothing; asking of a missing value just gives nothing.
class Field {
 public:
  Field(const Value* value, Report report) : value_(value), report_(std::move(report)) {}

  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] bool is(Value::Kind kind) const { return value_ != nullptr && value_->kind == kind; }
  [[nodiscard]] const std::string& key() const { return value_->key; }
  /// The key as it was typed, for a name that the user chooses.
  [[nodiscard]] const std::string& name() const { return value_->spelling; }
  /// How many items or entries it has.
  [[nodiscard]] std::size_t size() const { return value_ == nullptr ? 0 : value_->items.size(); }
  [[nodiscard]] const Report& report() const { return report_; }
  /// Null if it is missing.
  [[nodiscard]] const Value* value() const { return value_; }

  /// Each sets `out` and returns true if the value is there and of the right form.
  bool read(double& out) const;
  bool read(int& out) const;
  bool read(bool& out) const;
  bool read(std::string& out) const;
  bool read(Point& out) const;
  bool read(Rect& out) const;
  /// One number, or two.
  bool read(Taper& out) const;
  /// One number that stands for both, or two.
  bool read_size(Point& out) const;
  /// Degrees in the file, radians in `out`.
  bool read_degrees(double& out) const;

  template <class Type>
  bool read(std::optional<Type>& out) const {
    Type value{};
    const bool good = read(value);
    if (good) out = std::move(value);
    return good;
  }

  /// One of `names`, which are in the order of the enumeration.
  template <class Enum, class Names>
  bool read_choice(Enum& out, std::string_view kind, const Names& names) const {
    std::string text;
    return read(text) && attempt([&] { out = static_cast<Enum>(index_named(kind, text, names)); });
  }

  /// Runs `action`, and reports here the `Error` that it may throw.
  template <class Action>
  bool attempt(Action action) const {
    try {
      action();
      return true;
    } catch (const Error& error) {
      report_.add(error.what());
      return false;
    }
  }

  /// The items of a list. A value that is not a list counts as a list of one.
  [[nodiscard]] std::vector<Field> items() const;
  /// The entries of a table whose keys the user chooses.
  [[nodiscard]] std::vector<Field> entries() const;

  /// Reports that the value is not `wanted`, such as "a number". Returns false.
  bool expected(std::string_view wanted, std::string_view advice = {}) const;

 private:
  friend class Table;
  bool read_numbers(std::span<double> out, std::string_view form) const;

  const Value* value_;
  Report report_;
};

/// One item for each entry of a table whose keys are names.
template <class Read>
auto read_each(const Field& field, Read read) {
  std::vector<decltype(read(field))> items;
  for (const Field& entry : field.entries()) items.push_back(read(entry));
  return items;
}

/// A table with fixed keys. Each key that is asked for is known; `finish` reports the others.
class Table {
 public:
  explicit Table(const Field& field);

  Field operator[](std::string_view key);
  /// Makes a key known, and says whether the table has it. For the many keys that most tables lack.
  bool has(std::string_view key);
  /// As `[]`, but `finish` reports its absence.
  Field required(const std::string& key);
  /// Returns the known keys of which others seem to be typos.
  std::vector<std::string> finish() const;

  [[nodiscard]] const Report& report() const { return report_; }

 private:
  const Value* ask(std::string_view key);
  [[nodiscard]] std::vector<std::string> known_keys() const;

  const Value* value_;
  Report report_;
  std::string asked_;  ///< The known keys, a line for each.
  std::vector<const Value*> found_;
  std::vector<std::string> missing_;
};

}  // namespace sprite::detail
