#pragma once

#include <charconv>
#include <string_view>

namespace sprite::detail {

/// `std::from_chars` for a double at the start of `text`, which not every standard library has.
std::from_chars_result read_decimal(std::string_view text, double& value);

}  // namespace sprite::detail
