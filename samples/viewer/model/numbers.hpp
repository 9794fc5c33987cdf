#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Numbers as people read and type them, and as they change over time.

namespace sprite::viewer {

/// "12,345".
std::string grouped(std::uint64_t count);
/// As `grouped` below a million, and then "1.25 M".
std::string brief(std::uint64_t count);
/// "850 kB" or "12.4 MB".
std::string brief_bytes(std::uint64_t bytes);
/// "40 µs" or "1.25 ms".
std::string brief_seconds(double seconds);

/// Reads "1.5", "4,096", "32 M" or "50k". Nothing for anything else, a decimal comma included.
std::optional<double> read_number(std::string_view text);

/// The least number with two significant digits that is at least `count`.
std::uint64_t rounded_up(std::uint64_t count);

/// The latest samples of something, oldest first.
class Series {
 public:
  static constexpr std::size_t length = 120;

  void add(double value);
  void clear() { values_.clear(); }
  [[nodiscard]] const std::vector<double>& values() const { return values_; }
  // Each is 0 when there are no samples.
  [[nodiscard]] double highest() const;
  [[nodiscard]] double median() const;
  [[nodiscard]] double recent_mean(std::size_t count) const;

 private:
  std::vector<double> values_;
};

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace sprite::viewer
