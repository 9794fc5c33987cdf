#pragma once

#include <sprite/animator.hpp>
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

  /// The pose that a renderer draws: time and fade quantized, with the blink. It faces
  /// `view_of(placement.facing)`, since `Placement::transform` does the mirroring.
  [[nodiscard]] Pose pose() const;
  /// Joints, sockets and boxes of that pose where it is drawn, in user space. Snapping moves the picture by
  /// up to half a device pixel from these.
  [[nodiscard]] Anatomy anatomy() const;
};

/// An actor as it is now: the animator's clip, time, fade, blink and facing. A placement that faces any way
/// but `right` keeps its own facing.
inline Instance instance_of(const Look& look, const Animator& animator, Placement placement = {}) {
  placement.blink = placement.blink || animator.blink();
  if (placement.facing == Facing::right) placement.facing = animator.facing();
  return {look, animator.clip(), animator.time(), placement, animator.fade()};
}

}  // namespace sprite
