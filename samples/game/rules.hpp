#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <sprite/geometry.hpp>

// The game as numbers. It knows no clock, window or picture, so the same commands always give the same game.

namespace game {

using sprite::Point;
using sprite::Rect;

inline constexpr Point level_size{4800, 432};
inline constexpr double water_line = 392;

enum class Command : std::uint8_t { left, right, stop, jump, let_go, restart, quit };

/// Something to stand on. Only earth also stops you from the side.
struct Ledge {
  enum class Kind : std::uint8_t { earth, plank, mushroom };

  Kind kind;
  Rect rect;
};

struct Body {
  /// Where to draw it, `alpha` of the way through the last step.
  [[nodiscard]] Point between(double alpha) const { return mix(before, at, alpha); }
  friend bool operator==(const Body&, const Body&) = default;

  Point at{};  ///< Of the feet.
  Point before = at;
  Point speed{};
};

struct Hero : Body {
  friend bool operator==(const Hero&, const Hero&) = default;

  Point safe = at;  ///< Where it comes back after a swim.
  int running = 0;
  bool faces_left = false;
  bool grounded = true;
  bool jumping = false;  ///< Rising by its own effort, which letting go cuts short.
  // Seconds left.
  double may_jump = 0;
  double wants_jump = 0;
  double dazed = 0;
  double shielded = 0;
};

struct Roach : Body {
  friend bool operator==(const Roach&, const Roach&) = default;

  double left = 0;  ///< The ends of its beat.
  double right = 0;
  bool winged = false;
  bool bopped = false;
};

struct Fish {
  friend bool operator==(const Fish&, const Fish&) = default;

  Point at;
  bool taken = false;
};

/// A moment worth a puff of dust or a word.
struct Happening {
  enum class Kind : std::uint8_t { jump, land, spring, fish, bop, hurt, splash, win };

  Kind kind;
  Point at;
};

/// A letter of the map that the rules have no use for.
struct Prop {
  char letter;
  Point at;
};

struct World {
  World();

  void obey(Command command);
  /// One step, in `slices` of `seconds` each.
  void step(int slices, double seconds);

  [[nodiscard]] int fish_taken() const;
  [[nodiscard]] int roaches_bopped() const;
  /// The score, in one line.
  [[nodiscard]] std::string summary() const;

  std::vector<Ledge> ledges;
  std::vector<Prop> props;
  Point baker;

  Hero hero;
  std::vector<Roach> roaches;
  std::vector<Fish> fish;
  double clock = 0;  ///< Seconds from the first move to the baker.
  bool started = false;
  bool won = false;
  int chain = 0;                      ///< Bops since the hero last stood on anything.
  std::vector<Happening> happenings;  ///< Of the last step.
};

}  // namespace game
