#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/character.hpp>

namespace sprite {

/// Something that a game will draw.
struct PlanItem {
  Look look;
  std::vector<Clip> clips{};  ///< Empty for all of the character's.
  double scale = 1;           ///< Device pixels to a design unit.
  bool blinks = false;        ///< Whether it is drawn with `Placement::blink`, as an `Animator` does.
  bool shadow = false;
  std::vector<Facing> facings{};  ///< Empty for `right`. A left facing shares the frames of its mirror image.
  double max_scale = 0;           ///< If above `scale`, it is drawn at any scale from the one to the other.
  /// The longest `PlayOptions::fade` with which an `Animator` goes from any of the clips to any, at up to
  /// twice their speed. An animator's usual fade is 0.1 seconds.
  double fade = 0;
};

struct PlanLine {
  std::string character;
  std::string clip;
  double density = 1;
  std::size_t frames = 0;  ///< Those that no earlier line has.
  std::uint64_t pixels = 0;
};

/// With limits of `frames` and `pixels`, a renderer holds all the items at once and never evicts.
/// Tints and flashes make no frames.
struct CachePlan {
  std::size_t frames = 0;
  std::uint64_t pixels = 0;
  std::uint64_t bytes = 0;
  std::vector<PlanLine> lines;
};

/// Bakes and measures each frame, keeping none. `ladder` is as in `RendererOptions`. Throws `Error`.
SPRITE_API CachePlan plan_cache(std::span<const PlanItem> items, const std::vector<double>& ladder = {});

}  // namespace sprite
