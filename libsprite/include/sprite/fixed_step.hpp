#pragma once

#include <cstdint>
#include <optional>

#include <sprite/api.hpp>

namespace sprite {

struct FixedStepOptions {
  double rate = 60;           ///< Steps a second.
  double max_elapsed = 0.25;  ///< Seconds that one frame may count for.
  int max_steps = 5;          ///< In one frame. The backlog beyond is dropped.
  int substeps = 1;           ///< Slices of a step, for fast objects: 4 at 60 Hz gives 240 Hz.
};

/// What one frame has to do.
struct Tick {
  int steps = 0;
  double alpha = 0;  ///< From 0 up to 1: draw this far from the state before the last step to that after it.
  double step_seconds = 0;
  int substeps = 1;  ///< In each step.
  double substep_seconds = 0;
  int dropped = 0;  ///< Steps that were due but over `max_steps`.
};

/// Turns frames of any length into steps of one length, so that a game plays alike on every display.
///
/// A frame that lasts nearly a whole number of steps counts as exactly that, so a display at the step rate
/// gets one step a frame despite jitter. The difference is carried over; only a drift below 0.2%, as between
/// 59.94 and 60 Hz, is forgiven.
class SPRITE_API FixedStep {
 public:
  FixedStep() = default;
  /// Throws `Error` for an option out of range.
  FixedStep(const FixedStepOptions& options);

  /// `seconds` have passed since the last frame. What is not a positive number counts as 0.
  Tick advance(double seconds);
  /// The same from a reading of any steady clock, in seconds. The first reading only sets the clock.
  Tick advance_to(double now);

  /// No time passes while hidden. Nor does it in the first frame after, which spans the absence.
  void set_hidden(bool hidden);
  [[nodiscard]] bool hidden() const { return hidden_; }

  [[nodiscard]] const FixedStepOptions& options() const { return options_; }
  /// Steps handed out so far, and the seconds they add up to.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  [[nodiscard]] double seconds() const { return static_cast<double>(steps_) / options_.rate; }
  /// Steps dropped so far for being over `max_steps`.
  [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

 private:
  double steadied(double steps);

  FixedStepOptions options_;
  double owed_ = 0;    ///< In steps.
  double jitter_ = 0;  ///< In steps: real time that has not been passed on to `owed_`.
  std::optional<double> clock_;
  std::uint64_t steps_ = 0;
  std::uint64_t dropped_ = 0;
  bool hidden_ = false;
  bool returning_ = false;
};

}  // namespace sprite
