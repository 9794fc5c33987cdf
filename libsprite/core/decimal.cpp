#include "core/decimal.hpp"

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>

#include <cmath>
#endif

namespace sprite::detail {

std::from_chars_result read_decimal(std::string_view text, double& value) {
#ifdef __cpp_lib_to_chars
  return std::from_chars(text.data(), text.data() + text.size(), value);
#else
  double read = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), read);
  if (error != std::errc{}) return {end, error};
  // Before its version 4, fast_float rounds to zero or to infinity and reports nothing.
  const std::string_view number = text.substr(0, static_cast<std::size_t>(end - text.data()));
  if ((read == 0 || std::isinf(read)) && number.find_first_of("123456789") < number.find_first_of("eE"))
    return {end, std::errc::result_out_of_range};
  value = read;
  return {end, error};
#endif
}

}  // namespace sprite::detail
