#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/clip.hpp>

namespace sprite {

struct PlayOptions {
  double fade = 0.1;     ///< Seconds of cross-fade from the clip before.
  bool restart = false;  ///< Starts the clip again if it is the current one.
};

/// One actor's playback: a small value that can be copied. It never draws; see `instance_of`.
class SPRITE_API Animator {
 public:
  /// Actors with different seeds blink out of step.
  explicit Animator(Clip clip, std::uint32_t seed = 0);

  /// Switches now and empties the queue. Asking for the current clip changes nothing, even once it has
  /// finished, so a game can call this every frame. `PlayOptions::restart` plays it again.
  void play(const Clip& clip, const PlayOptions& options = {});
  /// Plays `clip` after those queued before it, once the one before reaches its end or the end of its loop.
  void queue(const Clip& clip, const PlayOptions& options = {});

  /// Puts `to(clip)` in the place of each clip that plays, fades or waits, and plays on from the same phase:
  /// for an actor whose new look plays its clips with another weapon.
  void change_clips(const std::function<Clip(const Clip&)>& to);

  /// Multiplies the passing of time in clips. What is negative or not finite counts as 0.
  void set_speed(double speed);
  /// Plays every clip that has a stride speed so that its feet keep up with this many design units a second,
  /// in either direction. Other clips keep `speed`, as all do after `std::nullopt`.
  void match_ground_speed(std::optional<double> units_per_second);
  /// Turns the actor at once. The clip plays on.
  void set_facing(Facing facing) { facing_ = facing; }
  /// Follows a movement on screen, in design units a second. The actor turns as `facing_toward` says, unless
  /// it is climbing, and strides keep up with the movement, in place of `match_ground_speed`. Throws `Error`
  /// unless `directions` is 4 or 8.
  void set_velocity(Point velocity, int directions = 8);
  void set_blinking(bool enabled) { blinks_ = enabled; }

  /// Moves on, and returns the events passed, in order. Each fires exactly once for each time through its
  /// clip, as its frame first shows, however the time is cut up. One call covers at most 1,024 loops. The
  /// result holds until the next.
  std::span<const Event> advance(double seconds);

  [[nodiscard]] const Clip& clip() const { return clip_; }
  /// Seconds into the clip.
  [[nodiscard]] double time() const { return phase_ * clip_.seconds(); }
  /// The rate at which the clip plays now.
  [[nodiscard]] double speed() const;
  /// Whether a one-shot has ended, with nothing queued.
  [[nodiscard]] bool finished() const { return ended_ && queue_.empty(); }
  [[nodiscard]] Facing facing() const { return facing_; }
  [[nodiscard]] const Fade& fade() const { return fade_; }
  [[nodiscard]] bool blink() const { return blinks_ && blinking(clock_, seed_); }

 private:
  struct Queued {
    Clip clip;
    double fade;
  };

  void start(const Clip& clip, double fade);
  /// Plays on for `seconds`, or to the end of the clip or its loop, and returns the seconds left over.
  double play_through(double seconds);

  Clip clip_;
  double phase_ = 0;
  bool ended_ = false;
  bool blinks_ = true;
  Facing facing_ = Facing::right;
  bool speed_is_on_screen_ = false;  ///< Whether `ground_speed_` is foreshortened as the facing is.
  std::uint32_t seed_;
  double clock_ = 0;
  double speed_ = 1;
  std::optional<double> ground_speed_;
  Fade fade_;
  double fade_seconds_ = 0;
  std::vector<Queued> queue_;
  std::vector<Event> fired_;
};

}  // namespace sprite
