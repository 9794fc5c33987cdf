#pragma once

#include <functional>
#include <string>
#include <string_view>

// Choosing tables from the text of one of the library's own files, so that only those need be parsed.

namespace sprite::detail {

/// The first three keys of a table's header, such as `[[accessory.cape.part]]`; empty where it has fewer.
struct Heading {
  /// Whether it is a joint, a part or a view of an accessory: what only drawing it needs.
  [[nodiscard]] bool draws_accessory() const {
    return table == "accessory" && (member == "joint" || member == "part" || member == "view");
  }

  std::string_view table;
  std::string_view name;
  std::string_view member;
};

/// The tables that are `wanted`, without lines of comment. The keys above the first table have an empty
/// heading. A header must start its line, with bare keys in lower case, and no other line may start with `[`.
std::string sections_of(std::string_view text, const std::function<bool(const Heading&)>& wanted);

}  // namespace sprite::detail
