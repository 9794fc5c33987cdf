#pragma once

#include <string>
#include <string_view>

#include "cast/generator/traits.hpp"

namespace sprite::detail::seeded {

/// Two or three easy syllables, in lower case.
std::string invent_name(const Traits& traits);

/// A TOML string on one line, which is also safe in a comment. Control characters are escaped, and a byte
/// that is not part of valid UTF-8 is shown as \xNN.
std::string in_quotes(std::string_view bytes);

bool is_utf8(std::string_view bytes);

}  // namespace sprite::detail::seeded
