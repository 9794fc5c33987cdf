#pragma once

#include <sprite/facing.hpp>
#include <sprite/geometry.hpp>

#include "rig/solver/space.hpp"

namespace sprite::detail {

/// The turn from facing right to this facing, toward the viewer, from -pi to pi.
double yaw_of(Facing facing);

/// How one of the five views sees a figure. It looks down a little, but for the side view, which is level.
struct Camera {
  explicit Camera(Facing view);

  [[nodiscard]] double depth(Vec3 point) const { return dot(point, toward); }
  [[nodiscard]] Point project(Vec3 point) const {
    return {dot(point, across), point.y + pitch * depth(point)};
  }
  /// The point at this depth that shows at `seen`.
  [[nodiscard]] Vec3 place(Point seen, double depth) const {
    return across * seen.x + downward * (seen.y - pitch * depth) + toward * depth;
  }

  /// A turn head over heels, forward.
  [[nodiscard]] Motion pitching(double angle, Vec3 about) const {
    return Motion::turn(nearward, angle, about, angle * profile);
  }
  /// A turn that is clockwise on screen.
  [[nodiscard]] Motion rolling(double angle, Vec3 about) const {
    return Motion::turn(toward, angle, about, angle);
  }
  /// The motion that looks like `flat` on screen and changes no depth. `roll` is the rotation in `flat`.
  [[nodiscard]] Motion lifted(const Transform& flat, double roll) const;

  /// What a motion does to flat art that is fixed at `pivot`: it narrows as it tips out of the screen.
  [[nodiscard]] Transform cutout(const Motion& motion, Vec3 pivot) const;
  /// The same for art that stands for something round, and so keeps facing the viewer.
  [[nodiscard]] Transform billboard(const Motion& motion, Vec3 pivot) const;
  /// Where on screen the side of it that faced the viewer now points: 0 if it still does.
  [[nodiscard]] Point tipping(const Motion& motion) const;

  double profile;   ///< How much of the way ahead lies across the screen: 1 from the side, 0 end on.
  double approach;  ///< How much of it comes at the viewer: 1 from the front, -1 from behind.
  double pitch;     ///< How far down the screen a unit of depth shows.
  Vec3 across;      ///< To the right on screen.
  Vec3 toward;      ///< Level, to the viewer.
};

}  // namespace sprite::detail
