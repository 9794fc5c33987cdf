#include "bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <limits>

namespace sprite::bench {
namespace {

double seconds_for(const Work& work, int calls) {
  const auto start = std::chrono::steady_clock::now();
  for (int call = 0; call < calls; ++call) work.run();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::string figure(double value, const std::string& unit) {
  return value >= 100 ? fmt::format("{:.0f} {}", value, unit) : fmt::format("{:.3g} {}", value, unit);
}

}  // namespace

bool Row::meets_target() const {
  if (has_baseline()) return baseline >= target * ours;
  return !bounded || ours <= target;
}

std::vector<double> Bench::time(const std::vector<Work>& works) const {
  constexpr int most_turns = 15;
  constexpr int least_turns = 3;
  std::vector<int> calls;
  double slowest = 0;
  for (const Work& work : works) {
    work.run();
    const double once = std::max(seconds_for(work, 1), 1e-8);
    calls.push_back(std::max(1, static_cast<int>(seconds_ / most_turns / once)));
    slowest = std::max(slowest, once);
  }
  std::vector<double> best(works.size(), std::numeric_limits<double>::infinity());
  const int turns = std::clamp(static_cast<int>(2 * seconds_ / slowest), least_turns, most_turns);
  for (int turn = 0; turn < turns; ++turn) {
    for (std::size_t i = 0; i < works.size(); ++i) {
      best[i] = std::min(best[i], 1e6 * seconds_for(works[i], calls[i]) / (calls[i] * works[i].count));
    }
  }
  return best;
}

void Bench::compare(const std::string& work, const Work& ours, const std::string& baseline_name,
                    const Work& baseline, double target) {
  const std::vector<double> times = time({ours, baseline});
  add({work, times[0], "us", times[1], baseline_name, target});
}

void Bench::bound(const std::string& work, double figure, const std::string& unit, double most) {
  add({.work = work, .ours = figure, .unit = unit, .target = most, .bounded = true});
}

void Bench::add(Row row) {
  std::string line = fmt::format("{:<44} {:>11}", row.work, figure(row.ours, row.unit));
  if (row.has_baseline()) {
    line += fmt::format(" {:>11} {:<16} {:>6.2f}x", figure(row.baseline, row.unit), row.baseline_name,
                        row.baseline / row.ours);
    if (row.target > 0) line += fmt::format("  target {:.3g}x", row.target);
  } else if (row.bounded) {
    line += fmt::format("{:39}target {}", "", figure(row.target, row.unit));
  }
  fmt::print("{}{}\n", line, row.meets_target() ? "" : "  MISSED");
  (void)std::fflush(stdout);
  rows_.push_back(std::move(row));
}

}  // namespace sprite::bench
