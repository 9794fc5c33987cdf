#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace sprite::detail {

/// UTF-8 text as a TOML string.
inline std::string toml_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    const int byte = static_cast<unsigned char>(c);
    quoted += byte < ' ' || byte == 0x7f ? fmt::format("\\u{:04x}", byte) : std::string(1, c);
  }
  return quoted + '"';
}

/// The same, but without quotes where a key needs none.
inline std::string toml_key(std::string_view name) {
  const bool bare = !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
                                         std::string_view::npos;
  return bare ? std::string(name) : toml_string(name);
}

}  // namespace sprite::detail
