#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/color.hpp>
#include <sprite/decor.hpp>
#include <sprite/draw.hpp>
#include <sprite/easing.hpp>
#include <sprite/label.hpp>

namespace sprite {

/// Each particle takes its own value from `low` to `high`.
struct Spread {
  double low = 0;
  double high = low;
};

/// One kind of burst. Make it once and emit it often: its art is baked once.
struct Burst {
  std::vector<Decor> art{};  ///< Each particle shows one of these.
  int count = 8;
  Spread life{0.5};              ///< Seconds.
  Spread speed{60};              ///< Units a second.
  Spread direction{0, 6.28319};  ///< Radians, clockwise from the right.
  Spread size{1};
  Spread spin{0};      ///< Radians a second. A particle that spins starts at any angle.
  Point scatter{};     ///< How far from the burst's place a particle may start, across and down.
  double gravity = 0;  ///< Units a second squared, downward.
  double drag = 0;     ///< Speed falls by a factor of e this many times a second.
  /// Over its life, a particle's size is multiplied by a number that goes from one to the other.
  double start_scale = 1;
  double end_scale = 1;
  Easing growth{};
  double fade_from = 0.5;  ///< The share of its life after which it fades.

  /// Puffs that roll out along the ground.
  SPRITE_API static Burst dust(const Color& color = {0.96, 0.92, 0.84});
  /// Quick stars, in all directions.
  SPRITE_API static Burst sparks(const Color& color = {1, 0.85, 0.25});
  /// Thrown up, to flutter down. With no colours, a bright assortment.
  SPRITE_API static Burst confetti(const std::vector<Color>& colors = {});
  /// One label that pops, rises and fades.
  SPRITE_API static Burst floating_text(const Label& label);
};

struct ParticleOptions {
  std::size_t capacity = 1024;  ///< When it is reached, the oldest particles make room.
  std::uint64_t seed = 1;
};

/// A pool of particles. The same seed and calls give the same particles, and a particle's place depends only
/// on its age, not on the steps taken to it. Nothing is allocated once the art is baked and has been drawn.
class SPRITE_API Particles {
 public:
  Particles();
  /// Throws `Error` for a capacity out of range.
  Particles(const ParticleOptions& options);

  void emit(const Burst& burst, Point at);
  /// Ages them. What is not a positive number counts as 0.
  void advance(double seconds);
  void clear();
  /// Later bursts have this share of their particles, from 0 to 1, rounded up.
  void set_share(double share);

  /// Draws them, oldest first, as one crowd. In a scene, use `Node::set` instead.
  void draw(const Target& target, DecorStore& store);

  [[nodiscard]] std::size_t size() const { return live_.size(); }
  /// Of each particle below `size()`, oldest first.
  [[nodiscard]] const Decor& art(std::size_t index) const;
  [[nodiscard]] Placement placement(std::size_t index) const;

 private:
  struct Particle {
    Decor art;
    Point start;
    Point velocity;
    double life, gravity, drag, angle, spin, start_scale, end_scale, fade_from;
    Easing growth;
    double age;
  };

  double pick(const Spread& spread);
  void add(Particle particle);
  [[nodiscard]] const Particle& by_age(std::size_t index) const;

  std::size_t capacity_;
  std::uint64_t random_;
  double share_ = 1;
  std::vector<Particle> live_;  ///< A ring, once it is full.
  std::size_t oldest_ = 0;
  std::vector<Frame> frames_;
  std::vector<Stamp> stamps_;
};

}  // namespace sprite
