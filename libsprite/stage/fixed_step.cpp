#include <sprite/fixed_step.hpp>

#include "core/report.hpp"

namespace sprite {
namespace {

// All in steps.
constexpr double nearly_whole = 0.15;
constexpr double most_jitter = 0.25;
constexpr double forgiven_drift = 0.002;
constexpr double rounding_error = 1e-6;

}  // namespace

FixedStep::FixedStep(const FixedStepOptions& options) : options_(options) {
  detail::require([&](const detail::Report& report) {
    report["rate"].within(options.rate, 0.01, 10'000);
    report["max_elapsed"].within(options.max_elapsed, 0.001, 3600);
    report["max_steps"].within(options.max_steps, 1, 1'000'000);
    report["substeps"].within(options.substeps, 1, 1024);
  });
}

double FixedStep::steadied(double steps) {
  const double whole = std::round(steps);
  if (whole == 0 || std::abs(steps - whole) > nearly_whole) return steps;
  jitter_ += steps - whole;
  jitter_ -= std::clamp(jitter_, -forgiven_drift, forgiven_drift);
  // An error that keeps growing is not jitter but another refresh rate, and is passed on.
  const double excess = jitter_ - std::clamp(jitter_, -most_jitter, most_jitter);
  jitter_ -= excess;
  return whole + excess;
}

Tick FixedStep::advance(double seconds) {
  if (!hidden_ && !returning_ && seconds > 0) {
    owed_ += steadied(std::min(seconds, options_.max_elapsed) * options_.rate);
  }
  returning_ = hidden_;
  const auto due = static_cast<int>(owed_ + rounding_error);
  owed_ -= due;
  const int steps = std::min(due, options_.max_steps);
  steps_ += static_cast<std::uint64_t>(steps);
  dropped_ += static_cast<std::uint64_t>(due - steps);
  return {.steps = steps,
          .alpha = std::max(owed_, 0.0),
          .step_seconds = 1 / options_.rate,
          .substeps = options_.substeps,
          .substep_seconds = 1 / (options_.rate * options_.substeps),
          .dropped = due - steps};
}

Tick FixedStep::advance_to(double now) {
  if (!std::isfinite(now)) return advance(0);
  const double elapsed = now - clock_.value_or(now);
  clock_ = now;
  return advance(elapsed);
}

void FixedStep::set_hidden(bool hidden) {
  hidden_ = hidden;
  returning_ = returning_ || hidden;
}

}  // namespace sprite
