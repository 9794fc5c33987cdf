#include "model/figures.hpp"

#include <fmt/format.h>

#include <initializer_list>

namespace sprite::viewer {
namespace {

/// To three digits, in the first of `units` that keeps it under 1,000. Each is 1,000 of the one before.
std::string in_units(double value, std::initializer_list<const char*> units) {
  const auto* unit = units.begin();
  for (; value >= 999.5 && unit + 1 != units.end(); ++unit) value /= 1000;
  return value >= 999.5 ? fmt::format("{} {}", grouped(value), *unit)
                        : fmt::format("{:.3g} {}", value, *unit);
}

}  // namespace

std::string grouped(double count) {
  std::string digits = fmt::format("{:.0f}", count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string brief(double count) {
  return count < 1e4 ? grouped(count) : in_units(count / 1000, {"k", "M", "G"});
}
std::string byte_size(double bytes) { return in_units(bytes, {"B", "kB", "MB", "GB"}); }
std::string duration(double milliseconds) { return in_units(milliseconds * 1000, {"µs", "ms", "s"}); }

}  // namespace sprite::viewer
