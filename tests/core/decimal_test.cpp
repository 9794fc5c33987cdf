#include <doctest/doctest.h>

#include <string>

#include "core/decimal.hpp"

namespace sprite::testing {

TEST_CASE("a decimal is read alike by every standard library") {
  struct Case {
    std::string_view text;
    double value;
    std::ptrdiff_t length;
    std::errc error{};
  };
  constexpr double untouched = 7;
  for (const Case& one : {Case{"0.1,", 0.1, 3},
                          {"-.5.5", -0.5, 3},
                          {"2e3px", 2000, 3},
                          {"2em", 2, 1},
                          {"0.0e19", 0, 6},
                          {"+1", untouched, 0, std::errc::invalid_argument},
                          {"", untouched, 0, std::errc::invalid_argument},
                          {"1e999", untouched, 5, std::errc::result_out_of_range},
                          {"1e-999", untouched, 6, std::errc::result_out_of_range}}) {
    CAPTURE(std::string(one.text));
    double value = untouched;
    const auto [end, error] = detail::read_decimal(one.text, value);
    CHECK(value == one.value);
    CHECK(end - one.text.data() == one.length);
    CHECK(error == one.error);
  }
}

}  // namespace sprite::testing
