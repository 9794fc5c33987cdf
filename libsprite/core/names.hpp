#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/error.hpp>

namespace sprite::detail {

std::string_view trimmed(std::string_view text);

/// The form in which names are compared: trimmed, with the letters of any script in lower case.
std::string folded(std::string_view name);

inline bool same_name(std::string_view a, std::string_view b) { return a == b || folded(a) == folded(b); }

/// Orders names as they are compared, so that a map can keep its keys as they were typed.
struct NameOrder {
  bool operator()(std::string_view a, std::string_view b) const { return folded(a) < folded(b); }
};

/// "unknown KIND 'NAME'", then the nearest of `known` if one is near, or else a list of them.
std::string unknown_name(std::string_view kind, std::string_view name, const std::vector<std::string>& known);

/// The name among `known` of which `name` is likeliest to be a typo; null if none is near.
const std::string* nearest_name(std::string_view name, const std::vector<std::string>& known);

/// The position of `name` among folded `names`. Throws `Error` if it is not there.
template <class Names>
std::size_t index_named(std::string_view kind, std::string_view name, const Names& names) {
  const auto found = std::find(std::begin(names), std::end(names), folded(name));
  if (found == std::end(names)) {
    throw Error(unknown_name(kind, name, std::vector<std::string>(std::begin(names), std::end(names))));
  }
  return static_cast<std::size_t>(found - std::begin(names));
}

/// The keys of a map, or the first members of any range of pairs.
template <class Map>
std::vector<std::string> keys_of(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(std::size(map));
  for (const auto& entry : map) keys.emplace_back(entry.first);
  return keys;
}

}  // namespace sprite::detail
