#include <sprite/instance.hpp>

#include "raster/blocks.hpp"
#include "render/ladder.hpp"
#include "render/posture.hpp"

namespace sprite {
namespace detail {

Pose adorned(Pose pose, const Placement& placement) {
  if (placement.blink && pose.eyes == Eyes::open) pose.eyes = Eyes::closed;
  pose.given_flash = in_quarters(placement.flash);
  pose.flash = std::max(pose.flash, pose.given_flash);
  return pose;
}

Pose faded(const Pose& pose, const Fade& fade) {
  if (!fade.from || !alters_pose(fade)) return pose;
  return mix(pose, fade.from->frame_pose(fade.from->sample(fade.t).frame), in_quarters(fade.weight));
}

}  // namespace detail

Pose Instance::pose() const {
  Pose pose = detail::adorned(detail::faded(clip.frame_pose(clip.sample(t).frame), fade), placement);
  pose.facing = view_of(placement.facing);
  return pose;
}

Anatomy Instance::anatomy() const {
  if (!look.pixel()) return look.anatomy(pose()).transformed(placement.transform());
  const double grid = detail::pixel_grid(look.data(), std::abs(placement.scale));
  const Transform to_art = Transform::scaling(grid, grid);
  return look.anatomy(pose(), grid * std::max(look.zoom(), 1))
      .transformed(detail::with_whole_zoom(placement.transform() * to_art.inverse()) * to_art);
}

}  // namespace sprite
