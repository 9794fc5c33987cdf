#pragma once

#include "raster/drawing.hpp"
#include "rig/character_data.hpp"
#include "rig/posed_character.hpp"

namespace sprite::detail {

inline constexpr Color effect_white{1, 1, 1};
inline constexpr Color effect_gold{1, 0.84, 0.29};
inline constexpr Color effect_blue{0.72, 0.88, 1};
inline constexpr Color effect_dust{0.97, 0.94, 0.89};
inline constexpr Color spell_violet{0.78, 0.6, 1};

inline Point towards(double angle) { return {std::cos(angle), std::sin(angle)}; }

inline Transform placing(Point at, double size, double angle) {
  return Transform::translation(at) * Transform::rotation(angle) * Transform::scaling(size, size);
}

/// Draws the marks of an effect, and knows the figure that they go beside. Marks grow and shrink instead of
/// fading, so they stay crisp in one-bit formats. Their lengths are for a figure of the usual size.
class EffectPen {
 public:
  EffectPen(Drawing& drawing, const LookData& of_look, const PosedCharacter& in_pose);

  /// Simple shapes inside one thin ink edge, so that they show on any background.
  void mark(std::initializer_list<Path> paths, const Color& color, double edge = 0.8) const;
  void fill(const Path& path, const Color& color) const;
  void star(Point at, int tips, double radius, double waist, double angle,
            const Color& color = effect_gold) const;
  /// A little cloud that stands on `at`, with its small end toward `-side`.
  void puff(Point at, double radius, double side) const;

  const LookData& look;
  const PosedCharacter& posed;
  const Skeleton& skeleton;
  const Posed& joints;
  double time;  ///< Of the effect, from 0 to 1.
  Rect figure;  ///< Its trunk, head and feet.
  Point crown;
  double size = 1;

 private:
  Drawing& drawing_;
};

}  // namespace sprite::detail
