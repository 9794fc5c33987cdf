#include "model/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <locale>
#include <numeric>
#include <sstream>

namespace sprite::viewer {
namespace {

std::string three_digits(double value, std::string_view unit) {
  return fmt::format("{:.{}f} {}", value, value < 9.995 ? 2 : value < 99.95 ? 1 : 0, unit);
}

}  // namespace

std::string grouped(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string brief(std::uint64_t count) {
  if (count < 1'000'000) return grouped(count);
  return count < 1'000'000'000 ? three_digits(count / 1e6, "M") : three_digits(count / 1e9, "G");
}

std::string brief_bytes(std::uint64_t bytes) {
  return bytes < 1'000'000 ? fmt::format("{:.0f} kB", bytes / 1e3) : brief(bytes) + "B";
}

std::string brief_seconds(double seconds) {
  if (seconds >= 1) return three_digits(seconds, "s");
  return seconds < 1e-3 ? fmt::format("{:.0f} µs", seconds * 1e6) : three_digits(seconds * 1e3, "ms");
}

std::optional<double> read_number(std::string_view text) {
  std::string bare(text);
  std::erase(bare, ' ');
  for (std::size_t comma = bare.find(','); comma != std::string::npos; comma = bare.find(',')) {
    if (std::min(bare.find_first_not_of("0123456789", comma + 1), bare.size()) != comma + 4) return {};
    bare.erase(comma, 1);
  }
  const std::string_view unit = std::string_view(bare).substr(bare.find_last_of("0123456789.") + 1);
  std::istringstream digits(bare.substr(0, bare.size() - unit.size()));
  digits.imbue(std::locale::classic());
  double value = 0;
  if (!(digits >> value) || !digits.eof() || !std::isfinite(value)) return {};
  if (unit.empty()) return value;
  const std::size_t index = std::string_view("kKmMgG").find(unit);
  if (unit.size() > 1 || index == std::string_view::npos) return {};
  const std::size_t thousands = 1 + index / 2;
  return value * std::pow(1000, thousands);
}

std::uint64_t rounded_up(std::uint64_t count) {
  std::uint64_t step = 1;
  while (count > 100 * step) step *= 10;
  return (count + step - 1) / step * step;
}

void Series::add(double value) {
  if (values_.size() == length) values_.erase(values_.begin());
  values_.push_back(value);
}

double Series::highest() const { return values_.empty() ? 0 : std::ranges::max(values_); }

double Series::median() const {
  std::vector<double> sorted = values_;
  std::ranges::sort(sorted);
  return sorted.empty() ? 0 : sorted[sorted.size() / 2];
}

double Series::recent_mean(std::size_t count) const {
  const auto taken = static_cast<std::ptrdiff_t>(std::min(count, values_.size()));
  return taken == 0 ? 0 : std::accumulate(values_.end() - taken, values_.end(), 0.0) / taken;
}

}  // namespace sprite::viewer
