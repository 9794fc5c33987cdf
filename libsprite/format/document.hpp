#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/error.hpp>

#include "core/report.hpp"

namespace sprite::detail {

/// A TOML value with its place in the file. Keys are folded, and tables keep the file's order.
struct Value {
  enum class Kind : std::uint8_t { table, list, text, number, boolean, date };

  /// Null if a table has no such key.
  [[nodiscard]] const Value* find(std::string_view wanted) const;
  [[nodiscard]] Value* find(std::string_view wanted);

  Kind kind = Kind::table;
  std::string key{};
  std::string spelling{};  ///< The key as it was typed.
  std::string text{};
  double number = 0;  ///< 1 or 0 for a boolean.
  std::vector<Value> items{};
  int line = 0;  ///< 0 for a value that came from another file.
  int column = 0;
};

/// Throws `Error` for bad syntax, a key given twice, or text past the limits.
Value parse_document(std::string_view text, const std::string& file);

/// The same, but where only a line's value is at fault, that goes to `slips` and the rest is still read. The
/// value becomes a date, which no key takes.
Value parse_document(std::string_view text, const std::string& file, std::vector<Problem>& slips);

/// The findings as problems in `file`, each at the last of its keys that the document has, in file order.
std::vector<Problem> locate(const std::vector<Finding>& findings, const Value& document,
                            const std::string& file);

}  // namespace sprite::detail
