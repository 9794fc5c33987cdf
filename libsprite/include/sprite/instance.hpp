#pragma once

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/clip.hpp>
#include <sprite/draw.hpp>

namespace sprite {

/// One character to draw.
struct SPRITE_API Instance {
  Look look;
  Clip clip;
  double t = 0;
  Placement placement{};
  Fade fade{};

  /// The pose that a renderer draws: time and fade quantized, with blink and flash.
  [[nodiscard]] Pose pose() const;
  /// Joints, sockets and boxes of that pose where it is drawn, in user space. Snapping moves the picture by
  /// up to half a device pixel from these.
  [[nodiscard]] Anatomy anatomy() const;
};

}  // namespace sprite
